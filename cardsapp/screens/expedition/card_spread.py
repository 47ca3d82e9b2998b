"""A few cards laid out so that each can be read."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from cardsapp.art.cards import ASPECT, paint_back, paint_shadow
from cardsapp.art.paint import placed
from cardsapp.models.card_list import CardEntry
from cardsapp.texts.cards import card_summary
from cardsapp.ui.labels import painting
from cardsapp.ui.portrait_view import repaint_as_art_arrives
from cardsapp.ui.theme import px
from cardsapp.widgets.card_browser.marks import paint_entry
from cardsapp.widgets.card_browser.motion import between
from engine.cards.card import Card

_CELL = 1.11  # in card widths, for the badges that stand out
_WIDEST = 170


def spread(count: int, room: QRectF, widest: float = _WIDEST) -> list[QRectF]:
    """The bodies of the cards, in as many columns as make them largest. The short row is the first."""

    def width_in(columns: int) -> int:
        across, down = room.width() / columns / _CELL, room.height() / -(-count // columns) / (ASPECT + 0.11)
        return max(1, int(min(across, down, px(widest))))

    if not count:
        return []
    columns = max(range(count, 0, -1), key=width_in)
    width, rows = width_in(columns), -(-count // columns)
    bodies = []
    for line in range(rows):
        length = columns if line else count - columns * (rows - 1)
        for place in range(length):
            x = room.center().x() + (place - (length - 1) / 2) * width * _CELL
            y = room.center().y() + (line - (rows - 1) / 2) * width * (ASPECT + 0.11)
            bodies.append(QRectF(round(x - width / 2), round(y - width * ASPECT / 2), width, width * ASPECT))
    return bodies


def paint_turning(p: QPainter, card: Card, body: QRectF, turned: float = 1, phase: float = 0.3) -> None:
    """`turned` runs from 0, face down, to 1."""
    with placed(p, body.center().x(), body.center().y(), 1 + 0.1 * math.sin(math.pi * turned) * (turned < 1)):
        p.scale(max(0.02, abs(math.cos(math.pi * turned))), 1)
        centred = body.translated(-body.center())
        paint_shadow(p, centred)
        if turned < 0.5:
            paint_back(p, centred)
        else:
            paint_entry(p, CardEntry(card), centred, phase)


def paint_spread(
    p: QPainter, cards: Sequence[Card], room: QRectF, dealt: float = 1, phase: float = 0.3
) -> None:
    """The cards turn over one after another while `dealt` runs from 0 to 1."""
    for place, (card, body) in enumerate(zip(cards, spread(len(cards), room), strict=True)):
        start = 0.5 * place / len(cards)
        paint_turning(p, card, body, between(start, start + 0.5, dealt), phase)


class CardSpread(QWidget):
    def __init__(self, cards: Sequence[Card] = (), widest: float = _WIDEST) -> None:
        super().__init__()
        self._widest = widest
        self.show_cards(cards)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        repaint_as_art_arrives(self)

    def show_cards(self, cards: Sequence[Card]) -> None:
        self.cards = cards
        self.setAccessibleName("; ".join(map(card_summary, cards)))
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(px(60), px(60))

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as p:
            bodies = spread(len(self.cards), QRectF(self.rect()), self._widest)
            for card, body in zip(self.cards, bodies, strict=True):
                paint_turning(p, card, body)
