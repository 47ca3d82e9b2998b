"""Plays careers with both stand-ins, prints the figures, and draws docs/balance.svg."""

import os
from argparse import ArgumentParser
from pathlib import Path

from cardsapp.cli.simulate import describe_careers, simulate_careers
from engine.career.profile import new_profile
from engine.modes.campaign.stages import STAGES, stages_of
from engine.modes.quick_duel import Difficulty, quick_encounter
from engine.progress.chapters import CHAPTERS
from engine.simulation.career import play_encounter
from engine.simulation.stand_in import Habit

PLOT = Path(__file__).parents[2] / "docs" / "balance.svg"
COLOURS = {Habit.CASUAL: "#e8bd62", Habit.PLANNER: "#6fb7e8"}
QUICK_DUELS = 100
LEFT, TOP, STEP, HEIGHT = 60, 60, 8.8, 280


def x(stage):
    return round(LEFT + STEP * (stage + 0.5), 1)


def y(rate):
    return round(TOP + HEIGHT * (1 - rate), 1)


def text(across, down, words, anchor="middle", colour="#fbf1dc"):
    return f'<text x="{across}" y="{down}" text-anchor="{anchor}" fill="{colour}">{words}</text>'


def plot(rates_by_habit, careers):
    parts = ['<rect width="960" height="400" fill="#0d0b16"/>']
    parts.append(
        text(LEFT, 30, f"First-try wins by stage, over {careers} careers. Dots are bosses.", "start")
    )
    for chapter in CHAPTERS:
        first = stages_of(chapter)[0].index
        if chapter.number % 2:
            parts.append(
                f'<path d="M{x(first - 0.5)} {TOP}h{STEP * 10}v{HEIGHT}h-{STEP * 10}z" fill="#1a1728"/>'
            )
        parts.append(text(x(first + 4.5), y(0) + 22, f"Chapter {chapter.number}"))
        parts.append(text(x(first + 4.5), y(0) + 40, chapter.element, colour="#a79fb8"))
    for percent in range(0, 101, 25):
        parts.append(f'<path d="M{LEFT} {y(percent / 100)}h{STEP * len(STAGES):.0f}" stroke="#3a3550"/>')
        parts.append(text(LEFT - 8, y(percent / 100) + 4, f"{percent} %", "end"))
    for place, (habit, rates) in enumerate(rates_by_habit.items()):
        colour = COLOURS[habit]
        points = " ".join(f"{x(stage)},{y(rate)}" for stage, rate in enumerate(rates))
        parts.append(f'<polyline points="{points}" fill="none" stroke="{colour}" stroke-width="2"/>')
        parts += [
            f'<circle cx="{x(stage.index)}" cy="{y(rate)}" r="4" fill="{colour}"/>'
            for stage, rate in zip(STAGES, rates, strict=False)
            if stage.is_boss
        ]
        parts.append(text(940 - 90 * place, 30, f"— {habit}", "end", colour))
    head = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 960 400" style="font:14px sans-serif">'
    return "\n".join([head, *parts, "</svg>\n"])


def beginners_quick_duels():
    """With the starter deck and no skills."""
    for level in Difficulty:
        profiles = (new_profile("Stand-in", seed) for seed in range(QUICK_DUELS))
        wins = sum(play_encounter(each, quick_encounter(each, level))[1] for each in profiles)
        print(f"a new profile's quick duels, {level}: won {wins} of {QUICK_DUELS}", flush=True)


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--careers", type=int, default=20)
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    arguments = parser.parse_args()
    beginners_quick_duels()
    rates = {}
    for habit in Habit:
        figures = simulate_careers(habit, arguments.careers, 0, arguments.jobs)
        print(f"{habit}\n{describe_careers(figures)}", flush=True)
        rates[habit] = figures["first_try"]
    PLOT.write_text(plot(rates, arguments.careers), encoding="utf-8")


if __name__ == "__main__":
    main()
