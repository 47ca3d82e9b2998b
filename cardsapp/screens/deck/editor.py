"""Changes to the decks, each of which can be undone."""

from attrs import evolve
from PySide6.QtCore import QObject, Signal

from cardsapp.audio.sounds import Sound
from cardsapp.models.profile import ProfileModel
from cardsapp.shell.shell import Shell
from cardsapp.widgets.card_browser.changes import ProfileChange, attempt
from engine.career.profile import Profile


class DeckEditor(QObject):
    """It lives no longer than the deck screen, where no card can leave the collection."""

    changed = Signal()

    def __init__(self, shell: Shell, profile: ProfileModel, parent: QObject) -> None:
        super().__init__(parent)
        self._shell = shell
        self._profile = profile
        self._earlier: list[Profile] = []
        profile.switched.connect(self._forget)

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    def edit(self, change: ProfileChange, sound: Sound | None = None) -> None:
        before = self._profile.current
        if attempt(self._shell, self._profile, change, sound) and self._profile.current.decks != before.decks:
            self._earlier.append(before)
            self.changed.emit()

    def undo(self) -> None:
        before = self._earlier.pop()
        attempt(
            self._shell,
            self._profile,
            lambda now: evolve(now, decks=before.decks, active_deck=before.active_deck),
        )
        self.changed.emit()

    def _forget(self) -> None:
        self._earlier.clear()
        self.changed.emit()
