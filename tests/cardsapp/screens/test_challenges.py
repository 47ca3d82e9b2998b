import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from cardsapp.shell import routes
from cardsapp.texts.cards import card_name
from cardsapp.widgets.briefing import outlook
from cardsapp.widgets.briefing.challenge_picker import ChallengePicker
from cardsapp.widgets.briefing.ladder_slider import LadderSlider
from engine.duel.perks import DuelSkill
from engine.duel.traits import Trait
from engine.modes.campaign.encounter import StageEncounter
from engine.modes.encounter import MAGE
from engine.modes.track_record import EstimatedDuel
from tests.support.campaign import CAMPAIGN, STAGES
from tests.support.career import show_result
from tests.support.game import click, controls, find, press, settle, texts, toast, wait_until
from tests.support.profiles import beginner, veteran

JORUN = CAMPAIGN.stage("jorun")


def slider(game):
    return controls(game, LadderSlider)[0]


def test_the_briefing_names_what_each_challenge_adds_and_starts_the_chosen_one(game):
    game.profile.update(beginner(stages_won=4))
    click(game, "Campaign")
    slider(game).setValue(0)
    assert "The plain mage" in texts(game) and "Champion" not in texts(game)
    slider(game).setFocus()
    for _ in range(JORUN.ladder.index(Trait.CHAMPION) + 1):
        press(game, Qt.Key.Key_Right)
    assert "+ Champion" in texts(game) and "Champion" in slider(game).accessibleName()
    QTest.mouseClick(slider(game), Qt.MouseButton.LeftButton, pos=QPoint(slider(game).width() - 9, 30))
    settle()
    click(game, "Strong 2")
    assert "+2 attack" in toast(game)
    click(game, "Duel")
    duel = game.profile.current.duel
    assert (duel.encounter, duel.ai) == (StageEncounter(JORUN).at(len(JORUN.ladder)), "master")
    assert duel.record.start.players[MAGE].perks.rank(DuelSkill.STRONG) == 2


def test_a_first_guess_shows_at_once_and_the_trials_replace_it(game, monkeypatch):
    monkeypatch.setattr(outlook, "_DELAY_MS", 0)
    last = (EstimatedDuel(3, 0.5, True),)
    game.profile.update(veteran(stages_won=2, challenges_won={"odda": 9}, track_record=last))
    click(game, "Campaign")
    shown = game.navigator.screen.findChild(outlook.WinChance)
    assert slider(game).value() == slider(game).marks.proposal == 3
    wait_until(lambda: slider(game).value() != 3)
    proposal = slider(game).value()
    assert proposal > 8 and "%" in shown.figure.text()
    click(game, "Duel")
    encounter = game.profile.current.duel.encounter
    assert encounter.challenge == proposal and encounter.estimate is not None


def test_without_the_proposal_the_choice_holds_for_every_stage(game):
    game.profile.update(beginner(stages_won=4))
    click(game, "Campaign")
    click(game, "Propose")
    slider(game).setValue(17)
    click(game, "Stage 1-2")
    assert (slider(game).value(), slider(game).marks.proposal) == (17, None)
    click(game, "Propose")
    assert slider(game).value() == slider(game).marks.proposal < 17


def test_the_result_has_the_last_word_and_the_map_and_the_profile_keep_the_challenge(game):
    game.profile.update(beginner(stages_won=3))
    stage = STAGES[3]
    challenge = stage.star_challenges[1]
    show_result(game, StageEncounter(stage).at(challenge))
    settle()
    game.dialogs.top.back()
    settle()
    assert "2 new stars" in texts(game) and f"A legend is yours: {card_name(stage.legend)}" in texts(game)
    assert "Merle: “" in texts(game)
    game.navigator.open_from_main_menu(routes.CampaignRoute())
    settle()
    won = f"Highest won: {challenge} of {len(stage.ladder)}"
    assert find(game, "Stage 1-4").text() == f"Stage 1-4: Merle, 2 stars, {won}"
    game.navigator.open_from_main_menu(routes.ProfilesRoute())
    settle()
    assert f"Highest challenge won\n{challenge}" in texts(game)


@pytest.mark.parametrize(("clicks", "challenge"), [(1, 6), (2, 0)])
def test_single_player_has_a_challenge_only_while_one_is_added(game, clicks, challenge):
    click(game, "Single player")
    assert not controls(game, LadderSlider)
    click(game, "Add a challenge")
    game.navigator.screen.findChildren(ChallengePicker)[0].slider.setValue(6)
    for _ in range(clicks - 1):
        click(game, "Add a challenge")
    click(game, "Easy")
    assert game.profile.current.duel.encounter.challenge == challenge
