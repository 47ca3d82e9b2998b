"""`cards simulate expedition`: its arguments and its figures."""

from argparse import ArgumentParser, Namespace
from collections import Counter
from functools import partial
from statistics import fmean
from typing import Any

from cardsapp.cli.series import MOST_IN_A_SERIES, play_all, whole_number
from cardsapp.storage.campaign import shipped_campaign
from engine.modes.expedition.handicaps import LEVELS
from engine.modes.expedition.run import Run
from engine.modes.expedition.trait_offers import families_of
from engine.progress.decks import main_elements
from engine.simulation.expedition import PickerKind, play_run


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--runs", type=whole_number, default=20, metavar="N", help="default: 20")
    level = partial(whole_number, most=len(LEVELS))
    parser.add_argument("--level", type=level, default=1, metavar="L", help="1 (the default) to 10")
    parser.add_argument(
        "--picker",
        choices=[kind.value for kind in PickerKind],
        default=PickerKind.SENSIBLE,
        help="how the stand-in drafts, travels and trades (default: sensible)",
    )


def _numbered_run(picker: PickerKind, level: int, seed: int, number: int) -> Run:
    return play_run(shipped_campaign(), f"{seed % MOST_IN_A_SERIES}-{number}", level, picker)


def figures_for(arguments: Namespace, jobs: int) -> dict[str, Any]:
    picker, level, count, seed = PickerKind(arguments.picker), arguments.level, arguments.runs, arguments.seed
    runs = list(play_all(partial(_numbered_run, picker, level, seed), count, jobs, "runs"))
    won = [each for each in runs if each.won]
    return {
        "picker": picker.value,
        "level": level,
        "seed": seed,
        "runs": count,
        "won": len(won),
        "duels": [each.duels_won + len(each.lost_at) for each in runs],
        "elements": dict(
            Counter(element for each in won for element in main_elements(each.deck)).most_common()
        ),
        "traits": dict(Counter(trait for each in won for trait in each.traits).most_common()),
        "builds": _builds(runs),
        "deck_elements": dict(sorted(Counter(_element_count(each) for each in runs).items())),
    }


def _builds(runs: list[Run]) -> dict[str, dict[str, int]]:
    """The runs by the build of their first trait, which is their calling unless they pawned it."""
    builds: dict[str, dict[str, int]] = {}
    for run in runs:
        figures = builds.setdefault(next(iter(families_of(run.traits)), "none"), {"runs": 0, "won": 0})
        figures["runs"] += 1
        figures["won"] += run.won
    return dict(sorted(builds.items()))


def _element_count(run: Run) -> int:
    """How many elements are each on a tenth of the final deck or more."""
    counts = Counter(element for card in run.deck for element in card.elements)
    return sum(count * 10 >= len(run.deck) for count in counts.values())


def describe(figures: dict[str, Any]) -> str:
    won, runs = figures["won"], figures["runs"]
    lines = [
        f"The {figures['picker']} picker won {won} of {runs} runs at level {figures['level']}",
        f"A run had {fmean(figures['duels']):.1f} duels on average",
    ]
    builds = (f"{name} {each['won']} of {each['runs']}" for name, each in figures["builds"].items())
    lines.append("Won by build: " + ", ".join(builds))
    for key, title in (("elements", "Main elements"), ("traits", "Traits")):
        if figures[key]:
            lines.append(
                f"{title} of the won runs: " + ", ".join(f"{k} {n}" for k, n in figures[key].items())
            )
    return "\n".join(lines)
