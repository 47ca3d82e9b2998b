"""`cards simulate`: the computer plays series of duels, whole careers or expeditions, on all cores."""

import json
import os
from argparse import ArgumentParser, Namespace
from functools import partial
from pathlib import Path
from statistics import fmean, median
from time import process_time
from typing import Any

from cardsapp.cli import simulate_expedition
from cardsapp.cli.series import MOST_IN_A_SERIES, MOST_JOBS, play_all, whole_number
from cardsapp.storage.campaign import shipped_campaign
from cardsapp.storage.records import write_record
from engine.modes.campaign.stars import Stars
from engine.simulation.career import (
    CareerReport,
    first_try_rates,
    median_own_turns,
    play_career,
    quick_duel_rates,
)
from engine.simulation.duels import CONTESTANTS, Result, deal_pairing, play_duel
from engine.simulation.stand_in import Habit

_STARS = {"auto": None, **{str(stars): stars for stars in Stars}}


def add_arguments(parser: ArgumentParser) -> None:
    kinds = parser.add_subparsers(dest="kind", required=True)
    duels = kinds.add_parser("duels", help="pairs of duels with equal decks and alternating starts")
    for side in ("--a", "--b"):
        duels.add_argument(side, choices=CONTESTANTS, required=True, help="a player's level")
    duels.add_argument("--games", type=whole_number, default=100, metavar="N", help="default: 100")
    career = kinds.add_parser("career", help="whole campaigns, with a stand-in for the player")
    career.add_argument("--careers", type=whole_number, default=20, metavar="N", help="default: 20")
    career.add_argument(
        "--habit",
        choices=[habit.value for habit in Habit],
        default=Habit.PLANNER,
        help="a planner (the default) builds decks by the element wheel, a casual player uses Fill, "
        "a novice also plays badly, a designer plans, plays well and designs cards",
    )
    career.add_argument(
        "--stars",
        choices=_STARS,
        default="1",
        help="play the challenge that earns so many stars (default: 1); "
        "auto takes the briefing's proposal, which needs trial duels and minutes a career",
    )
    career.add_argument(
        "--records", type=Path, metavar="FOLDER", help="write the opening of each stage's first try there"
    )
    expedition = kinds.add_parser("expedition", help="whole expeditions, with a stand-in who plays at hard")
    simulate_expedition.add_arguments(expedition)
    jobs = partial(whole_number, most=MOST_JOBS)
    for kind in (duels, career, expedition):
        kind.add_argument("--seed", type=int, default=0, metavar="S", help="default: 0")
        kind.add_argument("--jobs", type=jobs, metavar="J", help="processes (default: one for each core)")
        kind.add_argument("--json", action="store_true", help="print the figures as JSON")


def run(arguments: Namespace) -> int:
    jobs = arguments.jobs or os.cpu_count() or 1
    if arguments.kind == "duels":
        figures = simulate_duels((arguments.a, arguments.b), arguments.games, arguments.seed, jobs)
        text = _describe_duels
    elif arguments.kind == "expedition":
        figures, text = simulate_expedition.figures_for(arguments, jobs), simulate_expedition.describe
    else:
        habit, stars = Habit(arguments.habit), _STARS[arguments.stars]
        if folder := arguments.records:
            folder.mkdir(parents=True, exist_ok=True)
        careers = play_careers(habit, stars, arguments.careers, arguments.seed, jobs, bool(folder))
        if folder:
            _write_openings(folder, careers)
        figures = career_figures(habit, arguments.seed, careers)
        text = describe_careers
    print(json.dumps(figures) if arguments.json else text(figures))
    return 0


def _timed_duel(contestants: tuple[str, str], seed: int, number: int) -> tuple[Result, float]:
    duel = deal_pairing(seed, number)
    start = process_time()
    result = play_duel(duel, contestants, seed * MOST_IN_A_SERIES + number)
    return result, process_time() - start


def simulate_duels(contestants: tuple[str, str], games: int, seed: int, jobs: int) -> dict[str, Any]:
    wins, first_player_wins, commands, spent = [0, 0], 0, 0, 0.0
    for result, seconds in play_all(partial(_timed_duel, contestants, seed), games, jobs, "duels"):
        wins[result.winner] += 1
        first_player_wins += result.winner == result.first
        commands += result.commands
        spent += seconds
    return {
        "a": contestants[0],
        "b": contestants[1],
        "seed": seed,
        "games": games,
        "wins": wins,
        "first_player_wins": first_player_wins,
        "commands": commands,
        "cpu_s": round(spent, 6),
    }


def _describe_duels(figures: dict[str, Any]) -> str:
    games = figures["games"]
    lines = [
        f"{side} ({figures[side]}) won {wins} of {games} duels: {wins / games:.1%}"
        for side, wins in zip("ab", figures["wins"], strict=True)
    ]
    lines.append(f"The first player won {figures['first_player_wins'] / games:.1%}")
    lines.append(f"{figures['commands']:,} commands in {figures['cpu_s']:.2f} s of CPU time")
    return "\n".join(lines)


def _numbered_career(
    habit: Habit, stars: Stars | None, seed: int, keeps_openings: bool, number: int
) -> CareerReport:
    return play_career(shipped_campaign(), seed * MOST_IN_A_SERIES + number, habit, stars, keeps_openings)


def play_careers(
    habit: Habit, stars: Stars | None, count: int, seed: int, jobs: int, keeps_openings: bool = False
) -> list[CareerReport]:
    return list(
        play_all(partial(_numbered_career, habit, stars, seed, keeps_openings), count, jobs, "careers")
    )


def _write_openings(folder: Path, careers: list[CareerReport]) -> None:
    """The names sort by career, and then in the order of play."""
    digits = max(3, len(str(len(careers))))
    for number, career in enumerate(careers, start=1):
        for each in career.tries:
            if each.opening:
                stage = f"{each.stage.chapter.number:02}-{each.stage.number:02}-{each.stage.id}"
                write_record(folder / f"career-{number:0{digits}}-{stage}.json", each.opening)


def career_figures(habit: Habit, seed: int, careers: list[CareerReport]) -> dict[str, Any]:
    return {
        "habit": habit.value,
        "seed": seed,
        "careers": len(careers),
        "finished": sum(career.finished for career in careers),
        "duels": [len(career.tries) for career in careers],
        "first_try": [round(rate, 4) for rate in first_try_rates(careers)],
        "own_turns": median_own_turns(careers),
        "quick_duels": {level.value: round(rate, 4) for level, rate in quick_duel_rates(careers).items()},
    }


def describe_careers(figures: dict[str, Any]) -> str:
    lines = ["First-try wins in per cent, by stage; the tenth is the boss"]
    campaign = shipped_campaign()
    for chapter in campaign.chapters:
        places = [campaign.places[stage.id] for stage in campaign.stages_of(chapter)]
        stages = slice(places[0], places[-1] + 1)
        if rates := figures["first_try"][stages]:
            row = "".join(f"{100 * rate:4.0f}" for rate in rates)
            turns = median(figures["own_turns"][stages])
            lines.append(
                f"Chapter {chapter.number:2} {row}   mean {100 * fmean(rates):3.0f}   own turns {turns:2.0f}"
            )
    duels = figures["duels"]
    quick = ", ".join(f"{level} {rate:.0%}" for level, rate in figures["quick_duels"].items())
    return "\n".join(
        [
            *lines,
            f"Finished {figures['finished']} of {figures['careers']} careers, "
            f"in {min(duels)} to {max(duels)} duels (mean {fmean(duels):.0f})",
            f"Quick duels won: {quick}",
        ]
    )
