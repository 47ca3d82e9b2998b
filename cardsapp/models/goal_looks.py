"""The card back or the portrait that each of the collection's goals opens."""

from attrs import evolve

from cardsapp.art.card_back import BackDesign, heraldic_back
from cardsapp.models.faces import LEGEND_AVATARS
from engine.career.collection_goals import CollectionGoal, RarityGoal
from engine.career.profile import Profile


def goal_look(goal: CollectionGoal) -> BackDesign | int:
    """A number is an avatar's."""
    if isinstance(goal, RarityGoal):
        return heraldic_back(goal.element, goal.rarity)
    return LEGEND_AVATARS[goal.element] if goal.element else BackDesign.LAURELS


def with_look_of(profile: Profile, goal: CollectionGoal) -> Profile:
    look = goal_look(goal)
    return (
        evolve(profile, card_back=look.value)
        if isinstance(look, BackDesign)
        else evolve(profile, avatar=look)
    )


def has_look_of(profile: Profile, goal: CollectionGoal) -> bool:
    return goal_look(goal) in (profile.card_back, profile.avatar)
