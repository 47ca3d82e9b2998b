"""Rarity tiers."""

from enum import IntEnum


class Rarity(IntEnum):
    """The value is the tier, which is also the bonus to attack and to life."""

    COMMON = 0
    RARE = 1
    SUPER = 2
    ULTRA = 3
    ULTIMATE = 4

    @property
    def word(self) -> str:
        """How the card notation writes it."""
        return self.name.lower()
