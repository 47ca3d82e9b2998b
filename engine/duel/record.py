"""A position and the commands played from it."""

from collections.abc import Mapping

from attrs import Factory, evolve, frozen

from engine.duel.commands import Command, MalformedCommandError, format_command, parse_command
from engine.duel.events import Event
from engine.duel.rules import IllegalCommandError, apply
from engine.duel.state import Duel


@frozen
class Record:
    """`start` is never changed. Commands stay text, because a file may hold some that are not understood."""

    start: Duel
    commands: tuple[str, ...] = ()
    extra: Mapping[str, object] = Factory(dict)  # names, a date, a title: no effect on play

    def after(self, command: Command) -> "Record":
        return evolve(self, commands=(*self.commands, format_command(command)))

    def first(self, count: int) -> "Record":
        return evolve(self, commands=self.commands[:count])


@frozen
class ReplayStep:
    player: int
    command: Command
    events: tuple[Event, ...]


@frozen
class Refused:
    index: int
    reason: str


@frozen
class Replay:
    record: Record
    duel: Duel
    steps: tuple[ReplayStep, ...]
    refused: Refused | None = None


def replay(record: Record) -> Replay:
    """Plays the commands up to the first that is illegal or not understood."""
    duel = record.start.copy()
    steps: list[ReplayStep] = []
    for index, text in enumerate(record.commands):
        try:
            player, command = duel.active, parse_command(text)
            steps.append(ReplayStep(player, command, tuple(apply(duel, command))))
        except (MalformedCommandError, IllegalCommandError) as error:
            return Replay(record, duel, tuple(steps), Refused(index, str(error)))
    return Replay(record, duel, tuple(steps))
