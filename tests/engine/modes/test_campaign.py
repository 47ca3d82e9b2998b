from collections import Counter
from random import Random

import pytest

from engine.cards.card import base_cards
from engine.cards.elements import Element
from engine.career.dueling import start_duel
from engine.duel.traits import Trait, suits
from engine.modes.campaign.challenges import stage_challenges
from engine.modes.campaign.encounter import StageEncounter
from engine.progress import chapters
from engine.progress.chapters import Unlock, next_stage
from engine.progress.curve import fighting_power, mana_curve, pick_by_curve
from engine.progress.refusal import ProgressRefusal, why_not
from tests.support.campaign import CAMPAIGN, CHAPTERS, STAGES, mage_seat
from tests.support.profiles import beginner

ELEMENTS = ["neutral", "fire", "water", "air", "earth"] * 2
RARITIES = [0, 0, 1, 2, 3, 3, 3, 3, 3, 4]
KEYWORDS = [0, 0, 0, 0, 0, 1, 1, 2, 2, 2]
CAPS = [3, 4, 5, 5, 6, 7, 8, 8, 9, 10]


def test_a_hundred_mages_with_names_of_their_own():
    assert len({stage.mage.name for stage in STAGES}) == len(STAGES) == 100
    assert [STAGES.index(stage) for stage in STAGES if stage.is_boss] == list(range(9, 100, 10))


@pytest.mark.parametrize("row", range(10))
def test_a_mage_plays_30_different_cards_of_the_chapter_under_the_cap(row):
    for stage, cap in zip(CAMPAIGN.stages_of(CHAPTERS[row]), CAPS, strict=True):
        deck = mage_seat(stage).deck
        assert len(set(deck)) == len(deck) == 30
        assert {(card.elements, card.rarity, len(card.keywords)) for card in deck} == {
            ((ELEMENTS[row],), RARITIES[row], KEYWORDS[row])
        }
        assert max(card.cost for card in deck) == cap


def test_a_stage_always_has_the_same_deck():
    recipe = stage_challenges(STAGES[66])[0].opponent.recipe
    assert recipe.pick(Random(STAGES[66].deck.seed)) == mage_seat(STAGES[66]).deck


def test_cards_are_picked_by_the_curve_and_better_at_a_higher_quality():
    poor, best = (pick_by_curve(base_cards(Element.AIR), 10, quality, Random(1)) for quality in (0, 1))
    assert Counter(card.cost for card in poor) == Counter(card.cost for card in best) == mana_curve()
    assert sum(map(fighting_power, best)) > sum(map(fighting_power, poor))


def test_the_nearest_cost_fills_in():
    pool = [card for element in Element for card in base_cards(element) if card.cost != 1]
    expected = mana_curve()
    expected[2] += expected.pop(1)
    assert Counter(card.cost for card in pick_by_curve(pool, 10, 0.5, Random(1))) == expected


def test_at_challenge_0_no_mage_has_skills_and_only_bosses_have_traits():
    plain = {stage: mage_seat(stage).perks for stage in STAGES}
    assert all(bool(perks.traits) == stage.is_boss and not perks.skills for stage, perks in plain.items())
    assert any(Trait.NO_DISADVANTAGE in perks.traits for perks in plain.values())
    assert all(suits(trait, stage.chapter.element) for stage in STAGES for trait in stage.traits)
    assert not any(Trait.WELLSPRING in (*stage.traits, *stage.ladder) for stage in STAGES[:20])


def test_any_open_stage_can_be_played_and_no_later_one():
    profile = beginner(stages_won=3)
    reasons = [why_not(start_duel, profile, StageEncounter(stage)) for stage in STAGES[:5]]
    assert reasons == [None, None, None, None, ProgressRefusal.STAGE_CLOSED]


def test_bosses_open_chapters_boosters_and_the_workshop():
    assert chapters.open_elements(beginner(stages_won=19)) == (Element.NEUTRAL, Element.FIRE)
    assert chapters.open_chapters(beginner(stages_won=20)) == CHAPTERS[:3]
    assert next_stage(beginner(stages_won=100)) is None
    assert [chapters.unlocked_by(CAMPAIGN, CHAPTERS[index]) for index in (0, 4, 5, 9)] == [
        (Unlock.CHAPTER, Unlock.BOOSTER),
        (Unlock.CHAPTER, Unlock.WORKSHOP),
        (Unlock.CHAPTER,),
        (Unlock.CAMPAIGN_WON,),
    ]
