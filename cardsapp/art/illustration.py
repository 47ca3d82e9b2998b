"""The picture in a card's window: landscape, foil, ground and creature."""

from collections.abc import Iterator
from contextlib import contextmanager
from random import Random

from PySide6.QtGui import QPainter

from cardsapp.art.card_layout import GROUND, WIDTH
from cardsapp.art.coats import Coat
from cardsapp.art.composition import Composition, CreaturePose, compose
from cardsapp.art.figure_painter import paint_figure, paint_silhouette
from cardsapp.art.figures import FEET, MIDDLE, Stance
from cardsapp.art.foils import paint_radiance
from cardsapp.art.fusion_art import paint_fusion_sky
from cardsapp.art.geometry import joined, mirrored, moved, oval, polygon, shape
from cardsapp.art.motifs import FEATHER, SHARD, THORN
from cardsapp.art.paint import faded, fill, mix, placed, radial, saved
from cardsapp.art.palette import PALETTES
from cardsapp.art.scenery import paint_backlit, paint_blended_scene
from engine.cards.card import Card
from engine.cards.elements import Element
from engine.cards.rarity import Rarity

_CENTRE = 130
_REACH = 96
_MOUND = shape("0,290! 0,252! 30,241 80,235 170,235 220,240 250,251! 250,290!")
_ROCKS = {
    CreaturePose.REARING: polygon(
        "20,250 60,240 120,222 172,205 206,194 238,190 226,206 214,212 222,228 250,250"
    ),
    CreaturePose.PERCHED: polygon(
        "62,250 84,228 66,216 44,204 70,200 130,202 196,200 216,204 194,218 176,228 196,250"
    ),
}
_UNDERGROWTH = {Element.EARTH: SHARD, Element.FIRE: THORN}


def paint_illustration(painter: QPainter, card: Card) -> None:
    composition = compose(card)
    palette = PALETTES[card.elements[0]]
    paint_blended_scene(painter, card.elements, composition.scene, card.rarity)
    if composition.scene.surroundings and not composition.scene.night:
        # A dark creature needs light behind it, also where the sun stands aside.
        sky = composition.scene.palette(card.elements[0])
        light = mix(sky.low, sky.sun, 0.5)
        fill(
            painter,
            oval(_CENTRE, 158, 118),
            radial(_CENTRE, 158, 118, (0.35, faded(light, 0.62)), faded(light, 0)),
        )
    if composition.spirit:
        paint_fusion_sky(painter, card.elements, composition.spirit, composition.facing)
    if composition.pose is CreaturePose.PACK:
        sky = composition.scene.palette(card.elements[0])
        _paint_pack(painter, composition, mix(sky.mid, sky.top, 0.72).name())
    if rock := _ROCKS.get(composition.pose):
        rocks = [rock if composition.facing > 0 else mirrored(rock, _CENTRE)]
        paint_backlit(painter, rocks, mix(palette.ink, palette.top, 0.25), faded(palette.glow, 0.7))
    fill(painter, _MOUND, palette.ink)
    elements = card.elements[:: composition.facing]
    with posed(painter, composition):
        if card.rarity is Rarity.ULTIMATE:
            paint_radiance(painter, composition.figure.paths())
        paint_figure(
            painter,
            composition.figure,
            elements,
            Coat.GILDED if card.rarity is Rarity.ULTRA else composition.coat,
            fur=composition.fur,
            marking=composition.marking,
            crest_scale=composition.crest_scale,
        )
        if composition.headgear and composition.figure.crown:
            with placed(painter, *composition.figure.crown):
                paint_figure(painter, composition.headgear, elements, composition.coat)
    _paint_undergrowth(painter, card.elements[0], Random(composition.scene.seed))


@contextmanager
def posed(painter: QPainter, composition: Composition) -> Iterator[None]:
    """Puts the figure's box where the pose has it."""
    across, y, scale, turn = _placement(composition)
    with saved(painter):
        painter.translate(_CENTRE + composition.facing * across, y)
        painter.scale(composition.facing * scale, scale)
        painter.rotate(turn)
        painter.translate(-MIDDLE, -FEET)
        yield


def _placement(composition: Composition) -> tuple[float, float, float, float]:
    """How far the feet are from the centre in the facing direction, their y, the scale and the turn."""
    match composition.pose:
        case CreaturePose.PACK:
            return (0 if composition.figure.stance is Stance.FRONT else 10), GROUND, composition.size * 0.9, 0
        case CreaturePose.REARING:
            return 24, 220, composition.size * 0.94, -17
        case CreaturePose.LEAPING:
            return -30, 220, composition.size * 0.96, 17
        case CreaturePose.PERCHED:
            return 0, 203, composition.size * 0.88, 0
        case CreaturePose.MERGING:
            return 8, GROUND + 2, composition.size * 0.9, 0
        case CreaturePose.CLOSE:
            gaze = composition.figure.gaze()
            scale = composition.size * (1.36 if gaze.y() < 50 else 1.18)
            # A head that looks to the side keeps its snout or horn within the window.
            snout = min(composition.figure.front(), gaze.x() + 26) if gaze.x() > 60 else gaze.x()
            return (
                min(-(gaze.x() - MIDDLE) * scale * 0.66, _REACH - (snout - MIDDLE) * scale),
                max(GROUND + 4, 124 + (FEET - gaze.y()) * scale),
                scale,
                0,
            )
    return -3, GROUND, composition.size, 0


def _paint_pack(painter: QPainter, composition: Composition, colour: str) -> None:
    flying = composition.figure.stance is Stance.FLOATING
    for across, y, scale in (
        ((-74, 112, 0.6), (72, 78, 0.48)) if flying else ((-80, 214, 0.85), (86, 212, 0.66))
    ):
        with placed(painter, _CENTRE + composition.facing * across, y, scale):
            painter.scale(composition.facing, 1)
            painter.translate(-MIDDLE, -FEET + (0 if flying else 22))
            paint_silhouette(painter, composition.figure, colour)


def _paint_undergrowth(painter: QPainter, element: Element, chance: Random) -> None:
    motif = _UNDERGROWTH.get(element, FEATHER)
    blades = (
        moved(
            motif,
            abs(index % 2 * WIDTH - chance.uniform(8, 42)),
            252,
            chance.uniform(14, 34),
            chance.uniform(-118, -62),
        )
        for index in range(12)
    )
    fill(painter, joined(blades), PALETTES[element].ink)
