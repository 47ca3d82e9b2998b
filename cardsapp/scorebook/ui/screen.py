"""The scorebook's main screen: four pages, each built when it is first shown."""

from collections.abc import Iterator
from enum import IntEnum

from PySide6.QtWidgets import QLayout

from cardsapp.input.actions import Action, Prompt
from cardsapp.models.profile import ProfileModel
from cardsapp.scorebook.models.scorebook import ScorebookModel
from cardsapp.scorebook.models.stepwise import Stepwise
from cardsapp.scorebook.ui.base import BookScreen, Page, reporting
from cardsapp.scorebook.ui.history_page import HistoryPage
from cardsapp.scorebook.ui.manage_page import ManagePage
from cardsapp.scorebook.ui.new_play import NewPlayPage
from cardsapp.scorebook.ui.statistics_page import StatisticsPage
from cardsapp.shell.shell import Shell
from cardsapp.system.language import translate
from cardsapp.ui.buttons import Segments
from cardsapp.ui.layout import add, column


class Tab(IntEnum):
    PLAY = 0
    HISTORY = 1
    STATISTICS = 2
    MANAGE = 3


_PAGES = (NewPlayPage, HistoryPage, StatisticsPage, ManagePage)
_STEPS = {Action.PREVIOUS: -1, Action.NEXT: 1}


class ScorebookScreen(BookScreen):
    def __init__(self, shell: Shell, profile: ProfileModel) -> None:
        self._shown: Page | None = None
        self._opening: Stepwise | None = None
        self._pages: dict[int, Page] = {}
        super().__init__(shell, profile, translate("Scorebook", "Scorebook"))

    @property
    def page(self) -> Page | None:
        """Of the chosen tab. One that is still being built is finished first."""
        if self._opening:
            self._opening.finish()
        return self._shown

    def build(self, scorebook: ScorebookModel) -> QLayout:
        self.tabs = Segments(
            [
                translate("Scorebook", "New play"),
                translate("Scorebook", "History"),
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
        self._opening = scorebook.stepwise()
        return self._stack

    def entered(self) -> None:
        super().entered()
        if self.scorebook:
            self.scorebook.forget_recents()
        if self._shown is None:
            self._turn_to(Tab.PLAY)
            return
        self._refresh()
        if isinstance(self._shown, NewPlayPage):
            self.focus(self._shown.first_control())

    def left(self) -> None:
        if self._shown:
            self._shown.leave()

    def handle_action(self, action: Action) -> bool:
        if (page := self.page) is None:
            return False
        if action in _STEPS:
            self.tabs.step(_STEPS[action])
            return True
        return page.act(action)

    def prompts(self) -> list[Prompt]:
        if self._shown is None:
            return super().prompts()
        pages = [
            Prompt(Action.PREVIOUS, translate("Scorebook", "Previous page")),
            Prompt(Action.NEXT, translate("Scorebook", "Next page")),
        ]
        return super().prompts() + self._shown.prompts() + pages

    def _turn_to(self, tab: int) -> None:
        if self.scorebook and self._opening:
            self._opening.start(self._steps_to(tab, self.scorebook))

    def _steps_to(self, tab: int, scorebook: ScorebookModel) -> Iterator[int]:
        """Building, filling and showing a page each take a frame or two, and the old one stays meanwhile."""
        yield 0
        if tab not in self._pages:
            self._pages[tab] = _PAGES[tab](self.shell, scorebook)
            self._pages[tab].hide()
            add(self._stack, (self._pages[tab], 1))
            yield 1
        page = self._pages[tab]
        with reporting(self.shell):
            page.refresh()
        yield 2
        if self._shown and self._shown is not page:
            self._shown.leave()
            self._shown.hide()
        self._shown = page
        page.show()
        self.focus(page.first_control())
        self.prompts_changed.emit()

    def _focus_page(self) -> None:
        if self._shown:
            self.focus(self._shown.first_control())

    def _refresh(self) -> None:
        if page := self.page:
            with reporting(self.shell):
                page.refresh()
