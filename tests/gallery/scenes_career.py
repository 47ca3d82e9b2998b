"""The main menu, profiles, campaign, single player and results."""

from attrs import evolve

from cardsapp.models.match import Match
from cardsapp.shell import routes
from cardsapp.ui.buttons import Segments
from cardsapp.widgets.briefing.challenge_picker import ChallengePicker
from cardsapp.widgets.briefing.start import begin_duel
from engine.career.dueling import start_duel
from engine.career.feats import Feat
from engine.career.goals import award
from engine.duel.record import Record
from engine.modes.campaign.encounter import StageEncounter
from engine.modes.quick_duel import Difficulty, quick_encounter
from engine.modes.track_record import EstimatedDuel
from tests.gallery.scenes import finished_picture, scene
from tests.support.campaign import STAGES, beaten, for_stars
from tests.support.career import show_result
from tests.support.game import click
from tests.support.profiles import WINNING_COMMANDS, beginner, short_duel, veteran


def leave_a_duel_waiting(game):
    game.profile.update(start_duel(game.profile.current, StageEncounter(STAGES[53])))


@scene
def main_menu(game):
    leave_a_duel_waiting(game)
    game.navigator.rebuild()


@scene
def main_menu_new_player(game):
    game.profile.update(beginner())


@scene
def main_menu_welcome(game):
    game.profile.update(beginner(tutorial_offered=False))
    game.navigator.rebuild()


@scene
def profiles(game):
    own = game.profile.entries()[0]
    for name, avatar, stages_won in (("Jonas", 6, 1), ("Großmeisterin Zoë", 3, 87)):
        if name not in (entry.name for entry in game.profile.entries()):
            game.profile.create(name)
            game.profile.update(
                beginner(name=name, avatar=avatar, stages_won=stages_won, experience=stages_won * 400)
            )
    game.profile.switch(own)
    game.navigator.open(routes.ProfilesRoute())


@scene
def campaign(game):
    won = {stage.id: 9 + stage.number for stage in STAGES[:53]}
    game.profile.update(
        evolve(game.profile.current, challenges_won=won, track_record=(EstimatedDuel(12, 1, True),))
    )
    game.navigator.open(routes.CampaignRoute())


@scene
def campaign_start(game):
    game.profile.update(beginner())
    game.navigator.open(routes.CampaignRoute())


@scene
def campaign_boss(game):
    stars = {stage.id: 1 + index * 5 % 7 % 3 for index, stage in enumerate(STAGES[:99])}
    won = {stage.id: (3, 14, len(stage.ladder))[stars[stage.id] - 1] for stage in STAGES[:99]}
    game.profile.update(veteran(stars=stars, challenges_won=won, fixed_challenge=22))
    game.navigator.open(routes.CampaignRoute())


@scene
def campaign_duel_waiting(game):
    leave_a_duel_waiting(game)
    game.navigator.open(routes.CampaignRoute())
    begin_duel(game.shell, game.profile, StageEncounter(STAGES[0]))


@scene
def more_modes(game):
    game.navigator.open(routes.ModesRoute())


@scene
def single_player(game):
    game.navigator.open(routes.QuickDuelRoute())


@scene
def single_player_challenge(game):
    game.navigator.open(routes.QuickDuelRoute())
    click(game, game.navigator.screen.challenges)
    for challenge, picker in zip(
        (0, 5, 19), game.navigator.screen.findChildren(ChallengePicker), strict=True
    ):
        picker.slider.setValue(challenge)


@scene
def result_boss_beaten(game):
    game.profile.update(veteran(stages_won=49, experience=23_000))
    show_result(game, for_stars(STAGES[49], 2), ("fuse h2 h3", *WINNING_COMMANDS))


@scene
def result_level_up(game):
    game.profile.update(beginner(experience=90))
    show_result(game, StageEncounter(STAGES[0]))
    finished_picture(game)
    level_up = game.navigator.screen.level_up
    level_up.play(1, 1000)
    level_up.animation.pause()
    level_up.animation.setCurrentTime(500)


@scene
def result_defeat(game):
    show_result(
        game, quick_encounter(game.profile.current, Difficulty.HARD), ("play h1", "end", "end", "concede")
    )


@scene
def result_unrewarded(game):
    game.navigator.open(routes.ResultRoute(Match(Record(short_duel(), WINNING_COMMANDS))))


@scene
def achievements(game):
    game.profile.update(award(veteran(stages_won=20))[0])
    game.profile.update(evolve(game.profile.current, stars=beaten(53), feats={Feat.DAMAGE_IN_A_TURN: 21}))
    game.navigator.open(routes.AchievementsRoute())


@scene
def achievements_rewards(game):
    game.profile.update(veteran(feats={Feat.CREATURES_AT_ONCE: 9, Feat.PAIRS_AT_ONCE: 3}, card_back="grove"))
    game.navigator.open(routes.AchievementsRoute())
    click(game, game.navigator.screen.findChild(Segments).chips[1])
