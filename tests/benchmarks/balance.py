"""Plays careers with each stand-in, and gives the tables and the plot of docs/development/balance.md."""

import os
from argparse import ArgumentParser
from pathlib import Path
from statistics import fmean, median

from cardsapp.cli.simulate import play_careers
from engine.career.profile import new_profile
from engine.modes.campaign.stars import Stars
from engine.modes.quick_duel import Difficulty, quick_encounter
from engine.simulation.career import first_try_rates, play_encounter
from engine.simulation.stand_in import Habit
from tests.support.campaign import CAMPAIGN, CHAPTERS, STAGES

PLOT = Path(__file__).parents[2] / "docs" / "development" / "balance.svg"
# A stand-in and its stars. None takes the proposal.
KINDS = {
    "planner-auto": (Habit.PLANNER, None),
    "casual-auto": (Habit.CASUAL, None),
    "novice-auto": (Habit.NOVICE, None),
    "novice-1": (Habit.NOVICE, Stars.ONE),
    "planner-3": (Habit.PLANNER, Stars.THREE),
    "designer-3": (Habit.DESIGNER, Stars.THREE),
}
COLOURS = {"novice-1": "#7fd08a", "casual-auto": "#e8bd62", "planner-3": "#6fb7e8"}
QUICK_DUELS = 100
LEFT, TOP, STEP, HEIGHT = 60, 60, 8.8, 280


def x(stage):
    return round(LEFT + STEP * (stage + 0.5), 1)


def y(rate):
    return round(TOP + HEIGHT * (1 - rate), 1)


def text(across, down, words, anchor="middle", colour="#fbf1dc"):
    return f'<text x="{across}" y="{down}" text-anchor="{anchor}" fill="{colour}">{words}</text>'


def plot(rates_by_kind):
    parts = ['<rect width="960" height="400" fill="#0d0b16"/>']
    parts.append(text(LEFT, 30, "First-try wins by stage. Dots are bosses.", "start"))
    for chapter in CHAPTERS:
        first = STAGES.index(CAMPAIGN.stages_of(chapter)[0])
        if chapter.number % 2:
            parts.append(
                f'<path d="M{x(first - 0.5)} {TOP}h{STEP * 10}v{HEIGHT}h-{STEP * 10}z" fill="#1a1728"/>'
            )
        parts.append(text(x(first + 4.5), y(0) + 22, f"Chapter {chapter.number}"))
        parts.append(text(x(first + 4.5), y(0) + 40, chapter.element, colour="#a79fb8"))
    for percent in range(0, 101, 25):
        parts.append(f'<path d="M{LEFT} {y(percent / 100)}h{STEP * len(STAGES):.0f}" stroke="#3a3550"/>')
        parts.append(text(LEFT - 8, y(percent / 100) + 4, f"{percent} %", "end"))
    for place, (kind, rates) in enumerate(rates_by_kind.items()):
        colour = COLOURS[kind]
        points = " ".join(f"{x(stage)},{y(rate)}" for stage, rate in enumerate(rates))
        parts.append(f'<polyline points="{points}" fill="none" stroke="{colour}" stroke-width="2"/>')
        parts += [
            f'<circle cx="{x(STAGES.index(stage))}" cy="{y(rate)}" r="4" fill="{colour}"/>'
            for stage, rate in zip(STAGES, rates, strict=False)
            if stage.is_boss
        ]
        parts.append(text(940 - 110 * place, 30, f"— {kind}", "end", colour))
    head = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 960 400" style="font:14px sans-serif">'
    return "\n".join([head, *parts, "</svg>\n"])


def beginners_quick_duels():
    """With the starter deck and no skills."""
    for level in Difficulty:
        profiles = (new_profile(CAMPAIGN, "Stand-in", seed) for seed in range(QUICK_DUELS))
        wins = sum(play_encounter(each, quick_encounter(each, level))[1].won for each in profiles)
        print(f"a new profile's quick duels, {level}: won {wins} of {QUICK_DUELS}", flush=True)


def percent(values):
    return round(100 * fmean(values))


def print_row(name, tries, measure):
    """For each chapter, and then for all."""
    chapters = [[each for each in tries if each.stage.chapter == chapter] for chapter in CHAPTERS]
    print(f"| {name} |", *(f"{measure(some):g} |" for some in (*chapters, tries) if some))


def print_figures(kind, careers):
    first = [each for career in careers for each in career.first_tries]
    tries = [each for career in careers for each in career.tries]
    duels, rates = [each.duel for each in tries], first_try_rates(careers)
    print(f"{kind}: {sum(career.finished for career in careers)} of {len(careers)} careers finished")
    print_row("first try", first, lambda some: percent(each.duel.won for each in some))
    print_row(
        "boss",
        [each for each in first if each.stage.is_boss],
        lambda some: percent(each.duel.won for each in some),
    )
    print_row("all tries", tries, lambda some: percent(each.duel.won for each in some))
    print_row("stars", first, lambda some: round(fmean(each.stars for each in some), 1))
    print_row("own turns", tries, lambda some: median(each.duel.own_turns for each in some))
    print_row("all ultimate", tries, lambda some: percent(each.all_ultimate for each in some))
    for level in Difficulty:
        chapters = zip(*(career.quick_wins[level] for career in careers), strict=False)
        print(f"| quick, {level} |", *(f"{percent(wins)} |" for wins in chapters))
    late = [each.duel for each in tries if each.stage.chapter.number >= 8]
    print(
        f"{len(duels) / len(careers):.0f} duels a career; "
        f"hardest stage {min(rates):.0%} (number {rates.index(min(rates)) + 1}); "
        f"over by turn 3 {fmean(duel.own_turns <= 3 for duel in duels):.1%}; "
        f"a third of the life gone before turn 1 {fmean(duel.opening_loss >= 1 / 3 for duel in duels):.1%}; "
        f"won by turn 2 from chapter 8 {fmean(duel.won and duel.own_turns <= 2 for duel in late):.1%}",
        flush=True,
    )


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--careers", type=int, default=20)
    parser.add_argument("--seed", type=int, default=8)
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument("--kinds", nargs="+", choices=KINDS, default=list(KINDS))
    arguments = parser.parse_args()
    beginners_quick_duels()
    rates = {}
    for kind in arguments.kinds:
        careers = play_careers(*KINDS[kind], arguments.careers, arguments.seed, arguments.jobs)
        print_figures(kind, careers)
        rates[kind] = first_try_rates(careers)
    if rates.keys() >= COLOURS.keys():
        PLOT.write_text(plot({kind: rates[kind] for kind in COLOURS}), encoding="utf-8")


if __name__ == "__main__":
    main()
