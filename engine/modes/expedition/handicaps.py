"""The ten levels. Each adds one handicap to those of the levels below."""

from enum import Enum


class Handicap(Enum):
    """The value is the level that adds it."""

    HOME_GROUND = 1
    DEAD_WEIGHT = 2
    VETERANS = 3
    FOG = 4
    PLUNDER = 5
    LEAN_TIMES = 6
    ALCHEMISTS = 7
    NO_TRUCE = 8
    LEGACY = 9
    UNSHAKEN = 10


LEVELS = range(1, len(Handicap) + 1)

DEAD_WEIGHT_CARDS = 3
FOG_SIGHT = 2  # steps
PLUNDERED_CARDS = 3
LEAN_OPTIONS = 2
ALCHEMIST_FUSIONS = 4
