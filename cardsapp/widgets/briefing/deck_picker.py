"""The active deck, and the ways to change it before a duel."""

from functools import partial

from PySide6.QtWidgets import QComboBox, QSizePolicy, QWidget

from cardsapp.art.icons import Glyph, as_icon, draw_glyph
from cardsapp.models.profile import ProfileModel
from cardsapp.shell import routes
from cardsapp.shell.shell import Shell
from cardsapp.system.language import number, translate
from cardsapp.texts.progress import refusal_text
from cardsapp.ui.buttons import Chip
from cardsapp.ui.labels import Label, Role
from cardsapp.ui.layout import column, row
from engine.progress.decks import deck_cards, deck_strength, select_deck, why_unplayable


class DeckPicker(QWidget):
    def __init__(self, shell: Shell, profile: ProfileModel) -> None:
        super().__init__()
        self._profile = profile
        self._decks = QComboBox()
        self._decks.setAccessibleName(translate("Briefing", "Your deck"))
        self._decks.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._decks.activated.connect(self._select)
        self._summary = Label(role=Role.SMALL, wrap=True)
        edit = Chip(
            translate("Briefing", "Edit deck"),
            partial(shell.navigator.open, routes.DeckRoute()),
            icon=as_icon(draw_glyph, Glyph.PENCIL),
            icon_only=True,
        )
        caption = Label(translate("Briefing", "Your deck"), Role.MUTED)
        self.setLayout(column(row(caption, (self._decks, 1), edit, spacing=8), self._summary, spacing=3))

    def refresh(self) -> None:
        profile = self._profile.current
        self._decks.clear()
        self._decks.addItems([deck.name for deck in profile.decks])
        self._decks.setCurrentIndex(profile.active_deck)
        cards = deck_cards(profile)
        summary = translate("Briefing", "%n card(s) · deck strength {strength}", "", len(cards))
        reason = why_unplayable(profile.deck)
        strength = number(float(deck_strength(cards)))
        self._summary.setText(refusal_text(reason) if reason else summary.format(strength=strength))
        self._summary.set_role(Role.ERROR if reason else Role.SMALL)

    def _select(self, index: int) -> None:
        self._profile.update(select_deck(self._profile.current, index))
