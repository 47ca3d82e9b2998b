"""Widgets whose art is drawn in the background."""

from PySide6.QtCore import QObject, QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from cardsapp.art.cache import pixmaps
from cardsapp.art.portraits import Portrait, paint_portrait
from cardsapp.ui.labels import painting
from cardsapp.ui.layout import sized


class _Repainter(QObject):
    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget)
        self._widget = widget
        pixmaps().ready.connect(self._repaint)

    def _repaint(self) -> None:
        self._widget.update()


def repaint_as_art_arrives(widget: QWidget) -> None:
    _Repainter(widget)


class PortraitView(QWidget):
    def __init__(self, portrait: Portrait, size: float) -> None:
        super().__init__()
        self._portrait = portrait
        sized(self, size, size)
        repaint_as_art_arrives(self)

    def set_portrait(self, portrait: Portrait) -> None:
        self._portrait = portrait
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as p:
            paint_portrait(p, self._portrait, QRectF(self.rect()), blocking=False)
