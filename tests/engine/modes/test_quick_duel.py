from collections import Counter
from statistics import fmean

import pytest
from attrs import evolve

from engine.cards.card import base_cards
from engine.cards.elements import Element
from engine.cards.rarity import Rarity
from engine.career.dueling import finish_duel, start_duel
from engine.duel.traits import Trait
from engine.modes.encounter import MAGE, PLAYER
from engine.modes.quick_duel import Difficulty, QuickEncounter, quick_encounter
from engine.progress.collection import Collection
from engine.progress.curve import fighting_power, mana_curve
from engine.progress.decks import set_cards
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
        assert (mage.played_by.level, len(mage.perks.traits)) == (
            "easy" if difficulty is Difficulty.EASY else "normal",
            difficulty is Difficulty.HARD,
        )


def test_the_difficulty_sets_who_starts():
    starts = [{setup.first for setup in setups(difficulty)} for difficulty in Difficulty]
    assert starts == [{PLAYER}, {PLAYER, MAGE}, {PLAYER}]
    assert [setups(difficulty)[0].even for difficulty in Difficulty] == [False, True, False]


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
    before, after = (quick_encounter(each, Difficulty.NORMAL).setup(each) for each in (profile, later))
    assert before != after


def veteran_of(rarity):
    """With a deck of fire cards, and two points in Might."""
    cards = [card.with_rarity(rarity) for card in base_cards(Element.FIRE)[:30]]
    ranks = {Skill.TOUGH: 1, Skill.STRONG: 1, Skill.FREE_DRAW: 1}
    return set_cards(beginner(experience=600, ranks=ranks, collection=Collection(cards)), cards)


@pytest.mark.parametrize(("rarity", "life"), [(Rarity.ULTRA, 60), (Rarity.ULTIMATE, 70)])
def test_what_the_player_learns_never_changes_the_opponent(rarity, life):
    profile = veteran_of(rarity)
    for encounter in (quick_encounter(profile, each) for each in Difficulty):
        own, mage = encounter.setup(profile).seats
        assert (own.life, mage.life, mage.perks.skills) == (life, life, ())
        assert encounter.setup(evolve(profile, ranks={})).seats[MAGE] == mage


def test_a_new_profile_meets_no_worse_cards_at_a_higher_difficulty():
    easy, normal, hard = (
        fmean(fighting_power(card) for setup in setups(each) for card in setup.seats[MAGE].deck)
        for each in Difficulty
    )
    assert easy == pytest.approx(normal, rel=0.03) and hard > 1.3 * normal


def test_a_challenge_adds_the_steps_of_the_mages_ladder_but_no_legend():
    profile = beginner(stages_won=40)
    encounter = QuickEncounter(Difficulty.NORMAL, profile.campaign.mages["fiamma"])
    top = encounter.at(len(encounter.challenges(profile)) - 1).setup(profile).seats[MAGE]
    assert top.played_by.level == "master" and top.perks.skills and Trait.CHAMPION in top.perks.traits
    assert not any(card.legend for card in top.deck)
