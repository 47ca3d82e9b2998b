"""Flames, drops, gusts, stones and sparks, and how each of them flies."""

import math
from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from cardsapp.art.badges import draw_sparkle
from cardsapp.art.geometry import moved, oval, polygon, shape, spiral
from cardsapp.art.paint import faded, fill, glow, linear, stroke
from cardsapp.art.palette import PALETTES
from cardsapp.board.animation.stamps import Stamp, StampItem, Stamps
from cardsapp.board.animator import SETTLE
from cardsapp.board.sprite import Depth
from engine.cards.elements import Element

_SIZE = 56
_FLAME = "2,-26! 6,-12 14,2 11,16 0,22 -11,16 -14,4 -10,-9! -5,-3!"
_DROP = "-25,0! -4,-7 10,-11 20,0 10,11 -4,7"
_STONE = "-17,-6 -6,-17 11,-14 19,1 10,16 -11,14"


def _paint_flame(p: QPainter) -> None:
    glow(p, 0, 4, 26, "#ff6a24", 0.7)
    fill(p, shape(_FLAME), linear(0, -26, 0, 22, "#e0301e", "#ff9a2e"))
    fill(p, moved(shape(_FLAME), 0, 8, 0.55), "#fff2bd")


def _paint_drop(p: QPainter) -> None:
    stroke(p, shape(_DROP), "#0b4c94", 3)
    fill(p, shape(_DROP), linear(-24, 0, 20, 0, "#25a9f0", "#c8fdff"))
    fill(p, oval(10, -4, 5, 2.6), "white")


def _paint_gust(p: QPainter) -> None:
    curl = spiral(0, 0, 23, 1.3, 0.17, 0)
    stroke(p, curl, faded("#6a58d8", 0.8), 4)
    fill(p, curl, "#f6f0ff")


def _paint_stone(p: QPainter) -> None:
    stroke(p, polygon(_STONE), "#1a1408", 4)
    fill(p, polygon(_STONE), "#7a5c38")
    fill(p, polygon("-17,-6 -6,-17 11,-14 3,-1"), "#9bd24e")
    fill(p, polygon("3,-1 11,-14 19,1 10,16"), "#b08c58")


def _paint_sparkle(p: QPainter, colour: str = PALETTES[Element.NEUTRAL].accent) -> None:
    draw_sparkle(p, 0, 0, 20, colour)


class _Matter(NamedTuple):
    paint: Callable[[QPainter], None]
    fall: float = 0  # how far it has sunk at the end
    spin: float = 0  # in degrees
    curl: float = 0  # how far it circles its origin, in radians
    points_ahead: bool = False


_MATTER = {
    Element.FIRE: _Matter(_paint_flame, fall=-130),
    Element.WATER: _Matter(_paint_drop, fall=190, points_ahead=True),
    Element.AIR: _Matter(_paint_gust, spin=620, curl=2.2),
    Element.EARTH: _Matter(_paint_stone, fall=240, spin=330),
    Element.NEUTRAL: _Matter(_paint_sparkle, spin=90),
}


class Particles:
    def __init__(self, stamps: Stamps) -> None:
        self._stamps = stamps
        self._random = Random(0)

    def burst(
        self, at: QPointF, elements: Sequence[Element], count: int, reach: float, size: float = 1
    ) -> None:
        """The elements' matter flies outwards."""
        if not self._stamps.may_move:
            return
        kinds = [_MATTER[elements[index % len(elements)]] for index in range(count)]
        flights = self._flights(count)

        def step(items: list[StampItem], t: float) -> None:
            out, left = SETTLE(t), min(1, 2.2 * (1 - t))
            for item, kind, (angle, share, own_size) in zip(items, kinds, flights, strict=True):
                heading, distance = angle + kind.curl * out, share * reach * (0.15 + 0.85 * out)
                x, y = math.cos(heading) * distance, math.sin(heading) * distance
                turn = kind.spin * t * share
                if kind.points_ahead:
                    turn = math.degrees(math.atan2(y * (1 - t) + 2 * kind.fall * t * t, x * (1.1 - t)))
                item.put(at + QPointF(x, y + kind.fall * t * t), size * own_size * left, turn)

        self._stamps.run([self._stamp(kind) for kind in kinds], 0.7, step)

    def gather(
        self, at: QPointF, elements: Sequence[Element], count: int, reach: float, seconds: float
    ) -> None:
        """The elements' matter spirals inwards, the nearest first."""
        if not self._stamps.may_move:
            return
        flights = self._flights(count)

        def step(items: list[StampItem], t: float) -> None:
            for item, (angle, share, size) in zip(items, flights, strict=True):
                way = min(1, t / (0.4 + 0.6 * share))
                heading, distance = angle + 2.4 * way * way, share * reach * (1 - way * way)
                offset = QPointF(math.cos(heading) * distance, 0.75 * math.sin(heading) * distance)
                item.put(at + offset, 0.85 * size * math.sin(math.pi * way))

        stamps = [self._stamp(_MATTER[elements[index % len(elements)]]) for index in range(count)]
        self._stamps.run(stamps, seconds, step, tied=True)

    def trail(
        self, path: Callable[[float], QPointF], elements: Sequence[Element], count: int, seconds: float
    ) -> None:
        """Matter that something sheds as it follows `path` from 0 to 1 in so many seconds."""
        if not self._stamps.may_move:
            return
        lingering, uniform = 0.26, self._random.uniform
        kinds = [_MATTER[elements[index % len(elements)]] for index in range(count)]
        births = [(index + 0.5) / count for index in range(count)]
        places = [path(birth) + QPointF(uniform(-26, 26), uniform(-26, 26)) for birth in births]

        def step(items: list[StampItem], t: float) -> None:
            for item, kind, birth, place in zip(items, kinds, births, places, strict=True):
                age = (t * (seconds + lingering) - birth * seconds) / lingering
                if 0 < age < 1:
                    turn = 90 if kind.points_ahead else kind.spin * age / 2
                    item.put(place + QPointF(0, kind.fall * age * age / 4), 1.15 * (1 - age * age), turn)
                else:
                    item.setOpacity(0)

        stamps = [self._stamp(kind) for kind in kinds]
        self._stamps.run(stamps, seconds + lingering, step, Depth.LIGHT, tied=True)

    def sparks(self, at: QPointF, colour: str, count: int = 10, reach: float = 130, lift: float = 0) -> None:
        if not self._stamps.may_move:
            return
        flights = self._flights(count)

        def step(items: list[StampItem], t: float) -> None:
            distance, glitter = reach * SETTLE(t), 0.85 * math.sin(math.pi * (0.15 + 0.85 * t))
            for item, (angle, share, size) in zip(items, flights, strict=True):
                offset = QPointF(math.cos(angle), math.sin(angle)) * share * distance
                item.put(at + offset - QPointF(0, lift * t), size * glitter)

        self._stamps.run([self._stamps.of(_paint_sparkle, _SIZE, _SIZE, colour)] * count, 0.65, step)

    def _stamp(self, kind: _Matter) -> Stamp:
        return self._stamps.of(kind.paint, _SIZE, _SIZE)

    def _flights(self, count: int) -> list[tuple[float, float, float]]:
        """Each particle's angle, its share of the reach, and its size."""
        uniform = self._random.uniform
        return [
            (math.tau * (index + uniform(0, 1)) / count, uniform(0.45, 1), uniform(0.6, 1.3))
            for index in range(count)
        ]
