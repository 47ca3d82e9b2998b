"""What the active player can do, and its written form. Indices count from 0, the written form from 1."""

import re
from enum import StrEnum
from typing import NamedTuple, assert_never

from attrs import frozen

from engine.cards.notation import excerpt


class Zone(StrEnum):
    HAND = "h"
    BOARD = "b"


class Slot(NamedTuple):
    """The place of one of a player's own cards."""

    zone: Zone
    position: int


@frozen
class Draw:
    pass


@frozen
class PlayCard:
    index: int
    face_down: bool = False


@frozen
class Discard:
    index: int


@frozen
class Reveal:
    index: int


@frozen
class Attack:
    attacker: int
    target: int | None  # None is the hero


@frozen
class Fuse:
    first: Slot
    second: Slot


@frozen
class End:
    pass


@frozen
class Concede:
    pass


Command = Draw | PlayCard | Discard | Reveal | Attack | Fuse | End | Concede


class MalformedCommandError(ValueError):
    """A text that is not a command."""


def format_command(command: Command) -> str:
    match command:
        case Draw() | End() | Concede():
            return type(command).__name__.lower()
        case PlayCard(index, face_down):
            return f"play h{index + 1}" + " down" * face_down
        case Discard(index):
            return f"discard h{index + 1}"
        case Reveal(index):
            return f"reveal b{index + 1}"
        case Attack(attacker, target):
            return f"attack b{attacker + 1} " + ("hero" if target is None else f"e{target + 1}")
        case Fuse(first, second):
            return f"fuse {first.zone}{first.position + 1} {second.zone}{second.position + 1}"
        case _:
            assert_never(command)


def _token(word: str) -> str | tuple[str, int]:
    place = re.fullmatch(r"([hbe])([0-9]{1,9})", word)
    return (place[1], int(place[2]) - 1) if place else word


def parse_command(text: str) -> Command:
    """Letter case and extra spaces do not matter."""
    match [_token(word) for word in text.lower().split()]:
        case ["draw"]:
            return Draw()
        case ["play", ("h", int(index))]:
            return PlayCard(index)
        case ["play", ("h", int(index)), "down"]:
            return PlayCard(index, face_down=True)
        case ["discard", ("h", int(index))]:
            return Discard(index)
        case ["reveal", ("b", int(index))]:
            return Reveal(index)
        case ["attack", ("b", int(attacker)), ("e", int(target))]:
            return Attack(attacker, target)
        case ["attack", ("b", int(attacker)), "hero"]:
            return Attack(attacker, None)
        case ["fuse", ("h" | "b" as zone, int(index)), ("h" | "b" as other_zone, int(other))]:
            return Fuse(Slot(Zone(zone), index), Slot(Zone(other_zone), other))
        case ["end"]:
            return End()
        case ["concede"]:
            return Concede()
    raise MalformedCommandError(f"{excerpt(text)} is not a command")
