"""Compares the win chance with how duels really ended, and draws docs/development/calibration.svg.

The duels are not those of the training. A position is any point of a turn, from either view.
"""

from argparse import ArgumentParser
from math import sqrt
from pathlib import Path
from random import Random
from statistics import fmean

import numpy as np

from engine.ai.analysis import win_chance
from engine.ai.player import decide
from engine.duel.ai_level import AiLevel
from engine.duel.rules import apply_without_events
from engine.duel.view import view_of
from engine.simulation.duels import deal_pairing
from tests.support.deals import varied_duel
from tests.support.training_deals import training_duel

EASY, NORMAL, HARD, MASTER = AiLevel
# The slow levels play fewer duels.
PAIRINGS = {
    (EASY, EASY): 20,
    (EASY, NORMAL): 10,
    (NORMAL, NORMAL): 62,
    (NORMAL, HARD): 3,
    (HARD, HARD): 2,
    (NORMAL, MASTER): 1,
    (HARD, MASTER): 1,
    (MASTER, MASTER): 1,
}
DEALS = (lambda seed: deal_pairing(seed, seed % 10), varied_duel, training_duel)
POSITIONS_A_DUEL = 8


def forecasts(seed):
    """For a few positions of one duel: the chance, and whether that player won."""
    random = Random(seed)
    duel, positions = DEALS[seed % 3](seed), []
    levels = random.sample(random.choices(list(PAIRINGS), list(PAIRINGS.values()))[0], 2)
    while duel.winner is None:
        for command in decide(view_of(duel, duel.active), levels[duel.active], seed):
            positions.append(duel.copy())
            apply_without_events(duel, command)
    views = [view_of(each, random.randrange(2)) for each in random.choices(positions, k=POSITIONS_A_DUEL)]
    return [(win_chance(view), duel.winner == view.seat) for view in views]


def tenths(pairs):
    """The count, the mean chance and the real rate of each."""
    groups = [[each for each in pairs if min(9, int(10 * each[0])) == tenth] for tenth in range(10)]
    return [(len(group), *map(fmean, zip(*group, strict=True))) for group in groups if group]


def error(count, chance):
    return sqrt(chance * (1 - chance) / count)


def lacking_correction(pairs):
    """The slope and the shift of the logit that fit best, by Newton's method."""
    chances, won = np.array([each for each in pairs if 1e-4 < each[0] < 1 - 1e-4]).T
    inputs, fit = np.c_[np.log(chances / (1 - chances)), np.ones(len(won))], np.array([1.0, 0.0])
    for _ in range(20):
        fitted = 1 / (1 + np.exp(-inputs @ fit))
        fit += np.linalg.solve(inputs.T * fitted * (1 - fitted) @ inputs, inputs.T @ (won - fitted))
    return fit


def plot(rows):
    def at(x, y):
        return f"{60 + 360 * x:.1f},{380 - 360 * y:.1f}"

    def text(x, y, words, more=""):
        return f'<text transform="translate({at(x, y)}){more}" text-anchor="middle">{words}</text>'

    parts = ['<rect width="440" height="440" fill="#fff"/>']
    band = [(0, 0), (0.05, 0), (1, 0.95), (1, 1), (0.95, 1), (0, 0.05)]
    parts.append(f'<polygon points="{" ".join(at(*each) for each in band)}" fill="#dfe9f6"/>')
    for step in range(0, 101, 20):
        share = step / 100
        parts.append(
            f'<path d="M{at(share, 0)}L{at(share, 1)}M{at(0, share)}L{at(1, share)}" stroke="#ccc"/>'
        )
        parts += [text(share, -0.05, step), text(-0.05, share - 0.012, step)]
    line = " ".join(at(chance, rate) for _, chance, rate in rows)
    parts.append(f'<polyline points="{line}" fill="none" stroke="#1f4e94" stroke-width="2"/>')
    parts += [f'<circle transform="translate({each})" r="4" fill="#1f4e94"/>' for each in line.split()]
    parts.append(text(0.5, -0.12, "win chance in per cent; the band is 5 points either way"))
    parts.append(text(-0.115, 0.5, "duels won, in per cent", " rotate(-90)"))
    font = 'font-family="sans-serif" font-size="13"'
    head = f'<svg xmlns="http://www.w3.org/2000/svg" width="440" height="440" {font}>'
    return "\n".join([head, *parts, "</svg>\n"])


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=2)
    arguments = parser.parse_args()
    first = 10_000_000 * arguments.seed
    seeds = range(first, first + arguments.positions // POSITIONS_A_DUEL)
    duels = [forecasts(seed) for seed in seeds]
    everything = [pair for duel in duels for pair in duel]
    for name, pairs in (("One from each duel", [duel[0] for duel in duels[:2000]]), ("All", everything)):
        rows = tenths(pairs)
        print(f"{name}, {len(pairs):,} positions: at most {max(abs(c - r) for _, c, r in rows):.1%} off")
        for count, chance, rate in rows:
            print(f"  {count:5} at {chance:6.1%}: won {rate:6.1%} (by luck ± {error(count, chance):.1%})")
    print("A further correction: slope {:.2f}, shift {:.2f}".format(*lacking_correction(everything)))
    Path("docs/development/calibration.svg").write_text(plot(tenths(everything)), encoding="utf-8")


if __name__ == "__main__":
    main()
