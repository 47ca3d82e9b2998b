"""Designing a card: the choices, the card that they give, and its cost and price term by term."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QLayout, QLineEdit, QSlider, QWidget

from cardsapp.art.badges import Badge, draw_badge, draw_dust, draw_mana_gem
from cardsapp.art.icons import as_icon, draw_emblem, draw_keyword
from cardsapp.art.ornaments import Tone
from cardsapp.audio.sounds import Sound
from cardsapp.game import Game
from cardsapp.i18n import number, translate
from cardsapp.models.card_filter import ELEMENTS
from cardsapp.models.card_list import Entry
from cardsapp.screens.browser.changes import attempt, obstacle
from cardsapp.screens.browser.detail import CardStand
from cardsapp.texts.cards import element_name, keyword_explanation, keyword_name
from cardsapp.ui.buttons import Button, Chip
from cardsapp.ui.labels import IconLabel, Label, Panel, Role
from cardsapp.ui.layout import STRETCH, add, clear, column, grid, row, sized
from engine.cards.card import BASE_ATTACKS, BASE_LIVES, Card
from engine.cards.keywords import Keyword
from engine.progress import workshop
from engine.progress.names import LONGEST_NAME


class _Value(QSlider):
    def __init__(self, name: str, badge: Badge, values: range, start: int) -> None:
        super().__init__(
            Qt.Orientation.Horizontal, minimum=values[0], maximum=values[-1], value=start, pageStep=1
        )
        self.setAccessibleName(name)
        self._badge = badge
        self.sign = IconLabel(QIcon(), 42)
        self.valueChanged.connect(self._show)
        self._show()

    def _show(self) -> None:
        self.sign.set_icon(as_icon(draw_badge, self._badge, self.value()))


class _Sum(QWidget):
    """Terms, one a line, and what they come to."""

    def __init__(self, name: str, icon: QIcon) -> None:
        super().__init__()
        self._terms, self._total = column(spacing=1), Label(role=Role.NUMBER)
        total = row(Label(name, Role.HEADING), STRETCH, IconLabel(icon, 26), self._total, spacing=4)
        self.setLayout(column(total, self._terms, spacing=3))

    def show_sum(self, terms: Sequence[tuple[str, int]], total: int) -> None:
        clear(self._terms)
        for place, (name, amount) in enumerate(terms):
            figure = Label(("+" if place else "") + number(amount), Role.STRONG)
            add(self._terms, row((Label(name, Role.MUTED, wrap=True), 1), figure))
        self._total.setText(number(total))


class Designer(QWidget):
    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game = game
        self.name = QLineEdit(maxLength=LONGEST_NAME, placeholderText=translate("Workshop", "Name your card"))
        self.name.setAccessibleName(translate("Workshop", "Name"))
        self.elements = {
            each: Chip(
                element_name(each),
                self._refresh,
                icon=as_icon(draw_emblem, each),
                checked=False,
                size=22,
                icon_only=True,
            )
            for each in ELEMENTS
        }
        self.attack = _Value(translate("Workshop", "Attack"), Badge.ATTACK, BASE_ATTACKS, 3)
        self.life = _Value(translate("Workshop", "Life"), Badge.LIFE, BASE_LIVES, 3)
        self.keywords = {
            each: Chip(keyword_name(each), self._refresh, icon=as_icon(draw_keyword, each), checked=False)
            for each in Keyword
        }
        self.stand = CardStand(game, blocking=True)
        self._cost = _Sum(translate("Workshop", "Mana cost"), as_icon(draw_mana_gem))
        self._price = _Sum(translate("Workshop", "Price"), as_icon(draw_dust))
        self._verdict = Label(role=Role.SMALL, wrap=True, centred=True)
        self.create_button = Button(translate("Workshop", "Create"), self._create, Tone.GOLD, size=18)
        bill = column(self._cost, STRETCH, self._price, STRETCH, self._verdict, self.create_button)
        form, receipt = Panel(self._form(), padding=16), Panel(bill, padding=16)
        self.setLayout(row(sized(form, 450), (self.stand, 1), sized(receipt, 350), spacing=14))
        for change in (
            self.name.textChanged,
            self.attack.valueChanged,
            self.life.valueChanged,
            game.profile.changed,
        ):
            change.connect(self._refresh)
        self._refresh()

    def _form(self) -> QLayout:
        values = grid(
            *(
                (Label(each.accessibleName(), Role.HEADING), each, each.sign)
                for each in (self.attack, self.life)
            ),
            spacing=8,
        )
        keywords = grid(
            *(
                (chip, Label(keyword_explanation(each), Role.SMALL, wrap=True))
                for each, chip in self.keywords.items()
            ),
            spacing=8,
        )
        keywords.setColumnStretch(1, 1)
        return column(
            row(Label(self.name.accessibleName(), Role.HEADING), (self.name, 1)),
            STRETCH,
            Label(translate("Workshop", "Elements"), Role.HEADING),
            row(*self.elements.values(), spacing=6),
            STRETCH,
            values,
            STRETCH,
            Label(translate("Workshop", "Keywords"), Role.HEADING),
            keywords,
            spacing=6,
        )

    @property
    def card(self) -> Card:
        return workshop.sketch(
            [element for element, chip in self.elements.items() if chip.isChecked()],
            self.attack.value(),
            self.life.value(),
            [keyword for keyword, chip in self.keywords.items() if chip.isChecked()],
            self.name.text(),
        )

    def _refresh(self) -> None:
        card = self.card
        quote, further = workshop.quote(card), translate("Workshop", "Further elements")
        values = translate("Workshop", "Attack {attack}, life {life}").format(
            attack=card.attack, life=card.life
        )
        keywords = [(keyword_name(keyword), cost) for keyword, cost in quote.keyword_costs]
        self._cost.show_sum([(values, quote.stat_cost), *keywords, (further, quote.elements_cost)], card.cost)
        value = translate("Workshop", "Twice the card value of {value}").format(value=number(card.value))
        self._price.show_sum([(value, quote.value_price), (further, quote.elements_price)], quote.price)
        self.stand.show_entry(Entry(card))
        refusal = obstacle(self._game, partial(workshop.design, card=card))
        self.create_button.set_refusal(refusal)
        self._verdict.setText(refusal or translate("Workshop", "It joins your collection as a Common."))

    def _create(self) -> None:
        card = self.card
        if attempt(self._game, partial(workshop.design, card=card), Sound.UPGRADE):
            self._verdict.setText(
                translate("Workshop", "“{name}” is in your collection now.").format(name=card.name)
            )
            self.stand.celebrate()
