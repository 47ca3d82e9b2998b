"""The medal of an achievement: a glyph on bronze, silver or gold."""

from enum import Enum

from PySide6.QtGui import QPainter

from cardsapp.art.badges import draw_sparkle
from cardsapp.art.geometry import mirrored, oval, polygon, star
from cardsapp.art.icons import Glyph, draw_glyph
from cardsapp.art.paint import fill, linear, mix, placed, radial, stroke
from cardsapp.art.palette import MUTED, NIGHT


class Metal(Enum):
    """A metal's light, middle and dark shades, and the colour of its ribbon."""

    BRONZE = ("#ffd2a8", "#c47a3c", "#5e2e12", "#2f8a58")
    SILVER = ("#ffffff", "#b4bed0", "#454e66", "#2f62c8")
    GOLD = ("#fff6c8", "#eab83e", "#7a4810", "#c42c44")


# Each metal has its own contour, so that it can be told without colour.
_RIMS = {
    Metal.BRONZE: oval(0, 0, 76),
    Metal.SILVER: star(0, 0, 86, 74.5, 6),
    Metal.GOLD: star(0, 0, 86, 70, 16),
}
_RIBBON = polygon("-44,20 -4,38 -32,112 -46,92 -72,96")
_LOCKED = ("#5a5470", "#37324a", "#1b1826", "#2a2440")


def draw_medal(
    painter: QPainter, glyph: Glyph, metal: Metal, earned: bool, x: float, y: float, radius: float
) -> None:
    """Draws a medal and its ribbon in the square of `radius` about x, y. One not yet earned is dull."""
    light, middle, dark, cloth = metal.value if earned else _LOCKED
    with placed(painter, x, y - radius * 0.12, radius / 104):
        for ribbon in (_RIBBON, mirrored(_RIBBON, 0)):
            stroke(painter, ribbon, NIGHT, 7)
            fill(painter, ribbon, linear(0, 50, 0, 104, mix(cloth, NIGHT, 0.6), cloth))
        stroke(painter, _RIMS[metal], NIGHT, 8)
        fill(painter, _RIMS[metal], linear(-60, -70, 60, 70, light, middle, light, middle, dark))
        fill(painter, oval(0, 0, 59), radial(0, -24, 90, mix(middle, dark, 0.5), mix(dark, NIGHT, 0.45)))
        stroke(painter, oval(0, 0, 59), linear(-40, -40, 40, 40, dark, light), 4)
        draw_glyph(painter, glyph, 1.5, 3.5, 38, NIGHT)
        draw_glyph(painter, glyph, 0, 0, 38, linear(0, -20, 0, 70, light, middle) if earned else "#857c9c")
        if earned:
            draw_sparkle(painter, -50, -52, 22, light)
        else:
            fill(painter, oval(58, 56, 31), NIGHT)
            stroke(painter, oval(58, 56, 31), metal.value[1], 4)
            draw_glyph(painter, Glyph.LOCK, 58, 55, 18, MUTED)
