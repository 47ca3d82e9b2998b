"""Panels, button plates and halos."""

from enum import Enum

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from cardsapp.art.fonts import Face
from cardsapp.art.geometry import polygon, rounded, star
from cardsapp.art.lettering import draw_text
from cardsapp.art.paint import Colour, faded, fill, gold_foil, linear, mix, stroke
from cardsapp.art.palette import CREAM, GOLD, MUTED, NIGHT

_DISABLED = ("#2e2a3c", "#1b1826")


class Tone(Enum):
    """A plate's colours at the top and the bottom, and that of its label."""

    GOLD = ("#ffe9a0", "#d08a24", "#2a1604")
    PLAIN = ("#3c2f5c", "#1c1530", CREAM)
    GREEN = ("#25773f", "#10442a", "#ffffff")
    RED = ("#a03848", "#4a1220", "#ffffff")
    VIOLET = ("#6a44a0", "#2c1a54", CREAM)


def draw_halo(
    painter: QPainter, path: QPainterPath, colour: Colour, reach: float, alpha: float = 0.6, steps: int = 8
) -> None:
    """A cheap blur along the outline: stacked translucent strokes."""
    veil = faded(colour, alpha * 4 / 3 / steps)
    for step in range(1, steps + 1):
        stroke(painter, path, veil, 2 * reach * step / steps)


def draw_panel(
    painter: QPainter, rect: QRectF, title: str = "", *, radius: float = 14, shadow: bool = True
) -> None:
    panel = rounded(rect, radius)
    if shadow:
        draw_halo(painter, panel.translated(0, 4), "black", 12, 0.45, steps=5)
    fill(painter, panel, linear(0, rect.top(), 0, rect.bottom(), "#f2271d3a", "#f2141022"))
    stroke(painter, panel, faded(GOLD, 0.55), 1.5)
    if title:
        middle = rect.center().x()
        fill(painter, star(middle, rect.top(), 8, 3.5), GOLD)
        draw_text(painter, title, middle, rect.top() + 27, 19, GOLD, Face.TITLE, fit=rect.width() - 24)


def plate_outline(rect: QRectF) -> QPainterPath:
    cut = min(rect.height() * 0.36, rect.width() * 0.25)
    left, right, top, bottom, middle = rect.left(), rect.right(), rect.top(), rect.bottom(), rect.center().y()
    return polygon(
        [
            (left, middle),
            (left + cut, top),
            (right - cut, top),
            (right, middle),
            (right - cut, bottom),
            (left + cut, bottom),
        ]
    )


def draw_plate(
    painter: QPainter,
    rect: QRectF,
    tone: Tone = Tone.PLAIN,
    *,
    hover: bool = False,
    pressed: bool = False,
    enabled: bool = True,
) -> None:
    """A hexagonal button without its label."""
    light, dark = (QColor(colour) for colour in (tone.value[:2] if enabled else _DISABLED))
    if enabled and pressed:
        light, dark = dark, mix(light, dark, 0.4)
    elif enabled and hover:
        light, dark = light.lighter(112), mix(dark, light, 0.45)
    plate = plate_outline(rect)
    stroke(painter, plate.translated(0, 0 if pressed else 1), NIGHT, 6)
    middle = ((0.48, mix(light, dark, 0.35)), (0.52, mix(light, dark, 0.6)))
    fill(painter, plate, linear(0, rect.top(), 0, rect.bottom(), light, *middle, dark))
    if enabled:
        stroke(painter, plate, "#fff3c0" if hover else gold_foil(rect), min(2.5, rect.height() / 18))
    else:
        stroke(painter, plate, "#5a5470", 1.5)


def plate_ink(tone: Tone, enabled: bool = True) -> str:
    return tone.value[2] if enabled else MUTED
