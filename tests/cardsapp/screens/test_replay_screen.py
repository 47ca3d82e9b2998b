import pytest

from cardsapp.board.spots import Area
from cardsapp.input.bindings import PadButton
from cardsapp.screens.replay import playback
from cardsapp.shell import routes
from tests.support.duels import position
from tests.support.game import click, settle, toast, wait_until

COMMANDS = ["play h1", "end", "play h1 down", "concede"]


@pytest.fixture
def screen(game, monkeypatch):
    monkeypatch.setattr(playback, "_BETWEEN_MOVES_MS", 1)
    record = position({"hand": ["fire 2/2"]}, {"hand": ["air 1/1"]}, commands=COMMANDS)
    game.navigator.open(routes.ReplayRoute(record))
    settle()
    return game.navigator.screen


def test_it_steps_both_ways_and_hides_what_the_player_did_not_see(game, screen, pad):
    pad.press(*[PadButton.RIGHT_SHOULDER] * 3)
    assert [shown.card for shown in screen.board.board_scene.shown(Area.ENEMY_ROW)] == [None]
    pad.press(*[PadButton.LEFT_SHOULDER] * 2)
    assert [len(screen.board.board_scene.shown(area)) for area in (Area.ROW, Area.ENEMY_ROW)] == [1, 0]


def test_it_plays_to_the_end_where_there_is_nothing_to_take_over(game, screen):
    click(game, "Play")
    wait_until(lambda: not screen.playback.is_playing)
    assert screen.playback.shown == len(COMMANDS)
    click(game, "Play on from here")
    assert "over here" in toast(game)


def test_it_can_be_paused(game, screen, pad):
    screen.playback.pace.setInterval(60_000)
    pad.press(PadButton.START)
    assert screen.playback.is_playing
    pad.press(PadButton.START)
    assert (screen.playback.is_playing, screen.playback.shown) == (False, 0)


def test_playing_on_starts_from_the_move_shown_and_is_not_saved(game, screen):
    click(game, "Step forward")
    click(game, "Play on from here")
    match = game.navigator.screen.match
    assert (match.record.commands, match.is_saved) == (("play h1",), False)


def test_up_and_down_skip_whole_turns(game, screen, pad):
    stops = []
    for button in (PadButton.DOWN, PadButton.DOWN, PadButton.UP, PadButton.UP):
        pad.press(button)
        stops.append(screen.playback.shown)
    assert stops == [2, 4, 2, 0]
