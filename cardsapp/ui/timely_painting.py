"""Painting pictures that have no placeholder, in a widget that is repainted when they arrive."""

from collections.abc import Callable, Hashable
from functools import cache

from attrs import frozen
from PySide6.QtCore import QObject, QRectF
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from cardsapp.art.cache import device_width, paint_picture, pixmaps
from cardsapp.art.paint import canvas
from cardsapp.art.picture import Picture

_ICON_REACH = 1.4  # in radii, for contours and the attack badge's blade


class _Arrivals(QObject):
    """Repaints the widgets whose pictures have arrived."""

    def __init__(self) -> None:
        super().__init__()
        self.waiting: dict[Picture, list[QWidget]] = {}
        pixmaps().ready.connect(self._repaint)
        pixmaps().idle.connect(self._repaint_all)

    def _repaint(self, picture: Picture) -> None:
        for widget in filter(isValid, self.waiting.pop(picture, ())):
            widget.update()

    def _repaint_all(self) -> None:
        for picture in list(self.waiting):
            self._repaint(picture)


_arrivals = cache(_Arrivals)


def paint_timely(painter: QPainter, picture: Picture, rect: QRectF, *, slow: bool = False) -> None:
    """Paints the picture, or another size of it, at once. A `slow` one that is new comes a moment later."""
    if pixmaps().peek(picture) is not None or not isinstance(widget := painter.device(), QWidget):
        paint_picture(painter, picture, rect)
        return
    awaited: set[Picture] = set()
    with pixmaps().noting(awaited):
        if not slow or pixmaps().order(picture):
            paint_picture(painter, picture, rect)
    if awaited:
        _arrivals().waiting.setdefault(picture, []).append(widget)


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
    """Paints from the cache what `draw(painter, *what, x, y, radius)` would draw."""
    reach = radius * _ICON_REACH
    icon = _Icon(draw, what, device_width(painter, 2 * reach))
    paint_timely(painter, icon, QRectF(x - reach, y - reach, 2 * reach, 2 * reach), slow=True)
