from cardsapp.art.card_back import BackDesign
from cardsapp.input.bindings import PadButton
from cardsapp.models.heroes import duel_cast
from cardsapp.shell import routes
from engine.career.achievement import Achievement
from engine.modes.campaign.encounter import StageEncounter
from tests.support.campaign import STAGES
from tests.support.career import show_result
from tests.support.game import click, find, settle, texts, toast
from tests.support.profiles import beginner


def test_what_an_older_save_proves_is_announced_awarded_and_kept(launch):
    game = launch()
    game.profile.update(beginner(stages_won=10))
    assert find(game, "More modes").status == "1 new achievement"
    click(game, "More modes")
    click(game, "Achievements")
    assert "Out of the Vale" in texts(game) and "Newly earned!" in texts(game)
    assert launch().profile.current.achievements == (Achievement.FIRST_CHAPTER,)


def test_an_opened_card_back_can_be_used_and_a_locked_one_says_what_opens_it(game, pad):
    game.profile.update(beginner(stages_won=10))
    game.navigator.open(routes.AchievementsRoute())
    settle()
    pad.press(PadButton.RIGHT_SHOULDER)
    pad.choose("Embers")
    pad.choose("Grove")
    assert toast(game) == "Opens with “Halfway”: Beat 50 mages of the campaign."
    player, _ = duel_cast(StageEncounter(STAGES[0]), game.profile.current).heroes
    assert player.card_back is BackDesign.EMBER


def test_the_result_names_what_the_duel_has_earned(game):
    show_result(game, StageEncounter(STAGES[0]))
    assert "First Blood" in texts(game)
