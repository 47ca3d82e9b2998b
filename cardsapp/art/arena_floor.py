"""The stone platform on which a duel is fought, in the board's design units."""

from random import Random

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath

from cardsapp.art.geometry import joined, limb, oval, rounded, star
from cardsapp.art.ornaments import draw_halo
from cardsapp.art.paint import faded, fill, glow, gold_foil, linear, mix, saved, stroke
from cardsapp.art.palette import GOLD, Palette

_CORNER = 90
_INNER_RING = 130
_STONE = 88


def paint_arena_floor(painter: QPainter, rect: QRectF, palette: Palette) -> None:
    _paint_steps(painter, rect, palette)
    top, x, y = rounded(rect, _CORNER), rect.center().x(), rect.center().y()
    far = mix("#30203a", palette.mid, 0.14)
    fill(
        painter,
        top,
        linear(0, rect.top(), 0, rect.bottom(), far, (0.48, "#2e2038"), (0.52, "#27223f"), "#1e2140"),
    )
    with saved(painter):
        painter.setClipPath(top)
        _paint_flagstones(painter, rect)
        stroke(painter, joined([oval(x, y, 124), oval(x, y, 112)]), faded(GOLD, 0.22), 2)
        fill(painter, star(x, y, 108, 26, 8), faded(GOLD, 0.1))
        glow(painter, x, y, 520, "#c890ff", 0.13)
        draw_halo(painter, top, "black", 46, 0.5)
    stroke(painter, top, gold_foil(rect), 2.5)
    reach = rect.width() / 2 - 20
    fill(painter, limb(f"{x - reach},{y},0 {x},{y},2 {x + reach},{y},0"), faded(GOLD, 0.8))


def _paint_steps(painter: QPainter, rect: QRectF, palette: Palette) -> None:
    down = (0, rect.top() - 34, 0, rect.bottom() + 34)
    for width, colour in ((34, "#120a18"), (14, mix("#34243c", palette.top, 0.25))):
        step = rounded(rect.adjusted(-width, -width, width, width), _CORNER + width)
        draw_halo(painter, step, "black", 22, 0.5)
        fill(
            painter,
            step,
            linear(*down, mix(colour, palette.accent, 0.14), colour, mix(colour, "#1a1c3a", 0.7)),
        )
        stroke(
            painter,
            step,
            linear(*down, faded(palette.low, 0.75), faded(palette.accent, 0.15), "#408f9cff"),
            2,
        )
    count = int(rect.width() / 2 - _CORNER) // 45
    studs = (
        star(rect.center().x() + index * 45, y, 3 if index % 2 else 5, 1.6)
        for index in range(-count, count + 1)
        for y in (rect.top() - 24, rect.bottom() + 24)
    )
    fill(painter, joined(studs), faded(GOLD, 0.5))


def _paint_flagstones(painter: QPainter, rect: QRectF) -> None:
    chance = Random(4)
    for ring in range(int(rect.width() / 2 / _STONE)):
        count = 10 + ring * 5
        for index in range(count):
            stone = _flagstone(
                rect.center(), _INNER_RING + ring * _STONE, (index + ring * 0.4) * 360 / count, 360 / count
            )
            if stone.boundingRect().intersects(rect):
                fill(painter, stone, faded("white", chance.uniform(0, 0.045)))
                stroke(painter, stone.translated(0, 2), faded("white", 0.04), 1.5)
                stroke(painter, stone, faded("black", 0.26), 2.5)


def _flagstone(centre: QPointF, radius: float, start: float, sweep: float) -> QPainterPath:
    outer, inner = (QRectF(centre.x() - r, centre.y() - r, 2 * r, 2 * r) for r in (radius + _STONE, radius))
    stone = QPainterPath()
    stone.arcMoveTo(outer, start)
    stone.arcTo(outer, start, sweep)
    stone.arcTo(inner, start + sweep, -sweep)
    stone.closeSubpath()
    return stone
