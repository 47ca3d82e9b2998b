"""The dialog that lists what is left in the own draw pile, and what both players have spent."""

from collections.abc import Iterable

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from cardsapp.art.badges import Badge, draw_badge
from cardsapp.art.geometry import rounded
from cardsapp.art.icons import draw_emblem
from cardsapp.art.lettering import draw_text
from cardsapp.art.paint import faded, fill, linear, saved, stroke
from cardsapp.art.palette import CREAM, PALETTES
from cardsapp.input.actions import Action
from cardsapp.models.duel_lists import VALUE_ROLE, CardRowModel, Index
from cardsapp.system.language import translate
from cardsapp.texts.cards import card_name
from cardsapp.ui.dialog import Choice, Dialog
from cardsapp.ui.labels import Label, Role
from cardsapp.ui.layout import column, row
from cardsapp.ui.theme import text_px
from engine.cards.card import Card
from engine.duel.state import Player
from engine.duel.view import Shown, View, show_card

_LINE_HEIGHT = 30


class _CardStrip(QStyledItemDelegate):
    """Paints a card as one line: cost, name, elements, attack and life."""

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(text_px(120), text_px(_LINE_HEIGHT))

    def paint(self, p: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        shown: Shown = index.data(VALUE_ROLE)
        assert shown.card
        unit = option.rect.height() / _LINE_HEIGHT
        width, palette = option.rect.width() / unit, PALETTES[shown.card.elements[0]]
        plate = rounded(QRectF(1, -13, width - 3, 26), 7)
        with saved(p):
            p.setRenderHint(QPainter.RenderHint.Antialiasing)
            p.translate(option.rect.left(), QRectF(option.rect).center().y())
            p.scale(unit, unit)
            fill(p, plate, linear(0, 0, width, 0, faded(palette.mid, 0.55), faded(palette.top, 0.7)))
            if option.state & QStyle.StateFlag.State_HasFocus:
                stroke(p, plate, CREAM, 1.5)
            draw_badge(p, Badge.COST, shown.cost, 16, 0, 11)
            draw_badge(p, Badge.ATTACK, shown.attack, width - 45, 0, 10)
            draw_badge(p, Badge.LIFE, shown.life, width - 18, 0, 11)
            right = width - 70
            for element in reversed(shown.card.elements):
                draw_emblem(p, element, right, 0, 7)
                right -= 16
            draw_text(p, card_name(shown.card), 33, 0, 16, align=0, fit=right - 29)


class PilesDialog(Dialog):
    def __init__(self, view: View) -> None:
        own, other = view.own, view.other
        by_cost = sorted(own.deck, key=lambda card: (own.perks.cost(card), card.attack, card.life))
        piles = (
            (translate("Piles", "Your draw pile: {count}"), own, by_cost),
            (translate("Piles", "Spent by you: {count}"), own, own.spent[::-1]),
            (translate("Piles", "Spent by the opponent: {count}"), other, other.spent[::-1]),
        )
        self.lists = [_pile(title.format(count=len(cards)), owner, cards) for title, owner, cards in piles]
        columns = (
            (column(Label(each.accessibleName(), wrap=True, centred=True), (each, 1), spacing=6), 1)
            for each in self.lists
        )
        note = translate(
            "Piles", "The pile is listed by cost, not in its order. Spent cards died or were discarded."
        )
        super().__init__(
            translate("Piles", "Cards left and spent"),
            column((row(*columns), 1), Label(note, Role.SMALL, wrap=True, centred=True)),
            [Choice(translate("Board", "Close"))],
            width=900,
            height=470,
        )
        self.first_focus = self.lists[0]

    def handle_action(self, action: Action) -> bool:
        if action is Action.PILES:
            self.back()
        return action is Action.PILES


def _pile(title: str, owner: Player, cards: Iterable[Card]) -> QWidget:
    lines = QListView()
    model = CardRowModel(lines)
    model.reset(show_card(owner, card) for card in cards)
    lines.setAccessibleName(title)
    lines.setModel(model)
    lines.setItemDelegate(_CardStrip(lines))
    lines.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    lines.setCurrentIndex(model.index(0))
    return lines
