"""A deck in figures: size, strength, mana curve and elements."""

from PySide6.QtWidgets import QWidget

from cardsapp.art.icons import Glyph, as_icon, draw_emblem, draw_glyph
from cardsapp.models.card_filter import ELEMENTS
from cardsapp.system.language import number, translate
from cardsapp.texts.cards import element_name
from cardsapp.ui.labels import IconLabel, Label, Role, set_tool_tip
from cardsapp.ui.layout import STRETCH, column, row
from cardsapp.widgets.mana_curve import ManaCurve
from engine.career.profile import Profile
from engine.progress.decks import MOST_LEGENDS, count_legends, deck_cards, deck_strength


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
            set_tool_tip(count, element_name(element))
        self._legends = Label()
        shares.addWidget(IconLabel(as_icon(draw_glyph, Glyph.LEGEND), 22))
        shares.addWidget(self._legends)
        set_tool_tip(self._legends, translate("Browser", "Legends"))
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
        self._legends.setText(f"{count_legends(cards)}/{MOST_LEGENDS}")
        self._legends.setAccessibleName(translate("Browser", "Legends") + f": {self._legends.text()}")
