"""Patterns on a creature's coat."""

from enum import Enum, auto
from functools import cache
from itertools import product
from random import Random

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainterPath

from cardsapp.art.geometry import joined, moved, oval, star
from cardsapp.art.motifs import outline


class Marking(Enum):
    STRIPES = auto()
    SPOTS = auto()
    SCALES = auto()
    STARS = auto()
    SWIRLS = auto()
    CRACKS = auto()


# The outline that repeats, its distance across and down, and how far it strays from its place.
_PATTERNS = {
    Marking.STRIPES: (outline("0,-11,.2 1.5,-4,1.7 -.5,3,1.3 1,11,0"), 8, 21, 1.2),
    Marking.SPOTS: (outline("oval 0,0,2.7,2.2 - oval .6,-.5,1.5,1.2"), 9, 7.5, 1.6),
    Marking.SCALES: (outline("-3.2,-1.5! 0,1.2 3.2,-1.5! 0,2.6"), 7, 5, 0),
    Marking.STARS: (joined([star(0, 0, 2.8, 0.8), oval(4, 4, 0.7)]), 10, 9, 2.5),
    Marking.SWIRLS: (outline("spiral 0,0,5,1.4,.17,0"), 14, 12, 1.5),
    Marking.CRACKS: (outline("polygon -2,-10 1.6,-4 -.6,0 5,3 -.2,1.6 1,10 -2.4,.2 -.2,-4"), 11, 17, 2.5),
}


@cache
def pattern(marking: Marking) -> list[tuple[QPointF, QPainterPath]]:
    """The marking's patches, each with its centre. They cover the part of a figure's box where bodies lie."""
    motif, across, down, stray = _PATTERNS[marking]
    chance = Random(marking.name)
    patches = []
    for row, column in product(range(int(80 / down) + 1), range(int(100 / across))):
        x = (column + row % 2 / 2) * across + chance.uniform(-stray, stray)
        y = 22 + row * down + chance.uniform(-stray, stray)
        patches.append((QPointF(x, y), moved(motif, x, y, turn=chance.uniform(-8, 8) * stray)))
    return patches
