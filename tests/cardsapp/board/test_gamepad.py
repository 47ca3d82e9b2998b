import pytest

from cardsapp.board.spots import DECK, ENEMY_HERO, FIELD
from cardsapp.input.bindings import PadButton
from cardsapp.selftest.drivers import GamepadDriver, MouseDriver
from tests.support.duels import creature, enemy, given, hand, open_duel, position, skirmish
from tests.support.game import settle, toast, wait_until

A, B, X = PadButton.A, PadButton.B, PadButton.X
UP, DOWN, LEFT, RIGHT = PadButton.UP, PadButton.DOWN, PadButton.LEFT, PadButton.RIGHT


@pytest.fixture
def driver(game, pad):
    pad.press(DOWN)
    return GamepadDriver(game, pad)


def visits(board, pad, *buttons):
    seen = []
    for button in buttons:
        pad.press(button)
        seen.append(board.controller.selection.focus)
    return seen


def test_the_focus_moves_through_the_rows(game, pad, driver):
    board = open_duel(game, skirmish())
    assert board.board_scene.card(hand(0)).look.focused
    assert visits(board, pad, LEFT, RIGHT, UP, UP, UP, UP, DOWN) == [
        *(DECK, hand(0), creature(0), enemy(0), ENEMY_HERO, ENEMY_HERO, enemy(1))
    ]


def test_playing_and_attacking_take_two_presses(game, pad, driver):
    board = open_duel(game, skirmish())
    pad.press(A, A)
    driver.go_to(creature(0))
    pad.press(A, A)
    assert given(board) == ["play h1", "attack b1 e1"]


def test_targeting_visits_only_legal_targets_and_b_goes_back(game, pad, driver):
    other = {"board": ["air 1/1 taunt", "fire 1/1", "air 1/2 taunt"]}
    board = open_duel(game, position({"board": ["water 3/4"]}, other))
    driver.go_to(creature(0))
    assert set(visits(board, pad, A, RIGHT, RIGHT, UP, DOWN, LEFT)) == {enemy(0), enemy(2)}
    assert all(forecast.isVisible() for forecast in board.presenter.overlay.forecasts[:2])
    assert visits(board, pad, B) == [creature(0)]
    assert (given(board), game.dialogs.top) == ([], None)


def test_a_card_that_cannot_be_used_says_why(game, pad, driver):
    open_duel(game, skirmish())
    driver.go_to(creature(1))
    pad.press(A)
    assert toast(game) == "This creature was only played this turn."


def test_fusing_shows_the_result_above_each_partner(game, pad, driver):
    board = open_duel(game, skirmish())
    pad.press(X)
    driver.choose("Fuse")
    results = []
    for partner in (hand(1), hand(2), creature(0)):
        driver.go_to(partner)
        preview = board.presenter.overlay.fusion.card
        assert preview.isVisible() and preview.pose.x == board.board_scene.home(partner).x
        results.append((preview.look.shown.attack, preview.look.shown.life))
    assert results == [(3, 4), (7, 7), (4, 4)]
    assert visits(board, pad, A) == [hand(2)]
    assert given(board) == ["fuse h1 b1"]


def test_the_focus_moves_to_a_neighbour_when_its_card_goes(game, pad, driver):
    board = open_duel(game, skirmish())
    driver.go_to(hand(2))
    assert visits(board, pad, *[PadButton.RIGHT_SHOULDER] * 3, PadButton.LEFT_SHOULDER) == [
        *(hand(1), hand(0), DECK, hand(0))
    ]


def test_the_trigger_enlarges_the_focused_card(game, pad, driver):
    board = open_duel(game, skirmish())
    pad.press(PadButton.RIGHT_TRIGGER, RIGHT)
    assert board.inspector.card.isVisible() and board.inspector.card.look.shown.life == 3
    pad.press(B)
    assert not board.inspector.card.isVisible() and game.dialogs.top is None


def test_a_move_begun_on_one_device_can_be_ended_on_the_other(game, pad, driver):
    board, mouse = open_duel(game, skirmish()), MouseDriver(game)
    pad.press(A)
    mouse.click(FIELD)
    mouse.click(creature(0))
    pad.press(A)
    assert given(board) == ["play h1", "attack b1 e1"]


def test_unplugging_pauses_the_duel_and_its_clock(game, pad, driver):
    board = open_duel(game, skirmish())
    assert board.timekeeper.clock.is_running
    pad.unplug()
    settle()
    assert game.dialogs.top.accessibleName() == "Pause"
    assert not board.timekeeper.clock.is_running


def test_a_hint_names_the_winning_move_and_brings_the_focus_to_it(game, pad, driver):
    board = open_duel(
        game, position({"hand": ["air 9/9"], "deck": [], "board": ['fire 9/9 "Ash"']}, {"life": 9})
    )
    pad.press(PadButton.RIGHT_STICK)
    wait_until(lambda: board.hint)
    assert board.presenter.overlay.caption.details[0] == "Attack the hero with Ash."
    pad.press(A, A)
    assert given(board) == ["attack b1 hero"]
