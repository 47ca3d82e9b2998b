import ctypes
from contextlib import contextmanager

import wakepy

from cardsapp.input.bindings import PadButton
from cardsapp.shell import routes
from cardsapp.system import screen_saver
from cardsapp.system.sdl import load_sdl
from tests.support.game import click, texts, toast, wait_until


def test_the_screen_saver_stays_away_until_the_pad_has_lain_untouched(game, pad, monkeypatch):
    states = []

    @contextmanager
    def presenting(on_fail):
        states.append("held")
        yield
        states.append("released")

    monkeypatch.setattr(wakepy.keep, "presenting", presenting)
    monkeypatch.setattr(screen_saver, "_UNTOUCHED_SECONDS", 0.05)
    for count in (1, 2):
        pad.press(PadButton.DOWN)
        wait_until(lambda count=count: states == ["held", "released"] * count, seconds=5)
    assert states == ["held", "released", "held", "released"]


def test_an_unknown_pad_is_named_and_works_with_the_user_s_mapping(game, folders):
    sdl, pads = load_sdl(), game.input.gamepads
    pads.start()
    index = sdl.SDL_JoystickAttachVirtual(sdl.SDL_JOYSTICK_TYPE_ARCADE_STICK, 2, 4, 0)
    guid = ctypes.create_string_buffer(33)
    sdl.SDL_JoystickGetGUIDString(sdl.SDL_JoystickGetDeviceGUID(index), guid, len(guid))
    pads.poll()
    assert toast(game) == "The buttons of “Virtual Arcade Stick” are not known. See Settings → Controls."
    game.navigator.open(routes.SettingsRoute())
    click(game, "Controls")
    assert str(folders.root / "gamecontrollerdb.txt") in texts(game)
    assert "No gamepad" not in texts(game)

    lines = [
        "# Mine",
        f"{guid.value.decode()},Käse,a:b0,b:b3,",
        "nonsense",
        f"{'0' * 32},x,a:b0,platform:Other,",
    ]
    folders.pad_mappings.write_text("\r\n".join(lines), encoding="utf-16")
    sdl.SDL_JoystickDetachVirtual(index)
    index = sdl.SDL_JoystickAttachVirtual(sdl.SDL_JOYSTICK_TYPE_ARCADE_STICK, 2, 4, 0)
    pads.poll()
    assert "Connected: Käse\ngamecontrollerdb.txt has 1 bad line, from line 3." in texts(game)
    sdl.SDL_JoystickSetVirtualButton(sdl.SDL_JoystickOpen(index), 3, 1)
    pads.poll()
    sdl.SDL_JoystickDetachVirtual(index)
    assert game.navigator.shows(routes.MainMenuRoute)
