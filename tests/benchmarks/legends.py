"""What each legend gains, in place of a card of its cost, in a deck of its element against the same deck."""

from argparse import ArgumentParser
from statistics import fmean, stdev

from cardsapp.storage.legends import shipped_legends
from engine.cards.notation import format_card
from engine.duel.ai_level import AiLevel
from engine.simulation.duels import play_duel
from tests.support.legend_trials import favoured_duel


def gain(legend, numbers, level):
    """In points of win rate, with its standard error."""
    won = []
    for number in numbers:
        duel, seat = favoured_duel(number, legend.elements[0], [legend])
        won.append(play_duel(duel, (level, level), number).winner == seat)
    pairs = [50 * (one + other) - 50 for one, other in zip(won[::2], won[1::2], strict=True)]
    return fmean(pairs), stdev(pairs) / len(pairs) ** 0.5


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("ids", nargs="*", default=list(shipped_legends()))
    parser.add_argument("--duels", type=int, default=600)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--level", type=AiLevel, default=AiLevel.NORMAL)
    arguments = parser.parse_args()
    first = 100_000 * arguments.seed
    for legend in map(shipped_legends().get, arguments.ids):
        points, error = gain(legend, range(first, first + arguments.duels), arguments.level)
        print(f"{points:+5.1f} ± {error:.1f}  cost {legend.cost:2}  {format_card(legend)}", flush=True)


if __name__ == "__main__":
    main()
