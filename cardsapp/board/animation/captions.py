"""Numbers, names and banners that appear for a moment. Reduced motion shows them too."""

import math
from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QPointF
from PySide6.QtGui import QBrush, QPainter

from cardsapp.art.fonts import Face
from cardsapp.art.geometry import moved, star
from cardsapp.art.icons import draw_emblem
from cardsapp.art.lettering import draw_text, text_width
from cardsapp.art.paint import faded, fill, gold_foil, linear, stroke
from cardsapp.art.palette import CREAM, GOLD, MUTED, NIGHT
from cardsapp.board.animation.stamps import Stamp, StampItem, Stamps
from cardsapp.board.animator import POP, SETTLE
from cardsapp.board.layout import ARENA_FLOOR, centred
from cardsapp.board.sprite import Depth
from cardsapp.texts.duel import EDGE_SIGNS
from engine.cards.elements import Elements
from engine.duel.combat import Edge

WOUND, CURE, GAIN = "#e0303c", "#1f9e5a", "#2a62e0"

DrawIcon = Callable[[QPainter, Any, float, float, float], None]

_BANNER_WIDTH = 1100
_NAME_SIZE = 54


def _paint_number(p: QPainter, text: str, colour: str, edge: Edge, size: float) -> None:
    """Advantage has a jagged golden rim, and disadvantage is blunt and grey."""
    p.scale(size, size)
    burst = star(0, 0, 58, 42, 11)
    if edge is Edge.ADVANTAGE:
        rim = moved(star(0, 0, 72, 47, 11), turn=16)
        stroke(p, rim, NIGHT, 6)
        fill(p, rim, linear(0, -70, 0, 70, "#fff6c8", "#ffb020"))
    elif edge is Edge.DISADVANTAGE:
        burst, colour = star(0, 0, 54, 50, 6), "#5b6478"
    stroke(p, burst, NIGHT, 7)
    fill(p, burst, linear(0, -50, 0, 50, CREAM, (0.35, colour), colour))
    draw_text(p, text, 0, 0, 62, "white", Face.NUMBER, outline=9, fit=84 if len(text) < 5 else 118)
    draw_text(p, EDGE_SIGNS[edge], 50, -52, 48, "#fff0a0" if edge > 0 else CREAM, Face.NUMBER, outline=10)


def _paint_label(p: QPainter, draw_icon: DrawIcon, subject: object, text: str, width: float) -> None:
    draw_icon(p, subject, 0, -20, 34)
    draw_text(p, text, 0, 38, 32, GOLD, Face.NUMBER, outline=8, fit=width)


def _paint_band(p: QPainter, width: float, height: float, trim: str) -> None:
    def fading(colour: str, alpha: float) -> QBrush:
        solid, clear = faded(colour, alpha), faded(colour, 0)
        return linear(-width / 2, 0, width / 2, 0, clear, solid, solid, solid, clear)

    p.fillRect(centred(0, 0, width, height), fading(NIGHT, 0.94))
    for y in (-height / 2, height / 2):
        p.fillRect(centred(0, y, width, 3), fading(trim, 1))
        fill(p, star(0, y, 13, 5), trim)


def _paint_banner(p: QPainter, text: str, size: float, golden: bool) -> None:
    _paint_band(p, _BANNER_WIDTH, size * 1.9, GOLD if golden else MUTED)
    ink = gold_foil(centred(0, 0, 700, size)) if golden else MUTED
    draw_text(p, text, 0, 0, size, ink, Face.TITLE, fit=760)


def _paint_title(p: QPainter, name: str, elements: Elements, line: str) -> None:
    _paint_band(p, _BANNER_WIDTH, 124 if line else 84, GOLD)
    y, room = -20 if line else 0, min(text_width(name, _NAME_SIZE, Face.TITLE), 560)
    draw_text(p, name, 0, y, _NAME_SIZE, gold_foil(centred(0, y, room, _NAME_SIZE)), Face.TITLE, fit=room)
    draw_text(p, line, 0, 34, 29, CREAM, fit=900)
    for index, element in enumerate(elements * 2 if len(elements) == 1 else elements):
        draw_emblem(p, element, (-1) ** (index + 1) * (room / 2 + 46 + index // 2 * 54), y, 21)


class Captions:
    def __init__(self, stamps: Stamps) -> None:
        self._stamps = stamps

    def number(
        self, at: QPointF, text: str, colour: str = WOUND, edge: Edge = Edge.EVEN, size: float = 1
    ) -> None:
        """A burst with an amount of damage, healing or mana."""

        def step(item: StampItem, t: float) -> None:
            slam = 0.7 * (1 - POP(min(t * 6, 1))) * lively
            item.put(at - QPointF(0, 30 * t * t * lively), 1 + slam, opacity=min(1, (1 - t) * 4))

        lively = self._stamps.may_move
        if self._stamps.are_shown:
            side = (180 if edge else 130) * size
            stamp = self._stamps.of(_paint_number, side, side, text, colour, edge, size)
            self._stamps.show(stamp, 0.95, step, Depth.CAPTIONS)

    def label(self, at: QPointF, draw_icon: DrawIcon, subject: object, text: str, width: float = 330) -> None:
        """The icon and the name of a trait or a keyword that acts."""

        def step(item: StampItem, t: float) -> None:
            size = POP(min(1, 6 * t)) if lively else 1
            item.put(at - QPointF(0, 30 * t * lively), size, opacity=min(1, t * 8, (1 - t) * 3))

        lively = self._stamps.may_move
        if self._stamps.are_shown:
            stamp = self._stamps.of(_paint_label, width + 20, 130, draw_icon, subject, text, width)
            self._stamps.show(stamp, 1.2, step, Depth.CAPTIONS)

    def banner(self, text: str, seconds: float, *, golden: bool = True, size: float = 62) -> None:
        if self._stamps.are_shown:
            stamp = self._stamps.of(_paint_banner, _BANNER_WIDTH, size * 1.9 + 30, text, size, golden)
            self._slide(stamp, ARENA_FLOOR.center(), seconds, tied=False)

    def title(self, at: QPointF, name: str, elements: Elements, seconds: float, line: str = "") -> None:
        """A name between its elements, with perhaps a sentence below."""
        if self._stamps.are_shown:
            self._slide(self.prepare_title(name, elements, line), at, seconds, tied=True)

    def prepare_title(self, name: str, elements: Elements, line: str = "") -> Stamp:
        """Paints it ahead, so that the busy frame in which it appears need not."""
        return self._stamps.of(_paint_title, _BANNER_WIDTH, 154 if line else 114, name, elements, line)

    def _slide(self, stamp: Stamp, at: QPointF, seconds: float, *, tied: bool) -> None:
        def step(item: StampItem, t: float) -> None:
            presence = SETTLE(min(1, min(t, 1 - t) * seconds / 0.22))
            item.put(at + QPointF(math.copysign(150, t - 0.5) * (1 - presence) * lively, 0), opacity=presence)

        lively = self._stamps.may_move
        self._stamps.show(stamp._replace(smooth=False), seconds, step, Depth.BANNER, tied=tied)
