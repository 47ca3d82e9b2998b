"""The play that is being filled in or edited."""

import time
from collections.abc import Callable
from datetime import datetime, timedelta
from typing import Any
from uuid import uuid4

from attrs import evolve
from PySide6.QtCore import QObject, Signal

from engine.scoring import editing
from engine.scoring.names import Named
from engine.scoring.play import Play, Seat
from engine.scoring.template import Participants

_ONE_EVENING = timedelta(hours=12)


def unix_time() -> int:
    return int(time.time())


def new_play() -> Play:
    now = datetime.now()
    return Play(str(uuid4()), Named(""), now.date(), f"{now:%H:%M:%S}")


def same_players(play: Play) -> Play:
    """A new play at the same table. Someone who is catching up on an earlier day stays on that day."""
    fresh = evolve(new_play(), seats=tuple(Seat(seat.player) for seat in play.seats), location=play.location)
    is_earlier = f"{play.date} {play.time}" < f"{datetime.now() - _ONE_EVENING}"
    return evolve(fresh, date=play.date) if is_earlier else fresh


def rematch(play: Play) -> Play:
    """The same game, players and teams, with nothing scored."""
    return evolve(
        same_players(play),
        game=play.game,
        template=play.template,
        seats=tuple(Seat(seat.player, seat.team) for seat in play.seats),
        variant=play.variant,
        expansions=play.expansions,
    )


def taken_up(draft: Play) -> Play:
    """A play that was set up some other time, but never begun, is played today."""
    if draft.minutes or draft.timed_since or any(seat.entries or seat.pick for seat in draft.seats):
        return draft
    now = new_play()
    return evolve(draft, date=now.date, time=now.time)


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

    def enter_text(self, field: str, text: str) -> None:
        """Text that only lost its line breaks in a one-line field is left as it was."""
        if text.split() != getattr(self.play, field).split():
            changes: dict[str, Any] = {field: text.strip()}
            self.change(evolve(self.play, **changes))

    def completed(self) -> Play:
        """Imported teams may carry differing scores. Those stay until someone enters the team's."""
        play = editing.with_timer(self.play, False, unix_time())
        if self.original is None or play.rules.rows != self.original.rules.rows:
            play = editing.without_spare_rows(play)
        if self.original and self.original.rules.participants is Participants.SHARED:
            return play
        return editing.with_team_scores_shared(play)
