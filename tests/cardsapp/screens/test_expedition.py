from datetime import date

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QLineEdit

from cardsapp.art.figures import creature_figure
from cardsapp.models.profile_match import ProfileMatch
from cardsapp.selftest.drivers import MouseDriver
from cardsapp.shell import routes
from cardsapp.texts.run_events import event_story
from cardsapp.texts.run_options import gain_texts, price_text
from engine.career.achievement import Achievement
from engine.career.expeditions import deal_run_duel
from engine.duel.commands import Discard
from engine.duel.record import Record
from engine.modes.expedition.lands import RunEvent
from engine.modes.expedition.offers import options
from engine.modes.expedition.run import Phase
from tests.support.accessibility import announced
from tests.support.career import wait_for_filing
from tests.support.expedition import on_expedition, run_at, run_at_altar, run_at_event, states
from tests.support.expedition_player import ByMouse, ByPad, make_move
from tests.support.game import click, press, settle, texts, toast, type_text, wait_until
from tests.support.profiles import WINNING_COMMANDS, short_duel


def open_expedition(game, run=None):
    if run:
        game.profile.update(on_expedition(game.profile.current, run))
    game.navigator.open(routes.ExpeditionRoute())
    settle()
    return game.navigator.screen


def test_a_pad_drafts_and_travels_as_the_engine_does(game, pad):
    runs = states()
    open_expedition(game, runs[8])
    for expected in runs[9:13]:
        make_move(game, ByPad(pad))
        assert game.profile.current.expedition == expected


def test_the_daily_run_and_a_typed_seed_and_giving_up_and_playing_a_past_run_again(game):
    open_expedition(game)
    click(game, "Daily run")
    assert game.profile.current.expedition.seed == date.today().isoformat()
    for name in ("More", "Give up", "Give up", "Done", "Enter a seed", "OK"):
        click(game, name)
    assert "A seed has 1 to 24 characters." in texts(game)
    game.dialogs.top.focus(game.dialogs.top.findChild(QLineEdit))
    type_text(game, "fe rn")
    press(game, Qt.Key.Key_Return)
    for name in ("More", "Copy the seed"):
        click(game, name)
    assert QGuiApplication.clipboard().text() == "FERN"
    for name in ("More", "Give up", "Give up", "Done"):
        click(game, name)
    click(game, "Expedition given up: Level 1 · 0 wins · Daily run")
    click(game, "Play this seed again")
    assert game.profile.current.expedition.is_daily


def test_two_cards_fuse_for_good_and_cancelling_changes_nothing(game):
    run, mouse = run_at_altar(), ByMouse(game)
    screen = open_expedition(game, run)
    for button in ("Cancel", "Confirm"):
        assert game.profile.current.expedition == run
        click(game, screen.page.tiles[0])
        mouse.pick(game.dialogs.top.grid, 0)
        click(game, "Confirm")
        assert toast(game) == "Pick the cards first."
        for row in (1, 0, 2):
            mouse.pick(game.dialogs.top.grid, row)
        click(game, button)
    deck = game.profile.current.expedition.deck
    assert set(run.deck) - set(deck) == set(run.deck[1:3])
    assert [card.fused for card in set(deck) - set(run.deck)] == [True]


def test_an_event_tells_its_story_and_its_trade_is_paid(game):
    open_expedition(game, run_at_event(RunEvent.SLEEPING_DRAGON))
    assert "A dragon snores on its hoard" in texts(game)
    click(game, "Open the cage")
    assert sum(card.legend is not None for card in game.profile.current.expedition.deck) == 2
    assert "24 life" in texts(game)


@pytest.mark.parametrize("event", RunEvent)
def test_every_event_has_a_creature_and_words_for_both_trades(qapp, event):
    story, offered = event_story(event), options(run_at_event(event))
    assert creature_figure(story.creature)
    assert len(story.trades) == len(offered)
    assert not [each for each in offered if "{" in "".join([*gain_texts(each.gain), price_text(each)])]


def test_a_screen_reader_hears_the_story_and_then_the_way_on(game):
    with announced() as heard:
        screen = open_expedition(game, run_at_event(RunEvent.SLEEPING_DRAGON))
        assert any(text.startswith("A dragon snores") for text in heard)
        click(game, "Open the cage")
        assert screen.page.place.mage.name in heard
        heard.clear()
        click(game, button := screen.page.land_map.waypoints[screen.page.place])
        assert screen.page.place.mage.name in heard
    assert "You can go here. Leads to " in button.accessibleDescription()


def test_the_map_can_be_looked_at_while_a_choice_waits(game):
    screen = open_expedition(game, states()[3])
    offer = [tile.option for tile in screen.page.tiles]
    click(game, "Map")
    click(game, next(iter(screen.page.land_map.waypoints.values())))
    click(game, "Back to the offer")
    assert [tile.option for tile in screen.page.tiles] == offer


def test_a_duel_goes_on_after_a_restart_and_its_end_leads_back_to_the_run(launch):
    game = launch()
    open_expedition(game, run_at(0, Phase.TRAVEL))
    make_move(game, ByMouse(game))
    driver = MouseDriver(game)
    wait_until(lambda: driver.board.is_waiting)
    driver.play(Discard(0))
    played = driver.board.session.match.record
    assert played.commands[-1].startswith("discard")

    game = launch()
    open_expedition(game)
    click(game, "Continue duel")
    board = MouseDriver(game).board
    assert board.session.match.record == played
    wait_until(lambda: board.is_waiting)
    press(game, Qt.Key.Key_P)
    click(game, "Concede")
    click(game, "Concede")
    wait_until(lambda: game.navigator.shows(routes.ExpeditionRoute))
    assert "2 more defeats end the run" in texts(game)
    assert game.navigator.depth == 2
    wait_for_filing(game)
    assert len(list((game.profile.folder / "replays").iterdir())) == 1


def test_beating_the_boss_opens_the_next_level(game):
    game.profile.update(deal_run_duel(on_expedition(game.profile.current, states()[-2])))
    match = ProfileMatch(game.profile, "expedition")
    match.record = Record(short_duel(), WINNING_COMMANDS)
    match.finish()
    assert Achievement.FIRST_EXPEDITION in match.awarded
    screen = open_expedition(game)
    assert "Level 2 is open" in texts(game)
    click(game, "Done")
    click(game, "Level 3")
    assert (toast(game), screen.page.level) == ("Win the level before this one first.", 2)
