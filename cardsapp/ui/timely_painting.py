"""Painting pictures that have no placeholder, without letting a screenful of new ones delay the frame."""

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

_ICON_REACH = 1.4  # in radii, for contours and the attack badge's blade


class _Frames(QObject):
    """Knows where frames end, and repaints the widgets whose pictures have arrived."""

    def __init__(self) -> None:
        super().__init__()
        self.waiting: dict[Picture, list[QWidget]] = {}
        self.under_way = QTimer(self, singleShot=True, interval=0)  # active until the frame has ended
        pixmaps().ready.connect(self._repaint)
        pixmaps().idle.connect(self._repaint_all)

    def _repaint(self, picture: Picture) -> None:
        for widget in filter(isValid, self.waiting.pop(picture, ())):
            widget.update()

    def _repaint_all(self) -> None:
        for picture in list(self.waiting):
            self._repaint(picture)


_frames = cache(_Frames)


def paint_timely(painter: QPainter, picture: Picture, rect: QRectF, *, slow: bool = False) -> None:
    """At once if the frame has time left and the picture is not `slow`, or else a moment later."""
    if pixmaps().peek(picture) is not None or not isinstance(widget := painter.device(), QWidget):
        paint_picture(painter, picture, rect)
        return
    frames, awaited = _frames(), set[Picture]()
    if not frames.under_way.isActive():
        pixmaps().begin_frame()
        frames.under_way.start()
    with pixmaps().sparing(awaited):
        if not slow or pixmaps().order(picture):
            paint_picture(painter, picture, rect)
    if awaited:
        frames.waiting.setdefault(picture, []).append(widget)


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
