"""Filters, grid and detail view, put together."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from cardsapp.art.icons import Glyph, as_icon, draw_glyph
from cardsapp.audio.sounds import Sound
from cardsapp.input.actions import Action, Device, Prompt
from cardsapp.input.focus import give_focus
from cardsapp.models.card_filter import CardFilterProxy, CardOrder, CardStatus
from cardsapp.models.card_list import CardEntry, CollectionList
from cardsapp.models.profile import ProfileModel
from cardsapp.shell import routes
from cardsapp.shell.shell import Shell
from cardsapp.system.language import translate
from cardsapp.texts.cards import card_name
from cardsapp.texts.progress import refusal_text
from cardsapp.ui.dialog import Choice
from cardsapp.ui.layout import column, row, sized
from cardsapp.widgets.card_browser.changes import ProfileChange
from cardsapp.widgets.card_browser.detail import CardDetail, enlarge
from cardsapp.widgets.card_browser.filter_bar import CardFilterBar
from cardsapp.widgets.card_browser.inset_panel import InsetPanel
from cardsapp.widgets.card_browser.marks import Tag
from cardsapp.widgets.card_browser.motion import Shine
from cardsapp.widgets.card_browser.views import CardGrid, CardView
from engine.cards.card import Card
from engine.progress.campaign import Stage
from engine.progress.chapters import is_open
from engine.progress.collection import as_common
from engine.progress.decks import add_card, remove_card
from engine.progress.gaining import mark_seen
from engine.progress.refusal import ProgressRefusal

STEPS = {Action.PREVIOUS: -1, Action.NEXT: 1}


def deck_toggle(entry: CardEntry) -> tuple[ProfileChange, Sound]:
    if entry.in_deck:
        return partial(remove_card, card=entry.card), Sound.DISCARD
    return partial(add_card, card=entry.card), Sound.PLAY


def deck_choices(entry: CardEntry, edit: Callable[[ProfileChange, Sound], object]) -> list[Choice]:
    """The menu entries that put a card into the deck or take it out. A missing card has none."""
    label = translate("Browser", "Remove from deck") if entry.in_deck else translate("Browser", "Add to deck")
    icon = as_icon(draw_glyph, Glyph.MINUS if entry.in_deck else Glyph.PLUS)
    return [Choice(label, partial(edit, *deck_toggle(entry)), icon=icon)] if entry.owned else []


class CardBrowser(QWidget):
    """`options` gives a card's menu. A new card that was looked at counts as seen once the player leaves."""

    selected = Signal(CardEntry)
    prompts_changed = Signal()

    def __init__(
        self,
        shell: Shell,
        profile: ProfileModel,
        options: Callable[[CardEntry], list[Choice]],
        *,
        scope: CardStatus | None = None,
        order: CardOrder = CardOrder.ELEMENT,
        tag_for: Callable[[CardEntry], Tag | None] | None = None,
        detail_width: float = 270,
        under_detail: Sequence[QWidget] = (),
    ) -> None:
        super().__init__()
        self._shell, self._options = shell, options
        self._profile = profile
        self._seen: set[Card] = set()
        self.cards = CollectionList(profile, self)
        self.proxy = CardFilterProxy(self.cards, scope, order)
        self.shine = Shine(shell, self)
        statuses = (
            (CardStatus.NEW, CardStatus.IN_DECK, CardStatus.NOT_IN_DECK) if scope else tuple(CardStatus)
        )
        self.filters = CardFilterBar(shell, profile, self.proxy, statuses)
        self.grid = CardGrid(shell, self.proxy, self.shine, tag_for)
        self.grid.empty_text = translate("Browser", "No card matches these filters.")
        self.detail = CardDetail(shell, self.shine)
        panel = sized(InsetPanel(self.detail, *under_detail, margins=12), detail_width)
        self.setLayout(column(self.filters, (row((InsetPanel(self.grid), 1), panel), 1), spacing=8))
        self.attach(self.grid)
        self.proxy.narrowed.connect(self._start_over)
        profile.changed.connect(self._refresh)
        self._start_over()

    @property
    def entry(self) -> CardEntry | None:
        """The card in the detail view."""
        return self.detail.preview.entry

    def attach(self, view: CardView) -> None:
        """The view's cards appear in the detail view, and have the same options."""
        view.looked_at.connect(self._look_at)
        view.asked.connect(self._answer)
        view.focus_left.connect(self.prompts_changed)

    def prompts(self, select: str, steps: str, *more: Prompt) -> list[Prompt]:
        """`select` says what choosing a card does."""
        on_card = self._shell.input.device is Device.MOUSE or isinstance(
            self.window().focusWidget(), CardView
        )
        if self.entry and self.entry.to_be_won_at:
            select = translate("Browser", "Enlarge")
        return [
            Prompt(Action.SELECT, select if on_card else translate("Prompt", "Select")),
            Prompt(Action.BACK, translate("Prompt", "Back")),
            Prompt(Action.OPTIONS, translate("Browser", "Card options")),
            Prompt(Action.PROCEED, translate("Browser", "Filters")),
            Prompt(Action.NEXT, steps),
            Prompt(Action.INSPECT, translate("Browser", "Enlarge")),
            *more,
        ]

    def respond(self, action: Action) -> bool:
        """Answers an action that has reached the screen."""
        if action in STEPS:
            self.filters.step_element(STEPS[action])
        elif action is Action.PROCEED:
            in_filters = self.filters.isAncestorOf(self.window().focusWidget() or self)
            give_focus(self.grid if in_filters else self.filters.chosen_tab)
        elif action in (Action.OPTIONS, Action.INSPECT) and self.entry:
            self._answer(action, self.entry)
        else:
            return False
        return True

    def open_options(self, entry: CardEntry) -> None:
        larger = Choice(
            translate("Browser", "Enlarge"),
            partial(enlarge, self._shell, entry),
            icon=as_icon(draw_glyph, Glyph.SEARCH),
        )
        asker = self.window().focusWidget()
        place = (asker if isinstance(asker, CardView) else self.grid).menu_place()
        options = [self._visit(entry.to_be_won_at)] if entry.to_be_won_at else self._options(entry)
        self._shell.dialogs.menu(card_name(entry.card), [*options, larger], place)

    def _visit(self, holder: Stage) -> Choice:
        is_closed = not is_open(self._profile.current, holder)
        return Choice(
            translate("Browser", "Go to {mage}").format(mage=holder.mage.name),
            partial(self._shell.navigator.open_from_main_menu, routes.CampaignRoute(holder)),
            refusal=refusal_text(ProgressRefusal.STAGE_CLOSED) if is_closed else None,
            icon=as_icon(draw_glyph, Glyph.CAMPAIGN),
        )

    def remember_seen(self) -> None:
        profile = self._profile.current
        if self._seen & profile.new_cards:
            self._profile.update(mark_seen(profile, self._seen))
        self._seen.clear()

    def _answer(self, action: Action, entry: CardEntry) -> None:
        if action == Action.SELECT and not entry.to_be_won_at:
            self.selected.emit(entry)
        elif action in (Action.SELECT, Action.INSPECT):
            enlarge(self._shell, entry)
        else:
            self.open_options(entry)

    def _look_at(self, entry: CardEntry) -> None:
        if entry.new:
            self._seen.add(as_common(entry.card))
        self._show(entry)

    def _show(self, entry: CardEntry | None) -> None:
        self.detail.show_entry(entry)
        self.prompts_changed.emit()

    def _start_over(self) -> None:
        self.grid.setCurrentIndex(self.proxy.index(0, 0))
        self.grid.scrollToTop()
        self._show(self.grid.entry)

    def _refresh(self) -> None:
        """The card in the detail view may have changed, or be gone."""
        focused = self.window().focusWidget()
        if not self.grid.currentIndex().isValid():
            self.grid.setCurrentIndex(self.proxy.index(0, 0))
        self._show((focused.entry if isinstance(focused, CardView) else None) or self.grid.entry)
