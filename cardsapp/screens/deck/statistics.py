"""A deck in figures: size, strength, mana curve and elements."""

from collections import Counter

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from cardsapp.art.fonts import body_font
from cardsapp.art.geometry import box, rounded
from cardsapp.art.icons import as_icon, draw_emblem
from cardsapp.art.paint import faded, fill, linear
from cardsapp.art.palette import CREAM, GOLD, MANA, NIGHT
from cardsapp.models.card_filter import ELEMENTS, HIGHEST_COST
from cardsapp.system.language import number, translate
from cardsapp.texts.cards import element_name
from cardsapp.ui.labels import IconLabel, Label, Role, painting, plain_tip
from cardsapp.ui.layout import STRETCH, column, row
from cardsapp.ui.theme import px, text_px
from cardsapp.widgets.card_browser.marks import CENTRE, write
from engine.career.profile import Profile
from engine.progress.curve import mana_curve
from engine.progress.decks import deck_cards, deck_strength

_LABEL_SIZE = 14


class ManaCurve(QWidget):
    """A bar for each cost, with a golden line at what the recommended curve has there."""

    def __init__(self) -> None:
        super().__init__()
        self.counts: Counter[int] = Counter()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setAccessibleName(translate("Deck", "Mana curve"))
        self.setToolTip(
            plain_tip(translate("Deck", "Cards by cost. The golden lines mark a balanced deck of 30."))
        )

    def show_costs(self, costs: list[int]) -> None:
        self.counts = Counter(min(cost, HIGHEST_COST) for cost in costs)
        self.setAccessibleDescription(
            ", ".join(f"{cost}: {count}" for cost, count in sorted(self.counts.items()))
        )
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(px(200), px(46) + 2 * text_px(_LABEL_SIZE + 2))

    def paintEvent(self, event: QPaintEvent) -> None:
        line, step, advised = text_px(_LABEL_SIZE + 2), self.width() / (HIGHEST_COST + 1), mana_curve()
        floor = self.height() - line
        unit = (floor - line) / max(*self.counts.values(), *advised.values())
        font = body_font(text_px(_LABEL_SIZE), bold=True)
        with painting(self) as p:
            for cost in range(HIGHEST_COST + 1):
                left, width, count = cost * step + px(3), step - px(6), self.counts[cost]
                fill(p, rounded(QRectF(left, line, width, floor - line), px(3)), faded(NIGHT, 0.6))
                if count:
                    bar = QRectF(left, floor - count * unit, width, count * unit)
                    fill(p, rounded(bar, px(3)), linear(0, line, 0, floor, MANA, "#2a5fd0"))
                    write(p, str(count), QRectF(left - step, 0, width + 2 * step, line), font, CREAM, CENTRE)
                if advised[cost]:
                    fill(
                        p, box(left - px(1), floor - advised[cost] * unit - px(1), width + px(2), px(2)), GOLD
                    )
                write(p, str(cost), QRectF(left - step, floor, width + 2 * step, line), font, MANA, CENTRE)


class DeckStatistics(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._size, self._strength = Label(role=Role.STRONG), Label(role=Role.STRONG)
        self.curve = ManaCurve()
        self._elements = {element: Label() for element in ELEMENTS}
        shares = row(spacing=3)
        for element, count in self._elements.items():
            shares.addWidget(IconLabel(as_icon(draw_emblem, element), 22))
            shares.addWidget(count, 1)
            count.setToolTip(plain_tip(element_name(element)))
        self.setLayout(column(row(self._size, STRETCH, self._strength), self.curve, shares, spacing=4))

    def show_deck(self, profile: Profile) -> None:
        cards = deck_cards(profile)
        self._size.setText(translate("Deck", "%n card(s)", "", len(cards)))
        self._strength.setText(
            translate("Deck", "Strength {strength}").format(strength=number(float(deck_strength(cards))))
        )
        self.curve.show_costs([card.cost for card in cards])
        for element, label in self._elements.items():
            label.setText(str(sum(element in card.elements for card in cards)))
            label.setAccessibleName(f"{element_name(element)}: {label.text()}")
