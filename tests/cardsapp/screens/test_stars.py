from cardsapp.shell import routes
from engine.modes.campaign.encounter import StageEncounter
from engine.modes.campaign.stars import Form, Stars
from tests.support.campaign import STAGES
from tests.support.career import show_result
from tests.support.game import click, find, settle, texts, toast
from tests.support.profiles import beginner


def test_the_briefing_proposes_explains_and_lets_the_player_choose(game):
    game.profile.update(beginner(stages_won=4, form=Form(12, (True, False, True))))
    click(game, "Campaign")
    assert "Proposed: 2 stars, after a win. Recent wins: 2 of 3." in texts(game)
    assert "Champion" in texts(game) and "One against all." in texts(game)
    click(game, "Free Draw 1")
    assert "first 2 draws" in toast(game)
    click(game, "1 star")
    assert "Champion" not in texts(game)
    click(game, "3 stars")
    click(game, "Duel")
    assert game.profile.current.duel.encounter == StageEncounter(STAGES[4], Stars.THREE)


def test_without_the_proposal_the_choice_holds_for_every_stage(game):
    game.profile.update(beginner(stages_won=4))
    click(game, "Campaign")
    click(game, "Propose")
    click(game, "3 stars")
    click(game, "Stage 1-2")
    assert find(game, "3 stars").isChecked() and "Proposed" not in texts(game)
    click(game, "Propose")
    assert find(game, "2 stars").isChecked() and "the next to earn" in texts(game)


def test_the_result_has_the_last_word_and_the_map_keeps_the_stars(game):
    game.profile.update(beginner())
    show_result(game, StageEncounter(STAGES[0], Stars.TWO))
    settle()
    assert "round them all up" in texts(game) and "2 new stars" in texts(game)
    game.navigator.open_from_main_menu(routes.Campaign())
    settle()
    assert find(game, "Stage 1-1").text() == "Stage 1-1: Pim, 2 stars"
