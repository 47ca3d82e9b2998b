"""One gesture acts once. The guard's clock stands still here, unless a test moves it."""

from types import SimpleNamespace

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from cardsapp.input.bindings import PadButton
from cardsapp.input.focus import area
from cardsapp.shell import routes
from engine.cards.notation import parse_card
from engine.cards.rarity import Rarity
from engine.duel.commands import Concede
from tests.support.card_screens import choose_card, visit
from tests.support.duels import given, open_duel, position
from tests.support.game import click, find, press, settle, wait_until
from tests.support.profiles import beginner

MOUSE = parse_card("neutral 0/1")


@pytest.fixture
def time(game):
    time = SimpleNamespace(now=1e6)
    game.input.guard.clock = lambda: time.now
    return time


def double_click(game, name):
    QTest.mouseDClick(
        game.window.windowHandle(), Qt.MouseButton.LeftButton, pos=area(find(game, name)).center()
    )
    settle()


def hold(game, key):
    """One repeat of a key that is down."""
    event = QKeyEvent(QEvent.Type.KeyPress, key, Qt.KeyboardModifier.NoModifier, "", autorep=True)
    QApplication.sendEvent(game.window.windowHandle(), event)
    settle()


def test_a_double_press_on_upgrade_buys_one_tier_on_any_device(game, pad, time):
    grid = visit(game, routes.WorkshopRoute(), beginner(stages_won=50, dust=9000)).browser.grid
    choose_card(game, grid, MOUSE)
    gestures = {
        Rarity.RARE: lambda: double_click(game, "Upgrade −"),
        Rarity.SUPER: lambda: press(game, Qt.Key.Key_Return, Qt.Key.Key_Return),
        Rarity.ULTRA: lambda: pad.press(PadButton.A, PadButton.A),
    }
    for rarity, gesture in gestures.items():
        time.now += 1
        gesture()
        assert game.profile.current.collection[MOUSE].rarity is rarity
    assert game.profile.current.dust == 9000 - 100 - 200 - 500


def test_the_second_half_of_a_double_press_does_not_answer_the_question_that_the_first_opened(game, time):
    visit(game, routes.BoostersRoute(), beginner(coins=500))
    press(game, Qt.Key.Key_W, Qt.Key.Key_Return, Qt.Key.Key_Return)
    assert game.profile.current.coins == 500
    time.now += 0.4
    press(game, Qt.Key.Key_Return)
    assert game.profile.current.coins == 0


def test_a_held_key_ends_one_turn_and_a_double_press_draws_one_card(game, time):
    board = open_duel(game, position())
    press(game, Qt.Key.Key_Q, Qt.Key.Key_Q, Qt.Key.Key_E)
    wait_until(lambda: board.is_waiting)
    before = given(board)
    assert before[:2] == ["draw", "end"]
    time.now += 5
    hold(game, Qt.Key.Key_E)
    assert given(board) == before


def test_a_press_that_was_meant_for_the_duel_does_not_skip_the_result(game, time):
    open_duel(game, position()).controller.give(Concede())
    wait_until(lambda: game.navigator.shows(routes.ResultRoute))
    time.now += 0.6
    press(game, Qt.Key.Key_E, Qt.Key.Key_Return, Qt.Key.Key_Escape)
    click(game, "Continue")
    time.now += 5
    hold(game, Qt.Key.Key_E)
    assert game.navigator.shows(routes.ResultRoute)
    press(game, Qt.Key.Key_E)
    assert game.navigator.shows(routes.MainMenuRoute)
