import pytest
from PySide6.QtCore import Qt

from cardsapp.board.spots import Area
from cardsapp.input.actions import Action
from cardsapp.models.duel_lists import LogModel
from cardsapp.selftest.drivers import KeyboardDriver, MouseDriver
from cardsapp.shell import routes
from cardsapp.storage.settings import HandOrder
from engine.duel.commands import Discard, End, PlayCard
from tests.support.duels import given, hand, open_duel, position
from tests.support.game import click, settle, texts, toast

HAND = ["earth 9/9", "water 1/3", "fire 4/1", "air 0/2"]


def left_to_right(board):
    items = sorted(board.board_scene.rows[Area.HAND], key=lambda item: item.pose.x)
    return [item.look.shown.card.elements[0] for item in items]


@pytest.mark.parametrize(
    ("label", "elements"),
    [
        ("By cost", ["air", "water", "fire", "earth"]),
        ("By element", ["fire", "water", "air", "earth"]),
        ("As drawn", ["earth", "water", "fire", "air"]),
    ],
)
def test_the_card_menu_sorts_the_hand(game, label, elements):
    board = open_duel(game, position({"hand": HAND}))
    MouseDriver(game).click(hand(1), Qt.MouseButton.RightButton)
    click(game, "Sort hand")
    click(game, label)
    assert left_to_right(board) == elements


@pytest.mark.parametrize("driver", [MouseDriver, KeyboardDriver])
def test_a_sorted_hand_gives_the_commands_of_the_cards_that_were_chosen(game, driver):
    game.settings.update(hand_order=HandOrder.COST)
    board = open_duel(game, position({"hand": HAND}))
    driver(game).play(Discard(0))
    driver(game).play(PlayCard(1))
    assert given(board) == ["discard h1", "play h2"]
    assert left_to_right(board) == ["air", "water"]


def test_the_focus_crosses_a_sorted_hand_as_it_lies(game):
    game.settings.update(hand_order=HandOrder.COST)
    board, keys = open_duel(game, position({"hand": HAND})), KeyboardDriver(game)
    keys.go_to(hand(3))
    keys.press(Action.RIGHT)
    assert board.controller.selection.focus == hand(1)


def test_a_refusal_ends_with_its_turn_and_makes_way_for_the_log_and_the_hint(game):
    board = open_duel(game, position({"hand": HAND}, active=1))
    board.turn_loop.run(False)
    board.handle_action(Action.DRAW)
    assert toast(game) == "It is not your turn."
    board.session.play(End())
    assert toast(game) is None
    board.controller.give(PlayCard(0))
    assert toast(game)
    board.handle_action(Action.LOG)
    assert toast(game) is None
    game.dialogs.close_all()
    board.suggest(PlayCard(1))
    board.controller.give(PlayCard(0))
    caption = board.mapFromScene(board.presenter.overlay.caption.sceneBoundingRect()).boundingRect()
    assert toast(game) and not game.window.toast.geometry().intersects(caption)


def test_the_log_says_what_is_known_of_a_hidden_fusion(game):
    other = {"hand": ["air 1/1"] * 3, "board": ["fire 2/2"]}
    board = open_duel(game, position({}, other, active=1, commands=["fuse h1 h2", "fuse h1 b1"]))
    log = LogModel(board.session.history(), 0)
    assert log.index(1).data() == "Two hidden cards fused"
    assert log.index(2).data().endswith(" fused with a hidden card")


def test_a_replay_with_a_bad_command_says_how_much_is_missing(game):
    game.navigator.open(routes.ReplayRoute(position(commands=["end", "play h9", "end", "end"])))
    settle()
    assert "Move 2 cannot be played, so the replay shows only 1 of 4 moves." in texts(game)
