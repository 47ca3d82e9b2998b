"""The main menu as far as it needs no profile. The start shows it first, so it imports little."""

from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from cardsapp.art.icons import Glyph, as_icon, draw_glyph
from cardsapp.art.picture import Picture
from cardsapp.input.actions import Action, Prompt
from cardsapp.screens.main_menu.entries import MenuEntry, TileEntry, WideEntry
from cardsapp.screens.main_menu.logo import Logo
from cardsapp.screens.main_menu.scenery import TitleScenery
from cardsapp.shell import routes
from cardsapp.shell.routes import Route
from cardsapp.shell.screen import ScenicScreen
from cardsapp.shell.shell import Shell
from cardsapp.system.language import translate
from cardsapp.ui.buttons import Chip, Handler
from cardsapp.ui.layout import STRETCH, column, row, scrolling, sized

AVATAR_SIZE = 52


class MenuFrame(ScenicScreen):
    veil = 0

    def __init__(self, shell: Shell, quit_game: Handler) -> None:
        super().__init__(shell)
        self._quit = quit_game
        self.setAccessibleName(translate("Menu", "Main menu"))
        self._entries: dict[type[Route], MenuEntry] = {}
        self._showcase = QWidget()
        self._avatar_room = sized(QWidget(), AVATAR_SIZE, AVATAR_SIZE)
        self._header = row(spacing=12)
        self._header.addWidget(self._avatar_room)
        middle = row(self._wide_entries(), (self._showcase, 1), spacing=24, margins=(24, 0, 0, 0))
        body = column(self._header, (middle, 1), self._tiles(), margins=(20, 10, 20, 16))
        self.setLayout(column(scrolling(body)))
        self._entries[routes.Duel].hide()

    def _chip(self, text: str, glyph: Glyph, route: Route) -> Chip:
        return Chip(text, partial(self.shell.navigator.open, route), icon=as_icon(draw_glyph, glyph))

    def _entry(self, kind: type[MenuEntry], text: str, glyph: Glyph, route: Route) -> MenuEntry:
        entry = self._entries[type(route)] = kind(text, glyph, partial(self.shell.navigator.open, route))
        return entry

    def _wide_entries(self) -> QLayout:
        tools = row(
            self._chip(translate("Menu", "Tutorial"), Glyph.INFO, routes.Tutorial()),
            self._chip(translate("Menu", "Settings"), Glyph.SETTINGS, routes.Settings()),
            Chip(translate("Menu", "Quit"), self._quit, icon=as_icon(draw_glyph, Glyph.QUIT)),
            spacing=6,
            margins=(22, 6, 22, 0),
        )
        self._entries[routes.Duel] = WideEntry(translate("Menu", "Continue"), Glyph.PLAY, self._resume)
        return column(
            STRETCH,
            Logo(),
            self._entries[routes.Duel],
            self._entry(WideEntry, translate("Menu", "Campaign"), Glyph.CAMPAIGN, routes.Campaign()),
            self._entry(WideEntry, translate("Menu", "Single player"), Glyph.DUEL, routes.QuickDuel()),
            tools,
            STRETCH,
            spacing=6,
        )

    def _tiles(self) -> QLayout:
        return row(
            self._entry(TileEntry, translate("Menu", "Deck"), Glyph.DECK, routes.Deck()),
            self._entry(TileEntry, translate("Menu", "Collection"), Glyph.COLLECTION, routes.Collection()),
            self._entry(TileEntry, translate("Menu", "Boosters"), Glyph.BOOSTER, routes.Boosters()),
            self._entry(TileEntry, translate("Menu", "Workshop"), Glyph.WORKSHOP, routes.Workshop()),
            self._entry(TileEntry, translate("Menu", "Skills"), Glyph.SKILLS, routes.Skills()),
            self._entry(TileEntry, translate("Menu", "Fusion book"), Glyph.BOOK, routes.FusionBook()),
            self._entry(TileEntry, translate("Menu", "More modes"), Glyph.STAR, routes.Modes()),
            self._entry(TileEntry, translate("Menu", "Scorebook"), Glyph.SCOREBOOK, routes.Scorebook()),
        )

    def _resume(self) -> None:
        """Only a profile has a duel to go on with."""

    def opened(self) -> None:
        """It is painted whole at once, because it takes the place of its own frame."""

    def prompts(self) -> list[Prompt]:
        return [
            Prompt(Action.SELECT, translate("Prompt", "Select")),
            Prompt(Action.BACK, translate("Menu", "Quit")),
        ]

    def back(self) -> None:
        """One press too many on the way out must not close the game."""
        title, text = translate("Menu", "Quit the game?"), translate("Menu", "See you at the next duel.")
        self.shell.dialogs.confirm(title, text, translate("Menu", "Quit"), self._quit, danger=True)

    def backdrop(self, width: int, height: int) -> Picture:
        return TitleScenery(width, height)
