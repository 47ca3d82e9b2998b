"""New cards join the deck by themselves. This says so, and lets the player take them out again."""

from collections.abc import Sequence
from functools import partial, reduce

from PySide6.QtWidgets import QWidget

from cardsapp.art.icons import Glyph, as_icon, draw_glyph
from cardsapp.art.ornaments import Tone
from cardsapp.audio.sounds import Sound
from cardsapp.input.actions import Action, Prompt
from cardsapp.models.card_filter import CardFilterProxy, CardOrder
from cardsapp.models.card_list import CardEntry, CollectionList
from cardsapp.models.profile import ProfileModel
from cardsapp.shell.shell import Shell
from cardsapp.system.language import number, translate
from cardsapp.ui.buttons import Button, Chip
from cardsapp.ui.dialog import Dialog
from cardsapp.ui.labels import Label, Role
from cardsapp.ui.layout import STRETCH, column, row
from cardsapp.widgets.card_browser.browser import deck_toggle
from cardsapp.widgets.card_browser.changes import attempt
from cardsapp.widgets.card_browser.detail import enlarge
from cardsapp.widgets.card_browser.inset_panel import InsetPanel
from cardsapp.widgets.card_browser.motion import Shine
from cardsapp.widgets.card_browser.views import CardGrid
from engine.cards.card import Card
from engine.career.profile import Profile
from engine.progress.boosters import new_cards_of
from engine.progress.collection import as_common
from engine.progress.decks import MAX_DECK_SIZE, deck_cards, deck_strength, in_deck, remove_card


def strength_change(before: Sequence[Card], after: Sequence[Card]) -> str:
    old, new = (number(float(deck_strength(cards))) for cards in (before, after))
    return translate("Deck", "Strength {old} → {new}").format(old=old, new=new)


def _note(profile: Profile, new: Sequence[Card], spoiler_free: bool) -> str:
    secret = new_cards_of(profile.unseen_boosters if spoiler_free else ())
    deck = [card for card in deck_cards(profile) if as_common(card) not in secret]
    before = [card for card in deck if as_common(card) not in new]
    joined, sentences = len(deck) - len(before), []
    if joined:
        text = translate("Deck", "%n new card(s) joined your deck, which now has {size}.", "", joined)
        sentences += [text.format(size=len(deck)), strength_change(before, deck) + "."]
    if (outside := len(new) - joined) and len(profile.deck.cards) >= MAX_DECK_SIZE:
        sentences.append(translate("Deck", "The deck is full, so %n new card(s) stayed out.", "", outside))
    elif not joined:
        sentences.append(translate("Deck", "%n new card(s) not in your deck.", "", outside))
    return " ".join(sentences)


class DeckNote(QWidget):
    """The note is hidden while it has no cards.

    A `narrow` one has its button under its text. A `spoiler_free` one counts no card of an unopened booster.
    """

    def __init__(
        self, shell: Shell, profile: ProfileModel, *, narrow: bool = False, spoiler_free: bool = False
    ) -> None:
        super().__init__()
        self._shell, self._profile, self._spoiler_free = shell, profile, spoiler_free
        self._cards: list[Card] = []
        self.label = Label(role=Role.SMALL if narrow else Role.BODY, wrap=True, centred=True)
        self.button = Chip("", self._change, icon=as_icon(draw_glyph, Glyph.DECK))
        if narrow:
            self.setLayout(column(self.label, row(STRETCH, self.button, STRETCH), spacing=4))
        else:
            self.setLayout(row((self.label, 1), self.button))
        profile.changed.connect(self._refresh)
        self.hide()

    def show_cards(self, cards: Sequence[Card]) -> None:
        self._cards = list(map(as_common, cards))
        self.setVisible(bool(cards))
        self._refresh()

    def _refresh(self) -> None:
        if not self._cards:
            return
        profile = self._profile.current
        self.label.setText(_note(profile, self._cards, self._spoiler_free))
        if len(self._cards) > 1:
            self.button.set_text(translate("Deck", "Choose which stay …"))
        elif in_deck(profile, self._cards[0]):
            self.button.set_text(translate("Browser", "Remove from deck"))
        else:
            self.button.set_text(translate("Browser", "Add to deck"))

    def _change(self) -> None:
        if len(self._cards) > 1:
            self._shell.dialogs.show(
                NewCardsDialog(self._shell, self._profile, self._cards, self._spoiler_free)
            )
        else:
            entry = CardEntry(self._cards[0], in_deck=in_deck(self._profile.current, self._cards[0]))
            attempt(self._shell, self._profile, *deck_toggle(entry))


class NewCardsDialog(Dialog):
    def __init__(
        self, shell: Shell, profile: ProfileModel, cards: Sequence[Card], spoiler_free: bool
    ) -> None:
        self._shell, self._profile, self._cards, self._spoiler_free = shell, profile, cards, spoiler_free
        self._note = Label(wrap=True, centred=True)
        self._none = Button(translate("Deck", "Remove all"), self._remove_all)
        done = Button(translate("Boosters", "Done"), lambda: self.back(), Tone.GOLD)
        content = column(self._note, row(STRETCH, done, self._none, STRETCH))
        super().__init__(
            translate("Deck", "Which new cards stay in the deck?"), content, width=840, height=520
        )
        shown = CardFilterProxy(CollectionList(profile, self, only=cards), order=CardOrder.COST)
        self.first_focus = self.grid = CardGrid(shell, shown, Shine(shell, self))
        content.insertWidget(0, InsetPanel(self.grid), 1)
        self.grid.asked.connect(self._answer)
        profile.changed.connect(self._refresh)
        self._refresh()

    def prompts(self) -> list[Prompt]:
        return [
            Prompt(Action.SELECT, translate("Deck", "In or out")),
            Prompt(Action.BACK, translate("Boosters", "Done")),
            Prompt(Action.INSPECT, translate("Browser", "Enlarge")),
        ]

    def _answer(self, action: Action, entry: CardEntry) -> None:
        if action == Action.SELECT:
            attempt(self._shell, self._profile, *deck_toggle(entry))
        else:
            enlarge(self._shell, entry)

    def _joined(self) -> list[Card]:
        return [card for card in self._cards if in_deck(self._profile.current, card)]

    def _remove_all(self) -> None:
        attempt(self._shell, self._profile, partial(reduce, remove_card, self._joined()), Sound.DISCARD)

    def _refresh(self) -> None:
        self._note.setText(_note(self._profile.current, self._cards, self._spoiler_free))
        self._none.set_refusal(None if self._joined() else self._note.text())
