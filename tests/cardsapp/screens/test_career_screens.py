import pytest
from attrs import evolve
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QScrollBar

from cardsapp.models.match import Match
from cardsapp.models.profile import ProfileModel
from cardsapp.shell import routes
from cardsapp.storage.settings import Speed
from cardsapp.texts.traits import trait_name
from engine.career.dueling import finish_duel, start_duel
from engine.duel.record import Record
from engine.modes.campaign.encounter import StageEncounter
from engine.modes.encounter import MAGE
from engine.modes.quick_duel import Difficulty, quick_encounter
from engine.progress.decks import create_deck
from tests.support.campaign import STAGES, beaten
from tests.support.career import show_result
from tests.support.game import click, controls, find, press, settle, texts, toast, type_text
from tests.support.profiles import WINNING_COMMANDS, beginner, short_duel

FIRST = StageEncounter(STAGES[0])


def buttons(game):
    return [button.text() for button in controls(game, QAbstractButton)]


def test_the_tutorial_is_offered_at_the_first_start_only(launch):
    game = launch(first_start=True)
    assert "Start tutorial" in buttons(game)
    click(game, "Skip")
    assert launch(first_start=True).dialogs.top is None


def test_the_locked_workshop_says_what_opens_it(game):
    click(game, "Workshop")
    assert game.navigator.shows(routes.MainMenuRoute) and "boss of chapter 5" in toast(game)


def test_continue_is_there_only_while_a_duel_waits(launch):
    game = launch()
    assert "Continue" not in buttons(game)
    game.profile.update(start_duel(game.profile.current, FIRST))
    dealt = game.profile.current.duel.record.start
    game = launch()
    press(game, Qt.Key.Key_Return)
    assert game.navigator.screen.match.record.start == dealt


def test_the_menu_files_a_duel_that_a_crash_left(launch):
    game = launch()
    game.profile.update(finish_duel(start_duel(game.profile.current, FIRST))[0])
    game = launch()
    assert game.profile.current.unfiled_duels == ()
    assert len(list(game.profile.folder.glob("replays/*.json"))) == 1


def test_a_second_window_cannot_play_until_the_first_has_closed(qapp, folders, launch):
    first = ProfileModel(folders)
    first.update(beginner())
    game = launch()
    assert "open in another window" in texts(game)
    click(game, "OK")
    click(game, "Campaign")
    assert game.navigator.shows(routes.MainMenuRoute)
    first.close()
    game.profile.retry()
    click(game, "Campaign")
    assert game.navigator.shows(routes.CampaignRoute)


def test_quitting_with_unsaved_progress_warns(game):
    save = game.profile.folder / "profile.json"
    save.unlink()
    save.mkdir()
    game.profile.update(beginner(coins=5))
    settle()
    click(game, "OK")
    assert "Not saved" in texts(game)
    click(game, "Quit")
    assert "If you quit now, it is lost." in texts(game)


def test_profiles_are_made_switched_and_deleted(game):
    click(game, "Profiles")
    click(game, "New profile")
    type_text(game, "player")
    press(game, Qt.Key.Key_Return)
    assert "This name is taken." in texts(game)
    type_text(game, " <b>{0}")
    press(game, Qt.Key.Key_Return)
    click(game, "Portrait 4")
    assert (game.profile.current.name, game.profile.current.avatar) == ("player <b>{0}", 3)
    click(game, "Play as Player")
    assert game.navigator.shows(routes.MainMenuRoute) and game.profile.current.name == "Player"
    click(game, "Profiles")
    click(game, "Delete player <b>{0}")
    click(game, "Delete")
    assert [entry.name for entry in game.profile.entries()] == ["Player"]


def test_the_briefing_tells_all_about_a_boss(game):
    game.profile.update(beginner(stages_won=29, fixed_challenge=0))
    click(game, "Campaign")
    boss, shown = STAGES[29], texts(game)
    for fact in ("Element\nWater", "Rarity\nRare", "Highest cost\n10", f"First win\n{boss.reward}"):
        assert fact in shown
    assert f"First turn\n{boss.mage.name}" in shown and "Life of each hero\n50" in shown
    assert trait_name(boss.traits[0]) in shown


