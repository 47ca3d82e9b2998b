"""A closed stage curtain, cut from red paper."""

from collections.abc import Hashable
from random import Random

from attrs import frozen
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from cardsapp.art.backdrop_base import Backdrop
from cardsapp.art.geometry import box, oval, polygon, star
from cardsapp.art.paint import faded, fill, fill_in_strips, glow, linear, mix, radial, stroke
from cardsapp.art.palette import GOLD, NIGHT
from cardsapp.art.picture import Picture

_HEIGHT = 400
_LIT, _SHADED = "#8c1f3a", "#2c0a1e"
_SWAGS = 7


@frozen
class Drapes(Backdrop):
    width: int
    height: int

    @property
    def subject(self) -> Hashable:
        return Drapes

    def placeholder(self) -> Picture:
        return Drapes(64, 36)

    def _draw(self, painter: QPainter) -> None:
        width = _HEIGHT * self.width / self.height
        painter.scale(self.height / _HEIGHT, self.height / _HEIGHT)
        fill(painter, box(0, 0, width, _HEIGHT), _SHADED)
        _paint_folds(painter, width)
        glow(painter, width / 2, 190, 260, "#ff9a5a", 0.3)
        shade = radial(
            width / 2, 180, width * 0.62, faded(NIGHT, 0), (0.5, faded(NIGHT, 0.2)), faded(NIGHT, 0.85)
        )
        fill_in_strips(painter, QRectF(0, 0, width, _HEIGHT), shade)
        _paint_valance(painter, width)


def _paint_folds(painter: QPainter, width: float) -> None:
    chance, x = Random(3), -10.0
    while x < width:
        breadth, sway = chance.uniform(18, 40), chance.uniform(-5, 5)
        hem = _HEIGHT - chance.uniform(8, 16)
        fold = polygon([(x, 0), (x + breadth + 6, 0), (x + breadth + 6 + sway, hem), (x + sway, hem)])
        paper = linear(x, 0, x + breadth, 0, _SHADED, (0.35, _LIT), (0.6, mix(_LIT, _SHADED, 0.35)), _SHADED)
        fill(painter, fold.united(oval(x + sway + breadth / 2 + 3, hem, breadth / 2 + 3, 7)), paper)
        x += breadth


def _paint_valance(painter: QPainter, width: float) -> None:
    step = width / _SWAGS
    for depth, colour in ((38, mix(_LIT, _SHADED, 0.55)), (27, mix(_LIT, _SHADED, 0.3)), (15, _LIT)):
        for index in range(_SWAGS):
            swag = oval(step * (index + 0.5), 0, step * 0.54, depth)
            fill(painter, swag.translated(0, 2.5), faded(NIGHT, 0.45))
            fill(painter, swag, colour)
            if depth == 38:
                stroke(painter, swag, GOLD, 1.4)
    for index in range(_SWAGS + 1):
        stroke(painter, polygon([(step * index, 0), (step * index, 40)], close=False), GOLD, 0.9)
        fill(painter, star(step * index, 44, 7, 2.6), GOLD)
