"""All 550 base cards, the legends and the player's designs."""

from functools import partial

from cardsapp.art.icons import Glyph, as_icon, draw_glyph
from cardsapp.input.actions import Action, Prompt
from cardsapp.models.card_list import CardEntry
from cardsapp.models.profile import ProfileModel
from cardsapp.screens.collection.goals_dialog import GoalsDialog
from cardsapp.shell.screen import MenuScreen
from cardsapp.shell.shell import Shell
from cardsapp.system.language import translate
from cardsapp.texts.progress import refusal_text
from cardsapp.ui.buttons import Chip
from cardsapp.ui.dialog import Choice
from cardsapp.ui.layout import add, column
from cardsapp.widgets.card_browser.browser import CardBrowser, deck_choices
from cardsapp.widgets.card_browser.changes import attempt
from cardsapp.widgets.card_browser.detail import enlarge
from cardsapp.widgets.workshop_actions import WorkshopDialog
from engine.cards.elements import Element
from engine.career.collection_goals import due_goals
from engine.progress.chapters import is_workshop_open
from engine.progress.gaining import mark_seen
from engine.progress.refusal import ProgressRefusal


class CollectionScreen(MenuScreen):
    scenery = Element.AIR

    def __init__(self, shell: Shell, profile: ProfileModel) -> None:
        super().__init__(shell, translate("Collection", "Collection"), profile_bar=profile)
        self.profile = profile
        self.browser = CardBrowser(shell, profile, self._options)
        self.browser.selected.connect(self._enlarge)
        self._all_seen = Chip(
            translate("Collection", "Mark all as seen"),
            self._see_all,
            icon=as_icon(draw_glyph, Glyph.EYE),
            size=15,
        )
        self.goals = Chip("", self._open_goals, icon=as_icon(draw_glyph, Glyph.TROPHY), size=15)
        add(self.tools, self._all_seen, self.goals)
        self.set_body(column(self.browser))
        self.first_focus = self.browser.grid
        profile.changed.connect(self._refresh)
        self._refresh()

    def prompts(self) -> list[Prompt]:
        return self.browser.prompts(translate("Prompt", "Select"), translate("Browser", "Element"))

    def handle_action(self, action: Action) -> bool:
        return self.browser.respond(action)

    def left(self) -> None:
        self.browser.remember_seen()

    def _enlarge(self, entry: CardEntry) -> None:
        enlarge(self.shell, entry)

    def _options(self, entry: CardEntry) -> list[Choice]:
        workshop = Choice(
            translate("Workshop", "Workshop"),
            lambda: self.shell.dialogs.show(WorkshopDialog(self.shell, self.profile, entry.card)),
            refusal=None
            if is_workshop_open(self.profile.current)
            else refusal_text(ProgressRefusal.WORKSHOP_CLOSED),
            icon=as_icon(draw_glyph, Glyph.WORKSHOP),
        )
        return [*deck_choices(entry, partial(attempt, self.shell, self.profile)), workshop]

    def _open_goals(self) -> None:
        self.shell.dialogs.show(GoalsDialog(self.shell, self.profile, self.browser.filters.show_only))

    def _see_all(self) -> None:
        attempt(self.shell, self.profile, lambda profile: mark_seen(profile, profile.new_cards))

    def _refresh(self) -> None:
        self._all_seen.setVisible(bool(self.profile.current.new_cards))
        due = len(due_goals(self.profile.current))
        self.goals.set_text(
            translate("Goals", "Goals: %n new", "", due) if due else translate("Goals", "Goals")
        )
