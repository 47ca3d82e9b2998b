from collections import Counter

import pytest
from attrs import evolve

from engine.cards.elements import Element
from engine.cards.rarity import Rarity
from engine.career.dueling import finish_duel, start_duel
from engine.duel.traits import Trait
from engine.modes.encounter import MAGE, PLAYER
from engine.modes.quick_duel import Difficulty, quick_encounter
from engine.progress.curve import mana_curve
from engine.progress.gaining import gain_card
from engine.progress.skill_tree import Skill
from tests.support.profiles import beginner


def setups(difficulty):
    profiles = [evolve(beginner(stages_won=20), seed=seed) for seed in range(60)]
    return [quick_encounter(profile, difficulty).setup(profile) for profile in profiles]


@pytest.mark.parametrize(
    ("count", "rarity", "expected"),
    [(14, 1, [0, 0, 1]), (15, 1, [0, 1, 2]), (15, 3, [1, 2, 3]), (25, 3, [2, 3, 4]), (30, 4, [3, 4, 4])],
)
def test_the_rarity_follows_the_deck_strength_rounded_half_up(count, rarity, expected):
    profile = beginner()
    for card in profile.deck.cards[:count]:
        profile = gain_card(profile, card.with_rarity(Rarity(rarity)))
    assert [
        quick_encounter(profile, each).setup(profile).seats[MAGE].deck[0].rarity for each in Difficulty
    ] == expected


@pytest.mark.parametrize("difficulty", Difficulty)
def test_the_opponent_plays_one_open_element_by_the_curve(difficulty):
    mages = [setup.seats[MAGE] for setup in setups(difficulty)]
    assert {mage.deck[0].elements[0] for mage in mages} == {Element.NEUTRAL, Element.FIRE, Element.WATER}
    for mage in mages:
        assert len({(card.elements, card.rarity) for card in mage.deck}) == 1
        assert Counter(card.cost for card in set(mage.deck)) == mana_curve()
        assert (mage.played_by.level, len(mage.perks.traits)) == (difficulty, difficulty is Difficulty.HARD)


def test_the_difficulty_sets_who_starts():
    starts = [{setup.first for setup in setups(difficulty)} for difficulty in Difficulty]
    assert starts == [{PLAYER}, {PLAYER, MAGE}, {PLAYER}]


def test_a_neutral_deck_never_has_no_disadvantage():
    mages = [setup.seats[MAGE] for setup in setups(Difficulty.HARD)]
    met = {(*mage.deck[0].elements, *mage.perks.traits) for mage in mages}
    assert Trait.NO_DISADVANTAGE in {trait for _, trait in met}
    assert (Element.NEUTRAL, Trait.NO_DISADVANTAGE) not in met


def test_the_opponent_is_fixed_until_a_quick_duel_is_started():
    profile = beginner(stages_won=40)
    waiting = quick_encounter(profile, Difficulty.HARD)
    assert quick_encounter(evolve(profile, coins=5, boosters_bought=3), Difficulty.HARD) == waiting
    later = finish_duel(start_duel(profile, waiting))[0]
    assert quick_encounter(later, Difficulty.HARD).setup(later) != waiting.setup(profile)


def test_life_grows_with_the_tier_and_only_easy_lacks_the_player_s_skills():
    profile = beginner(experience=300, ranks={Skill.TOUGH: 1, Skill.STRONG: 1})
    for card in profile.deck.cards:
        profile = gain_card(profile, card.with_rarity(Rarity.ULTIMATE))
    seats = [quick_encounter(profile, each).setup(profile).seats for each in Difficulty]
    assert {seat.life for both in seats for seat in both} == {70}
    assert [mage.perks.skills == own.perks.skills for own, mage in seats] == [False, True, True]
