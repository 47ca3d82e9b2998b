"""Plays 10,000 seeded duels of all levels and kinds of deck. An illegal command ends it with an error."""

from collections import Counter
from random import Random

from engine.simulation.duels import CONTESTANTS, play_duel
from tests.support.deals import varied_duel

DUELS = 10_000
SHARES = (35, 32, 31, 1, 1)  # of random, easy, normal, hard and master; the last two are slow


def main():
    seats, commands = Counter(), 0
    for seed in range(DUELS):
        contestants = tuple(Random(-1 - seed).choices(CONTESTANTS, SHARES, k=2))
        commands += play_duel(varied_duel(seed), contestants, seed).commands
        seats.update(contestants)
    print(f"{DUELS:,} duels ended after {commands:,} commands, none illegal. Seats: {dict(seats)}")


if __name__ == "__main__":
    main()
