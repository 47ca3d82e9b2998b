"""What the arena's floor is made of in each element's land. All are dark, so that the cards stand out."""

import math
from collections.abc import Callable, Iterator
from random import Random

from attrs import frozen
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPainterPath

from cardsapp.art.geometry import Point, joined, moved, oval, polar, polygon, spiral, star
from cardsapp.art.motifs import FEATHER, outline
from cardsapp.art.paint import faded, fill, mix, stroke
from cardsapp.art.palette import PALETTES
from engine.cards.elements import Element

_INNER_RING = 130
_STONE = 88
_SCALE = 46
_CLOUD = outline("-1,.2! -.9,-.05 -.55,-.2! -.35,-.55 .1,-.64 .42,-.32! .8,-.26 1,.2! 0,.26")


@frozen
class Floor:
    far: str
    near: str
    paint_pattern: Callable[[QPainter, QRectF], None]
    """The pattern covers a rectangle whose centre is the origin."""


def _paint_flagstones(painter: QPainter, rect: QRectF) -> None:
    chance = Random(4)
    for ring in range(int(rect.width() / 2 / _STONE)):
        count = 10 + ring * 5
        for index in range(count):
            stone = _flagstone(_INNER_RING + ring * _STONE, (index + ring * 0.4) * 360 / count, 360 / count)
            if stone.boundingRect().intersects(rect):
                fill(painter, stone, faded("white", chance.uniform(0, 0.07)))
                stroke(painter, stone.translated(0, 2), faded("white", 0.05), 1.5)
                stroke(painter, stone, faded("black", 0.32), 2.5)


def _flagstone(radius: float, start: float, sweep: float) -> QPainterPath:
    outer, inner = (QRectF(-r, -r, 2 * r, 2 * r) for r in (radius + _STONE, radius))
    stone = QPainterPath()
    stone.arcMoveTo(outer, start)
    stone.arcTo(outer, start, sweep)
    stone.arcTo(inner, start + sweep, -sweep)
    stone.closeSubpath()
    return stone


def _paint_basalt(painter: QPainter, rect: QRectF) -> None:
    """Columns of basalt. The lava between them glows most towards the sides, where no cards lie."""
    chance, size = Random(2), 56
    columns = {
        (x, y): [_shaken(*polar(x, y, size, 30 + 60 * corner)) for corner in range(6)]
        for x, y in _staggered(rect, size * math.sqrt(3), size * 1.5)
    }
    for (x, _), corners in columns.items():
        heat = (abs(x) / rect.width() * 2) ** 2 * chance.uniform(0.4, 1) + 0.1
        seam = polygon(corners)
        stroke(painter, seam, faded("#ff4a14", heat * 0.4), 15)
        stroke(painter, seam, faded("#ffb040", heat), 5)
    for (x, y), corners in columns.items():
        column = polygon((x + (cx - x) * 0.955, y + (cy - y) * 0.955) for cx, cy in corners)
        fill(painter, column, faded(mix("#1a0d14", "#33191f", chance.random()), 0.82))


def _shaken(x: float, y: float) -> Point:
    """A corner moved out of line, by the same amount for each column that shares it."""
    return x + 13 * math.sin(x * 0.13 + y * 0.071), y + 11 * math.sin(x * 0.083 - y * 0.17)


def _paint_flooded_mosaic(painter: QPainter, rect: QRectF) -> None:
    chance, light = Random(3), PALETTES[Element.WATER].glow
    for x, y in reversed(list(_staggered(rect, 2 * _SCALE, _SCALE))):
        scale = oval(x, y, _SCALE)
        fill(painter, scale, mix("#071730", "#0c3048", chance.random() ** 2))
        stroke(painter, scale, faded(light, 0.11), 2)
    for x, y in _along_the_sides(rect, 9, chance):
        for ring in range(1, 5):
            stroke(painter, oval(x, y, ring * 20, ring * 11), faded(light, 0.36 - ring * 0.07), 2.4)
    for x, y in _along_the_sides(rect, 8, chance):
        pad = outline("oval 0,0,24 - polygon 0,0 30,-7 30,7")
        fill(painter, moved(pad, x, y, chance.uniform(0.6, 1.1), chance.uniform(0, 360)), "#15686c")
        if chance.random() < 0.5:
            fill(painter, star(x - 5, y - 4, 13, 6, 8), "#d8a8c8")


