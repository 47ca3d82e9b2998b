"""Changes to the decks, each of which can be undone."""

from attrs import evolve
from PySide6.QtCore import QObject, Signal

from cardsapp.app.game import Game
from cardsapp.audio.sounds import Sound
from cardsapp.widgets.card_browser.changes import Change, attempt
from engine.progress.profile import Profile


class DeckEditor(QObject):
    """It lives no longer than the deck screen, where no card can leave the collection."""

    changed = Signal()

    def __init__(self, game: Game, parent: QObject) -> None:
        super().__init__(parent)
        self._game = game
        self._earlier: list[Profile] = []
        game.profile.switched.connect(self._forget)

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    def edit(self, change: Change, sound: Sound | None = None) -> None:
        before = self._game.profile.current
        if attempt(self._game, change, sound) and self._game.profile.current.decks != before.decks:
            self._earlier.append(before)
            self.changed.emit()

    def undo(self) -> None:
        before = self._earlier.pop()
        attempt(self._game, lambda now: evolve(now, decks=before.decks, active_deck=before.active_deck))
        self.changed.emit()

    def _forget(self) -> None:
        self._earlier.clear()
        self.changed.emit()
