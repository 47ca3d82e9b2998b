"""Flashes, rings, rays and beams, and the darkness that sets them off. None of them flickers."""

import math
from collections.abc import Callable

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter

from cardsapp.art.geometry import around, box, oval, polygon, star
from cardsapp.art.paint import as_brush, faded, fill, glow, linear, radial, stroke
from cardsapp.art.palette import NIGHT
from cardsapp.board.animation.stamps import Stamp, StampItem, Stamps
from cardsapp.board.animator import SETTLE
from cardsapp.board.scene import BoardScene
from cardsapp.board.sprite import Depth

_RADIUS = 120
_SIZE = 2 * _RADIUS + 24
_RAY_REACH = 380
_VEIL_FADE = 0.16


def _paint_ring(p: QPainter, colour: str) -> None:
    wave = radial(0, 0, _RADIUS, (0.8, faded(colour, 0)), (0.95, faded(colour, 0.55)), (1, colour))
    fill(p, oval(0, 0, _RADIUS), wave)
    stroke(p, oval(0, 0, _RADIUS), "white", 2.5)


def _paint_flash(p: QPainter, colour: str) -> None:
    glow(p, 0, 0, _RADIUS, colour)
    glow(p, 0, 0, _RADIUS * 0.62, "white")
    fill(p, star(0, 0, _RADIUS, 9), "white")


def _paint_orb(p: QPainter, colour: str) -> None:
    light = radial(
        0, 0, _RADIUS, (0.22, "white"), (0.4, colour), (0.55, faded(colour, 0.4)), faded(colour, 0)
    )
    fill(p, oval(0, 0, _RADIUS), light)


def _paint_beam(p: QPainter, colour: str) -> None:
    clear = faded(colour, 0)
    fill(p, oval(0, 0, _RADIUS, 22), linear(0, -22, 0, 22, clear, colour, "white", colour, clear))


def _paint_plate(p: QPainter, width: int, height: int, colour: str, alpha: float) -> None:
    plate = box(-width / 2, -height / 2, width, height, width / 2 if width == height else 10)
    fill(p, plate, faded(colour, alpha))
    stroke(p, plate, faded(colour, 0.4), 14)
    stroke(p, plate, "white", 3)


def _paint_rays(p: QPainter, first: str, second: str) -> None:
    ray = polygon([(0, 0), (_RAY_REACH, -40), (_RAY_REACH, 40)])
    for turn, colour in ((0, first), (22.5, second)):
        light = radial(0, 0, _RAY_REACH, "white", (0.35, faded(colour, 0.85)), faded(colour, 0))
        fill(p, around(ray, 8, turn=turn), light)


class Lights:
    def __init__(self, scene: BoardScene, stamps: Stamps) -> None:
        self._scene, self._stamps = scene, stamps

    def ring(self, at: QPointF, colour: str, radius: float = 130, flat: float = 1, delay: float = 0) -> None:
        """A wave that spreads. One that lies on the floor is `flat` times as wide as it is high."""

        def step(item: StampItem, t: float) -> None:
            t = (t - delay) / (1 - delay)
            size = radius / _RADIUS * (0.25 + 0.75 * SETTLE(max(0, t))) / flat
            item.put(at, size, opacity=(1 - t) * (t >= 0), stretch=flat)

        if self._stamps.may_move:
            stamp = self._stamps.of(_paint_ring, _SIZE, _SIZE, colour)._replace(smooth=radius < 260)
            self._stamps.show(stamp, 0.4 / (1 - delay), step, Depth.LIGHT)

    def flash(self, at: QPointF, colour: str, radius: float, seconds: float = 0.2, wide: float = 1) -> None:
        def step(item: StampItem, t: float) -> None:
            item.put(
                at, radius / _RADIUS * (1 - 0.6 * t * t), opacity=1 - t * t, stretch=wide + (wide - 1) * t
            )

        if self._stamps.may_move:
            self._stamps.show(self._stamps.of(_paint_flash, _SIZE, _SIZE, colour), seconds, step)

    def orb(self, colour: str) -> Stamp:
        """A ball of light, about as wide as a card."""
        return self._stamps.of(_paint_orb, _SIZE, _SIZE, colour)

    def beam(self, line: QLineF, colour: str, seconds: float) -> None:
        """A ray that grows from the line's start to its end, and thins out."""

        def step(item: StampItem, t: float) -> None:
            grown, width = 1 if calm else max(SETTLE(min(1, 4 * t)), 0.01), max(min(1, 2.5 * (1 - t)), 0.01)
            stretch = grown * line.length() / (2 * _RADIUS) / width
            item.put(line.pointAt(grown / 2), width, -line.angle(), stretch=stretch)

        calm = not self._stamps.may_move
        if self._stamps.are_shown:
            self._stamps.show(self._stamps.of(_paint_beam, _SIZE, 48, colour), seconds, step)

    def light_up(self, rect: QRectF, colour: str, seconds: float = 0.9) -> None:
        def step(item: StampItem, t: float) -> None:
            item.put(rect.center(), opacity=math.sin(math.pi * math.sqrt(t)))

        if self._stamps.are_shown:
            self._stamps.show(self._plate(rect, colour, 0.4), seconds, step)

    def blanch(self, rect: QRectF, seconds: float, colour: str = "white") -> None:
        """Turns a card or a portrait white for a moment."""

        def step(item: StampItem, t: float) -> None:
            item.put(rect.center(), opacity=1 - t * t)

        if self._stamps.may_move:
            self._stamps.show(self._plate(rect, colour, 0.85), seconds, step, Depth.LIGHT)

    def rays(self, at: QPointF, colours: tuple[str, str], seconds: float, size: float = 1) -> None:
        """A slow sunburst behind a card or a banner."""

        def step(item: StampItem, t: float) -> None:
            item.put(at, size * SETTLE(min(1, 0.2 + 5 * t)), 26 * t * seconds, min(1, 5 * (1 - t)))

        if self._stamps.may_move:
            self._stamps.show(self.prepare_rays(colours), seconds, step, Depth.LIGHT, tied=True)

    def prepare_rays(self, colours: tuple[str, str]) -> Stamp:
        """Paints them ahead, so that the busy frame in which they appear need not."""
        return self._stamps.soft(_paint_rays, 2 * _RAY_REACH, *colours)

    def veil(self, seconds: float, darkness: float = 0.62) -> None:
        """Darkens all but the cards in flight."""
        if not self._stamps.may_move:
            return
        scene = self._scene
        dark = scene.addRect(scene.layout.visible.adjusted(-4, -4, 4, 4), brush=as_brush(NIGHT))
        dark.setZValue(Depth.VEIL)

        def step(t: float) -> None:
            dark.setOpacity(darkness * min(1, min(t, 1 - t) * seconds / _VEIL_FADE))

        scene.animator.fade(dark, seconds, step, done=lambda: scene.removeItem(dark), tied=True)

    def curtain(self) -> Callable[[], None]:
        """Hides the whole board, until the function that it returns is called."""
        scene = self._scene
        dark = scene.addRect(scene.layout.visible.adjusted(-4, -4, 4, 4), brush=as_brush(NIGHT))
        dark.setZValue(Depth.BANNER)
        return lambda: scene.animator.fade(
            dark, 0.35, lambda t: dark.setOpacity(1 - t), done=lambda: scene.removeItem(dark)
        )

    def _plate(self, rect: QRectF, colour: str, alpha: float) -> Stamp:
        width, height = round(rect.width()), round(rect.height())
        return self._stamps.of(_paint_plate, width + 16, height + 16, width, height, colour, alpha)
