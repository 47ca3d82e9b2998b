"""The places on the board that can be pointed at, and the command that leads from one to another."""

from enum import Enum, auto
from typing import NamedTuple, assert_never

from engine.duel.commands import (
    Attack,
    Command,
    Concede,
    Discard,
    Draw,
    End,
    Fuse,
    PlayCard,
    Reveal,
    Slot,
    Zone,
)


class Area(Enum):
    HAND = auto()
    ROW = auto()
    ENEMY_ROW = auto()
    ENEMY_HAND = auto()
    HERO = auto()
    ENEMY_HERO = auto()
    MANA = auto()
    ENEMY_MANA = auto()
    DECK = auto()
    ENEMY_DECK = auto()
    DISCARD = auto()
    END_TURN = auto()
    ATTACK_ALL = auto()
    PILES = auto()
    WAITING = auto()
    BONUS = auto()
    UNDO = auto()
    HINT = auto()
    LOG = auto()
    PAUSE = auto()
    WHEEL = auto()
    PAIRS = auto()
    TRAITS = auto()
    FIELD = auto()
    CONFIRM = auto()
    CANCEL = auto()


# By whether it is the player's own, and its zone.
CARD_AREAS = {
    (False, Zone.HAND): Area.ENEMY_HAND,
    (False, Zone.BOARD): Area.ENEMY_ROW,
    (True, Zone.BOARD): Area.ROW,
    (True, Zone.HAND): Area.HAND,
}


class Spot(NamedTuple):
    """An area, and in a row of cards the position from the left."""

    area: Area
    position: int = 0

    @classmethod
    def of(cls, slot: Slot) -> "Spot":
        return cls(CARD_AREAS[True, slot.zone], slot.position)

    @property
    def is_card(self) -> bool:
        return self.area in CARD_AREAS.values()

    @property
    def is_own_card(self) -> bool:
        return self.area in (Area.HAND, Area.ROW)

    @property
    def slot(self) -> Slot:
        return Slot(Zone.HAND if self.area is Area.HAND else Zone.BOARD, self.position)


FIELD, DECK, DISCARD = Spot(Area.FIELD), Spot(Area.DECK), Spot(Area.DISCARD)
ENEMY_HERO, END_TURN, ATTACK_ALL = Spot(Area.ENEMY_HERO), Spot(Area.END_TURN), Spot(Area.ATTACK_ALL)
WAITING = Spot(Area.WAITING)


def command_between(source: Spot | None, target: Spot | None) -> Command | None:
    """What taking an own card to the target asks for, whether or not the rules allow it."""
    if source is None or target is None or source == target:
        return None
    match source.area, target.area:
        case _, Area.HAND | Area.ROW:
            return Fuse(source.slot, target.slot)
        case Area.HAND, Area.FIELD | Area.ENEMY_ROW:
            return PlayCard(source.position)
        case Area.HAND, Area.DISCARD:
            return Discard(source.position)
        case Area.ROW, Area.ENEMY_ROW:
            return Attack(source.position, target.position)
        case Area.ROW, Area.ENEMY_HERO | Area.ENEMY_MANA:
            return Attack(source.position, None)
    return None


def spots_of(command: Command) -> tuple[Spot, Spot | None]:
    """Where a command starts, and where it leads."""
    match command:
        case Draw():
            return DECK, None
        case PlayCard(index):
            return Spot(Area.HAND, index), FIELD
        case Discard(index):
            return Spot(Area.HAND, index), DISCARD
        case Reveal(index):
            return Spot(Area.ROW, index), None
        case Attack(attacker, target):
            return Spot(Area.ROW, attacker), ENEMY_HERO if target is None else Spot(Area.ENEMY_ROW, target)
        case Fuse(first, second):
            return Spot.of(first), Spot.of(second)
        case End():
            return END_TURN, None
        case Concede():
            return Spot(Area.PAUSE), None
        case _:
            assert_never(command)
