"""What a player can ask for, whatever the device."""

from enum import Enum, StrEnum, auto
from typing import NamedTuple, Protocol, runtime_checkable


class Action(StrEnum):
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    SELECT = auto()
    BACK = auto()
    OPTIONS = auto()
    INSPECT = auto()
    END_TURN = auto()
    DRAW = auto()
    DISCARD = auto()
    FACE_DOWN = auto()
    UNDO = auto()
    HINT = auto()
    LOG = auto()
    PAUSE = auto()
    RULES = auto()
    FULL_SCREEN = auto()
    ATTACK_ALL = auto()
    PILES = auto()
    READ_STATUS = auto()
    READ_HAND = auto()
    READ_ROW = auto()
    READ_ENEMY_ROW = auto()
    READ_LAST_TURN = auto()
    PREVIOUS = auto()
    NEXT = auto()
    PROCEED = auto()


DIRECTIONS = (Action.UP, Action.DOWN, Action.LEFT, Action.RIGHT)

# Outside a duel three controls mean something else. Sharing them keeps one action to a control.
MENU_MEANING = {Action.DRAW: Action.PREVIOUS, Action.DISCARD: Action.NEXT, Action.END_TURN: Action.PROCEED}


class Device(Enum):
    MOUSE = auto()
    KEYBOARD = auto()
    GAMEPAD = auto()


class Prompt(NamedTuple):
    """An entry of the prompt bar."""

    action: Action
    label: str


@runtime_checkable
class ActionHandler(Protocol):
    def handle_action(self, action: Action) -> bool:
        """Returns whether the action was used up."""
