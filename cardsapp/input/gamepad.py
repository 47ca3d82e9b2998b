"""Game controllers, through SDL: plugging, presses, the left stick as a direction pad, and rumble."""

import ctypes
from enum import Enum, auto
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from cardsapp.input.bindings import PadButton
from cardsapp.input.pad_mappings import MappingFaults, add_mappings
from cardsapp.system.sdl import SdlUnavailableError, load_sdl

AXIS_RANGE = 32767
REPEAT_DELAY_MS = 380
REPEAT_INTERVAL_MS = 90

# An axis presses beyond the first share of its range and lets go below the second, so that it cannot chatter.
_PRESS, _RELEASE = 0.55, 0.35
# Waking up is most of what a still screen costs, so a pad that lies untouched is asked less often.
_POLL_MS, _RESTING_POLL_MS, _IDLE_POLL_MS = 12, 33, 500
_RESTS_AFTER_MS = 3000
_BUTTONS = list(PadButton)[: -len((PadButton.LEFT_TRIGGER, PadButton.RIGHT_TRIGGER))]
_REPEATING = (PadButton.UP, PadButton.DOWN, PadButton.LEFT, PadButton.RIGHT)
# By SDL's axis number: the buttons at its negative and its positive end.
AXES: dict[int, tuple[PadButton | None, PadButton]] = {
    0: (PadButton.LEFT, PadButton.RIGHT),
    1: (PadButton.UP, PadButton.DOWN),
    4: (None, PadButton.LEFT_TRIGGER),
    5: (None, PadButton.RIGHT_TRIGGER),
}


class PadFamily(Enum):
    XBOX = auto()
    PLAYSTATION = auto()
    NINTENDO = auto()


# By SDL_GameControllerType. All others are labelled like an Xbox pad.
_FAMILIES = dict.fromkeys((3, 4, 7), PadFamily.PLAYSTATION) | dict.fromkeys(
    (5, 11, 12, 13), PadFamily.NINTENDO
)


