"""The campaign that ships with the game."""

from cardsapp.storage.campaign import shipped_campaign

CAMPAIGN = shipped_campaign()
STAGES, CHAPTERS, MAGES = CAMPAIGN.stages, CAMPAIGN.chapters, CAMPAIGN.mages


def beaten(count, stars=1):
    """A profile's `stars` after so many stages."""
    return {stage.id: stars for stage in STAGES[:count]}
