"""The moving part of a rarity's finish: a strip of light that slides, and glints that fade into each other.

All of it is rendered beforehand, so that a frame costs at most three blits.
"""

import math
from random import Random

from attrs import frozen
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QLinearGradient, QPainter

from cardsapp.art.badges import draw_sparkle
from cardsapp.art.cache import device_width, pixmaps
from cardsapp.art.card_frame import relief
from cardsapp.art.card_layout import WIDTH
from cardsapp.art.geometry import box, joined, oval, polar, star
from cardsapp.art.paint import Blend, Stop, canvas, faded, fill, linear, radial, stroke, with_stops
from cardsapp.art.palette import RAINBOW
from cardsapp.art.picture import Picture
from engine.cards.card import Card
from engine.cards.rarity import Rarity

# From the frame's inner corners down to a two-line name plate, which stays clear.
_AREA = QRectF(5, 5, 240, 228)
_EFFECTS_HEIGHT = 40
_FADE = 22
_PERIOD = 480
_SLANT = 0.7
_GLINT_FRAMES = 4
_GLINT_CYCLES = 2
_SIZES_PER_OCTAVE = 3
_LARGEST = 512


def _streaks(start: float, alpha: float, colour: str = "white") -> list[Stop]:
    """A broad streak of light with a sharp edge, and a thin one after it."""
    steps = ((0, 0), (0.13, 1), (0.138, 0), (0.154, 0), (0.162, 0.8), (0.18, 0.5), (0.188, 0))
    return [(start + at, faded(colour, alpha * share)) for at, share in steps]


def _sheen_stops(rarity: Rarity) -> list[Stop]:
    match rarity:
        case Rarity.RARE:
            return _streaks(0.1, 0.5) + _streaks(0.62, 0.25)
        case Rarity.SUPER:
            colours = RAINBOW[:5] * 2 + RAINBOW[:1]
            return [
                faded(colour, 0.02 + 0.24 * math.sin(index * math.pi / 5) ** 2)
                for index, colour in enumerate(colours)
            ]
        case Rarity.ULTRA:
            return _streaks(0.1, 0.42, "#ffe9a0") + _streaks(0.62, 0.25, "#ffe9a0")
    return _streaks(0.1, 0.26, "#d8c8ff")


@frozen
class _NoLight(Picture):
    def render(self) -> QImage:
        with canvas(1, 1) as (image, _):
            return image


class FinishTexture(Picture):
    """A texture that all cards of a rarity share, so any of them may be waiting for it."""

    __slots__ = ()

    def placeholder(self) -> Picture:
        return _NoLight()


@frozen
class _Sheen(FinishTexture):
    """One period of the strip and as much again as the card shows, so that any part is a single blit."""

    rarity: Rarity
    width: int

    def render(self) -> QImage:
        along = _PERIOD / (1 + _SLANT**2)
        gradient = QLinearGradient(0, 0, along, along * _SLANT)
        gradient.setSpread(QLinearGradient.Spread.RepeatSpread)
        length = _PERIOD + _AREA.width()
        with canvas(length, _AREA.height(), self.width / WIDTH) as (image, painter):
            fill(painter, box(0, 0, length, _AREA.height()), with_stops(gradient, _sheen_stops(self.rarity)))
            _fade_out(painter, QRectF(0, 0, length, _AREA.height()))
        return image


@frozen
class _Glints(FinishTexture):
    rarity: Rarity
    frame: int
    width: int

    def render(self) -> QImage:
        with canvas(_AREA.width(), _AREA.height(), self.width / WIDTH) as (image, painter):
            painter.translate(-_AREA.topLeft())
            _GLINTS[self.rarity](painter, self.frame)
            _fade_out(painter, _AREA)
            # The cost gem and the first emblem.
            painter.setCompositionMode(Blend.CompositionMode_Clear)
            fill(painter, joined([oval(22, 23, 34), oval(22, 80, 22)]), "black")
        return image


def _fade_out(painter: QPainter, area: QRectF) -> None:
    """Fades the light towards the bottom, where the light would otherwise end in a line."""
    painter.setCompositionMode(Blend.CompositionMode_DestinationIn)
    painter.fillRect(
        area.adjusted(-1, -1, 1, 1),
        linear(0, area.bottom() - _FADE, 0, area.bottom(), "black", "transparent"),
    )


