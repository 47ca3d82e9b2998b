import sys

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from cardsapp.input.actions import Action
from cardsapp.input.key_names import key_label, key_names
from tests.support.duels import given, open_duel, skirmish
from tests.support.game import press, settle

Key, Modifier = Qt.Key, Qt.KeyboardModifier


def event(key, scan_code=0, virtual_key=0):
    code = ord(key) if isinstance(key, str) else key
    return QKeyEvent(QEvent.Type.KeyPress, code, Modifier.NoModifier, scan_code, virtual_key, 0)


@pytest.mark.parametrize(
    ("system", "key", "names"),
    [
        ("linux", ("Й", 24), ["Й", "Q"]),
        ("win32", ("Й", 16), ["Й", "Q"]),
        ("darwin", ("Й", 0, 12), ["Й", "Q"]),
        ("darwin", ("Ь", 0, 46), ["Ь", "M"]),
        ("darwin", ("(", 0, 23), ["(", "5"]),
        ("linux", ("Ж", 47), ["Ж"]),
        ("linux", (".", 26), ["."]),  # Dvorak's must not end the turn
        ("linux", ("Ğ", 26), ["Ğ"]),  # nor that of the Turkish F layout
        ("linux", (Key.Key_Multi_key,), ["\u17c4", "Multi_key"]),
    ],
)
def test_only_letters_of_other_alphabets_and_digits_go_by_position(monkeypatch, system, key, names):
    monkeypatch.setattr(sys, "platform", system)
    assert key_names(event(*key)) == names


def test_each_dead_key_is_bound_and_shown_as_it_is_printed(game):
    captured = []
    game.input.capture(lambda name, device: captured.append(name))
    for key in (Key.Key_Dead_Circumflex, Key.Key_Dead_Acute, Key.Key_Multi_key):
        QApplication.sendEvent(game.window, event(key))
    assert [key_label(name) for name in captured] == ["^", "´", "Multi_key"]


def test_keys_that_version_1_1_stored_go_on_working(game):
    game.settings.update(keys={"hint": "\u17c4", "log": "Й"})
    assert game.input.action_of(event(Key.Key_Dead_Circumflex)) is Action.HINT
    assert game.input.action_of(event("Й", 24)) is Action.LOG
    assert game.input.glyph(Action.HINT).label == "^ ´"


def press_with(game, modifier, key):
    QTest.keyClick(game.window.windowHandle(), key, modifier)
    settle()


def test_with_control_a_key_makes_no_move_but_for_undo(game):
    board = open_duel(game, skirmish())
    press(game, Key.Key_Right, Key.Key_W)
    for modifier in (Modifier.ControlModifier, Modifier.MetaModifier, Modifier.AltModifier):
        for key in (Key.Key_E, Key.Key_F, Key.Key_A):
            press_with(game, modifier, key)
    assert [command.split()[0] for command in given(board)] == ["discard"] and not game.dialogs.top
    press_with(game, Modifier.ControlModifier, Key.Key_Z)
    assert given(board) == []


@pytest.mark.parametrize("key", [Key.Key_Q, Key.Key_W])
def test_control_with_q_or_w_closes_the_game_and_makes_no_move(game, key):
    match = open_duel(game, skirmish()).session.match
    press(game, Key.Key_Right)
    press_with(game, Modifier.ControlModifier, key)
    assert not game.window.isVisible() and not match.record.commands