class Gamepads(QObject):
    pressed = Signal(PadButton)
    repeated = Signal(PadButton)  # a direction that is held
    plugged = Signal()
    unplugged = Signal()
    unmapped_changed = Signal()

    def __init__(self, mappings: Path | None = None) -> None:
        super().__init__()
        self.mappings = mappings
        self.mapping_faults = MappingFaults()
        self.unmapped: dict[int, str] = {}  # the names of the devices whose buttons SDL does not know
        self.problem: str | None = None
        self.family = PadFamily.XBOX
        self._sdl: Any = None
        self._pads: dict[int, Any] = {}
        self._last_used: int | None = None
        self._reserved: int | None = None
        self._tilted: dict[tuple[int, int], PadButton] = {}
        self._held: PadButton | None = None
        self._poller = QTimer(self)
        self._poller.timeout.connect(self.poll)
        self._repeater = QTimer(self)
        self._repeater.timeout.connect(self._repeat)
        self._in_use = QTimer(self, singleShot=True, interval=_RESTS_AFTER_MS)
        self._in_use.timeout.connect(self._pace)
        self._attentive = True

    def start(self) -> None:
        if self._sdl is not None:
            return
        try:
            sdl = load_sdl()
        except SdlUnavailableError as error:
            self.problem = str(error)
            return
        if sdl.SDL_InitSubSystem(sdl.SDL_INIT_GAMECONTROLLER) < 0:
            self.problem = sdl.SDL_GetError().decode(errors="replace")
            return
        self._sdl = sdl
        self.poll()
        self._pace()

    def close(self) -> None:
        self._poller.stop()
        self._repeater.stop()
        if self._sdl is not None:
            while self._pads:
                self._sdl.SDL_GameControllerClose(self._pads.popitem()[1])
            self._sdl.SDL_QuitSubSystem(self._sdl.SDL_INIT_GAMECONTROLLER)
            self._sdl = None

    def names(self) -> list[str]:
        names = (self._sdl.SDL_GameControllerName(pad) or b"?" for pad in self._pads.values())
        return [name.decode(errors="replace") for name in names]

    def set_attentive(self, attentive: bool) -> None:
        """Presses meant for another window are dropped, also those still waiting in SDL's queue."""
        self.poll()
        self._attentive = attentive
        self._release(self._held)
        self._pace()

    def reserve_for_last_used(self, reserved: bool) -> None:
        """Ignores all pads but the one last used, for as long as that stays plugged in."""
        self._reserved = self._last_used if reserved else None

    def rumble(self, strength: float, milliseconds: int) -> None:
        if self._last_used in self._pads:
            level = round(0xFFFF * strength)
            self._sdl.SDL_GameControllerRumble(self._pads[self._last_used], level, level, milliseconds)

    def poll(self) -> None:
        while (sdl := self._sdl) is not None:
            event = sdl.SDL_Event()
            if not sdl.SDL_PollEvent(ctypes.byref(event)):
                return
            if event.type == sdl.SDL_JOYDEVICEADDED:
                self._plug(event.jdevice.which)
            elif event.type == sdl.SDL_JOYDEVICEREMOVED:
                self._unplug(event.jdevice.which)
            elif event.type == sdl.SDL_CONTROLLERAXISMOTION:
                self._tilt(event.caxis.which, event.caxis.axis, event.caxis.value / AXIS_RANGE)
            elif event.type == sdl.SDL_CONTROLLERBUTTONDOWN and event.cbutton.button < len(_BUTTONS):
                self._press(event.cbutton.which, _BUTTONS[event.cbutton.button])
            elif event.type == sdl.SDL_CONTROLLERBUTTONUP and event.cbutton.button < len(_BUTTONS):
                self._release(_BUTTONS[event.cbutton.button])

    def _pace(self) -> None:
        if self._sdl is not None:
            interval = _POLL_MS if self._in_use.isActive() else _RESTING_POLL_MS
            self._poller.start(interval if self._pads and self._attentive else _IDLE_POLL_MS)

    def _plug(self, index: int) -> None:
        sdl = self._sdl
        if self.mappings:
            self.mapping_faults = add_mappings(sdl, self.mappings)
        instance = sdl.SDL_JoystickGetDeviceInstanceID(index)
        if instance < 0 or instance in self._pads:
            return
        if not sdl.SDL_IsGameController(index):
            self.unmapped[instance] = (sdl.SDL_JoystickNameForIndex(index) or b"?").decode(errors="replace")
            self.unmapped_changed.emit()
        elif pad := sdl.SDL_GameControllerOpen(index):
            self._pads[instance] = pad
            self._pace()
            self.plugged.emit()

    def _unplug(self, instance: int) -> None:
        if self.unmapped.pop(instance, None) is not None:
            self.unmapped_changed.emit()
        if pad := self._pads.pop(instance, None):
            self._sdl.SDL_GameControllerClose(pad)
            self._tilted = {key: button for key, button in self._tilted.items() if key[0] != instance}
            self._release(self._held)
            self._pace()
            self.unplugged.emit()

    def _tilt(self, instance: int, axis: int, share: float) -> None:
        if axis not in AXES:
            return
        button = AXES[axis][share > 0]
        before = self._tilted.get((instance, axis))
        if before and (before is not button or abs(share) < _RELEASE):
            self._release(self._tilted.pop((instance, axis)))
        # A stick held diagonally keeps the direction that it took first.
        sideways = button in _REPEATING and (instance, 1 - axis) in self._tilted
        if button and abs(share) > _PRESS and (instance, axis) not in self._tilted and not sideways:
            self._tilted[instance, axis] = button
            self._press(instance, button)

    def _press(self, instance: int, button: PadButton) -> None:
        if not self._attentive or instance not in self._pads:
            return
        if self._reserved in self._pads and instance != self._reserved:
            return
        self._last_used = instance
        self._in_use.start()
        self._pace()
        self.family = _FAMILIES.get(self._sdl.SDL_GameControllerGetType(self._pads[instance]), PadFamily.XBOX)
        self._release(self._held)
        if button in _REPEATING:
            self._held = button
            self._repeater.start(REPEAT_DELAY_MS)
        self.pressed.emit(button)

    def _release(self, button: PadButton | None) -> None:
        if button is self._held:
            self._held = None
            self._repeater.stop()

    def _repeat(self) -> None:
        self.poll()  # a slow screen may have kept the release waiting
        if self._held:
            self._repeater.start(REPEAT_INTERVAL_MS)
            self.repeated.emit(self._held)
