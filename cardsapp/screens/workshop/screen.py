"""The workshop's three tabs, or the page that says what opens it."""

from functools import cached_property, partial

from cardsapp.art.icons import Glyph, as_icon, draw_glyph
from cardsapp.art.ornaments import Tone
from cardsapp.input.actions import Action, Prompt
from cardsapp.models.card_filter import CardOrder, CardStatus
from cardsapp.models.card_list import CardEntry
from cardsapp.models.profile import ProfileModel
from cardsapp.screens.workshop.deck_upgrade import DeckUpgradeDialog, why_no_deck_upgrade
from cardsapp.screens.workshop.designer import Designer
from cardsapp.screens.workshop.locked_page import LockedPage
from cardsapp.shell.screen import MenuScreen
from cardsapp.shell.shell import Shell
from cardsapp.system.language import number, translate
from cardsapp.ui.buttons import Chip, Segments
from cardsapp.ui.dialog import Choice
from cardsapp.ui.layout import column
from cardsapp.widgets.card_browser.browser import STEPS, CardBrowser, deck_choices
from cardsapp.widgets.card_browser.changes import attempt
from cardsapp.widgets.card_browser.detail import enlarge
from cardsapp.widgets.card_browser.marks import Tag
from cardsapp.widgets.workshop_actions import WorkshopDialog
from engine.cards.elements import Element
from engine.progress.chapters import is_workshop_open
from engine.progress.workshop import CRAFT_PRICE, upgrade_price

UPGRADE_TAB, CRAFT_TAB, DESIGN_TAB = range(3)


class WorkshopScreen(MenuScreen):
    scenery = Element.FIRE
    veil = 0.35

    def __init__(self, shell: Shell, profile: ProfileModel) -> None:
        super().__init__(shell, translate("Workshop", "Workshop"), profile_bar=profile)
        self.profile = profile
        self._is_open = is_workshop_open(profile.current)
        if not self._is_open:
            self.set_body(column(LockedPage(shell, profile.current)))
            return
        self.tabs = Segments(
            [
                translate("Workshop", "Upgrade"),
                translate("Workshop", "Craft"),
                translate("Workshop", "Design"),
            ]
        )
        self.whole_deck = Chip(
            translate("Workshop", "Whole deck …"), self._upgrade_deck, icon=as_icon(draw_glyph, Glyph.DECK)
        )
        self.browser = CardBrowser(
            shell,
            profile,
            self._options,
            scope=CardStatus.OWNED,
            order=CardOrder.COST,
            tag_for=self._price,
            under_detail=[self.whole_deck],
        )
        self._pages = column(self.browser)
        self.tools.addWidget(self.tabs)
        self.set_body(self._pages)
        self.first_focus = self.browser.grid
        self.tabs.chosen.connect(self._show_tab)
        self.browser.selected.connect(self._work_on)
        self.browser.prompts_changed.connect(self.prompts_changed)

    @cached_property
    def designer(self) -> Designer:
        """The designer is built when its tab is first shown, so that the screen opens sooner."""
        designer = Designer(self.shell, self.profile)
        designer.hide()
        self._pages.addWidget(designer)
        return designer

    def prompts(self) -> list[Prompt]:
        if not self._is_open:
            return super().prompts()
        tabs = translate("Workshop", "Next tab")
        if self.tabs.current == DESIGN_TAB:
            create = Prompt(Action.PROCEED, self.designer.create_button.text())
            larger = Prompt(Action.INSPECT, translate("Browser", "Enlarge"))
            return [*super().prompts(), create, Prompt(Action.NEXT, tabs), larger]
        crafting = self.tabs.current == CRAFT_TAB
        return self.browser.prompts(
            translate("Workshop", "Craft") if crafting else translate("Workshop", "Upgrade or dismantle"),
            tabs,
        )

    def handle_action(self, action: Action) -> bool:
        if not self._is_open:
            return False
        if action in STEPS:
            self.tabs.step(STEPS[action])
        elif self.tabs.current != DESIGN_TAB:
            return self.browser.respond(action)
        elif action is Action.PROCEED:
            self.designer.create_button.click()
        elif action is Action.INSPECT:
            enlarge(self.shell, CardEntry(self.designer.card))
        else:
            return False
        return True

    def left(self) -> None:
        if self._is_open:
            self.browser.remember_seen()

    def _show_tab(self, tab: int) -> None:
        on_tabs = self.tabs.isAncestorOf(self.window().focusWidget() or self)
        designing = tab == DESIGN_TAB
        (self.browser if designing else self.designer).hide()
        (self.designer if designing else self.browser).show()
        if not designing:
            self.browser.proxy.set_scope(CardStatus.MISSING if tab == CRAFT_TAB else CardStatus.OWNED)
        self.whole_deck.setVisible(tab == UPGRADE_TAB)
        if not on_tabs:
            # Not the name field, which would take the keys that switch tabs for typing.
            self.focus(self.designer.attack if designing else self.browser.grid)
        self.prompts_changed.emit()

    def _upgrade_deck(self) -> None:
        if refusal := why_no_deck_upgrade(self.profile):
            self.shell.refuse(refusal)
        else:
            self.shell.dialogs.show(DeckUpgradeDialog(self.shell, self.profile))

    def _work_on(self, entry: CardEntry) -> None:
        self.shell.dialogs.show(WorkshopDialog(self.shell, self.profile, entry.card))

    def _options(self, entry: CardEntry) -> list[Choice]:
        label = (
            translate("Workshop", "Upgrade or dismantle") if entry.owned else translate("Workshop", "Craft")
        )
        work = Choice(label, partial(self._work_on, entry), icon=as_icon(draw_glyph, Glyph.WORKSHOP))
        return [work, *deck_choices(entry, partial(attempt, self.shell, self.profile))]

    def _price(self, entry: CardEntry) -> Tag | None:
        """The price of upgrading the card, or of crafting it."""
        price = upgrade_price(entry.card) if entry.owned else CRAFT_PRICE
        if price is None or entry.to_be_won_at:
            return None
        return Tag(number(price), Tone.VIOLET, dust=True, enabled=price <= self.profile.current.dust)
