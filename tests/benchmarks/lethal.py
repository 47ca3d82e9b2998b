"""How many small positions `hard` wins at once, of those that an exhaustive search can win.

The hero's life is set to the most damage possible, so that only the very best line wins.
"""

from argparse import ArgumentParser
from collections import Counter
from itertools import count
from time import process_time

from engine.ai.player import play_turn
from engine.duel.ai_level import AiLevel
from engine.duel.commands import Attack, Discard, Fuse, PlayCard, Reveal
from tests.support.lethal import most_damage, small_position

# Each kind of win needs something that the kinds before it do without.
KINDS = {
    "attacks alone": (Attack, Reveal),
    "a play, for a pair or a swift creature": (Attack, Reveal, PlayCard),
    "a discard": (Attack, Reveal, PlayCard, Discard),
    "a fusion": (Attack, Reveal, PlayCard, Discard, Fuse),
}


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=200)
    wanted = parser.parse_args().positions
    tried, won, slowest = Counter(), Counter(), 0.0
    for seed in count():
        duel = small_position(seed)
        if not (damage := most_damage(duel)):
            continue
        *simpler, last = KINDS
        kind = next((kind for kind in simpler if most_damage(duel, KINDS[kind]) == damage), last)
        duel.defender.life = damage
        duel.mover.deck = []  # so that no lucky draw can stand in for the search
        start = process_time()
        play_turn(duel, AiLevel.HARD, seed)
        slowest = max(slowest, process_time() - start)
        tried[kind] += 1
        won[kind] += duel.winner == 0
        if duel.winner != 0:
            print(f"missed: position {seed}", flush=True)
        if tried.total() == wanted:
            break
    for kind in KINDS:
        print(f"needs {kind}: {won[kind]} of {tried[kind]}")
    print(f"won {won.total()} of {wanted} ({won.total() / wanted:.1%}); the slowest took {slowest:.2f} s")


if __name__ == "__main__":
    main()