def test_earlier_stages_can_be_played_and_later_ones_only_looked_at(game):
    game.profile.update(beginner(stages_won=12, fixed_challenge=0))
    click(game, "Campaign")
    click(game, "Stage 2-4")
    click(game, "Duel")
    assert "Beat the mage before" in toast(game)
    click(game, "Chapter 1:")
    click(game, "Stage 1-2")
    click(game, "Duel")
    assert game.profile.current.duel.encounter == StageEncounter(STAGES[1])


def test_the_deck_can_be_changed_in_the_briefing(game):
    game.profile.update(create_deck(beginner(), "Draft"))
    click(game, "Campaign")
    click(game, "Duel")
    assert "at least 30 cards" in toast(game)
    find(game, "Your deck").setFocus()
    press(game, Qt.Key.Key_Return)
    click(game, "Deck")
    click(game, "Duel")
    assert game.profile.current.duel.deck_name == "Deck"


@pytest.mark.parametrize(("choice", "duel_number"), [("Continue it", 1), ("Concede it", 2)])
def test_a_waiting_duel_is_never_dropped_unasked(game, choice, duel_number):
    game.profile.update(start_duel(beginner(), FIRST))
    click(game, "Single player")
    click(game, "Easy")
    click(game, choice)
    assert game.navigator.shows(routes.DuelRoute) and game.profile.current.duel.number == duel_number


def test_single_player_starts_the_opponent_that_it_shows(game):
    game.profile.update(beginner(stages_won=30))
    hard = quick_encounter(game.profile.current, Difficulty.HARD)
    click(game, "Single player")
    assert hard.mage.name in texts(game) and trait_name(
        hard.setup(game.profile.current).seats[MAGE].perks.traits[0]
    ) in texts(game)
    click(game, "Hard")
    assert game.profile.current.duel.encounter == hard


def test_a_boss_s_result_announces_the_unlocks_and_leads_to_the_next_stage(game):
    game.profile.update(beginner(stages_won=9))
    show_result(game, StageEncounter(STAGES[9]))
    settle()
    for news in ("Chapter 2 is open", "New booster: Fire", "You have reached level", f"+{STAGES[9].reward}"):
        assert news in texts(game)
    click(game, "Next stage")
    assert game.navigator.screen.stage == STAGES[10]


def test_the_last_boss_ends_the_campaign(game):
    game.profile.update(beginner(stages_won=99))
    show_result(game, StageEncounter(STAGES[99]))
    settle()
    assert "You have won the campaign!" in texts(game)
    click(game, "Campaign")
    assert game.navigator.screen.stage == STAGES[99]


def test_the_coins_count_up_and_then_the_new_level_is_shown(launch):
    game = launch(speed=Speed.NORMAL)
    game.profile.update(evolve(game.profile.current, experience=99))
    show_result(game, FIRST)
    screen = game.navigator.screen
    assert "+" not in texts(game)
    screen.show_animation.setCurrentTime(screen.show_animation.duration() * 3 // 7)
    assert (texts(game).count("+"), screen.level_up.isVisible()) == (1, False)
    screen.show_animation.setCurrentTime(screen.show_animation.duration())
    assert (texts(game).count("+"), screen.level_up.isVisible()) == (5, True)
    click(game, "Main menu")
    assert game.navigator.shows(routes.MainMenuRoute)


def test_a_plain_duel_pays_nothing(game):
    before = game.profile.current
    game.navigator.open(routes.ResultRoute(Match(Record(short_duel(), WINNING_COMMANDS))))
    settle()
    assert "pays no coins" in texts(game) and game.profile.current == before


@pytest.mark.parametrize("language", ["de", "en"])
def test_all_facts_on_a_late_boss_show_without_scrolling(launch, language):
    game = launch(language=language)
    for stage in STAGES[59::10]:
        game.profile.update(
            evolve(game.profile.current, stars=beaten(STAGES.index(stage)), fixed_challenge=99)
        )
        game.navigator.open(routes.CampaignRoute())
        settle()
        assert find(game, trait_name(stage.traits[-1])) and not controls(game, QScrollBar)
        game.navigator.back()
