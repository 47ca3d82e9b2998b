"""What is left to collect after the 550: each element at each rarity, and the legends."""

from collections import Counter

from attrs import evolve, frozen

from engine.cards.card import Card, base_cards
from engine.cards.elements import Element
from engine.cards.rarity import Rarity
from engine.career.profile import Profile
from engine.progress.campaign import Campaign
from engine.progress.workshop import upgrade_up_to


@frozen
class RarityGoal:
    """The goal of owning all of an element's base cards, at the rarity or a higher one."""

    element: Element
    rarity: Rarity

    @property
    def id(self) -> str:
        return f"{self.element}-{self.rarity.name.lower()}"


@frozen
class LegendGoal:
    """The goal of owning all legends of an element, or all that there are."""

    element: Element | None = None

    @property
    def id(self) -> str:
        return f"{self.element or 'all'}-legends"


CollectionGoal = RarityGoal | LegendGoal

COLLECTION_GOALS: tuple[CollectionGoal, ...] = (
    *(RarityGoal(element, rarity) for element in Element for rarity in Rarity),
    *map(LegendGoal, (*Element, None)),
)


def goal_cards(campaign: Campaign, goal: CollectionGoal) -> tuple[Card, ...]:
    """The goal's cards, as commons. Legends are in the order of their mages."""
    if isinstance(goal, RarityGoal):
        return base_cards(goal.element)
    legends = (stage.legend for stage in campaign.stages if stage.legend)
    return tuple(card for card in legends if goal.element in (None, *card.elements))


def goal_counts(profile: Profile) -> Counter[CollectionGoal]:
    """How many cards of each goal the collection has now."""
    owned = Counter((card.elements[0], card.rarity) for card in profile.collection if card.is_base)
    counts: Counter[CollectionGoal] = Counter()
    for goal in COLLECTION_GOALS:
        if isinstance(goal, RarityGoal):
            counts[goal] = sum(owned[goal.element, rarity] for rarity in Rarity if rarity >= goal.rarity)
        else:
            counts[goal] = sum(card in profile.collection for card in goal_cards(profile.campaign, goal))
    return counts


def due_goals(profile: Profile) -> tuple[CollectionGoal, ...]:
    """The goals that are reached, but not yet awarded."""
    return tuple(
        goal
        for goal, count in goal_counts(profile).items()
        if goal.id not in profile.collection_goals and 0 < count == len(goal_cards(profile.campaign, goal))
    )


def award_goals(profile: Profile) -> tuple[Profile, tuple[CollectionGoal, ...]]:
    """An awarded goal stays, whatever is dismantled later."""
    due = due_goals(profile)
    return evolve(profile, collection_goals=(*profile.collection_goals, *(goal.id for goal in due))), due


def upgrade_for(profile: Profile, goal: RarityGoal) -> Profile:
    """Buys every tier that the goal lacks, or none."""
    return upgrade_up_to(profile, base_cards(goal.element), goal.rarity)
