"""The backs of cards."""

import math
from collections.abc import Callable
from enum import StrEnum, auto
from functools import partial

from attrs import frozen
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPainterPath

from cardsapp.art import back_patterns
from cardsapp.art.card_layout import BODY, HEIGHT, WIDTH
from cardsapp.art.geometry import box, joined, limb, mirrored, moved, oval, polar, polygon, spiral, star
from cardsapp.art.heraldic_backs import draw_arms, draw_laurels
from cardsapp.art.icons import draw_emblem
from cardsapp.art.legend_frame import METALS
from cardsapp.art.paint import emboss, faded, fill, glow, gold_foil, linear, placed, radial, saved, stroke
from cardsapp.art.palette import BRIGHT_GOLD_FOIL, GOLD, NIGHT, PALETTES, SILVER_FOIL
from engine.cards.elements import BEATS, Element
from engine.cards.rarity import Rarity


class BackDesign(StrEnum):
    COMPASS = auto()
    EMBER = auto()
    TIDE = auto()
    GALE = auto()
    GROVE = auto()
    ECLIPSE = auto()
    STAINED_GLASS = auto()
    ROYAL = auto()
    DRAGON = auto()
    LAURELS = auto()

    FIRE_COMMON = auto()
    FIRE_RARE = auto()
    FIRE_SUPER = auto()
    FIRE_ULTRA = auto()
    FIRE_ULTIMATE = auto()
    WATER_COMMON = auto()
    WATER_RARE = auto()
    WATER_SUPER = auto()
    WATER_ULTRA = auto()
    WATER_ULTIMATE = auto()
    AIR_COMMON = auto()
    AIR_RARE = auto()
    AIR_SUPER = auto()
    AIR_ULTRA = auto()
    AIR_ULTIMATE = auto()
    EARTH_COMMON = auto()
    EARTH_RARE = auto()
    EARTH_SUPER = auto()
    EARTH_ULTRA = auto()
    EARTH_ULTIMATE = auto()
    NEUTRAL_COMMON = auto()
    NEUTRAL_RARE = auto()
    NEUTRAL_SUPER = auto()
    NEUTRAL_ULTRA = auto()
    NEUTRAL_ULTIMATE = auto()


def heraldic_back(element: Element, rarity: Rarity) -> BackDesign:
    return BackDesign[f"{element.name}_{rarity.name}"]


@frozen
class _Back:
    draw: Callable[[QPainter], None]
    ground: tuple[str, ...]
    """The field's colours from the centre outwards. The last is also the border's."""
    foil: tuple[str, ...] = BRIGHT_GOLD_FOIL


def draw_back(painter: QPainter, design: BackDesign = BackDesign.COMPASS) -> None:
    back, field = _BACKS[design], box(8, 8, WIDTH - 16, HEIGHT - 16, 11)
    fill(painter, BODY, back.ground[-1])
    fill(painter, field, radial(WIDTH / 2, HEIGHT / 2, 210, *back.ground))
    with saved(painter):
        painter.setClipPath(field)
        with placed(painter, WIDTH / 2, HEIGHT / 2):
            back.draw(painter)
    stroke(painter, BODY, NIGHT, 2.4)
    stroke(painter, field, linear(0, 0, WIDTH, HEIGHT, *back.foil), 3.5)


def _draw_compass_back(painter: QPainter) -> None:
    fill(painter, joined(moved(_ray(index), turn=index * 7.5) for index in range(48)), faded(GOLD, 0.55))
    draw_compass(painter)
    with placed(painter, -WIDTH / 2, -HEIGHT / 2):
        foil = gold_foil(QRectF(0, 0, WIDTH, HEIGHT))
        stroke(painter, box(16, 16, WIDTH - 32, HEIGHT - 32, 6), faded(GOLD, 0.45), 1)
        for part in (
            spiral(38, 38, 15, 1.5, 0.15, 57),
            limb("26,24,2 56,23,2 84,30,0"),
            limb("23,28,2 23,58,2 30,84,0"),
        ):
            for path in (part, mirrored(part, WIDTH / 2)):
                fill(painter, path, foil)
                fill(painter, moved(path, WIDTH, HEIGHT, 1, 180), foil)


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


_BACKS = {
    BackDesign.COMPASS: _Back(_draw_compass_back, ("#4a2f7a", "#231948", "#110d24")),
    BackDesign.EMBER: _Back(back_patterns.draw_ember, ("#8c1430", "#3a0a26", "#1c0710")),
    BackDesign.TIDE: _Back(back_patterns.draw_tide, ("#1373b8", "#041024"), SILVER_FOIL),
    BackDesign.GALE: _Back(back_patterns.draw_gale, ("#a796e6", "#4540a0", "#2c2468"), SILVER_FOIL),
    BackDesign.GROVE: _Back(back_patterns.draw_grove, ("#2c7a3a", "#0b3028", "#07160f")),
    BackDesign.ECLIPSE: _Back(back_patterns.draw_eclipse, ("#141c48", "#04040c"), SILVER_FOIL),
    BackDesign.STAINED_GLASS: _Back(back_patterns.draw_stained_glass, (NIGHT,)),
    BackDesign.ROYAL: _Back(
        back_patterns.draw_royal, ("#fffaf0", "#f0dfb8", "#dcc08a"), ("#8a5a1c", "#4a2c08")
    ),
    BackDesign.DRAGON: _Back(back_patterns.draw_dragon, ("#04100f",)),
    BackDesign.LAURELS: _Back(draw_laurels, ("#a01c34", "#480a1e", "#14060c")),
    **{
        heraldic_back(element, rarity): _Back(
            partial(draw_arms, element=element, rarity=rarity), (c.mid, c.top, c.ink), METALS[rarity]
        )
        for element, c in PALETTES.items()
        for rarity in Rarity
    },
}
