import pytest

from cardsapp.input import gamepad
from cardsapp.input.bindings import PadButton
from cardsapp.input.gamepad import Gamepads, PadFamily
from cardsapp.input.glyphs import pad_glyph
from cardsapp.input.virtual_pad import VirtualPad
from tests.support.game import wait, wait_until

SIDEWAYS, VERTICAL = 0, 1


@pytest.fixture
def gamepads(qapp):
    gamepads = Gamepads()
    yield gamepads
    gamepads.close()


@pytest.fixture
def pad(gamepads):
    pad = VirtualPad(gamepads)
    pad.seen = []
    gamepads.pressed.connect(pad.seen.append)
    gamepads.repeated.connect(pad.seen.append)
    yield pad
    pad.unplug()


def test_every_button_arrives_once(pad):
    pad.press(*PadButton)
    assert pad.seen == list(PadButton)


def test_a_stick_has_a_dead_zone_and_does_not_chatter(pad):
    for share in (0.2, -0.4, 0.5):
        pad.tilt(SIDEWAYS, share)
    assert pad.seen == []
    for share in (0.7, 0.5, 0.7, 0, -1, 1):
        pad.tilt(SIDEWAYS, share)
    assert pad.seen == [PadButton.RIGHT, PadButton.LEFT, PadButton.RIGHT]


def test_a_diagonal_stick_keeps_its_first_direction(pad):
    pad.tilt(VERTICAL, -0.8)
    pad.tilt(SIDEWAYS, 0.7)
    assert pad.seen == [PadButton.UP]


def test_a_held_direction_repeats_until_it_is_let_go_and_other_buttons_do_not(pad, monkeypatch):
    monkeypatch.setattr(gamepad, "REPEAT_DELAY_MS", 5)
    monkeypatch.setattr(gamepad, "REPEAT_INTERVAL_MS", 5)
    pad.hold(PadButton.DOWN)
    wait_until(lambda: len(pad.seen) >= 3)
    pad.release(PadButton.DOWN)
    assert set(pad.seen) == {PadButton.DOWN}
    pad.seen.clear()
    pad.hold(PadButton.A)
    wait(40)
    assert pad.seen == [PadButton.A]


def test_a_pad_can_be_unplugged_while_held_and_plugged_in_again(pad, gamepads, qtbot, monkeypatch):
    monkeypatch.setattr(gamepad, "REPEAT_DELAY_MS", 5)
    pad.hold(PadButton.LEFT)
    with qtbot.waitSignal(gamepads.unplugged):
        pad.unplug()
    wait(40)
    assert (pad.seen, gamepads.names()) == ([PadButton.LEFT], [])
    pad.plug()
    pad.press(PadButton.A)
    assert pad.seen == [PadButton.LEFT, PadButton.A]


def test_presses_for_another_window_are_dropped(pad, gamepads):
    gamepads.set_attentive(False)
    pad.press(PadButton.A)
    gamepads.set_attentive(True)
    pad.press(PadButton.B)
    assert pad.seen == [PadButton.B]


def test_glyphs_follow_the_family():
    assert [pad_glyph(PadButton.LEFT_TRIGGER, family).label for family in PadFamily] == ["LT", "L2", "ZL"]
    assert [pad_glyph(PadButton.A, family).label for family in PadFamily] == ["A", "cross", "A"]
