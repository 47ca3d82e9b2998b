"""A controller that exists only in SDL. The self-test plays with it, through the same path as a real one."""

from typing import Any

from cardsapp.input.bindings import PadButton
from cardsapp.input.gamepad import AXES, AXIS_RANGE, Gamepads
from cardsapp.system.sdl import load_sdl

_AXIS_COUNT, _BUTTON_COUNT = 6, 15
_TRIGGERS = {positive: axis for axis, (negative, positive) in AXES.items() if negative is None}


class VirtualPad:
    """A simulated gamepad, plugged in on creation. Each call has had its effect when it returns."""

    def __init__(self, gamepads: Gamepads) -> None:
        self._gamepads = gamepads
        self._sdl = load_sdl()
        self._joystick: Any = None
        gamepads.start()
        self.plug()

    @property
    def is_plugged(self) -> bool:
        return self._joystick is not None

    def plug(self) -> None:
        sdl = self._sdl
        index = sdl.SDL_JoystickAttachVirtual(
            sdl.SDL_JOYSTICK_TYPE_GAMECONTROLLER, _AXIS_COUNT, _BUTTON_COUNT, 0
        )
        if index < 0:
            raise OSError(sdl.SDL_GetError().decode(errors="replace"))
        self._joystick = sdl.SDL_JoystickOpen(index)
        for trigger in _TRIGGERS:
            self.release(trigger)

    def unplug(self) -> None:
        sdl, joystick = self._sdl, self._joystick
        if joystick is None:
            return
        self._joystick = None
        instances = [sdl.SDL_JoystickGetDeviceInstanceID(index) for index in range(sdl.SDL_NumJoysticks())]
        sdl.SDL_JoystickDetachVirtual(instances.index(sdl.SDL_JoystickInstanceID(joystick)))
        sdl.SDL_JoystickClose(joystick)
        self._gamepads.poll()

    def tilt(self, axis: int, share: float) -> None:
        self._sdl.SDL_JoystickSetVirtualAxis(self._joystick, axis, round(share * AXIS_RANGE))
        self._gamepads.poll()

    def hold(self, button: PadButton) -> None:
        self._set(button, True)

    def release(self, button: PadButton) -> None:
        self._set(button, False)

    def press(self, *buttons: PadButton) -> None:
        for button in buttons:
            self.hold(button)
            self.release(button)

    def _set(self, button: PadButton, down: bool) -> None:
        if button in _TRIGGERS:
            self.tilt(_TRIGGERS[button], 1 if down else -1)
        else:
            self._sdl.SDL_JoystickSetVirtualButton(self._joystick, list(PadButton).index(button), int(down))
            self._gamepads.poll()
