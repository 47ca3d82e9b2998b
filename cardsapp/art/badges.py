"""The badges that carry numbers, and the icons of mana, coins, dust and experience."""

from enum import Enum, auto
from functools import cache

from PySide6.QtGui import QPainter, QPainterPath

from cardsapp.art.fonts import Face
from cardsapp.art.geometry import moved, oval, polygon, shape, star
from cardsapp.art.lettering import draw_text
from cardsapp.art.motifs import GEM, HEART
from cardsapp.art.paint import Colour, emboss, faded, fill, glow, linear, placed, stroke
from cardsapp.art.palette import GOLD, NIGHT, RARITY_COLOURS
from engine.cards.rarity import Rarity


class Badge(Enum):
    COST = auto()
    ATTACK = auto()
    LIFE = auto()


_PLATES = {
    Badge.COST: (GEM, "#58c4ff", "#1b3fb0"),
    Badge.ATTACK: (oval(0, 0, 9), "#ffb62e", "#a8480a"),
    Badge.LIFE: (HEART, "#ff5a5f", "#8e1030"),
}
_BLADE = moved(
    polygon(
        "0,-16.5 2.9,-12.5 2.7,9.4 6,9.4 6,11.2 1.1,11.2 1.1,15 "
        "-1.1,15 -1.1,11.2 -6,11.2 -6,9.4 -2.7,9.4 -2.9,-12.5"
    ),
    turn=45,
)
_SPARKLE = star(0, 0, 1, 0.14)
_SPARKLE_CORE = star(0, 0, 0.45, 0.1, 4, 45)


@cache
def _highlight(badge: Badge) -> QPainterPath:
    return moved(moved(_PLATES[badge][0], scale=10).intersected(oval(-30, -110, 130, 100)), scale=0.1)


def draw_badge(
    painter: QPainter,
    badge: Badge,
    value: int | str,
    x: float,
    y: float,
    radius: float,
    colour: Colour = "white",
) -> None:
    """The cost gem, the attack medal or the life heart. Long numbers are narrowed to fit."""
    plate, light, dark = _PLATES[badge]
    digits = str(value)
    with placed(painter, x, y, radius / 10):
        if badge is Badge.ATTACK:
            stroke(painter, _BLADE, NIGHT, 1.6)
            fill(painter, _BLADE, linear(-1, -1, 1, 1, (0.49, "white"), (0.51, "#9aa6bd")))
        stroke(painter, plate.translated(0, 0.6), NIGHT, 3)
        fill(painter, plate, linear(0, -10, 0, 8, light, dark))
        fill(painter, _highlight(badge), faded("white", 0.18))
        stroke(painter, plate, linear(-10, -10, 10, 10, "#fff3c0", GOLD, "#8a5a1c"), 1)
        middle = -0.5 if badge is Badge.LIFE else 0
        fit = min(10 + 2.2 * len(digits), 19)
        draw_text(painter, digits, 0, middle, 16.2, colour, Face.NUMBER, outline=2.2, fit=fit, condense=0.78)


def draw_mana_gem(painter: QPainter, x: float, y: float, radius: float, full: bool = True) -> None:
    with placed(painter, x, y, radius / 10.6):
        stroke(painter, GEM, NIGHT, 3.6)
        fill(painter, GEM, linear(0, -11, 0, 11, "#a6ecff", "#2a62e0") if full else "#1c2140")
        stroke(painter, GEM, "#d8f6ff" if full else "#5a66a0", 1.1)
        if full:
            fill(painter, polygon("0,-10 0,0 -9,5 -9,-5"), faded("white", 0.3))


def draw_sparkle(painter: QPainter, x: float, y: float, radius: float, colour: Colour = "#fff3c0") -> None:
    glow(painter, x, y, radius * 1.2, colour, 0.75)
    fill(painter, moved(_SPARKLE, x, y, radius), "white")
    fill(painter, moved(_SPARKLE_CORE, x, y, radius), "white")


def draw_coin(painter: QPainter, x: float, y: float, radius: float) -> None:
    with placed(painter, x, y, radius / 10):
        stroke(painter, oval(0, 0.4, 9.6), NIGHT, 2.2)
        fill(painter, oval(0, 0, 9.6), linear(-7, -8, 7, 9, "#fff3c0", GOLD, "#a86a1a"))
        fill(painter, oval(0, 0, 7.2), linear(-6, -6, 6, 6, "#b57d28", "#f2cc6a"))
        emboss(painter, star(0, 0, 5.8, 2.1), "#ffeaa0", 0.5)


def draw_dust(painter: QPainter, x: float, y: float, radius: float) -> None:
    heap = shape("-10.5,7.5! -5.5,3 0,-3 5.5,3 10.5,7.5! 0,9.6")
    with placed(painter, x, y, radius / 10):
        stroke(painter, heap, NIGHT, 2.2)
        fill(painter, heap, linear(-3, -3, 4, 10, "#f6e4ff", "#b483ff", "#5a3ab8"))
        for spark_x, spark_y, size in ((-5.5, -4.5, 3.6), (4.5, -6.5, 4.6), (1, 4.5, 2.4)):
            draw_sparkle(painter, spark_x, spark_y, size, "#c9a0ff")


def draw_experience(painter: QPainter, x: float, y: float, radius: float, level: int | None = None) -> None:
    burst = star(0, 0, 10.6, 8.2, 8)
    with placed(painter, x, y, radius / 10):
        stroke(painter, burst, NIGHT, 2.6)
        fill(painter, burst, linear(0, -10, 0, 10, "#4fd8a8", "#12604e"))
        stroke(painter, burst, GOLD, 0.9)
        if level is None:
            fill(painter, star(0, 0.3, 6, 2.6, 5), "#f0fff6")
        else:
            draw_text(painter, str(level), 0, 0, 13, "white", Face.NUMBER, outline=2, fit=13)


def draw_rarity(painter: QPainter, rarity: Rarity, x: float, y: float, radius: float) -> None:
    """One pip for each tier, in a row centred on x. A common has none."""
    for index in range(rarity):
        pip = star(x + (index - (rarity - 1) / 2) * radius * 1.75, y, radius, radius / 2)
        stroke(painter, pip, NIGHT, radius * 0.4)
        fill(painter, pip, RARITY_COLOURS[rarity])
