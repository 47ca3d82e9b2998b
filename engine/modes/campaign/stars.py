"""The stars, the challenges and the legends that a player has won in the campaign."""

from collections.abc import Iterable
from enum import IntEnum

from attrs import evolve

from engine.cards.card import Card
from engine.modes.campaign.challenges import stage_challenges
from engine.modes.standing import AnyStanding, Standing
from engine.progress.campaign import Stage
from engine.progress.gaining import gain_legend


class Stars(IntEnum):
    ONE = 1
    TWO = 2
    THREE = 3


LEGEND_STARS = Stars.TWO


def star_challenge(stage: Stage, stars: int) -> int:
    """The lowest challenge whose win earns so many stars."""
    return stage.star_challenges[stars - 1]


def stars_at(stage: Stage, challenge: int) -> Stars:
    return Stars(sum(needed <= challenge for needed in stage.star_challenges))


def earned_stars(standing: Standing, stage: Stage) -> int:
    return standing.stars.get(stage.id, 0)


def total_stars(standing: Standing, stages: Iterable[Stage] | None = None) -> int:
    return sum(earned_stars(standing, stage) for stage in stages or standing.campaign.stages)


def highest_challenge_shown(standing: Standing) -> int | None:
    """The highest challenge won anywhere. A star from before the ladders counts as its challenge."""
    by_stars = (
        star_challenge(standing.campaign.stage(each), stars) for each, stars in standing.stars.items()
    )
    return max((*by_stars, *standing.challenges_won.values()), default=None)


def legend_won_at(stage: Stage, challenge: int) -> Card | None:
    """The mage's legend as it is played there, if a win at the challenge earns it."""
    if stars_at(stage, challenge) < LEGEND_STARS:
        return None
    return stage_challenges(stage)[: challenge + 1][-1].opponent.played_legend


def with_earned_legends(standing: AnyStanding) -> AnyStanding:
    """Gives the legends whose stars were earned before their mages had them. The decks stay as they are."""
    gained = standing
    for stage in standing.campaign.stages:
        is_missing = stage.legend and stage.legend not in gained.collection
        is_due = is_missing and earned_stars(standing, stage) >= LEGEND_STARS
        if is_due and (legend := legend_won_at(stage, star_challenge(stage, LEGEND_STARS))):
            gained = gain_legend(gained, legend)
    return evolve(gained, decks=standing.decks)
