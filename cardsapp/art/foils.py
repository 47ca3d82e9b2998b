"""The still part of a rarity's finish. It adorns the card's own scene and creature, and replaces neither."""

import math
from random import Random

from PySide6.QtCore import QRectF
from PySide6.QtGui import QBrush, QPainter, QPainterPath

from cardsapp.art.card_layout import GROUND, WIDTH
from cardsapp.art.geometry import around, joined, oval, polar, polygon, shape, star
from cardsapp.art.paint import Blend, as_brush, canvas, conical, emboss, faded, fill, linear, saved, stroke
from cardsapp.art.palette import BRIGHT_GOLD_FOIL, NIGHT, PRISM_FOIL, RAINBOW
from cardsapp.art.sky import Disc
from engine.cards.rarity import Rarity

_REACH = QRectF(-26, -34, 152, 150)
"""A figure's box, with room for its growth and the light round it."""
_SHARPEST_RADIANCE = 3
_AURORAS = (
    shape("0,0! 250,0! 250,52! 200,84 130,58 60,96 0,76!"),
    shape("0,0! 250,0! 250,128! 186,104 120,132 50,112 0,146!"),
)


def edge_foil(rarity: Rarity) -> QBrush | None:
    """What the edges of the scenery are stamped with."""
    colours = {Rarity.ULTRA: BRIGHT_GOLD_FOIL, Rarity.ULTIMATE: PRISM_FOIL}.get(rarity)
    return linear(0, 0, WIDTH, GROUND, *colours) if colours else None


def paint_sky_foil(painter: QPainter, rarity: Rarity, sun: Disc) -> None:
    match rarity:
        case Rarity.SUPER:
            _paint_prism(painter, sun)
        case Rarity.ULTRA:
            _paint_golden_rays(painter, sun)
        case Rarity.ULTIMATE:
            _paint_aurora(painter, sun)


def paint_radiance(painter: QPainter, paths: list[QPainterPath]) -> None:
    """The light round the creature of an ultimate card, in the figure's box."""
    # Spreading an image is several times faster than stroking every path.
    scale = min(math.hypot(painter.transform().m11(), painter.transform().m12()), _SHARPEST_RADIANCE)
    box = QRectF(0, 0, _REACH.width(), _REACH.height())
    with canvas(box.width(), box.height(), scale) as (image, layer):
        layer.translate(-_REACH.topLeft())
        for path in paths:
            fill(layer, path, "white")
    rainbow, rings = conical(box.center().x(), box.center().y(), 0, *RAINBOW, *RAINBOW[1:]), []
    for reach, paint, opacity in ((2.2, as_brush("white"), 1), (1.7, rainbow, 1), (3, rainbow, 0.4)):
        narrower = image
        with canvas(box.width(), box.height(), scale) as (image, layer):
            layer.setRenderHints(layer.renderHints(), False)  # plain copies are much faster
            for degrees in range(0, 360, 45):
                layer.drawImage(box.translated(*polar(0, 0, reach, degrees)), narrower)
            layer.setCompositionMode(Blend.CompositionMode_SourceIn)
            layer.fillRect(box, paint)
        rings.append((image, opacity))
    with saved(painter):
        for image, opacity in reversed(rings):
            painter.setOpacity(opacity)
            painter.drawImage(_REACH, image)


def _paint_prism(painter: QPainter, sun: Disc) -> None:
    ray = polygon([(sun.radius, -5), (260, -22), (260, 22), (sun.radius, 5)])
    for index, colour in enumerate(RAINBOW[:5]):
        fill(painter, around(ray, 4, sun.x, sun.y, index * 18), faded(colour, 0.34))
    stroke(painter, oval(sun.x, sun.y, sun.radius + 2), conical(sun.x, sun.y, 0, *RAINBOW, *RAINBOW[1:]), 5)


def _paint_golden_rays(painter: QPainter, sun: Disc) -> None:
    """Paints the sun's rays. Each size of sun has its own number of rays."""
    foil, count = linear(0, 0, WIDTH, GROUND, *BRIGHT_GOLD_FOIL), 5 + round(sun.radius / 7)
    for reach, turn in ((32, 0), (18, 180 / count)):
        ray = polygon([(sun.radius + 5, -3.6), (sun.radius + reach, 0), (sun.radius + 5, 3.6)])
        emboss(painter, around(ray, count, sun.x, sun.y, turn), foil, 0.8)
    stroke(painter, oval(sun.x, sun.y, sun.radius + 1), faded(NIGHT, 0.5), 5)
    stroke(painter, oval(sun.x, sun.y, sun.radius + 1), foil, 3.4)


def _paint_aurora(painter: QPainter, sun: Disc) -> None:
    chance = Random(sun.x + sun.y)
    for veil, colour in zip(_AURORAS, chance.sample(RAINBOW[:5], 2), strict=True):
        hem = veil.boundingRect().bottom()
        fill(painter, veil, linear(0, hem - 90, 0, hem - 10, faded(colour, 0), faded(colour, 0.55)))
    stroke(painter, oval(sun.x, sun.y, sun.radius + 1), conical(sun.x, sun.y, 0, *RAINBOW, *RAINBOW[1:]), 3)
    stars = (
        star(chance.uniform(0, WIDTH), chance.uniform(0, GROUND), size, size / 4)
        for size in (chance.uniform(2, 6) for _ in range(44))
    )
    fill(painter, joined(stars), "white")
