import pytest
from PySide6.QtCore import Qt

from cardsapp.board.spots import Area
from cardsapp.models.match import against_computer
from cardsapp.shell import routes
from engine.duel.commands import Attack, PlayCard
from tests.support.duels import given, open_duel, position, skirmish
from tests.support.game import click, press, settle, wait_until


@pytest.mark.parametrize(("automatic", "commands"), [(True, ["draw"]), (False, [])])
def test_the_free_card_is_drawn_unless_that_is_switched_off(game, automatic, commands):
    game.settings.update(auto_draw=automatic)
    assert given(open_duel(game, position({"draws": 0}))) == commands


def test_every_free_card_is_drawn_and_none_that_costs_mana(game):
    board = open_duel(game, position({"draws": 0, "skills": {"free-draw": 1}}))
    wait_until(lambda: board.is_waiting)
    assert (given(board), board.session.view.own.mana) == (["draw", "draw"], 5)


def test_a_face_down_enemy_shows_what_was_paid_for_it_also_after_its_neighbours_have_gone(game):
    other = {
        "mana": 10,
        "hand": ["fire 1/1", "fire 6/6", "fire 3/3"],
        "board": [{"card": "air 2/2", "face_down": True}],
    }
    moves = ["play h1 down", "play h1 down", "play h1", "end"]
    board = open_duel(game, position({"board": ["water 9/9"]}, other, 1, moves))
    assert [shown.paid for shown in board.board_scene.shown(Area.ENEMY_ROW)] == [None, 1, 6, None]
    board.controller.give(Attack(0, 1))
    assert [shown.paid for shown in board.board_scene.shown(Area.ENEMY_ROW)] == [None, 6, None]


def test_the_second_seat_can_be_played(game):
    board = open_duel(game, position({}, {"hand": ["fire 1/1"]}, active=1), played_by=against_computer(1))
    board.controller.give(PlayCard(0))
    assert [shown.attack for shown in board.board_scene.shown(Area.ROW)] == [1]


def test_conceding_asks_first_and_leads_to_the_result(game):
    match = open_duel(game, skirmish()).session.match
    press(game, Qt.Key.Key_Escape)
    click(game, "Concede")
    assert match.record.commands == ()
    click(game, "Concede")
    wait_until(lambda: game.navigator.shows(routes.ResultRoute))
    assert match.record.commands == ("concede",)


def test_leaving_a_duel_that_is_not_saved_asks_first(game):
    open_duel(game, skirmish())
    press(game, Qt.Key.Key_P)
    click(game, "Leave duel")
    assert game.navigator.shows(routes.DuelRoute)
    click(game, "Leave duel")
    assert game.navigator.shows(routes.MainMenuRoute)


def test_the_duel_goes_on_after_a_change_of_language(game):
    open_duel(game, skirmish()).controller.give(PlayCard(0))
    press(game, Qt.Key.Key_P)
    click(game, "Settings")
    game.shell.choose_language("de")
    game.navigator.back()
    settle()
    board = game.navigator.screen.board
    assert (board.accessibleName(), given(board)) == ("Spielfeld", ["play h1"])
    press(game, Qt.Key.Key_Z)
    assert given(board) == []


def test_the_log_opens_at_its_last_line_and_closes_with_the_same_key(game):
    open_duel(game, position({"hand": ['fire 1/1 "Ash"']}, commands=["play h1"]))
    press(game, Qt.Key.Key_L)
    assert game.dialogs.top.lines.currentIndex().data() == "Ash played (−1 mana)"
    press(game, Qt.Key.Key_L)
    assert game.dialogs.top is None
