"""The parts of the running game that the first frame does without: the profile, and what goes with it."""

from collections.abc import Callable

from PySide6.QtCore import QObject

from cardsapp.app.duel_filing import DuelFiler
from cardsapp.app.route_table import build_screen
from cardsapp.models.profile import ProfileModel
from cardsapp.shell import routes
from cardsapp.shell.screen import Screen
from cardsapp.shell.shell import Shell
from cardsapp.storage.folders import Folders
from cardsapp.system.error_log import ErrorLog
from cardsapp.system.language import translate


class ProfileParts(QObject):
    def __init__(self, shell: Shell, folders: Folders, quit_game: Callable[[], None]) -> None:
        super().__init__()
        self._shell, self._quit = shell, quit_game
        self.error_log = ErrorLog(folders.reports / "errors.log")
        self.profile = ProfileModel(folders)
        self.filer = DuelFiler(self.profile)
        self.profile.notice.connect(shell.notify)
        self.filer.failed.connect(self._tell_of_unfiled_duel)
        shell.navigator.changed.connect(self._follow_screen)

    def build_screen(self, route: routes.Route) -> Screen:
        return build_screen(route, self._shell, self.profile, self._quit)

    def close(self) -> None:
        self.filer.close()
        self.profile.close()

    def _follow_screen(self) -> None:
        if self._shell.navigator.shows(routes.MainMenu):
            self.filer.retry()

    def _tell_of_unfiled_duel(self) -> None:
        self._shell.notify(
            translate("Result", "The scorebook could not be written. This duel will be entered later.")
        )
