"""Cracks a card or a portrait, and breaks it along those cracks."""

import math
from functools import partial
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QBrush, QPainter, QPainterPath, QTransform

from cardsapp.art.geometry import joined, moved, points, polygon
from cardsapp.art.paint import faded, fill, stroke
from cardsapp.board.animation.stamps import Stamp, StampItem, Stamps
from cardsapp.board.animator import SETTLE

# In shares of the whole. Each crack runs from the heart over a bend to the rim, clockwise.
_HEART = (0.04, -0.06)
_BENDS = points("-.16,-.27 .12,-.25 .2,-.2 .3,.03 .17,.25 -.02,.2 -.27,.17 -.2,-.03")
_RIM = points("-.58,-.55 .04,-.55 .58,-.55 .58,-.05 .58,.55 -.15,.55 -.58,.55 -.58,.06")
_CRACKS = list(zip(_BENDS, _RIM, strict=True))


def _pieces(width: float, height: float) -> list[QPainterPath]:
    """Every other wedge breaks in two."""
    pieces = []
    for index, ((bend, end), (next_bend, next_end)) in enumerate(pairwise([*_CRACKS, _CRACKS[0]])):
        outer = [bend, end, next_end, next_bend]
        pieces += [[_HEART, bend, next_bend], outer] if index % 2 else [[_HEART, *outer]]
    return [moved(polygon(piece), scale=width, scale_y=height) for piece in pieces]


def _paint_cracks(p: QPainter, width: int, height: int, colour: str) -> None:
    reach = 0.62 if width == height else 0.84
    lines = joined(polygon([_HEART, bend, (x * reach, y * reach)], close=False) for bend, (x, y) in _CRACKS)
    cracks = moved(lines, scale=width, scale_y=height)
    stroke(p, cracks, faded(colour, 0.75), 10)
    stroke(p, cracks, "white", 3.5)


def crack(stamps: Stamps, rect: QRectF, colour: str, seconds: float) -> None:
    def step(item: StampItem, t: float) -> None:
        item.put(rect.center(), 0.4 + 0.6 * SETTLE(min(1, 2 * t)))

    if stamps.may_move:
        width, height = round(rect.width()), round(rect.height())
        stamps.show(stamps.of(_paint_cracks, width + 12, height + 12, width, height, colour), seconds, step)


def shatter(
    stamps: Stamps, whole: Stamp, rect: QRectF, colour: str, push: QPointF, seconds: float = 0.8
) -> None:
    """`whole` is the picture of what lies in `rect`. The shards' edges glow, and they fly with `push`."""
    texture = QBrush(whole.pixmap)
    shift = -whole.pixmap.width() / 2, -whole.pixmap.height() / 2
    texture.setTransform(QTransform.fromScale(1 / whole.density, 1 / whole.density).translate(*shift))
    pieces = _pieces(rect.width(), rect.height())
    bounds = [piece.boundingRect() for piece in pieces]

    def paint(piece: QPainterPath, p: QPainter) -> None:
        p.translate(-piece.boundingRect().center())
        fill(p, piece, texture)
        p.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
        stroke(p, piece, colour, 5)

    def step(items: list[StampItem], t: float) -> None:
        out = SETTLE(t)
        for index, (item, each) in enumerate(zip(items, bounds, strict=True)):
            whim = math.sin(index * 12.9)
            offset = each.center() * (1 + (1.5 + 0.6 * whim) * out) + push * out + QPointF(0, 170 * t * t)
            item.put(rect.center() + offset, 1.1 - 0.35 * t, 150 * whim * t, min(1, 2.5 * (1 - t)))

    shards = [
        stamps.once(partial(paint, piece), each.width() + 2, each.height() + 2)
        for piece, each in zip(pieces, bounds, strict=True)
    ]
    stamps.run(shards, seconds, step)
