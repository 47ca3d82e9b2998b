"""A card's frame, name plate and emblems."""

from collections.abc import Callable
from functools import cache

from PySide6.QtCore import QPointF
from PySide6.QtGui import QBrush, QPainter, QPainterPath

from cardsapp.art.badges import draw_rarity
from cardsapp.art.card_layout import BODY, HEIGHT, WIDTH
from cardsapp.art.card_name import Name, draw_name
from cardsapp.art.geometry import box, joined, limb, moved, shape, spiral
from cardsapp.art.icons import draw_emblem
from cardsapp.art.legend_frame import legend_metal
from cardsapp.art.motifs import FEATHER
from cardsapp.art.paint import Colour, as_brush, emboss, faded, fill, linear, mix, stroke
from cardsapp.art.palette import CREAM, GOLD_FOIL, NIGHT, PALETTES, PRISM_FOIL, RAINBOW, SILVER_FOIL, Palette
from engine.cards.card import Card
from engine.cards.elements import Elements
from engine.cards.rarity import Rarity

_TRIMS = {
    Rarity.RARE: SILVER_FOIL,
    Rarity.SUPER: RAINBOW + RAINBOW[1:],
    Rarity.ULTRA: GOLD_FOIL,
    Rarity.ULTIMATE: PRISM_FOIL * 2,
}
_FUSION_PAPER = ("#9a34c0", "#4a1478")
_LEGEND_PAPER = ("#a01c34", "#480a1e")
_GOLDEN_INK = "#ffe9a8"
_PLATE_BOTTOM = 284
_PLATE_PAPERS = {Rarity.ULTRA: ("#fff0b3", "#d9a441"), Rarity.ULTIMATE: ("#2c2148", NIGHT)}


@cache
def window() -> QPainterPath:
    path = QPainterPath(QPointF(13, 268))
    path.lineTo(13, 44)
    path.quadTo(13, 13, 44, 13)
    path.lineTo(206, 13)
    path.quadTo(237, 13, 237, 44)
    path.lineTo(237, 268)
    path.closeSubpath()
    return path


@cache
def relief() -> tuple[QPainterPath, ...]:
    """The raised ornaments of the two highest rarities."""
    return (
        _ring(box(1.5, 1.5, WIDTH - 3, HEIGHT - 3, 15), box(8, 8, WIDTH - 16, HEIGHT - 16, 10)),
        joined(moved(FEATHER, x, y, 21, -90, 46) for y in range(114, 258, 19) for x in (6.5, WIDTH - 6.5)),
        spiral(222, 28, 15, 1.5, 0.2, 115),
        limb("232,14,3.5 205,12,4 186,18,2.4 176,27,0"),
        limb("237,22,3.5 238,48,4 232,66,2.4 223,75,0"),
    )


def _ring(outer: QPainterPath, inner: QPainterPath) -> QPainterPath:
    ring = QPainterPath(outer)
    ring.addPath(inner)
    return ring


def _across(elements: Elements, colour: Callable[[Palette], Colour]) -> QBrush:
    colours = [colour(PALETTES[element]) for element in elements]
    return as_brush(colours[0]) if len(colours) == 1 else linear(50, 0, 200, 0, *colours)


def _trim(elements: Elements, rarity: Rarity) -> QBrush:
    return linear(0, 0, WIDTH, HEIGHT, *_TRIMS[rarity]) if rarity else _across(elements, lambda c: c.accent)


def paint_frame(painter: QPainter, elements: Elements, rarity: Rarity) -> None:
    frame, trim = _ring(BODY, window()), _trim(elements, rarity)
    fill(painter, frame, _across(elements, lambda c: mix(c.mid, c.top, 0.3)))
    fill(
        painter,
        frame,
        linear(0, 0, 0, HEIGHT, faded("white", 0.1), (0.35, faded(NIGHT, 0)), faded(NIGHT, 0.4)),
    )
    stroke(painter, window(), PALETTES[elements[0]].ink, 5)
    stroke(painter, window(), trim, 2.2)
    fill(painter, box(13, 272, 224, 66, 8), _across(elements, lambda c: mix(c.ink, c.top, 0.4)))
    if rarity >= Rarity.ULTRA:
        for ornament in relief():
            emboss(painter, ornament, trim, 1.1)
    elif rarity:
        stroke(painter, box(3.5, 3.5, WIDTH - 7, HEIGHT - 7, 13), trim, 4.5)
    stroke(painter, BODY, NIGHT, 2.4)
    draw_rarity(painter, rarity, WIDTH / 2, 7, 11)


def paint_emblems(painter: QPainter, elements: Elements) -> None:
    step = min(40, 150 / len(elements))
    for index, element in enumerate(elements):
        draw_emblem(painter, element, 22, 80 + index * step, min(18, step / 2))


def name_plate_top(name: Name, bottom: float = _PLATE_BOTTOM) -> int:
    return round(bottom - max(37, 10 + len(name.lines) * name.line_height))


def paint_name_plate(painter: QPainter, card: Card, name: Name, bottom: float = _PLATE_BOTTOM) -> None:
    elements, rarity, top = card.elements, card.rarity, name_plate_top(name, bottom)
    paper: tuple[Colour, Colour] = _PLATE_PAPERS.get(rarity, (CREAM, "#dcc7a0"))
    edge = _trim(elements, rarity) if rarity else _across(elements, lambda c: c.mid)
    ink = _GOLDEN_INK if rarity is Rarity.ULTIMATE else "#1d1420"
    if card.fused:
        paper, ink = _FUSION_PAPER, "white"
    elif card.legend:
        paper, edge, ink = _LEGEND_PAPER, legend_metal(rarity), _GOLDEN_INK
    middle = (top + bottom + 3) / 2
    plate = shape(
        f"3,{top + 4}! 125,{top} 247,{top + 4}! 240,{middle}! "
        f"247,{bottom}! 125,{bottom - 3} 3,{bottom}! 10,{middle}!"
    )
    stroke(painter, plate.translated(0, 2), faded(NIGHT, 0.85), 5)
    fill(painter, plate, linear(0, top, 0, bottom, *paper))
    stroke(painter, plate, edge, 2)
    draw_name(painter, name, middle - 2, ink)
