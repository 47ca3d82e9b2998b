"""The aiming arrow: small links, because one long item would repaint half the board in each frame."""

import math

from PySide6.QtCore import QLineF, QPointF
from PySide6.QtGui import QPainterPath
from PySide6.QtWidgets import QGraphicsScene

from cardsapp.board.layout import centred
from cardsapp.board.signs import paint_link
from cardsapp.board.sprite import Depth, Sprite

_MOST_LINKS, _SPACING = 12, 34
_TURN_STEP = 4  # degrees: a link is painted anew whenever it turns


class Arrow:
    def __init__(self, scene: QGraphicsScene) -> None:
        self._links = [Sprite(scene, Depth.ARROW, overhang=12) for _ in range(_MOST_LINKS)]

    def hide(self) -> None:
        for link in self._links:
            link.hide()

    def span(self, start: QPointF, tip: QPointF, colour: str) -> None:
        length = QLineF(start, tip).length()
        curve = QPainterPath(start)
        curve.quadTo((start + tip) / 2 - QPointF(0, abs(tip.x() - start.x()) * 0.14), tip)
        count = min(_MOST_LINKS, math.floor(length / _SPACING))
        for index, link in enumerate(self._links):
            if index >= count:
                link.hide()
                continue
            share = 1 - (index + 0.3 * bool(index)) / count
            at, size = curve.pointAtPercent(share), 36 - index if index else 58
            turn = -round(curve.angleAtPercent(share) / _TURN_STEP) * _TURN_STEP
            link.display(paint_link, centred(at.x(), at.y(), size, size), colour, turn)
