"""The interface's one door to a running duel. It hands out views and censored events, never the position."""

from collections.abc import Iterable, Iterator
from itertools import takewhile

from attrs import frozen
from PySide6.QtCore import QObject, Signal

from cardsapp.models.match import Match
from engine.duel.commands import Command, End
from engine.duel.events import Event
from engine.duel.record import Record, ReplayStep, replay
from engine.duel.rules import apply, opening_events
from engine.duel.view import View, censor, shows_secret, view_of, with_prices


@frozen
class SeenMove:
    """A command as one seat saw it, and that seat's view afterwards."""

    player: int
    command: Command
    events: tuple[Event, ...]
    view: View


def _censored(happened: Iterable[Event], seat: int) -> tuple[Event, ...]:
    return tuple(censor(event, seat) for event in happened)


def last_turn_in_public(record: Record) -> list[Event]:
    """What the turn that has just ended showed to both players."""
    steps = replay(record).steps
    ended = takewhile(lambda step: step.player == steps[-1].player, reversed(steps))
    return [censor(event, 1 - event.player) for step in reversed(list(ended)) for event in step.events]


def moves_of(record: Record, seat: int) -> Iterator[SeenMove]:
    duel = record.start.copy()
    happened: list[Event] = []
    for step in replay(record).steps:
        happened += apply(duel, step.command)
        yield SeenMove(
            step.player, step.command, _censored(step.events, seat), with_prices(duel, seat, happened)
        )


class DuelSession(QObject):
    moved = Signal(SeenMove)
    undone = Signal()

    def __init__(self, match: Match) -> None:
        super().__init__()
        self.match = match
        self.seat = match.seat
        self._load(match.record)
        self._finish_if_over()

    @property
    def is_over(self) -> bool:
        return self._duel.winner is not None

    @property
    def is_fresh(self) -> bool:
        """Whether the cards have only just been dealt."""
        return not self._steps and sum(player.turn for player in self._duel.players) <= 1

    @property
    def can_undo(self) -> bool:
        if not (self._steps and self.view.is_own_turn):
            return False
        last = self._steps[-1]
        return last.player == self.seat and not any(shows_secret(event, self.seat) for event in last.events)

    def opponent_view(self) -> View:
        """The opponent's view, for the computer player alone."""
        return view_of(self._duel, 1 - self.seat)

    def commands_given(self, seat: int) -> int:
        return sum(step.player == seat for step in self._steps)

    def history(self) -> tuple[Event, ...]:
        opening = opening_events(self.match.record.start)
        return (*opening, *_censored(self._events(), self.seat))

    def play(self, command: Command) -> None:
        """Carries out the active player's command, or raises `IllegalCommandError`."""
        player = self._duel.active
        happened = tuple(apply(self._duel, command))
        self._steps.append(ReplayStep(player, command, happened))
        self.view = with_prices(self._duel, self.seat, self._events())
        self.match.record = self.match.record.after(command)
        if isinstance(command, End) and player != self.seat:
            self.match.turn_seconds.append(0.0)
        self.match.save()
        self._finish_if_over()
        self.moved.emit(SeenMove(player, command, _censored(happened, self.seat), self.view))

    def undo(self) -> None:
        if self.can_undo:
            self.rewind(len(self._steps) - 1)

    def rewind(self, commands: int) -> None:
        """Keeps only so many commands, whatever the later ones showed."""
        self._load(self.match.record.first(commands))
        self.match.save()
        self.undone.emit()

    def _events(self) -> Iterator[Event]:
        return (event for step in self._steps for event in step.events)

    def _load(self, record: Record) -> None:
        played = replay(record)
        self._duel, self._steps = played.duel, list(played.steps)
        self.view = with_prices(self._duel, self.seat, self._events())
        self.match.record = record.first(len(self._steps))
        handed_over = sum(isinstance(step.command, End) and step.player != self.seat for step in self._steps)
        turns = handed_over + (record.start.active == self.seat)
        self.match.turn_seconds = [*self.match.turn_seconds, *[0.0] * turns][:turns]

    def _finish_if_over(self) -> None:
        if self.is_over and not self.match.is_finished:
            self.match.is_finished = True
            self.match.finish()
