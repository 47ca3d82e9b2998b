"""The scorebook's main screen: five pages, each built when it is first shown."""

from enum import IntEnum

from PySide6.QtWidgets import QLayout

from cardsapp.input.actions import Action, Prompt
from cardsapp.models.profile import ProfileModel
from cardsapp.scorebook.models.scorebook import ScorebookModel
from cardsapp.scorebook.ui.base import BookPage, BookScreen, reporting
from cardsapp.scorebook.ui.history_page import HistoryPage
from cardsapp.scorebook.ui.manage_page import ManagePage
from cardsapp.scorebook.ui.new_play import NewPlayPage
from cardsapp.scorebook.ui.standings_page import StandingsPage
from cardsapp.scorebook.ui.statistics_page import StatisticsPage
from cardsapp.shell.shell import Shell
from cardsapp.system.language import translate
from cardsapp.ui.buttons import Segments
from cardsapp.ui.layout import add, column


class Tab(IntEnum):
    PLAY = 0
    HISTORY = 1
    TABLE = 2
    STATISTICS = 3
    MANAGE = 4


_PAGES = (NewPlayPage, HistoryPage, StandingsPage, StatisticsPage, ManagePage)
_STEPS = {Action.PREVIOUS: -1, Action.NEXT: 1}


class ScorebookScreen(BookScreen):
    def __init__(self, shell: Shell, profile: ProfileModel) -> None:
        self.page: BookPage | None = None
        self._pages: dict[int, BookPage] = {}
        super().__init__(shell, profile, translate("Scorebook", "Scorebook"))

    def build(self, scorebook: ScorebookModel) -> QLayout:
        self.tabs = Segments(
            [
                translate("Scorebook", "New play"),
                translate("Scorebook", "History"),
                translate("Scorebook", "Table"),
                translate("Scorebook", "Statistics"),
                translate("Scorebook", "Manage"),
            ]
        )
        add(self.tools, self.tabs)
        self.tabs.chosen.connect(self._turn_to)
        for chip in self.tabs.chips:
            chip.clicked.connect(self._focus_page)
        scorebook.changed.connect(self._refresh)
        self._stack = column(spacing=0)
        return self._stack

    def entered(self) -> None:
        super().entered()
        if self.scorebook:
            self.scorebook.forget_recents()
        if self.page is None:
            self._turn_to(Tab.PLAY)
            return
        self._refresh()
        if isinstance(self.page, NewPlayPage):
            self.focus(self.page.first_control())

    def left(self) -> None:
        if self.page:
            self.page.leave()

    def handle_action(self, action: Action) -> bool:
        if (page := self.page) is None:
            return False
        if action in _STEPS:
            self.tabs.step(_STEPS[action])
            return True
        return page.act(action)

    def prompts(self) -> list[Prompt]:
        if self.page is None:
            return super().prompts()
        pages = [
            Prompt(Action.PREVIOUS, translate("Scorebook", "Previous page")),
            Prompt(Action.NEXT, translate("Scorebook", "Next page")),
        ]
        return super().prompts() + self.page.prompts() + pages

    def _turn_to(self, tab: int) -> None:
        if self.scorebook is None:
            return
        if tab not in self._pages:
            self._pages[tab] = _PAGES[tab](self.shell, self.scorebook)
            self._pages[tab].hide()
            add(self._stack, (self._pages[tab], 1))
        page = self._pages[tab]
        with reporting(self.shell):
            page.refresh()
        if self.page and self.page is not page:
            self.page.leave()
            self.page.hide()
        self.page = page
        page.show()
        self.focus(page.first_control())
        self.prompts_changed.emit()

    def _focus_page(self) -> None:
        if self.page:
            self.focus(self.page.first_control())

    def _refresh(self) -> None:
        if page := self.page:
            with reporting(self.shell):
                page.refresh()
