"""The card backs that the collection's goals unlock. Each is drawn about the card's centre."""

from itertools import product

from PySide6.QtGui import QPainter

from cardsapp.art.badges import draw_rarity
from cardsapp.art.coats import Coat
from cardsapp.art.figure_painter import paint_figure
from cardsapp.art.figures import MIDDLE
from cardsapp.art.foils import paint_radiance
from cardsapp.art.geometry import around, box, joined, limb, mirrored, moved, oval, polar, polygon, star
from cardsapp.art.growths import grown_figure
from cardsapp.art.icons import Glyph, draw_emblem, draw_glyph, element_sign
from cardsapp.art.legend_frame import METALS
from cardsapp.art.motifs import FEATHER, MOTIFS
from cardsapp.art.paint import faded, fill, glow, linear, placed, radial, stroke
from cardsapp.art.palette import BRIGHT_GOLD_FOIL, GOLD, NIGHT, PALETTES
from engine.cards.elements import Element
from engine.cards.rarity import Rarity

# From common to ultimate rare.
_SHIELDS = (
    moved(MOTIFS["shield"], 0, 6, 9.6),
    star(0, 0, 118, 80),
    oval(0, 0, 92),
    star(0, 0, 108, 86, 8),
    star(0, 0, 112, 90, 16),
)
# The light parts of the field, as on a coat of arms.
_DIVISIONS = {
    Element.FIRE: polygon("-125,175 -125,40 -84,-30 -62,30 0,-60 62,30 84,-30 125,40 125,175"),
    Element.WATER: joined(
        limb(f"-140,{y},20 -70,{y - 16},20 0,{y},20 70,{y - 16},20 140,{y},20") for y in (-124, 8, 140)
    ),
    Element.AIR: polygon("-125,-175 125,-175 -125,175"),
    Element.EARTH: polygon("-125,-175 125,-175 125,20 0,-110 -125,20"),
    Element.NEUTRAL: joined([box(0, -175, 125, 175), box(-125, 0, 125, 175)]),
}
_BEASTS = {
    Element.FIRE: "salamander/torch-tails ram/blaze wolf/ember-wings lion/volcano dragon/blaze",
    Element.WATER: "toad/sail turtle/coral steed/wave kraken/conch serpent/sail",
    Element.AIR: "hare/gauze cat/streamers stag/pinions whale/thundercloud eagle/bolts",
    Element.EARTH: "snail/toadstools fox/ferns boar/crystals mammoth/tree golem/crystals",
    Element.NEUTRAL: "mouse/lantern owl/bare steed/banner rhino/tower titan/banner",
}


def draw_arms(painter: QPainter, element: Element, rarity: Rarity) -> None:
    """The element's beast on a shield. Both grow grander with the rarity."""
    c, metal = PALETTES[element], linear(-100, -120, 100, 120, *METALS[rarity])
    fill(painter, _DIVISIONS[element], faded(c.accent, 0.62))
    step = 70 - 6 * rarity
    signs = (
        moved(element_sign(element), (column + row % 2 / 2) * step, row * step * 0.6, step / 56)
        for row, column in product(range(-7, 8), range(-3, 4))
    )
    fill(painter, joined(signs), faded(c.glow, 0.22))
    if rarity >= Rarity.SUPER:
        fill(
            painter, around(polygon([(80, -9), (150 + 14 * rarity, 0), (80, 9)]), 4 * rarity, turn=90), metal
        )
    if rarity in (Rarity.RARE, Rarity.ULTRA):
        border = box(-108, -158, 216, 316, 12)
        stroke(painter, border, NIGHT, 22)
        stroke(painter, border, metal, 16)
    shield = _SHIELDS[rarity]
    stroke(painter, shield, NIGHT, 15)
    is_night = rarity is Rarity.ULTIMATE
    fill(
        painter, shield, radial(0, -10, 110, *((c.top, c.ink) if is_night else (c.sun, (0.55, c.low), c.mid)))
    )
    stroke(painter, shield, metal, 7)
    species, growth = _BEASTS[element].split()[rarity].split("/")
    figure = grown_figure(species, element, growth)
    with placed(painter, 0, 0, 1.14 + 0.07 * rarity):
        painter.translate(-MIDDLE, -52)
        if is_night:
            paint_radiance(painter, figure.paths())
        paint_figure(painter, figure, (element,), Coat.GILDED if rarity >= Rarity.ULTRA else Coat.DARK)
    for y in (-148, 148):
        draw_rarity(painter, rarity, 0, y, 12)


def draw_laurels(painter: QPainter) -> None:
    """A crown in a wreath, under the five elements."""
    gold = linear(-100, -120, 100, 120, *BRIGHT_GOLD_FOIL)
    fill(painter, around(polygon("0,0 240,-16 240,16"), 24), faded(GOLD, 0.1))
    glow(painter, 0, 20, 130, GOLD, 0.6)
    for degrees in range(-50, 90, 13):
        x, y = polar(0, 24, 84, degrees)
        sprig = joined(moved(FEATHER, x, y, 34, degrees - 90 + lean, 50) for lean in (-26, 30))
        for leaves in (sprig, mirrored(sprig, 0)):
            stroke(painter, leaves, NIGHT, 3)
            fill(painter, leaves, gold)
    draw_glyph(painter, Glyph.CROWN, 2, 27, 52, NIGHT)
    draw_glyph(painter, Glyph.CROWN, 0, 23, 52, gold)
    for index, element in enumerate(Element):
        draw_emblem(painter, element, *polar(0, 24, 146, -124 + index * 17), 17)
