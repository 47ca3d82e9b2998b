"""Looking after the scorebook: names, import and export, and the public library."""

from functools import partial

from PySide6.QtWidgets import QWidget

from cardsapp.art.icons import Glyph
from cardsapp.scorebook.models.scorebook import ScorebookModel
from cardsapp.scorebook.texts import problem_text
from cardsapp.scorebook.ui.base import BookPage
from cardsapp.scorebook.ui.exchange_panel import ExchangePanel
from cardsapp.scorebook.ui.names_panel import NamesPanel
from cardsapp.scorebook.ui.widgets import icon
from cardsapp.shell import routes
from cardsapp.shell.shell import Shell
from cardsapp.system.language import translate
from cardsapp.ui.buttons import Chip
from cardsapp.ui.labels import Label, Panel, Role
from cardsapp.ui.layout import STRETCH, column, holder, row, sized
from engine.scoring.names import NameKind

_NOTICES_LISTED = 30


class ManagePage(BookPage):
    def __init__(self, shell: Shell, scorebook: ScorebookModel) -> None:
        super().__init__(shell, scorebook)
        self.players = NamesPanel(shell, scorebook, NameKind.PLAYER, translate("Scorebook", "Players"))
        self.games = NamesPanel(shell, scorebook, NameKind.GAME, translate("Scorebook", "Games"))
        self.exchange = ExchangePanel(shell, scorebook.transfer)
        side = sized(holder(column((self.exchange, 1), (self._library_panel(), 1))), 480)
        self.setLayout(row((self.players, 1), (self.games, 1), side))
        scorebook.catalogue_changed.connect(self._show_library)

    def refresh(self) -> None:
        self.players.refresh()
        self.games.refresh()
        self.exchange.refresh()
        self._show_library()

    def first_control(self) -> QWidget:
        return self.exchange.import_button

    def _library_panel(self) -> Panel:
        about = translate(
            "Scorebook",
            "Public templates live in a folder. Choose a network or synced one to share them with a club.",
        )
        self._folder = Label(role=Role.SMALL, elide=True)
        self._count = Label(role=Role.STRONG)
        self._notices = Chip("", self._list_notices, icon=icon(Glyph.INFO))
        settings = partial(self.shell.navigator.open, routes.SettingsRoute())
        change = Chip(translate("Scorebook", "Change in the settings"), settings, icon=icon(Glyph.SETTINGS))
        content = column(
            Label(about, wrap=True), self._count, self._folder, STRETCH, self._notices, change, spacing=6
        )
        return Panel(content, translate("Scorebook", "Public library"))

    def _show_library(self) -> None:
        catalogue = self.scorebook.catalogue
        self._folder.setText(str(self.scorebook.library.folder))
        self._count.setText(translate("Scorebook", "%Ln public template(s)", "", catalogue.size))
        self._notices.set_text(translate("Scorebook", "%n notice(s)", "", len(catalogue.notices)))
        self._notices.setVisible(bool(catalogue.notices))

    def _list_notices(self) -> None:
        text = "\n\n".join(map(problem_text, self.scorebook.catalogue.notices[:_NOTICES_LISTED]))
        self.shell.dialogs.tell(translate("Scorebook", "Skipped in the library"), text)
