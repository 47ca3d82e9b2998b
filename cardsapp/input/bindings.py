"""The binding table: which key, pad button or mouse button means which action."""

from collections.abc import Mapping
from enum import Enum, StrEnum, auto

from attrs import evolve, frozen
from PySide6.QtCore import Qt

from cardsapp.input.actions import DIRECTIONS, MENU_MEANING, Action, Device
from cardsapp.storage.settings import Settings


class PadButton(StrEnum):
    """A gamepad's buttons, in the order of SDL's numbers. The triggers are axes there, and come last."""

    A = auto()
    B = auto()
    X = auto()
    Y = auto()
    VIEW = auto()
    GUIDE = auto()
    START = auto()
    LEFT_STICK = auto()
    RIGHT_STICK = auto()
    LEFT_SHOULDER = auto()
    RIGHT_SHOULDER = auto()
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    LEFT_TRIGGER = auto()
    RIGHT_TRIGGER = auto()


class RebindingRefusal(Enum):
    """Why a control cannot be given to an action."""

    WAY_OUT = auto()
    NEEDED = auto()


UNBOUND = ""

# Keys go by their portable Qt names.
_DEFAULTS: dict[Action, tuple[str, str]] = {
    Action.UP: ("Up", PadButton.UP),
    Action.DOWN: ("Down", PadButton.DOWN),
    Action.LEFT: ("Left", PadButton.LEFT),
    Action.RIGHT: ("Right", PadButton.RIGHT),
    Action.SELECT: ("Return", PadButton.A),
    Action.BACK: ("Esc", PadButton.B),
    Action.OPTIONS: ("M", PadButton.X),
    Action.INSPECT: ("I", PadButton.RIGHT_TRIGGER),
    Action.END_TURN: ("E", PadButton.Y),
    Action.DRAW: ("Q", PadButton.LEFT_SHOULDER),
    Action.DISCARD: ("W", PadButton.RIGHT_SHOULDER),
    Action.FACE_DOWN: ("F", UNBOUND),
    Action.ATTACK_ALL: ("A", UNBOUND),
    Action.UNDO: ("Z", PadButton.LEFT_TRIGGER),
    Action.HINT: ("H", PadButton.RIGHT_STICK),
    Action.LOG: ("L", PadButton.LEFT_STICK),
    Action.PILES: ("D", UNBOUND),
    Action.PAUSE: ("P", PadButton.START),
    Action.RULES: ("F1", PadButton.VIEW),
    Action.FULL_SCREEN: ("F11", UNBOUND),
    Action.READ_STATUS: ("1", UNBOUND),
    Action.READ_HAND: ("2", UNBOUND),
    Action.READ_ROW: ("3", UNBOUND),
    Action.READ_ENEMY_ROW: ("4", UNBOUND),
    Action.READ_LAST_TURN: ("5", UNBOUND),
}
BINDABLE = tuple(_DEFAULTS)

_NEEDED = (*DIRECTIONS, Action.SELECT, Action.OPTIONS, Action.END_TURN, Action.PAUSE)
_SPARE_KEYS = {"Enter": Action.SELECT, "Space": Action.SELECT, "Menu": Action.OPTIONS}
_MOUSE = {
    Qt.MouseButton.LeftButton: Action.SELECT,
    Qt.MouseButton.RightButton: Action.OPTIONS,
    Qt.MouseButton.MiddleButton: Action.FACE_DOWN,
    Qt.MouseButton.BackButton: Action.BACK,
}
_BOUND_AS = {meaning: action for action, meaning in MENU_MEANING.items()}


def _table(stored: Mapping[str, str], defaults: dict[Action, str]) -> dict[Action, str]:
    """The stored table if it is valid: an edited file must not lock the player in.

    An action that is newer than the table has its default, unless the player uses that for another.
    """
    taken = {stored[action] for action in defaults if action in stored}
    table = {
        action: stored.get(action, UNBOUND if control in taken else control)
        for action, control in defaults.items()
    }
    bound = [control for control in table.values() if control]
    valid = len(bound) == len(set(bound)) and all(table[action] for action in _NEEDED)
    return table if valid and table[Action.BACK] == defaults[Action.BACK] else defaults


@frozen
class Bindings:
    """The keys and buttons of the actions.

    Each action has one key and at most one pad button, and no two actions share either.
    """

    keys: Mapping[Action, str]
    buttons: Mapping[Action, str]

    @classmethod
    def of(cls, settings: Settings) -> "Bindings":
        buttons = {name: each for name, each in settings.buttons.items() if each in (UNBOUND, *PadButton)}
        return cls(
            _table(settings.keys, {action: key for action, (key, _) in _DEFAULTS.items()}),
            _table(buttons, {action: button for action, (_, button) in _DEFAULTS.items()}),
        )

    def as_settings(self) -> dict[str, dict[str, str]]:
        tables = {"keys": self.keys, "buttons": self.buttons}
        return {name: {str(k): str(v) for k, v in table.items()} for name, table in tables.items()}

    def _for(self, device: Device) -> Mapping[Action, str]:
        return self.buttons if device is Device.GAMEPAD else self.keys

    def control(self, action: Action, device: Device) -> str:
        return self._for(device)[_BOUND_AS.get(action, action)]

    def holder(self, control: str, device: Device) -> Action | None:
        return next((action for action, bound in self._for(device).items() if bound == control), None)

    def for_key(self, key: str) -> Action | None:
        return self.holder(key, Device.KEYBOARD) or _SPARE_KEYS.get(key) if key else None

    def for_pad(self, button: PadButton) -> Action | None:
        return self.holder(button, Device.GAMEPAD)

    def for_mouse(self, button: Qt.MouseButton) -> Action | None:
        return _MOUSE.get(button)

    def mouse_button(self, action: Action) -> Qt.MouseButton | None:
        return next((button for button, bound in _MOUSE.items() if bound is action), None)

    def refusal(self, action: Action, control: str, device: Device) -> RebindingRefusal | None:
        holder = self.holder(control, device)
        if Action.BACK in (action, holder):
            return RebindingRefusal.WAY_OUT
        return RebindingRefusal.NEEDED if holder in _NEEDED and not self.control(action, device) else None

    def rebound(self, action: Action, control: str, device: Device) -> "Bindings":
        """The action that held the control gets this one's in exchange."""
        if self.refusal(action, control, device):
            return self
        table = dict(self._for(device))
        if holder := self.holder(control, device):
            table[holder] = table[action]
        table[action] = control
        return evolve(self, buttons=table) if device is Device.GAMEPAD else evolve(self, keys=table)
