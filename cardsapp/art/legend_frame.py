"""A legend's frame: black lacquer under a pointed arch, with wings and laurel in its rarity's metal."""

from functools import cache

from PySide6.QtGui import QBrush, QPainter, QPainterPath

from cardsapp.art.card_layout import BODY, HEIGHT, WIDTH
from cardsapp.art.geometry import box, joined, mirrored, moved, shape, star
from cardsapp.art.motifs import FEATHER, GEM
from cardsapp.art.paint import fill, linear, mix, stroke
from cardsapp.art.palette import BRIGHT_GOLD_FOIL, NIGHT, PALETTES, PRISM_FOIL, RAINBOW, SILVER_FOIL, Palette
from engine.cards.card import Card
from engine.cards.rarity import Rarity

METALS = {
    Rarity.COMMON: ("#ffe4b8", "#d08c44", "#8a4c20", "#f8c888", "#b06a2c", "#ffdcae", "#94541f"),
    Rarity.RARE: SILVER_FOIL,
    Rarity.SUPER: RAINBOW + RAINBOW[1:],
    Rarity.ULTRA: BRIGHT_GOLD_FOIL,
    Rarity.ULTIMATE: PRISM_FOIL * 2,
}
LEGEND_WINDOW = shape("13,300! 13,66! 22,36 60,16 125,7! 190,16 228,36 237,66! 237,300!")


def legend_metal(rarity: Rarity) -> QBrush:
    return linear(0, 0, WIDTH, HEIGHT, *METALS[rarity])


@cache
def _wing() -> tuple[QPainterPath, ...]:
    """The wing of the right corner, from back to front."""
    feathers = ((66, 186, 44), (44, -158, 46), (34, -118, 44), (40, -52, 44), (30, 8, 44), (62, 84, -44))
    return (*(moved(FEATHER, 234, 16, *feather) for feather in feathers), star(234, 16, 13, 8, 4))


@cache
def _laurel() -> QPainterPath:
    return joined(moved(FEATHER, 244, y, 17, turn, 26) for y in range(92, 300, 17) for turn in (-66, -112))


def paint_legend_frame(painter: QPainter, card: Card) -> None:
    palette, metal = PALETTES[card.elements[0]], legend_metal(card.rarity)
    frame = QPainterPath(BODY)
    frame.addPath(LEGEND_WINDOW)
    fill(painter, frame, linear(0, 0, 0, HEIGHT, mix(palette.top, NIGHT, 0.5), NIGHT))
    fill(painter, box(13, 286, 224, 52, 8), linear(0, 286, 0, 338, mix(palette.top, palette.mid, 0.3), NIGHT))
    stroke(painter, LEGEND_WINDOW.intersected(box(0, 0, WIDTH, 288)), metal, 3)
    stroke(painter, BODY, NIGHT, 7)
    stroke(painter, BODY, metal, 3)
    for ornament in (mirrored(_wing()[0], WIDTH / 2), *_wing()):  # the cost covers the left corner
        _paint_ornament(painter, ornament, linear(170, 0, 250, 80, *METALS[card.rarity]))
    _paint_jewel(painter, palette, WIDTH - 16, 16, 0.55)
    setting = moved(star(0, 0, 1, 0.42), WIDTH / 2, 347, 46, 0, 15)
    _paint_ornament(painter, setting, metal)
    _paint_jewel(painter, palette, WIDTH / 2, 347, 0.85)


def paint_laurel(painter: QPainter, rarity: Rarity) -> None:
    """Paints the laurel down the frame's sides, where it covers the cut edge of a wide creature."""
    for right in (box(235.6, 74, 2.8, 214), _laurel()):
        for ornament in (right, mirrored(right, WIDTH / 2)):
            _paint_ornament(painter, ornament, legend_metal(rarity))


def _paint_ornament(painter: QPainter, ornament: QPainterPath, metal: QBrush) -> None:
    stroke(painter, ornament, NIGHT, 2.6)
    fill(painter, ornament, metal)


def _paint_jewel(painter: QPainter, palette: Palette, x: float, y: float, scale: float) -> None:
    jewel = moved(GEM, x, y, scale)
    stroke(painter, jewel, NIGHT, 3)
    fill(painter, jewel, linear(0, y - 9, 0, y + 9, palette.glow, palette.accent, palette.mid))
