"""Widgets that show a portrait or a fan of cards. Their art is drawn in the background."""

from collections.abc import Sequence

from PySide6.QtCore import QEasingCurve, QObject, QRectF, QVariantAnimation
from PySide6.QtGui import QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from cardsapp.art.cache import pixmaps
from cardsapp.art.cards import ASPECT, paint_card, paint_shadow
from cardsapp.art.paint import placed
from cardsapp.art.portraits import Portrait, paint_portrait
from cardsapp.ui.labels import painting
from cardsapp.ui.layout import sized
from engine.cards.card import Card

_FAN_DEGREES = 10
_FAN_RADIUS = 4.2  # in card widths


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


class CardFan(QWidget):
    """As large as there is room, with the middle card on top. The finishes follow the pointer."""

    def __init__(self, cards: Sequence[Card]) -> None:
        super().__init__()
        self._cards = cards
        self._spread, self._phase = 1.0, 0.3
        self._opening = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self._opening.setEasingCurve(QEasingCurve.Type.OutCubic)
        self._opening.valueChanged.connect(self._set_spread)
        self.setMouseTracking(True)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        repaint_as_art_arrives(self)

    def fan_out(self, milliseconds: float) -> None:
        if milliseconds:
            self._spread = 0
            self._opening.setDuration(round(milliseconds))
            self._opening.start()

    def _set_spread(self, spread: float) -> None:
        self._spread = spread
        self.update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._phase = event.position().x() / self.width()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        side = (len(self._cards) - 1) / 2
        wide, high = 1.25 + 1.56 * side, ASPECT + 0.2 + 0.09 * side**2  # the fan's room, in card widths
        width = min(self.width() / wide, self.height() / high)
        top = (self.height() - width * (high - 0.16)) / 2
        body = QRectF(-width / 2, -width * (_FAN_RADIUS + ASPECT / 2), width, width * ASPECT)
        places = [(index - side, card) for index, card in enumerate(self._cards)]
        with painting(self) as p:
            for place, card in sorted(places, key=lambda each: -abs(each[0])):
                with placed(p, self.width() / 2, top - body.top(), turn=place * _FAN_DEGREES * self._spread):
                    paint_shadow(p, body)
                    paint_card(p, card, body, phase=self._phase + place / 9, blocking=False)
