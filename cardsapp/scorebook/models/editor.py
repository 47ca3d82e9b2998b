"""The play that is being filled in or edited."""

from collections.abc import Callable
from datetime import datetime
from uuid import uuid4

from attrs import evolve
from PySide6.QtCore import QObject, Signal

from engine.scoring import editing
from engine.scoring.names import Named
from engine.scoring.play import Play
from engine.scoring.template import Participants


def new_play() -> Play:
    now = datetime.now()
    return Play(str(uuid4()), Named(""), now.date(), f"{now:%H:%M:%S}")


def rematch(play: Play) -> Play:
    """The same game, place, players and teams, with nothing scored."""
    seats = tuple(evolve(seat, entries=(), attributes={}, pick=None, by_hand=None) for seat in play.seats)
    return evolve(new_play(), game=play.game, template=play.template, seats=seats, location=play.location)


class PlayEditor(QObject):
    changed = Signal()
    loaded = Signal()
    """Another play took its place."""

    def __init__(self) -> None:
        super().__init__()
        self.play = new_play()
        self.original: Play | None = None
        """The finished play as it is stored, or None while the play is new."""

    def load(self, play: Play, *, finished: bool = False) -> None:
        self.play, self.original = play, play if finished else None
        self.loaded.emit()
        self.changed.emit()

    def change(self, play: Play) -> None:
        if play != self.play:
            self.play = play
            self.changed.emit()

    def apply(self, edit: Callable[..., Play], *arguments: object) -> None:
        self.change(edit(self.play, *arguments))

    def completed(self) -> Play:
        """Imported teams may carry differing scores. Those stay until someone enters the team's."""
        if self.original and self.original.rules.participants is Participants.SHARED:
            return self.play
        return editing.with_team_scores_shared(self.play)
