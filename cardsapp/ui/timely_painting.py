"""Painting pictures that have no placeholder, without letting a screenful of new ones delay the frame."""

import time
from collections.abc import Callable, Hashable
from functools import cache

from attrs import frozen
from PySide6.QtCore import QObject, QRectF, QTimer
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from cardsapp.art.cache import device_width, paint_picture, pixmaps
from cardsapp.art.paint import canvas
from cardsapp.art.picture import Picture

_SECONDS_A_FRAME = 0.003
_ICON_REACH = 1.4  # in radii, for contours and the attack badge's blade


class _Frames(QObject):
    """Counts what this frame has spent on new pictures, and repaints the widgets that wait for the others."""

    def __init__(self) -> None:
        super().__init__()
        self.spent = 0.0
        self.waiting: dict[Picture, list[QWidget]] = {}
        self._ended = QTimer(self, singleShot=True, interval=0)
        self._ended.timeout.connect(self._end)
        pixmaps().ready.connect(self._repaint)

    def render(self, picture: Picture) -> None:
        began = time.thread_time()
        pixmaps().get(picture)
        self.spent += time.thread_time() - began
        self._ended.start()

    def _end(self) -> None:
        self.spent = 0.0

    def _repaint(self, picture: Picture) -> None:
        for widget in filter(isValid, self.waiting.pop(picture, ())):
            widget.update()
        if not pixmaps().busy:  # the worker drops old orders, which have to be given again
            for picture in list(self.waiting):
                self._repaint(picture)


_frames = cache(_Frames)


def paint_timely(painter: QPainter, picture: Picture, rect: QRectF, *, slow: bool = False) -> None:
    """At once if the frame has time left and the picture is not `slow`, or else a moment later."""
    widget, frames = painter.device(), _frames()
    if isinstance(widget, QWidget) and pixmaps().peek(picture) is None:
        if slow or frames.spent > _SECONDS_A_FRAME:
            frames.waiting.setdefault(picture, []).append(widget)
            if other_size := pixmaps().order(picture):
                painter.drawPixmap(rect, other_size, QRectF(other_size.rect()))
            return
        frames.render(picture)
    paint_picture(painter, picture, rect)


@frozen
class _Icon(Picture):
    draw: Callable[..., None]
    what: tuple[Hashable, ...]
    size: int

    @property
    def subject(self) -> Hashable:
        return self.draw, self.what

    def render(self) -> QImage:
        reach = 10 * _ICON_REACH
        with canvas(2 * reach, 2 * reach, self.size / reach / 2) as (image, painter):
            self.draw(painter, *self.what, reach, reach, 10)
        return image


def paint_icon(
    painter: QPainter,
    draw: Callable[..., None],
    what: tuple[Hashable, ...],
    x: float,
    y: float,
    radius: float,
) -> None:
    """Like `draw(painter, *what, x, y, radius)`, from the cache."""
    reach = radius * _ICON_REACH
    icon = _Icon(draw, what, device_width(painter, 2 * reach))
    paint_timely(painter, icon, QRectF(x - reach, y - reach, 2 * reach, 2 * reach))
