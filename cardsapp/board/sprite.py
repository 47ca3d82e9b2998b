"""The base of the board's items, and the order in which they are stacked."""

from collections.abc import Callable
from enum import IntEnum
from typing import Concatenate, ParamSpec

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsRectItem, QGraphicsScene, QStyleOptionGraphicsItem, QWidget

from cardsapp.art.cache import pixmaps
from cardsapp.art.picture import Picture

_Details = ParamSpec("_Details")


class Depth(IntEnum):
    """The cards of a row add their position, as a fraction."""

    FIELD = 0
    PANELS = 1
    ROWS = 2
    HEROES = 3
    HAND = 4
    RAISED = 5
    VEIL = 6
    LIGHT = 7
    FLYING = 8
    ARROW = 9
    MARKS = 10
    PREVIEW = 11
    SPARKS = 12
    CAPTIONS = 13
    BANNER = 14


class CachedItem(QGraphicsRectItem):
    """Qt keeps it as a pixmap of the screen's own resolution, so a frame blits it without entering Python."""

    def __init__(self, scene: QGraphicsScene, depth: Depth) -> None:
        super().__init__()
        self.awaited: set[Picture] = set()  # being drawn in the background
        self.setPen(Qt.PenStyle.NoPen)
        self.setCacheMode(self.CacheMode.DeviceCoordinateCache)
        self.setZValue(depth)
        self.hide()
        scene.addItem(self)

    def paint(self, p: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None) -> None:
        p.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        with pixmaps().noting(self.awaited):
            self.draw(p)

    def draw(self, p: QPainter) -> None:
        raise NotImplementedError


class Sprite(CachedItem):
    """Shows what a function paints into a rectangle, and repaints only when the arguments change."""

    def __init__(self, scene: QGraphicsScene, depth: Depth, overhang: float = 20) -> None:
        super().__init__(scene, depth)
        self._overhang = overhang
        self.details: tuple[object, ...] = ()
        self._content: object = None
        self._draw: Callable[[QPainter], None] | None = None

    def display(
        self,
        paint: Callable[Concatenate[QPainter, QRectF, _Details], None],
        rect: QRectF,
        /,
        *details: _Details.args,
        **named: _Details.kwargs,
    ) -> None:
        local = QRectF(-rect.width() / 2, -rect.height() / 2, rect.width(), rect.height())
        if (content := (paint, local, details, named)) != self._content:
            self._content, self.details = content, details
            self._draw = lambda p: paint(p, local, *details, **named)
            self.setRect(local.adjusted(-self._overhang, -self._overhang, self._overhang, self._overhang))
            self.update()
        self.setPos(rect.center())
        self.show()

    def draw(self, p: QPainter) -> None:
        if self._draw:
            self._draw(p)
