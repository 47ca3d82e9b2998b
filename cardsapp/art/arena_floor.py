"""The platform on which a duel is fought, in the board's design units."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from cardsapp.art.floor_patterns import FLOORS
from cardsapp.art.geometry import joined, limb, moved, oval, rounded, star
from cardsapp.art.icons import element_sign
from cardsapp.art.ornaments import draw_halo
from cardsapp.art.paint import faded, fill, glow, gold_foil, linear, mix, placed, saved, stroke
from cardsapp.art.palette import GOLD, PALETTES, Palette
from engine.cards.elements import Element

_CORNER = 90


def paint_arena_floor(painter: QPainter, rect: QRectF, element: Element) -> None:
    palette, floor = PALETTES[element], FLOORS[element]
    _paint_steps(painter, rect, palette, floor.far)
    top, x, y = rounded(rect, _CORNER), rect.center().x(), rect.center().y()
    ground = linear(0, rect.top(), 0, rect.bottom(), floor.far, floor.near)
    fill(painter, top, ground)
    with saved(painter):
        painter.setClipPath(top)
        with placed(painter, x, y):
            floor.paint_pattern(painter, rect.translated(-x, -y))
        fill(painter, oval(x, y, 124), ground)
        stroke(painter, joined([oval(x, y, 124), oval(x, y, 112)]), faded(GOLD, 0.26), 2)
        fill(painter, moved(element_sign(element), x, y, 7), faded(palette.accent, 0.16))
        glow(painter, x, y, 520, palette.accent, 0.07)
        draw_halo(painter, top, "black", 46, 0.5)
    stroke(painter, top, gold_foil(rect), 2.5)
    reach = rect.width() / 2 - 20
    fill(painter, limb(f"{x - reach},{y},0 {x},{y},2 {x + reach},{y},0"), faded(GOLD, 0.8))


def _paint_steps(painter: QPainter, rect: QRectF, palette: Palette, stone: str) -> None:
    down = (0, rect.top() - 34, 0, rect.bottom() + 34)
    for width, colour in ((34, "#120a18"), (14, mix(stone, palette.top, 0.25))):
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
