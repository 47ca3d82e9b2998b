from collections import Counter

import pytest
from attrs import evolve

from engine.cards.elements import Element
from engine.cards.rarity import Rarity
from engine.duel.ai_level import AiLevel
from engine.duel.traits import Trait
from engine.progress import tuning
from engine.progress.curve import mana_curve
from engine.progress.dueling import finish_duel, start_duel
from engine.progress.gaining import gain_card
from engine.progress.quick_duel import quick_encounter
from tests.support.profiles import beginner


def encounters(difficulty):
    profile = beginner(stages_won=20)
    return [quick_encounter(evolve(profile, seed=seed), difficulty) for seed in range(60)]


@pytest.mark.parametrize(
    ("count", "rarity", "expected"),
    [(14, 1, [0, 0, 1]), (15, 1, [0, 1, 2]), (15, 3, [1, 2, 3]), (25, 3, [2, 3, 4]), (30, 4, [3, 4, 4])],
)
def test_the_rarity_follows_the_deck_strength_rounded_half_up(count, rarity, expected):
    profile = beginner()
    for card in profile.deck.cards[:count]:
        profile = gain_card(profile, card.with_rarity(Rarity(rarity)))
    assert [quick_encounter(profile, level).rarity for level in AiLevel] == expected


@pytest.mark.parametrize("difficulty", AiLevel)
def test_the_opponent_plays_one_open_element_by_the_curve(difficulty):
    met = encounters(difficulty)
    assert {encounter.element for encounter in met} == {Element.NEUTRAL, Element.FIRE, Element.WATER}
    for encounter in met:
        assert {(card.elements, card.rarity) for card in encounter.deck} == {
            ((encounter.element,), encounter.rarity)
        }
        assert Counter(card.cost for card in set(encounter.deck)) == mana_curve()
        assert (encounter.level, len(encounter.traits)) == (difficulty, difficulty is AiLevel.HARD)


def test_the_difficulty_sets_who_starts():
    starts = [{encounter.player_starts for encounter in encounters(level)} for level in AiLevel]
    assert starts == [{True}, {True, False}, {tuning.PLAYER_STARTS_HARD_QUICK_DUEL}]


def test_a_neutral_deck_never_has_no_disadvantage():
    met = {(encounter.element, *encounter.traits) for encounter in encounters(AiLevel.HARD)}
    assert {trait for _, trait in met} == set(Trait)
    assert (Element.NEUTRAL, Trait.NO_DISADVANTAGE) not in met


def test_the_opponent_is_fixed_until_a_quick_duel_is_started():
    profile = beginner(stages_won=40)
    waiting = quick_encounter(profile, AiLevel.HARD)
    assert quick_encounter(evolve(profile, coins=5, boosters_bought=3), AiLevel.HARD) == waiting
    assert quick_encounter(finish_duel(start_duel(profile, waiting))[0], AiLevel.HARD) != waiting
