"""The settings screen: a page of options, and a page of controls."""

from PySide6.QtWidgets import QWidget

from cardsapp.art.icons import Glyph, as_icon, draw_glyph
from cardsapp.input.actions import Action, Prompt
from cardsapp.screens.settings.controls import ControlsPage
from cardsapp.screens.settings.options import OptionsPage
from cardsapp.shell import routes
from cardsapp.shell.screen import MenuScreen
from cardsapp.shell.shell import Shell
from cardsapp.system.language import translate
from cardsapp.ui.buttons import Chip, Segments
from cardsapp.ui.layout import add, column


class SettingsScreen(MenuScreen):
    music = None  # it may lie over a duel

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, translate("Settings", "Settings"))
        self.tabs = Segments([translate("Settings", "Options"), translate("Settings", "Controls")])
        self._pages: list[QWidget] = [OptionsPage(shell)]
        self._page_room = column(*self._pages)
        self.tabs.chosen.connect(self._show_page)
        about = Chip(
            translate("Settings", "About Cards"),
            lambda: shell.navigator.open(routes.AboutRoute()),
            icon=as_icon(draw_glyph, Glyph.INFO),
        )
        add(self.tools, self.tabs, about)
        self.set_body(self._page_room)

    def _show_page(self, index: int) -> None:
        if index == len(self._pages):  # built only now, so that the screen opens sooner
            self._pages.append(ControlsPage(self.shell))
            self._page_room.addWidget(self._pages[index])
        self._pages[1 - index].hide()
        self._pages[index].show()

    def handle_action(self, action: Action) -> bool:
        if action in (Action.PREVIOUS, Action.NEXT):
            self.tabs.step(1)
            return True
        return False

    def prompts(self) -> list[Prompt]:
        return [*super().prompts(), Prompt(Action.NEXT, translate("Settings", "Other page"))]
