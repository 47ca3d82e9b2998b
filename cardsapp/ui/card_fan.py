"""A few cards, held like a hand."""

from collections.abc import Sequence

from PySide6.QtCore import QEasingCurve, QRectF, QVariantAnimation
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from cardsapp.art.cache import device_width, pixmaps
from cardsapp.art.card_stats import Stats
from cardsapp.art.cards import ASPECT, WholeCard, paint_card, paint_shadow
from cardsapp.art.paint import placed
from cardsapp.texts.cards import card_summary
from cardsapp.ui.labels import painting
from cardsapp.ui.portrait_view import repaint_as_art_arrives
from cardsapp.ui.theme import px
from engine.cards.card import Card

_DEGREES = 10
_RADIUS = 4.2  # in card widths
_NARROWEST = 50


class CardFan(QWidget):
    """A fan of cards that fills its room, with the middle one on top. Finishes follow the pointer.

    With `opening_ms` it stays unseen until its cards are drawn, and then fans out. `stats` are the values
    that the cards have in a duel.
    """

    def __init__(self, cards: Sequence[Card], opening_ms: float = 0, stats: Sequence[Stats] = ()) -> None:
        super().__init__()
        self._cards, self._stats = cards, stats
        self._spread, self._phase = 0.0 if opening_ms else 1.0, 0.3
        self._opening = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self._opening.setDuration(round(opening_ms))
        self._opening.setEasingCurve(QEasingCurve.Type.OutCubic)
        self._opening.valueChanged.connect(self._set_spread)
        self.setAccessibleName("; ".join(map(card_summary, () if stats or opening_ms else cards)))
        self.setMouseTracking(True)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        repaint_as_art_arrives(self)

    def _set_spread(self, spread: float) -> None:
        self._spread = spread
        self.update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._phase = event.position().x() / self.width()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        side = (len(self._cards) - 1) / 2
        wide, high = 1.25 + 1.56 * side, ASPECT + 0.2 + 0.09 * side**2  # the fan's room, in card widths
        width = int(min(self.width() / wide, self.height() / high))
        if width < px(_NARROWEST):
            return
        top = (self.height() - width * (high - 0.16)) / 2
        body = QRectF(-width / 2, -width * (_RADIUS + ASPECT / 2), width, width * ASPECT)
        places = sorted(enumerate(self._cards), key=lambda each: -abs(each[0] - side))
        with painting(self) as p:
            if not self._spread:
                self._open_when_drawn(p, width)
                return
            p.setOpacity(min(1, 3 * self._spread))
            for index, card in places:
                with placed(
                    p, self.width() / 2, top - body.top(), turn=(index - side) * _DEGREES * self._spread
                ):
                    paint_shadow(p, body)
                    phase, stats = (
                        self._phase + (index - side) / 9,
                        self._stats[index] if self._stats else None,
                    )
                    paint_card(p, card, body, phase=phase, stats=stats, blocking=False)

    def _open_when_drawn(self, p: QPainter, width: int) -> None:
        pictures = [WholeCard(card, device_width(p, width)) for card in self._cards]
        for picture in pictures:
            pixmaps().request(picture)
        if all(pixmaps().peek(picture) is not None for picture in pictures):
            self._opening.start()
