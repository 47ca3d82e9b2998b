"""Outlines. Those made from text are cached and shared, so never change a path in place."""

import math
from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainterPath, QPolygonF, QTransform

Point = tuple[float, ...]

_TENSION = 5.4
_LIMB_SAMPLES = 6


def points(text: str) -> list[Point]:
    return [tuple(map(float, word.rstrip("!").split(","))) for word in text.split()]


def oval(x: float, y: float, radius: float, radius_y: float | None = None) -> QPainterPath:
    path = QPainterPath()
    path.addEllipse(QPointF(x, y), radius, radius_y or radius)
    return path


def rounded(rect: QRectF, radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addRoundedRect(rect, radius, radius)
    return path


def box(x: float, y: float, width: float, height: float, radius: float = 0) -> QPainterPath:
    return rounded(QRectF(x, y, width, height), radius)


def polygon(corners: str | Iterable[Point], close: bool = True) -> QPainterPath:
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    listed = points(corners) if isinstance(corners, str) else corners
    path.addPolygon(QPolygonF([QPointF(corner[0], corner[1]) for corner in listed]))
    if close:
        path.closeSubpath()
    return path


def moved(
    path: QPainterPath,
    x: float = 0,
    y: float = 0,
    scale: float = 1,
    turn: float = 0,
    scale_y: float | None = None,
) -> QPainterPath:
    return QTransform().translate(x, y).rotate(turn).scale(scale, scale_y or scale).map(path)


def mirrored(path: QPainterPath, axis: float) -> QPainterPath:
    return QTransform(-1, 0, 0, 1, 2 * axis, 0).map(path)


def area(path: QPainterPath) -> float:
    """The rough area of a path of one piece."""
    rim = [path.elementAt(index) for index in range(path.elementCount())]
    return float(abs(sum(one.x * other.y - other.x * one.y for one, other in pairwise([*rim, rim[0]])))) / 2


def joined(paths: Iterable[QPainterPath]) -> QPainterPath:
    """One path, to fill in one call. Overlapping parts must wind the same way."""
    whole = QPainterPath()
    whole.setFillRule(Qt.FillRule.WindingFill)
    for path in paths:
        whole.addPath(path)
    return whole


def united(paths: Iterable[QPainterPath]) -> QPainterPath:
    """One path without overlaps, however its parts wind."""
    whole = QPainterPath()
    for path in paths:
        # Qt flattens curves to unite them, too coarsely for shapes this small.
        whole = whole.united(moved(path, scale=16))
    return moved(whole, scale=1 / 16)


def around(path: QPainterPath, count: int, x: float = 0, y: float = 0, turn: float = 0) -> QPainterPath:
    """`count` copies of the path, turned evenly about x, y."""
    return joined(moved(path, x, y, 1, turn + index * 360 / count) for index in range(count))


@lru_cache(maxsize=2048)
def shape(text: str) -> QPainterPath:
    """A closed, smooth outline through `x,y x,y! ...`, where `!` marks a sharp corner."""
    corners = [QPointF(x, y) for x, y in points(text)]
    count = len(corners)
    handles = [
        QPointF() if word.endswith("!") else (corners[(index + 1) % count] - corners[index - 1]) / _TENSION
        for index, word in enumerate(text.split())
    ]
    path = QPainterPath(corners[0])
    path.setFillRule(Qt.FillRule.WindingFill)
    for start in range(count):
        end = (start + 1) % count
        path.cubicTo(corners[start] + handles[start], corners[end] - handles[end], corners[end])
    return path


def spline(knots: list[Point], count: int) -> list[Point]:
    """`count` samples of a Catmull-Rom curve, each with its heading in radians appended."""
    last = len(knots) - 1
    samples = []
    for sample in range(count):
        position = sample / (count - 1) * last
        index = min(int(position), last - 1)
        t = position - index
        nearest = (knots[max(index - 1, 0)], knots[index], knots[index + 1], knots[min(index + 2, last)])
        samples.append(
            [
                b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * b - a - 3 * c + d))) / 2
                for a, b, c, d in zip(*nearest, strict=True)
            ]
        )
    neighbours = zip(samples[:1] + samples[:-1], samples, samples[1:] + samples[-1:], strict=True)
    return [(*at, math.atan2(after[1] - before[1], after[0] - before[0])) for before, at, after in neighbours]


@lru_cache(maxsize=2048)
def limb(text: str) -> QPainterPath:
    """A tapering tube with round ends through `x,y,radius ...`: a leg, a tail, a horn."""
    return _tube(points(text))


def _tube(knots: list[Point]) -> QPainterPath:
    samples = spline(knots, _LIMB_SAMPLES * len(knots))

    def rim(sample: Point, degrees: float) -> Point:
        x, y, radius, heading = sample
        return polar(x, y, max(radius, 0), math.degrees(heading) + degrees)

    return polygon(
        [rim(sample, -90) for sample in samples]
        + [rim(samples[-1], angle) for angle in range(-60, 90, 30)]
        + [rim(sample, 90) for sample in reversed(samples)]
        + [rim(samples[0], angle) for angle in range(120, 270, 30)]
    )


def polar(x: float, y: float, radius: float, degrees: float) -> tuple[float, float]:
    angle = math.radians(degrees)
    return x + math.cos(angle) * radius, y + math.sin(angle) * radius


def star(x: float, y: float, radius: float, inner: float, tips: int = 4, turn: float = -90) -> QPainterPath:
    return polygon(
        polar(x, y, inner if index % 2 else radius, turn + index * 180 / tips) for index in range(2 * tips)
    )


@lru_cache(maxsize=64)
def spiral(x: float, y: float, radius: float, turns: float, width: float, start: float) -> QPainterPath:
    """`width` is a share of the radius, and `start` is in degrees."""
    return _tube(
        [
            (
                *polar(x, y, radius * (0.12 + 0.88 * t), start + t * turns * 360),
                radius * width * math.sin(0.5 + t * 2.64),
            )
            for t in (index / 13 for index in range(14))
        ]
    )
