"""Tells when two orders of commands have led to the same position."""

from collections import defaultdict
from collections.abc import Hashable
from itertools import count

from engine.duel.state import Duel


class SeenPositions:
    """The positions of one turn, without regard to the order of hand and board. No card is drawn in it."""

    def __init__(self) -> None:
        self._number = defaultdict[Hashable, int](count().__next__).__getitem__
        self._seen: set[Hashable] = set()

    def key(self, duel: Duel) -> Hashable:
        player, defender, number = duel.mover, duel.defender, self._number
        own = tuple(sorted([*map(number, player.hand), *map(number, player.board)]))
        counts = player.mana, player.saved_mana, player.plays > 0, player.discards
        return counts, own, defender.life, len(defender.hand), *map(number, defender.board)

    def is_new(self, duel: Duel, extra: int = 0) -> bool:
        """Whether the position is new, and notes it.

        `extra` is whatever else the search tells positions apart by.
        """
        known = len(self._seen)
        self._seen.add((extra, self.key(duel)))
        return len(self._seen) > known
