"""The campaign that ships with the game."""

from cardsapp.storage.campaign import shipped_campaign
from engine.modes.campaign.challenges import stage_challenges
from engine.modes.campaign.encounter import StageEncounter
from engine.modes.campaign.stars import star_challenge

CAMPAIGN = shipped_campaign()
STAGES, CHAPTERS, MAGES = CAMPAIGN.stages, CAMPAIGN.chapters, CAMPAIGN.mages


def beaten(count, stars=1):
    """A profile's `stars` after so many stages."""
    return {stage.id: stars for stage in STAGES[:count]}


def mage_seat(stage, challenge=0):
    return stage_challenges(stage)[challenge].opponent.seat()


def for_stars(stage, stars):
    """The stage's duel at the challenge that earns so many stars."""
    return StageEncounter(stage).at(star_challenge(stage, stars))
