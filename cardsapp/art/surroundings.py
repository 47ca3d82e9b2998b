"""The place that a card's creature is in: a cavern, a kelp forest, a gate."""

from functools import cache

import cattrs
from attrs import frozen
from PySide6.QtGui import QBrush, QPainter, QPainterPath

from cardsapp.art.card_layout import GROUND, WIDTH
from cardsapp.art.geometry import mirrored
from cardsapp.art.motifs import outline
from cardsapp.art.paint import Paint, faded, fill, linear, mix, stroke
from cardsapp.art.palette import Palette
from cardsapp.art.shape_files import read_shapes
from cardsapp.art.sky import Disc
from engine.cards.elements import Element


@frozen
class Surroundings:
    sun: tuple[float, float, float]
    far: tuple[str, ...] = ()
    light: tuple[str, ...] = ()
    near: tuple[str, ...] = ()
    flipped: bool = False

    @property
    def disc(self) -> Disc:
        x, y, radius = self.sun
        return Disc(WIDTH - x if self.flipped else x, y, radius)

    def paths(self, parts: tuple[str, ...]) -> list[QPainterPath]:
        return [mirrored(path, WIDTH / 2) if self.flipped else path for path in map(outline, parts)]


@cache
def surroundings_of(element: Element) -> dict[str, Surroundings]:
    return cattrs.structure(read_shapes("surroundings")[element], dict[str, Surroundings])


def paint_far(painter: QPainter, place: Surroundings, c: Palette, night: bool, foil: QBrush | None) -> None:
    """What stands behind the terrain: darker than the sky by day, and moonlit by night."""
    shades = (
        (mix(c.low, c.accent, 0.2), c.mid) if night else (mix(c.mid, c.top, 0.55), mix(c.mid, c.low, 0.1))
    )
    _paint_cut_out(
        painter, place.paths(place.far), linear(0, 0, 0, GROUND, *shades), foil or faded(c.sun, 0.45)
    )
    shine = linear(0, 0, 0, GROUND, mix(c.glow, c.sun, 0.3), mix(c.glow, c.accent, 0.8))
    for path in place.paths(place.light):
        fill(painter, path, shine)


def paint_near(painter: QPainter, place: Surroundings, c: Palette, night: bool, foil: QBrush | None) -> None:
    shades = (c.low, c.top) if night else (mix(c.top, c.ink, 0.45), mix(c.top, c.mid, 0.4))
    _paint_cut_out(
        painter, place.paths(place.near), linear(0, 0, 0, GROUND, *shades), foil or faded(c.glow, 0.5)
    )


def _paint_cut_out(painter: QPainter, paths: list[QPainterPath], paper: Paint, edge: Paint) -> None:
    for path in paths:
        stroke(painter, path, edge, 4.5 if isinstance(edge, QBrush) else 2)
    for path in paths:
        fill(painter, path, paper)
