import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import Qt

from cardsapp.input.actions import DIRECTIONS, Action, Device
from cardsapp.input.bindings import BINDABLE, Bindings, PadButton, RebindingRefusal
from cardsapp.storage.settings import Settings

DEFAULTS = Bindings.of(Settings())


def test_the_default_layout():
    meanings = {
        PadButton.A: Action.SELECT,
        PadButton.B: Action.BACK,
        PadButton.X: Action.OPTIONS,
        PadButton.Y: Action.END_TURN,
        PadButton.LEFT_SHOULDER: Action.DRAW,
        PadButton.RIGHT_SHOULDER: Action.DISCARD,
        PadButton.RIGHT_TRIGGER: Action.INSPECT,
        PadButton.START: Action.PAUSE,
    }
    assert {button: DEFAULTS.for_pad(button) for button in meanings} == meanings
    assert DEFAULTS.for_mouse(Qt.MouseButton.MiddleButton) is Action.FACE_DOWN
    assert DEFAULTS.for_mouse(Qt.MouseButton.RightButton) is Action.OPTIONS
    assert DEFAULTS.for_key("Space") is DEFAULTS.for_key("Return") is Action.SELECT


def test_taking_a_control_that_is_in_use_swaps_the_two():
    bindings = DEFAULTS.rebound(Action.HINT, "E", Device.KEYBOARD)
    assert (bindings.for_key("E"), bindings.for_key("H")) == (Action.HINT, Action.END_TURN)


def test_an_action_without_a_button_cannot_take_one_that_is_needed():
    assert DEFAULTS.refusal(Action.FACE_DOWN, PadButton.A, Device.GAMEPAD) is RebindingRefusal.NEEDED
    assert DEFAULTS.refusal(Action.FACE_DOWN, PadButton.LEFT_STICK, Device.GAMEPAD) is None


@given(st.lists(st.tuples(st.sampled_from(BINDABLE), st.sampled_from(PadButton)), max_size=30))
def test_no_rebinding_locks_the_player_in(changes):
    bindings = DEFAULTS
    for action, button in changes:
        bindings = bindings.rebound(action, button, Device.GAMEPAD)
    assert bindings.for_pad(PadButton.B) is Action.BACK
    assert {bindings.for_pad(button) for button in PadButton} >= {*DIRECTIONS, Action.SELECT, Action.PAUSE}
    assert Bindings.of(Settings(**bindings.as_settings())) == bindings


@pytest.mark.parametrize("keys", [{"back": "K"}, {"select": ""}, {"hint": "Esc"}])
def test_an_edited_file_cannot_either(keys):
    assert Bindings.of(Settings(keys=keys)) == DEFAULTS


def test_a_stored_table_keeps_a_key_that_a_newer_action_would_have():
    bindings = Bindings.of(Settings(keys={"left": "A", "right": "D", "up": "W", "discard": "X"}))
    assert (bindings.for_key("A"), bindings.for_key("1")) == (Action.LEFT, Action.READ_STATUS)
    assert bindings.control(Action.ATTACK_ALL, Device.KEYBOARD) == ""
