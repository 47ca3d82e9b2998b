"""A figure as stacked sheets of paper in a box of 100 by 100, facing right, with its feet at y = 100."""

from enum import StrEnum, auto
from functools import cache

import cattrs
from attrs import frozen
from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainterPath

from cardsapp.art.data import read_shapes
from cardsapp.art.geometry import mirrored
from cardsapp.art.motifs import outline

MIDDLE = 50
FEET = 100


class Paper(StrEnum):
    FAR = auto()
    BODY = auto()
    PLATE = auto()
    WING = auto()
    BONE = auto()
    GLOW = auto()
    INK = auto()


class Stance(StrEnum):
    """Decides which poses suit a figure."""

    WALKING = auto()
    SITTING = auto()
    FLOATING = auto()
    FRONT = auto()


@frozen(cache_hash=True)
class Sheet:
    paper: Paper
    parts: tuple[str, ...]
    mirror: bool = False

    def paths(self) -> list[QPainterPath]:
        paths = [outline(part) for part in self.parts]
        return paths + [mirrored(path, MIDDLE) for path in paths] if self.mirror else paths


@frozen
class Crest:
    """A line, from left to right, along which the element's flames, fins or crystals grow."""

    line: str
    count: int
    size: float


@frozen(cache_hash=True)
class Rig:
    sheets: tuple[Sheet, ...] = ()
    crests: tuple[Crest, ...] = ()
    eyes: tuple[str, ...] = ()
    marks: tuple[tuple[float, float, float], ...] = ()
    """Where the element's sign glows: x, y and radius."""
    stance: Stance = Stance.FRONT
    crown: tuple[float, float, float, float] | None = None
    """Where headgear sits: x, y, scale and turn."""

    def __add__(self, front: "Rig") -> "Rig":
        return Rig(
            self.sheets + front.sheets,
            self.crests + front.crests,
            self.eyes + front.eyes,
            self.marks + front.marks,
        )

    def front(self) -> float:
        """How far right the figure reaches."""
        return max(path.boundingRect().right() for sheet in self.sheets for path in sheet.paths())

    def gaze(self) -> QPointF:
        """The point between the eyes."""
        centres = [outline(eye).boundingRect().center() for eye in self.eyes]
        return sum(centres, QPointF()) / len(centres)


@cache
def creature_rig(species: str) -> Rig:
    return cattrs.structure(read_shapes(f"creatures/{species}"), Rig)


@cache
def rig_set(file: str) -> dict[str, Rig]:
    """The rigs of a file that holds several, by name."""
    return cattrs.structure(read_shapes(file), dict[str, Rig])
