import pytest
from PySide6.QtCore import Qt

from cardsapp.input import gamepad
from cardsapp.input.actions import Action
from cardsapp.input.bindings import PadButton
from cardsapp.shell import routes
from cardsapp.storage.settings import Speed
from cardsapp.system.sdl import SdlUnavailableError
from tests.support.game import click, find, press, settle, texts, toast


@pytest.fixture
def settings(game):
    game.navigator.open(routes.SettingsRoute())
    settle()
    return game.settings


def test_the_language_changes_at_once_on_every_open_screen_and_is_remembered(game, settings, launch):
    click(game, "Deutsch")
    assert "Einstellungen" in texts(game)
    assert game.window.focusWidget().text() == "Deutsch"
    press(game, Qt.Key.Key_Escape)
    assert find(game, "Einzelspieler")
    assert find(launch(language=None), "Einzelspieler")


def test_options_are_kept(game, settings, launch):
    for name in ("Fast", "Reduced motion", "Draw the free card", "Gamepad rumble", "150%"):
        click(game, name)
    kept = launch(speed=Speed.FAST).settings.current
    assert (kept.reduced_motion, kept.auto_draw, kept.rumble, kept.text_scale) == (True, False, False, 1.5)


def test_f11_switches_to_full_screen_and_back(game):
    press(game, Qt.Key.Key_F11)
    assert game.window.isFullScreen()
    press(game, Qt.Key.Key_F11)
    assert not game.window.isFullScreen()


def test_a_conflict_is_shown_and_can_be_swapped_and_reset(game, settings):
    click(game, "Controls")
    click(game, "Hint: Keyboard")
    press(game, Qt.Key.Key_E)
    assert "in use for “End turn, proceed”" in texts(game)
    click(game, "Swap")
    assert (game.shell.bindings.for_key("E"), game.shell.bindings.for_key("H")) == (
        Action.HINT,
        Action.END_TURN,
    )
    click(game, "Reset all")
    click(game, game.dialogs.top.buttons[0])
    assert game.shell.bindings.for_key("E") is Action.END_TURN


def test_a_pad_rebinds_itself_but_never_its_way_out(game, settings, pad):
    pad.press(PadButton.RIGHT_SHOULDER)
    pad.choose("Play face down: Gamepad")
    pad.press(PadButton.B)
    assert game.dialogs.top is None
    pad.press(PadButton.A, PadButton.GUIDE)
    assert game.shell.bindings.for_pad(PadButton.GUIDE) is Action.FACE_DOWN
    pad.choose("Back: Gamepad")
    assert "always a way out" in toast(game)


def test_without_sdl_the_game_runs_and_the_settings_say_why(game, monkeypatch):
    def fail():
        raise SdlUnavailableError("the library is missing")

    monkeypatch.setattr(gamepad, "load_sdl", fail)
    game.input.gamepads.start()
    game.navigator.open(routes.SettingsRoute())
    click(game, "Controls")
    assert "Gamepads cannot be used: the library is missing" in texts(game)
