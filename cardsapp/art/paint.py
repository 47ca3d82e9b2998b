"""Colours, gradients and the few strokes that everything is drawn with."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QConicalGradient,
    QGradient,
    QImage,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPen,
    QRadialGradient,
)

from cardsapp.art.geometry import oval
from cardsapp.art.palette import BRIGHT_GOLD_FOIL

Colour = str | QColor
Paint = Colour | QBrush
Stop = Colour | tuple[float, Colour]
Blend = QPainter.CompositionMode

_STRIP_PIXELS = 250_000
_SOLID = Qt.PenStyle.SolidLine
_ROUND_CAP = Qt.PenCapStyle.RoundCap
_ROUND_JOIN = Qt.PenJoinStyle.RoundJoin


def faded(colour: Colour, alpha: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(result.alphaF() * min(max(alpha, 0), 1))
    return result


def mix(first: Colour, second: Colour, share: float) -> QColor:
    """`share` is how much of the second colour goes in."""
    one, other = QColor(first).rgba(), QColor(second).rgba()
    blended = 0
    for shift in (0, 8, 16, 24):
        start, end = one >> shift & 255, other >> shift & 255
        blended |= round(start + (end - start) * share) << shift
    return QColor.fromRgba(blended)


def linear(x1: float, y1: float, x2: float, y2: float, *stops: Stop) -> QBrush:
    return with_stops(QLinearGradient(x1, y1, x2, y2), stops)


def radial(x: float, y: float, radius: float, *stops: Stop) -> QBrush:
    return with_stops(QRadialGradient(x, y, radius), stops)


def conical(x: float, y: float, angle: float, *stops: Stop) -> QBrush:
    return with_stops(QConicalGradient(x, y, angle), stops)


def with_stops(gradient: QGradient, stops: Sequence[Stop]) -> QBrush:
    """Stops without a position are spread evenly."""
    for index, stop in enumerate(stops):
        position, colour = stop if isinstance(stop, tuple) else (index / max(len(stops) - 1, 1), stop)
        gradient.setColorAt(position, QColor(colour))
    return QBrush(gradient)


def gold_foil(rect: QRectF) -> QBrush:
    return linear(rect.left(), rect.top(), rect.right(), rect.bottom(), *BRIGHT_GOLD_FOIL)


def as_brush(paint: Paint) -> QBrush:
    return paint if isinstance(paint, QBrush) else QBrush(QColor(paint))


def fill(painter: QPainter, path: QPainterPath, paint: Paint) -> None:
    painter.fillPath(path, as_brush(paint))


def fill_in_strips(painter: QPainter, rect: QRectF, paint: Paint) -> None:
    """Fills a large area in strips, for at 4K a single fill would hold the GIL for more than a frame."""
    transform, brush = painter.transform(), as_brush(paint)
    pixels = transform.mapRect(rect)
    count = 1 if transform.isRotating() else 1 + int(pixels.width() * pixels.height() / _STRIP_PIXELS)
    edges = [rect.top() + rect.height() * index / count for index in range(count + 1)]
    with saved(painter):
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)  # or the seams would show
        for top, bottom in pairwise(edges):
            painter.fillRect(QRectF(rect.left(), top, rect.width(), bottom - top), brush)


def stroke(painter: QPainter, path: QPainterPath, paint: Paint, width: float) -> None:
    painter.strokePath(path, QPen(as_brush(paint), width, _SOLID, _ROUND_CAP, _ROUND_JOIN))


def glow(painter: QPainter, x: float, y: float, radius: float, colour: Colour, alpha: float = 1) -> None:
    light = radial(x, y, radius, faded(colour, alpha), (0.4, faded(colour, alpha * 0.36)), faded(colour, 0))
    fill(painter, oval(x, y, radius), light)


def emboss(painter: QPainter, path: QPainterPath, paint: Paint, depth: float = 1.2) -> None:
    fill(painter, path.translated(depth, depth * 1.2), "#d92a1604")
    fill(painter, path.translated(-depth * 0.6, -depth * 0.7), "#fffbe0")
    fill(painter, path, paint)


@contextmanager
def saved(painter: QPainter) -> Iterator[None]:
    painter.save()
    try:
        yield
    finally:
        painter.restore()


@contextmanager
def placed(painter: QPainter, x: float, y: float, scale: float = 1, turn: float = 0) -> Iterator[None]:
    """Moves the origin to x, y inside the `with` block."""
    with saved(painter):
        painter.translate(x, y)
        painter.rotate(turn)
        painter.scale(scale, scale)
        yield


@contextmanager
def canvas(
    width: float, height: float, scale: float = 1, *, opaque: bool = False
) -> Iterator[tuple[QImage, QPainter]]:
    """An empty image of `width` by `height` units, at `scale` pixels a unit. Opaque ones blit faster."""
    layout = QImage.Format.Format_RGB32 if opaque else QImage.Format.Format_ARGB32_Premultiplied
    image = QImage(max(1, round(width * scale)), max(1, round(height * scale)), layout)
    if not opaque:
        image.fill(0)
    painter = QPainter(image)
    try:
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        painter.scale(scale, scale)
        yield image, painter
    finally:
        painter.end()
