"""The owned cards on the left, and the active deck on the right."""

from functools import partial

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from cardsapp.art.fonts import title_font
from cardsapp.art.geometry import polygon, rounded
from cardsapp.art.icons import Glyph, as_icon, draw_glyph
from cardsapp.art.ornaments import Tone
from cardsapp.art.paint import faded, fill, stroke
from cardsapp.art.palette import GOLD, NIGHT
from cardsapp.audio.sounds import Sound
from cardsapp.input.actions import Action, Prompt
from cardsapp.input.focus import area
from cardsapp.models.card_filter import CardFilterProxy, CardOrder, CardStatus
from cardsapp.models.card_list import CardEntry
from cardsapp.models.profile import ProfileModel
from cardsapp.screens.deck.deck_list import DeckList
from cardsapp.screens.deck.saved_decks import SavedDecks
from cardsapp.screens.deck.statistics import DeckStatistics
from cardsapp.shell.screen import MenuScreen
from cardsapp.shell.shell import Shell
from cardsapp.system.language import translate
from cardsapp.texts.progress import refusal_text
from cardsapp.ui.announcements import announce
from cardsapp.ui.buttons import BaseButton, Button, Chip, Handler, repeatable
from cardsapp.ui.dialog import Choice
from cardsapp.ui.labels import Label, Panel, Role, painting
from cardsapp.ui.layout import add, column, row, sized
from cardsapp.ui.theme import px, text_px, theme
from cardsapp.widgets.briefing.adviser import AdviserDialog
from cardsapp.widgets.card_browser.browser import CardBrowser, deck_choices, deck_toggle
from cardsapp.widgets.card_browser.changes import attempt
from cardsapp.widgets.card_browser.marks import write
from engine.cards.elements import Element
from engine.modes.campaign.encounter import StageEncounter
from engine.progress import decks
from engine.progress.chapters import furthest_stage


class _DeckName(BaseButton):
    def __init__(self, on_click: Handler) -> None:
        super().__init__(translate("Deck", "Your decks"), on_click)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(px(120), text_px(16) + px(16))

    def paintEvent(self, event: QPaintEvent) -> None:
        rect = QRectF(self.rect())
        x, y = rect.right() - px(16), rect.center().y()
        with painting(self) as p:
            outline = rounded(rect.adjusted(1, 1, -1, -1), px(7))
            fill(p, outline, faded(NIGHT, 0.6))
            stroke(p, outline, faded(GOLD, 0.9 if self.underMouse() else 0.45), theme.scale)
            write(
                p,
                self.accessibleDescription(),
                rect.adjusted(px(10), 0, -px(28), 0),
                title_font(text_px(16)),
                GOLD,
            )
            fill(p, polygon([(x - px(6), y - px(3)), (x + px(6), y - px(3)), (x, y + px(4))]), GOLD)


class DeckScreen(MenuScreen):
    scenery = Element.WATER

    def __init__(self, shell: Shell, profile: ProfileModel) -> None:
        super().__init__(shell, translate("Deck", "Deck"), profile_bar=profile)
        self.profile = profile
        self._edit = partial(attempt, shell, profile)
        saved_decks = SavedDecks(shell, profile)
        self.browser = CardBrowser(
            shell, profile, self._options, scope=CardStatus.OWNED, order=CardOrder.COST, detail_width=240
        )
        in_deck = CardFilterProxy(self.browser.cards, CardStatus.IN_DECK, CardOrder.COST)
        self.deck_list = DeckList(shell, in_deck, self.browser.shine)
        self.statistics = DeckStatistics()
        # Under the list, so that its coming and going moves no card from under the pointer.
        self._draft = Label(role=Role.ERROR, wrap=True, centred=True)
        self._name: _DeckName = _DeckName(lambda: saved_decks.offer_decks(area(self._name).bottomLeft()))
        self.more: Chip = Chip(
            translate("Deck", "Deck options"),
            lambda: saved_decks.offer_options(area(self.more).bottomLeft()),
            icon=as_icon(draw_glyph, Glyph.PENCIL),
            icon_only=True,
        )
        self._fill = Button(translate("Deck", "Fill"), self._fill_up, Tone.GOLD)
        self._clear = Button(translate("Deck", "Clear"), self._empty)
        undo_icon = as_icon(draw_glyph, Glyph.UNDO)
        self._undo = repeatable(
            Button(translate("Deck", "Undo"), profile.undo_deck_change, icon=undo_icon, icon_only=True)
        )
        add(self.tools, self._fill, self._clear, self._undo)
        deck = column(
            row((self._name, 1), self.more, spacing=5),
            self.statistics,
            (self.deck_list, 1),
            self._draft,
            Chip(translate("Adviser", "Advise"), self._advise, icon=as_icon(draw_glyph, Glyph.HINT)),
            spacing=7,
        )
        self.set_body(row((self.browser, 1), sized(Panel(deck, padding=11), 316)))
        self.first_focus = self.browser.grid
        self.browser.attach(self.deck_list)
        self.browser.selected.connect(self._toggle)
        self.browser.prompts_changed.connect(self.prompts_changed)
        profile.changed.connect(self._show_deck)
        self._show_deck()

    def prompts(self) -> list[Prompt]:
        entry = self.browser.entry
        select = translate("Deck", "Remove") if entry and entry.in_deck else translate("Deck", "Add")
        undo = Prompt(Action.UNDO, translate("Deck", "Undo"))
        return self.browser.prompts(select, translate("Browser", "Element"), undo)

    def handle_action(self, action: Action) -> bool:
        if action is Action.UNDO:
            self._undo.click()
            return True
        return self.browser.respond(action)

    def left(self) -> None:
        self.browser.remember_seen()

    def _options(self, entry: CardEntry) -> list[Choice]:
        return deck_choices(entry, self._edit)

    def _toggle(self, entry: CardEntry) -> None:
        self._edit(*deck_toggle(entry))
        if not entry.in_deck:
            self.deck_list.scrollTo(self.deck_list.index_of(entry.card))

    def _advise(self) -> None:
        profile = self.profile.current
        stage = furthest_stage(profile)
        coming = StageEncounter(stage)
        self.shell.dialogs.show(AdviserDialog(self.shell, self.profile, coming))

    def _fill_up(self) -> None:
        self._edit(partial(decks.fill, matching=self.browser.proxy.matching()), Sound.DRAW)
        if len(self.profile.current.deck.cards) < decks.MIN_DECK_SIZE:
            self.shell.dialogs.toast(translate("Deck", "No more of your cards match the filters."))

    def _empty(self) -> None:
        self._edit(partial(decks.replace_cards, cards=()), Sound.DISCARD)
        self.shell.dialogs.toast(translate("Deck", "You can bring the deck back from the deck options."))

    def _show_deck(self) -> None:
        profile = self.profile.current
        self._name.setAccessibleDescription(profile.deck.name)
        self._name.update()
        self.statistics.show_deck(profile)
        flaw = decks.why_unplayable(profile.deck)
        self._draft.setText(refusal_text(flaw) if flaw else "")
        self._draft.setVisible(flaw is not None)
        announce(translate("Deck", "%n card(s)", "", len(profile.deck.cards)), self._draft.text())
        full = translate("Deck", "The deck has {size} cards or more already.").format(
            size=decks.MIN_DECK_SIZE
        )
        self._fill.set_refusal(full if len(profile.deck.cards) >= decks.MIN_DECK_SIZE else None)
        self._clear.set_refusal(None if profile.deck.cards else translate("Deck", "The deck is empty."))
        self._undo.set_refusal(
            None if self.profile.before_deck_changes else translate("Deck", "There is nothing to undo.")
        )
