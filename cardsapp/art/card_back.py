"""The back of a card."""

import math

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPainterPath

from cardsapp.art.card_layout import BODY, HEIGHT, WIDTH
from cardsapp.art.geometry import box, joined, limb, mirrored, moved, oval, polar, polygon, spiral, star
from cardsapp.art.icons import draw_emblem
from cardsapp.art.paint import emboss, faded, fill, glow, gold_foil, placed, radial, stroke
from cardsapp.art.palette import GOLD, NIGHT
from engine.cards.elements import BEATS


def draw_back(painter: QPainter) -> None:
    foil = gold_foil(QRectF(0, 0, WIDTH, HEIGHT))
    fill(painter, BODY, radial(WIDTH / 2, HEIGHT / 2, 210, "#4a2f7a", "#231948", "#110d24"))
    stroke(painter, BODY, NIGHT, 2.4)
    stroke(painter, box(8, 8, WIDTH - 16, HEIGHT - 16, 11), foil, 3.5)
    stroke(painter, box(16, 16, WIDTH - 32, HEIGHT - 32, 6), faded(GOLD, 0.45), 1)
    for part in (
        spiral(38, 38, 15, 1.5, 0.15, 57),
        limb("26,24,2 56,23,2 84,30,0"),
        limb("23,28,2 23,58,2 30,84,0"),
    ):
        for path in (part, mirrored(part, WIDTH / 2)):
            fill(painter, path, foil)
            fill(painter, moved(path, WIDTH, HEIGHT, 1, 180), foil)
    with placed(painter, WIDTH / 2, HEIGHT / 2):
        fill(painter, joined(moved(_ray(index), turn=index * 7.5) for index in range(48)), faded(GOLD, 0.55))
        draw_compass(painter)


def _ray(index: int) -> QPainterPath:
    reach = 104 + 46 * abs(math.sin(math.radians(index * 7.5))) ** 3 - index % 2 * 12
    return polygon([(82, -1.6), (reach, 0), (82, 1.6)])


def draw_compass(painter: QPainter) -> None:
    """The game's sign, of radius 95 about the origin: a star in the wheel of the elements."""
    foil = gold_foil(QRectF(-100, -120, 200, 240))
    stroke(painter, oval(0, 0, 72), foil, 3.5)
    stroke(painter, oval(0, 0, 63), faded(GOLD, 0.5), 1)
    glow(painter, 0, 0, 70, GOLD, 0.5)
    emboss(painter, star(0, 0, 48, 12, 4, 45), "#b57d28")
    emboss(painter, star(0, 0, 52, 13), foil)
    for index, element in enumerate(BEATS):
        draw_emblem(painter, element, *polar(0, 0, 72, index * 90 - 90), 18)
