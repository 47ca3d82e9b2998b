"""How many wins `hard` and `master` take at once, of those that an independent search has found.

The hero's life is set to the most damage that that search reached, so only a line as good as its best wins.
A quarter of the positions have two traits a side.
"""

from argparse import ArgumentParser
from itertools import count, islice
from random import Random
from time import process_time

from engine.ai.player import play_turn
from engine.cards.card import all_base_cards
from engine.duel.ai_level import AiLevel
from tests.support.lethal import most_damage, most_damage_by_climbing, position


def small(seed):
    duel = position(seed, traits=seed % 4 == 0)
    return duel, most_damage(duel)


def padded(seed):
    duel, damage = small(seed)
    duel.mover.hand += Random(seed).sample(all_base_cards(), 4)
    Random(seed).shuffle(duel.mover.hand)
    return duel, damage


def large(seed):
    duel = position(seed, hand=(4, 7), board=(1, 5), traits=seed % 4 == 0)
    return duel, most_damage_by_climbing(duel, seed, tries=300)


# The name, the share of the positions, and the first seed.
FAMILIES = {
    small: ("up to 3 hand cards and 3 creatures a side, searched exhaustively", 0.2, 0),
    padded: ("the same, with 4 more hand cards", 0.3, 100_000),
    large: ("4 to 7 hand cards and up to 5 creatures a side, searched at random", 0.5, 200_000),
}


def wins(family, first_seed):
    for seed in count(first_seed):
        duel, damage = family(seed)
        if damage:
            # Without a deck, no lucky draw can stand in for the search.
            duel.defender.life, duel.mover.deck = damage, []
            yield seed, duel


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=500)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    for family, (name, share, first_seed) in FAMILIES.items():
        wanted = round(share * arguments.positions)
        positions = list(islice(wins(family, first_seed + 1_000_000 * arguments.seed), wanted))
        for level in (AiLevel.HARD, AiLevel.MASTER):
            missed, slowest = [], 0.0
            for seed, start in positions:
                duel, began = start.copy(), process_time()
                play_turn(duel, level, seed)
                slowest = max(slowest, process_time() - began)
                missed += [seed] * (duel.winner != 0)
            print(f"{name}: {level} won {wanted - len(missed)} of {wanted}; missed {missed}; ", end="")
            print(f"the slowest took {slowest:.2f} s", flush=True)


if __name__ == "__main__":
    main()
