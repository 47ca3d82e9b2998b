"""Skies, and the suns and moons in them."""

from enum import Enum, auto
from functools import cache
from random import Random

from attrs import evolve, frozen
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPainterPath

from cardsapp.art.geometry import around, box, joined, moved, oval, polygon, shape, star
from cardsapp.art.motifs import outline
from cardsapp.art.paint import faded, fill, fill_in_strips, linear, mix, placed, radial, stroke
from cardsapp.art.palette import PALETTES, Palette
from cardsapp.art.shape_files import read_shapes
from engine.cards.elements import Element


class Orb(Enum):
    SUN = auto()
    RAYS = auto()
    MOON = auto()
    BANDS = auto()
    RINGED = auto()
    DIAL = auto()
    CRESCENT = auto()


@frozen
class Disc:
    x: float
    y: float
    radius: float


# Orbs are drawn with a radius of 100.
_DISC = oval(0, 0, 100)
_RAYS = [moved(polygon("0,0 420,-42 420,42"), turn=index * 360 / 14) for index in range(14)]
_CRATERS = ((-50, -42, 17), (10, -70, 10), (62, -20, 20), (-20, -10, 9), (50, 40, 12), (-70, 15, 11))
_CLOUD = shape("-1,0! -.5,-.08 -.25,-.2 .05,-.15 .3,-.17 .55,-.06 1,0! 0,.04")


@cache
def skies(element: Element) -> tuple[Palette, ...]:
    """The element's palette under each of its skies."""
    palette = PALETTES[element]
    further = (colours.split() for colours in read_shapes("scenery")["skies"][element])
    return (palette, *(evolve(palette, top=top, mid=mid, low=low) for top, mid, low in further))


def paint_sky(
    painter: QPainter, palette: Palette, width: float, horizon: float, bottom: float, chance: Random
) -> None:
    colours = linear(0, 0, 0, horizon, palette.top, (0.42, palette.mid), (0.85, palette.low), palette.low)
    fill_in_strips(painter, QRectF(-1, -1, width + 2, bottom + 2), colours)
    for alpha in (0.35, 0.75):
        stars = (
            oval(chance.uniform(0, width), chance.uniform(0, horizon * 0.4), chance.uniform(0.4, 1.1))
            for _ in range(round(width / 22))
        )
        fill(painter, joined(stars), faded(palette.sun, alpha))


def paint_clouds(painter: QPainter, palette: Palette, width: float, horizon: float, chance: Random) -> None:
    colour = faded(mix(palette.mid, palette.low, 0.6), 0.6)
    for index in range(round(width / 85)):
        inset = chance.uniform(-0.12, 0.14 if width < 300 else 0.4) * width
        x = inset if index % 2 else width - inset
        fill(painter, moved(_CLOUD, x, chance.uniform(0.2, 0.6) * horizon, chance.uniform(40, 70)), colour)


def paint_orb(painter: QPainter, palette: Palette, orb: Orb, disc: Disc) -> None:
    light = linear(0, -100, 0, 100, palette.sun, mix(palette.low, palette.sun, 0.2))
    with placed(painter, disc.x, disc.y, disc.radius / 100):
        for radius, alpha in ((162, 0.09), (138, 0.13), (117, 0.2)):
            fill(painter, oval(0, 0, radius), faded(palette.low, alpha))
        match orb:
            case Orb.RAYS:
                beam = radial(0, 0, 420, faded(palette.sun, 0.26), faded(palette.sun, 0))
                for ray in _RAYS:
                    fill(painter, ray, beam)
            case Orb.CRESCENT:
                fill(painter, _DISC, faded(palette.low, 0.6))
            case Orb.DIAL:
                stroke(painter, oval(0, 0, 110), faded(palette.sun, 0.8), 2)
                fill(painter, around(star(124, 0, 9, 3, 4, 0), 18), faded(palette.sun, 0.85))
        fill(painter, _body(orb), light)
        match orb:
            case Orb.MOON:
                fill(painter, joined(oval(*crater) for crater in _CRATERS), faded(palette.low, 0.4))
            case Orb.RINGED:
                ring = outline("oval 0,0,165,36 - oval 0,-3,132,23 - oval 0,-8,98,40 @ 0,-10")
                fill(painter, moved(ring, turn=-24), mix(palette.low, palette.sun, 0.25))
                fill(painter, oval(104, -98, 14), palette.sun)


@cache
def _body(orb: Orb) -> QPainterPath:
    if orb is Orb.CRESCENT:
        return _DISC.subtracted(oval(28, -20, 84))
    if orb is Orb.BANDS:
        return _DISC.subtracted(joined(box(-110, band * 22 - 30, 220, 2 + band * 1.8) for band in range(5)))
    return _DISC
