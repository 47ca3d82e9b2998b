"""A figure is a stack of flat shapes in a box of 100 by 100, facing right, with its feet at y = 100."""

from enum import StrEnum, auto
from functools import cache

import cattrs
from attrs import frozen
from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainterPath

from cardsapp.art.geometry import mirrored
from cardsapp.art.motifs import outline
from cardsapp.art.shape_files import read_shapes

MIDDLE = 50
FEET = 100


class Material(StrEnum):
    FAR = auto()
    BODY = auto()
    PLATE = auto()
    WING = auto()
    BONE = auto()
    GLOW = auto()
    INK = auto()
    ELEMENT = auto()
    """Flame, water, cloud or leaf, in the element's colour whatever the creature's fur."""


class Stance(StrEnum):
    """How a figure stands, which decides the poses that suit it."""

    WALKING = auto()
    SITTING = auto()
    FLOATING = auto()
    FRONT = auto()


@frozen(cache_hash=True)
class PaperSheet:
    material: Material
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
class Figure:
    sheets: tuple[PaperSheet, ...] = ()
    crests: tuple[Crest, ...] = ()
    eyes: tuple[str, ...] = ()
    marks: tuple[tuple[float, float, float], ...] = ()
    """Where the element's sign glows: x, y and radius."""
    stance: Stance = Stance.FRONT
    crown: tuple[float, float, float, float] | None = None
    """Where headgear sits: x, y, scale and turn."""
    back: tuple[float, float, float, float] = (MIDDLE, MIDDLE, 1, 0)
    """Where an element's growth is rooted: x, y, scale and turn."""
    grows_in_pairs: bool = False
    takes_wings: bool = True
    growth: tuple[PaperSheet, ...] = ()
    """The sheets of an element's growth, which lie behind all others."""

    def __add__(self, front: "Figure") -> "Figure":
        return Figure(
            self.sheets + front.sheets,
            self.crests + front.crests,
            self.eyes + front.eyes,
            self.marks + front.marks,
        )

    def paths(self) -> list[QPainterPath]:
        return [path for sheet in self.growth + self.sheets for path in sheet.paths()]

    def front(self) -> float:
        """How far right the figure reaches."""
        return max(path.boundingRect().right() for sheet in self.sheets for path in sheet.paths())

    def gaze(self) -> QPointF:
        """The point between the eyes."""
        centres = [outline(eye).boundingRect().center() for eye in self.eyes]
        return sum(centres, QPointF()) / len(centres)


@cache
def creature_figure(species: str) -> Figure:
    return cattrs.structure(read_shapes(f"creatures/{species}"), Figure)


@cache
def figure_set(file: str) -> dict[str, Figure]:
    """The figures of a file that holds several, by name."""
    return cattrs.structure(read_shapes(file), dict[str, Figure])
