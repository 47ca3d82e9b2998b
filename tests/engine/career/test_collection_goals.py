import pytest
from attrs import evolve

from engine.cards.card import base_cards
from engine.cards.elements import Element
from engine.cards.rarity import Rarity
from engine.career.collection_goals import (
    LegendGoal,
    RarityGoal,
    award_goals,
    due_goals,
    goal_cards,
    goal_counts,
    upgrade_for,
)
from engine.progress.collection import Collection
from engine.progress.refusal import RefusedError
from engine.progress.workshop import dismantle
from tests.support.campaign import CAMPAIGN
from tests.support.profiles import beginner

STARTERS = RarityGoal(Element.NEUTRAL, Rarity.COMMON)
RARE_NEUTRALS = RarityGoal(Element.NEUTRAL, Rarity.RARE)


def owning(cards):
    return evolve(beginner(), collection=Collection((*base_cards(Element.NEUTRAL), *cards)))


def test_a_card_counts_for_its_rarity_and_those_below_and_a_design_for_none():
    counts = goal_counts(beginner("fire 1/1 super", "fire 2/2", 'fire 3/3 ultimate "Rex"'))
    assert [counts[RarityGoal(Element.FIRE, rarity)] for rarity in Rarity] == [2, 1, 1, 0, 0]


def test_the_legends_count_for_their_element_and_for_all():
    legends = goal_cards(CAMPAIGN, LegendGoal())
    assert [len(goal_cards(CAMPAIGN, LegendGoal(element))) for element in Element] == [6] * 5
    of_air = goal_cards(CAMPAIGN, LegendGoal(Element.AIR))
    assert due_goals(owning(of_air)) == (STARTERS, LegendGoal(Element.AIR))
    assert LegendGoal() not in due_goals(owning(legends[1:]))
    assert LegendGoal() in due_goals(owning(legends))


def test_a_goal_is_bought_whole_or_not_at_all_is_awarded_once_and_stays():
    with pytest.raises(RefusedError):
        upgrade_for(beginner(stages_won=50, dust=10_999), RARE_NEUTRALS)
    profile, awarded = award_goals(upgrade_for(beginner(stages_won=50, dust=11_000), RARE_NEUTRALS))
    assert (profile.dust, awarded, due_goals(profile)) == (0, (STARTERS, RARE_NEUTRALS), ())
    later, _ = award_goals(dismantle(profile, base_cards(Element.NEUTRAL)[0]))
    assert later.collection_goals == ("neutral-common", "neutral-rare")
