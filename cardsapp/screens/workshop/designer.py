"""Designing a card: the choices, the card that they give, and its cost and price term by term."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QLayout, QLineEdit, QSizePolicy, QWidget

from cardsapp.art.badges import Badge, draw_badge, draw_dust, draw_mana_gem
from cardsapp.art.icons import Glyph, as_icon, draw_emblem, draw_glyph, draw_keyword
from cardsapp.art.ornaments import Tone
from cardsapp.audio.sounds import Sound
from cardsapp.models.card_filter import ELEMENTS
from cardsapp.models.card_list import CardEntry
from cardsapp.models.profile import ProfileModel
from cardsapp.screens.workshop.picture_choice import picture_dialog
from cardsapp.shell.shell import Shell
from cardsapp.system.language import number, translate
from cardsapp.texts.cards import element_name, keyword_explanation, keyword_name, species_name
from cardsapp.ui.buttons import Button, Chip
from cardsapp.ui.labels import IconLabel, Label, Panel, Role
from cardsapp.ui.layout import STRETCH, column, grid, holder, row, sized
from cardsapp.ui.slider import Slider
from cardsapp.widgets.card_browser.changes import attempt, refusal_for
from cardsapp.widgets.card_browser.detail import CardPreview
from cardsapp.widgets.card_browser.facts import values_text
from cardsapp.widgets.deck_note import DeckNote
from engine.cards.card import BASE_ATTACKS, BASE_LIVES, Card
from engine.cards.keywords import Keyword
from engine.progress import workshop
from engine.progress.names import LONGEST_NAME


class _Value(Slider):
    def __init__(self, name: str, badge: Badge, values: range, start: int) -> None:
        super().__init__()
        self.setRange(values[0], values[-1])
        self.setPageStep(1)
        self.setValue(start)
        self.setAccessibleName(name)
        self._badge = badge
        self.sign = IconLabel(QIcon(), 46)
        self.valueChanged.connect(self._show)
        self._show()

    def _show(self) -> None:
        self.sign.set_icon(as_icon(draw_badge, self._badge, self.value()))


class _Sum(Panel):
    """Terms, one a line, and what they come to. A term that does not apply stays in its place."""

    def __init__(self, name: str, icon: QIcon, terms: int) -> None:
        self._lines = [(Label(), Label(role=Role.STRONG)) for _ in range(terms)]
        self._total = Label(role=Role.NUMBER)
        total = row(Label(name, Role.HEADING), STRETCH, IconLabel(icon, 28), self._total, spacing=4)
        super().__init__(column(total, *(row((term, 1), figure) for term, figure in self._lines), spacing=1))

    def show_sum(self, terms: Sequence[tuple[str, int]], total: int) -> None:
        for place, ((term, figure), (name, amount)) in enumerate(zip(self._lines, terms, strict=True)):
            term.setText(name)
            term.set_role(Role.BODY if amount or not place else Role.MUTED)
            figure.setText(number(amount) if not place else f"+{number(amount)}" if amount else "–")
        self._total.setText(number(total))


class Designer(QWidget):
    def __init__(self, shell: Shell, profile: ProfileModel) -> None:
        super().__init__()
        self._shell = shell
        self._profile = profile
        self._made: Card | None = None
        self.name = QLineEdit(maxLength=LONGEST_NAME, placeholderText=translate("Workshop", "Name your card"))
        self.name.setAccessibleName(translate("Workshop", "Name"))
        self.name.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.elements = {
            each: Chip(
                element_name(each), self._refresh, icon=as_icon(draw_emblem, each), checked=False, size=18
            )
            for each in ELEMENTS
        }
        self.attack = _Value(translate("Workshop", "Attack"), Badge.ATTACK, BASE_ATTACKS, 3)
        self.life = _Value(translate("Workshop", "Life"), Badge.LIFE, BASE_LIVES, 3)
        self.keywords = {
            each: Chip(keyword_name(each), self._refresh, icon=as_icon(draw_keyword, each), checked=False)
            for each in Keyword
        }
        self._picture: str | None = None
        self._picture_button = Button("", self._choose_picture, icon=as_icon(draw_glyph, Glyph.PENCIL))
        self.preview = CardPreview(shell, blocking=True)
        self._cost = _Sum(translate("Workshop", "Mana cost"), as_icon(draw_mana_gem), len(Keyword) + 2)
        self._price = _Sum(translate("Workshop", "Price"), as_icon(draw_dust), 2)
        self._verdict = Label(role=Role.SMALL, wrap=True, centred=True)
        self.create_button = Button(translate("Workshop", "Create"), self._create, Tone.GOLD, size=18)
        self._note = DeckNote(shell, profile, narrow=True)
        bill = column(
            (self._cost, 7),
            (self._price, 4),
            Panel(column(self._verdict, self.create_button, self._note, spacing=6), padding=12),
            spacing=8,
        )
        preview = column(self.name, (self.preview, 1), self._picture_button)
        self.setLayout(
            row(sized(holder(self._form()), 500), (preview, 1), sized(holder(bill), 340), spacing=14)
        )
        for change in (
            self.name.textChanged,
            self.attack.valueChanged,
            self.life.valueChanged,
            profile.changed,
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
        elements = tuple(self.elements.values())
        for chip in (*elements, *self.keywords.values()):
            chip.setSizePolicy(QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Minimum)
        return column(
            (Panel(grid(elements[:3], elements[3:], spacing=6), translate("Workshop", "Elements"), 12), 5),
            (Panel(values, padding=12), 4),
            (Panel(keywords, translate("Workshop", "Keywords"), 12), 8),
            spacing=8,
        )

    @property
    def card(self) -> Card:
        return workshop.sketch(
            [element for element, chip in self.elements.items() if chip.isChecked()],
            self.attack.value(),
            self.life.value(),
            [keyword for keyword, chip in self.keywords.items() if chip.isChecked()],
            self.name.text(),
            self._picture,
        )

    def _choose_picture(self) -> None:
        self._shell.dialogs.show(picture_dialog(self.card, self._set_picture))

    def _set_picture(self, species: str | None) -> None:
        self._picture = species
        self._refresh()

    def _refresh(self) -> None:
        card = self.card
        quote, further = workshop.quote(card), translate("Workshop", "Further elements")
        surcharges = dict(quote.keyword_costs)
        keywords = [(keyword_name(each), surcharges.get(each, 0)) for each in Keyword]
        self._cost.show_sum(
            [(values_text(card), quote.stat_cost), *keywords, (further, quote.elements_cost)], card.cost
        )
        value = translate("Workshop", "2 × card value {value}").format(value=number(card.value))
        self._price.show_sum([(value, quote.value_price), (further, quote.elements_price)], quote.price)
        self.preview.show_entry(CardEntry(card))
        self._picture_button.set_text(
            species_name(card.picture) if card.picture else translate("Workshop", "Picture")
        )
        refusal = refusal_for(self._profile, partial(workshop.design, card=card))
        self.create_button.set_refusal(refusal)
        is_made = card == self._made and card in self._profile.current.collection
        if is_made:
            self._verdict.setText(
                translate("Workshop", "“{name}” is in your collection now.").format(name=card.name)
            )
        else:
            self._verdict.setText(refusal or translate("Workshop", "It joins your collection as a Common."))
        self.create_button.setHidden(is_made)
        self._note.show_cards([card] if is_made else [])

    def _create(self) -> None:
        card = self.card
        if attempt(self._shell, self._profile, partial(workshop.design, card=card), Sound.UPGRADE):
            self._made = card
            self._refresh()
            self.preview.celebrate()
