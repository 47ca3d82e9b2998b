"""How long a level thinks for a whole turn, in CPU time: in duels, and on crowded tables."""

from argparse import ArgumentParser
from random import Random
from statistics import median, quantiles
from time import process_time

from engine.ai.player import play_turn
from engine.duel.ai_level import AiLevel
from engine.duel.rules import deal
from tests.support.campaign import CAMPAIGN, CHAPTERS, mage_seat
from tests.support.deals import crowded_duel, varied_duel

TABLES = {
    "60 cards in hand, 30 creatures a side": {"hand": 60, "board": 30},
    "the same, half of them face down": {"hand": 60, "board": 30, "face_down": 0.5},
    "the same, face up, with 100 mana": {"hand": 60, "board": 30, "mana": 100},
    "20 cards in hand, 10 creatures a side": {"hand": 20, "board": 10},
    "the largest record, of 1,000 cards": {
        "hand": 200,
        "board": 200,
        "deck": 100,
        "face_down": 0.5,
        "mana": 999,
    },
}


def timed_turn(duel, level, seed):
    start = process_time()
    play_turn(duel, level, seed)
    return process_time() - start


def duel_of_late_bosses(seed):
    """Their swift creatures keep the search for a win busiest."""
    random = Random(seed)
    bosses = [mage_seat(CAMPAIGN.stages_of(chapter)[-1]) for chapter in random.sample(CHAPTERS[-3:], 2)]
    perks = tuple(boss.perks for boss in bosses)
    return deal(tuple(boss.deck for boss in bosses), random, perks=perks)


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--duels", type=int, default=50)
    parser.add_argument("--level", type=AiLevel, default=AiLevel.MASTER)
    arguments = parser.parse_args()
    duels, level = arguments.duels, arguments.level
    for dealer in (varied_duel, duel_of_late_bosses):
        times = []
        for seed in range(duels):
            duel = dealer(seed)
            while duel.winner is None:
                times.append(timed_turn(duel, level, seed))
        print(
            f"{dealer.__name__}, {len(times)} turns of {level}: median {median(times):.3f} s, "
            f"99th percentile {quantiles(times, n=100)[-1]:.2f} s, longest {max(times):.2f} s"
        )
    for name, table in TABLES.items():
        longest = max(timed_turn(crowded_duel(seed, **table), level, seed) for seed in range(3))
        print(f"{name}: {longest:.2f} s, the longest of three", flush=True)


if __name__ == "__main__":
    main()
