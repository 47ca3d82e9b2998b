"""The stars that a player has earned, and those that the briefing proposes."""

from collections.abc import Iterable

from engine.modes.campaign.stars import Stars
from engine.modes.standing import Standing
from engine.progress.campaign import Stage
from engine.progress.chapters import is_beaten, open_chapters


def earned_stars(standing: Standing, stage: Stage) -> int:
    return standing.stars.get(stage.id, 0)


def total_stars(standing: Standing, stages: Iterable[Stage] | None = None) -> int:
    return sum(earned_stars(standing, stage) for stage in stages or standing.campaign.stages)


def shows_form(standing: Standing, stage: Stage) -> bool:
    """A chapter that the player has left behind is too easy to judge by."""
    return stage.chapter == open_chapters(standing)[-1]


def proposed_stars(standing: Standing, stage: Stage) -> Stars:
    """By the player's form, or for a beaten stage the next star to earn."""
    if is_beaten(standing, stage):
        return Stars(min(earned_stars(standing, stage) + 1, Stars.THREE))
    return standing.form.stars
