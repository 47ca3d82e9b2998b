"""The still part of a rarity's finish. It lies behind the creature, so that the silhouette stays crisp."""

from random import Random

from PySide6.QtGui import QPainter

from cardsapp.art.card_layout import GROUND, WIDTH
from cardsapp.art.geometry import around, box, joined, moved, oval, polygon
from cardsapp.art.paint import Blend, conical, emboss, faded, fill, linear, radial, saved, stroke
from cardsapp.art.palette import BRIGHT_GOLD_FOIL, NIGHT, PALETTES, RAINBOW, Palette
from cardsapp.art.sky import Disc
from engine.cards.card import Card
from engine.cards.rarity import Rarity

_SKY = box(0, 0, WIDTH, 280)


def paint_foil(painter: QPainter, card: Card, sun: Disc) -> None:
    match card.rarity:
        case Rarity.SUPER:
            _paint_prism(painter, sun)
        case Rarity.ULTRA:
            _paint_golden_sun(painter, sun)
        case Rarity.ULTIMATE:
            _paint_eclipse(painter, sun, PALETTES[card.elements[-1]])


def _paint_prism(painter: QPainter, sun: Disc) -> None:
    ray = polygon([(sun.radius, -6), (210, -20), (210, 20), (sun.radius, 6)])
    for index, colour in enumerate(RAINBOW[:5]):
        fill(painter, around(ray, 4, sun.x, sun.y, index * 18), faded(colour, 0.42))
    stroke(painter, oval(sun.x, sun.y, sun.radius + 2), conical(sun.x, sun.y, 0, *RAINBOW, *RAINBOW[1:]), 6)


def _paint_golden_sun(painter: QPainter, sun: Disc) -> None:
    x, y, radius = sun.x, sun.y, sun.radius
    foil = linear(0, 0, WIDTH, GROUND, *BRIGHT_GOLD_FOIL)
    for reach, turn in ((44, 0), (22, 180 / 14)):
        ray = polygon([(radius + 5, -5.5), (radius + reach, 0), (radius + 5, 5.5)])
        emboss(painter, around(ray, 14, x, y, turn), foil, 1)
    emboss(painter, oval(x, y, radius + 3), foil)
    fill(painter, oval(x, y, radius - 4), radial(x, y, radius, "#fffbe6", "#ffeeb0", "#e8b850"))
    stroke(
        painter, joined(oval(x, y, (radius - 4) * ring / 8) for ring in range(3, 9)), faded("#a8701e", 0.3), 1
    )


def _paint_eclipse(painter: QPainter, sun: Disc, palette: Palette) -> None:
    """Darkens the sky, so that the luminous coat of an ultimate card stands out."""
    x, y, radius = sun.x, sun.y, sun.radius
    chance = Random(radius)
    with saved(painter):
        painter.setCompositionMode(Blend.CompositionMode_Multiply)
        fill(painter, _SKY, linear(0, 0, 0, GROUND, "#3a3060", "#585088"))
    corona = ((0.6, faded(palette.glow, 0.95)), (0.7, faded(palette.accent, 0.55)), faded(palette.accent, 0))
    fill(painter, oval(x, y, radius * 1.6), radial(x, y, radius * 1.6, *corona))
    flares = (
        moved(
            polygon([(radius, -2), (radius + chance.uniform(14, 50), 0), (radius, 2)]), x, y, 1, index * 7.5
        )
        for index in range(48)
    )
    fill(painter, joined(flares), faded(palette.glow, 0.6))
    fill(painter, oval(x, y, radius), radial(x, y, radius, NIGHT, (0.7, palette.ink), palette.top))
    stroke(painter, oval(x, y, radius), conical(x, y, 0, *RAINBOW, *RAINBOW[1:]), 2.5)
    stars = (
        oval(chance.uniform(0, WIDTH), chance.uniform(0, GROUND), chance.uniform(0.3, 1.1))
        for _ in range(110)
    )
    fill(painter, joined(stars), faded("white", 0.8))
