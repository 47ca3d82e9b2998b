"""The modes beside the campaign and the quick duel, side by side."""

from functools import partial

from cardsapp.models.profile import ProfileModel
from cardsapp.screens.modes.entries import mode_entries
from cardsapp.screens.modes.poster import Poster
from cardsapp.shell.screen import MenuScreen
from cardsapp.shell.shell import Shell
from cardsapp.system.language import translate
from cardsapp.ui.layout import add, clear, row


class ModesScreen(MenuScreen):
    def __init__(self, shell: Shell, profile: ProfileModel) -> None:
        super().__init__(shell, translate("Menu", "More modes"))
        self.profile = profile
        self._posters = row(spacing=12)
        self._entries = mode_entries(profile.current)
        self.set_body(self._posters)
        self._show_entries()

    def entered(self) -> None:
        if (entries := mode_entries(self.profile.current)) != self._entries:
            place, self._entries = self.focus_number(), entries
            self._show_entries()
            self.focus_by_number(place)

    def _show_entries(self) -> None:
        clear(self._posters)
        for entry in self._entries:
            poster = Poster(entry, partial(self.shell.navigator.open, entry.route))
            add(self._posters, (poster, 1))
            poster.show()