def _draw_lattice(painter: QPainter, frame: int) -> None:
    """Diffraction glints, lit in diagonal waves."""
    lit = (
        star(column * 22 + row % 2 * 11, row * 19, 5.5, 1.5)
        for row in range(1, 13)
        for column in range(12)
        if (column + (row + 1) // 2 + row // 2) // 2 % _GLINT_FRAMES == frame
    )
    fill(painter, joined(lit), radial(130, 125, 130, (0.3, faded("white", 0.1)), faded("white", 0.9)))


def _draw_circling_light(painter: QPainter, frame: int) -> None:
    """A lamp circles the card, and catches the raised frame and the rings engraved in the foil."""
    angle = frame * 360 / _GLINT_FRAMES + 45
    x, y = polar(125, 125, 140, angle)
    light = radial(x, y, 125, "#fffef0", (0.45, faded("#fff3c0", 0.6)), faded("#fff3c0", 0))
    for ornament in relief():
        fill(painter, ornament, light)
    rings = joined(oval(125, 125, radius) for radius in range(112, 170, 9))
    stroke(
        painter, rings.translated(0.8, 1), radial(x, y, 115, faded("#2a1604", 0.55), faded("#2a1604", 0)), 1.2
    )
    stroke(painter, rings, light, 1.2)


def _draw_sparkles(painter: QPainter, frame: int) -> None:
    chance = Random(frame)
    for index in range(20):
        x, y = polar(128, 116, chance.uniform(66, 96 if index < 4 else 125), index * 137.5 + frame * 50)
        size = chance.uniform(11, 19) if index < 4 else chance.uniform(2.5, 6)
        draw_sparkle(painter, x, y, size, RAINBOW[index % 5])


_GLINTS = {Rarity.SUPER: _draw_lattice, Rarity.ULTRA: _draw_circling_light, Rarity.ULTIMATE: _draw_sparkles}


def paint_finish(painter: QPainter, card: Card, rect: QRectF, phase: float, *, blocking: bool = True) -> None:
    """Paints the finish over the card whose body is at `rect`. The phase has a period of 1."""
    if card.rarity is Rarity.COMMON:
        return
    unit = rect.width() / WIDTH
    area = _AREA.adjusted(0, 0, 0, -_EFFECTS_HEIGHT if card.effects else 0)
    target = QRectF(rect.topLeft() + area.topLeft() * unit, area.size() * unit)
    width = _texture_width(device_width(painter, rect.width()))
    scale, texture = width / WIDTH, pixmaps().get if blocking else pixmaps().request
    visible = QRectF(-phase % 1 * _PERIOD * scale, 0, _AREA.width() * scale - 1, _AREA.height() * scale - 1)
    painter.save()
    # Soft light needs no filtering, which would triple the cost.
    painter.setRenderHints(
        QPainter.RenderHint.SmoothPixmapTransform | QPainter.RenderHint.Antialiasing, False
    )
    painter.drawPixmap(target, texture(_Sheen(card.rarity, width)), visible)
    # The circling light follows a relief that a card with effects has elsewhere, or not at all.
    if card.rarity in _GLINTS and not (card.effects and card.rarity is Rarity.ULTRA):
        frame, share = divmod(phase * _GLINT_CYCLES * _GLINT_FRAMES, 1)
        opacity = painter.opacity()
        for step, strength in enumerate((1 - share, share)):
            glints = texture(_Glints(card.rarity, (int(frame) + step) % _GLINT_FRAMES, width))
            painter.setOpacity(opacity * math.sqrt(strength))
            painter.drawPixmap(target, glints, QRectF(glints.rect()))
    painter.restore()


def _texture_width(card_width: int) -> int:
    """A few sizes serve all cards, also while one grows under the pointer."""
    step = math.ceil(math.log2(card_width) * _SIZES_PER_OCTAVE)
    return min(math.ceil(2 ** (step / _SIZES_PER_OCTAVE)), _LARGEST)