def _paint_open_sky(painter: QPainter, rect: QRectF) -> None:
    """Panes of glass, with the stars and clouds far below."""
    chance, c = Random(5), PALETTES[Element.AIR]
    for _ in range(90):
        x, y = _anywhere(rect, chance)
        fill(painter, star(x, y, size := chance.uniform(1.5, 5), size / 3), faded(c.glow, 0.35))
    for x, y in _along_the_sides(rect, 22, chance):
        fill(painter, moved(_CLOUD, x, y, chance.uniform(70, 150)), faded(c.accent, 0.13))
    for x, y in _along_the_sides(rect, 6, chance):
        fill(painter, moved(spiral(0, 0, 1, 1.5, 0.07, 90), x, y, chance.uniform(34, 60)), faded(c.glow, 0.2))
    for x, y in _staggered(rect, 210, 66):
        pane = polygon([(x - 105, y), (x, y - 66), (x + 105, y), (x, y + 66)])
        fill(painter, pane, faded("white", chance.uniform(0, 0.035)))
        stroke(painter, pane, faded(c.accent, 0.12), 2)


def _paint_tree_stump(painter: QPainter, rect: QRectF) -> None:
    chance = Random(6)
    radius = float(_INNER_RING)
    while radius < rect.width() * 0.6:
        ring = polygon(_year_ring(radius, degrees) for degrees in range(0, 360, 3))
        stroke(painter, ring, faded("#c89450", chance.uniform(0.03, 0.09)), chance.uniform(6, 14))
        stroke(painter, ring, faded("black", 0.3), 2.2)
        radius += chance.uniform(16, 36)
    for degrees in (14, 152, 203, 331):
        crack = polygon([(230, 0), (380, -5), (470, 2), (720, -13), (720, 12), (480, 9), (384, 1)])
        fill(painter, moved(crack, turn=degrees), faded("black", 0.45))
    for x, y in _along_the_sides(rect, 26, chance, 0.1):
        for colour in ("#163c1e", "#24562a"):
            tufts = (
                oval(x + chance.gauss(0, 22), y + chance.gauss(0, 16), chance.uniform(5, 17))
                for _ in range(8)
            )
            fill(painter, joined(tufts), colour)
        fill(painter, moved(FEATHER, x, y, 34, chance.uniform(0, 360), 70), "#4c8434")


def _year_ring(radius: float, degrees: float) -> Point:
    angle = math.radians(degrees)
    grown = radius + (radius - _INNER_RING) * (0.05 * math.sin(3 * angle + 1) + 0.025 * math.sin(7 * angle))
    return math.cos(angle) * grown, math.sin(angle) * (_INNER_RING + (grown - _INNER_RING) * 0.62)


def _staggered(rect: QRectF, across: float, down: float) -> Iterator[tuple[float, float]]:
    """Points that cover the rectangle, each row shifted by half a step, with one in the middle."""
    rows, columns = int(rect.height() / 2 / down) + 1, int(rect.width() / 2 / across) + 1
    for row in range(-rows, rows + 1):
        for column in range(-columns, columns + 1):
            yield (column + row % 2 / 2) * across, row * down


def _anywhere(rect: QRectF, chance: Random) -> tuple[float, float]:
    return rect.left() + chance.random() * rect.width(), rect.top() + chance.random() * rect.height()


def _along_the_sides(
    rect: QRectF, count: int, chance: Random, depth: float = 0.2
) -> Iterator[tuple[float, float]]:
    for index in range(count):
        inset = chance.random() ** 2 * depth * rect.width()
        x = rect.left() + inset if index % 2 else rect.right() - inset
        yield x, rect.top() + (index + chance.random()) / count * rect.height()


FLOORS = {
    Element.NEUTRAL: Floor("#332a32", "#231f2e", _paint_flagstones),
    Element.FIRE: Floor("#2c0e12", "#1c0a12", _paint_basalt),
    Element.WATER: Floor("#0e3050", "#0a1c3c", _paint_flooded_mosaic),
    Element.AIR: Floor("#241e4e", "#131234", _paint_open_sky),
    Element.EARTH: Floor("#3a2a1a", "#281d16", _paint_tree_stump),
}
