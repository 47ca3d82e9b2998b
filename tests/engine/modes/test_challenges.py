import json
from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import fmean

import pytest
from attrs import asdict, evolve

from cardsapp.storage.legends import shipped_legends
from engine.cards.elements import Element
from engine.cards.keywords import Keyword
from engine.cards.rarity import Rarity
from engine.duel.ai_level import AiLevel
from engine.duel.record import replay
from engine.duel.record_format import record_from_data
from engine.duel.traits import Trait, suits
from engine.modes.campaign.challenges import stage_challenges
from engine.modes.campaign.encounter import StageEncounter
from engine.modes.campaign.stars import earned_stars, total_stars, with_earned_legends
from engine.modes.encounter import MAGE, PLAYER
from engine.modes.mage_deck import DeckRecipe
from engine.progress.campaign import Lean
from engine.progress.rewards import Tally
from tests.support.campaign import CAMPAIGN, STAGES, beaten, mage_seat
from tests.support.profiles import beginner

TURN_ONE = Path(__file__).parents[2] / "data" / "duels" / "turn-one.json"
WIN, DEFEAT = Tally(True, 8, 9, 0), Tally(False, 8, 9, 0)


def play(profile, stage, challenge, tally=WIN):
    return StageEncounter(stage).at(challenge).settle(profile, tally)


def test_a_win_earns_the_stars_up_to_its_challenge_and_the_reward_comes_once():
    stage = STAGES[0]
    _, second, third = stage.star_challenges
    profile, first = play(beginner(), stage, third - 1)
    profile, lower = play(profile, stage, second - 1)
    profile, lost = play(profile, stage, third, DEFEAT)
    assert (earned_stars(profile, stage), profile.challenges_won) == (2, {stage.id: third - 1})
    profile, higher = play(profile, stage, third)
    assert [prizes.new_stars for prizes in (first, lower, lost, higher)] == [2, 0, 0, 1]
    assert first.lines[:-1] == lower.lines == higher.lines and first.lines[-1].coins == stage.reward
    assert (profile.stages_won, total_stars(profile), profile.challenges_won) == (1, 3, {stage.id: third})


def test_the_second_star_wins_the_legend_once_at_the_rarity_that_it_was_played_at():
    stage = CAMPAIGN.stage("fiamma")
    second, top = stage.star_challenges[1], len(stage.ladder)
    profile, below = play(beginner(stages_won=20), stage, second - 1)
    profile, earned = play(profile, stage, top)
    profile, again = play(profile, stage, second)
    (played,) = (card for card in mage_seat(stage, top).deck if card.legend)
    assert [prizes.legend for prizes in (below, earned, again)] == [None, played, None]
    assert profile.collection.get(played) == played and played.rarity > stage.chapter.rarity


def test_stars_from_before_the_legends_bring_them_and_leave_the_decks_alone():
    profile = beginner(stars=beaten(10) | {"merle": 2, "aldemar": 3})
    gained = with_earned_legends(profile)
    assert {card.legend for card in gained.collection} == {None, "strawjack", "old-gristmill"}
    assert gained.decks == profile.decks and with_earned_legends(gained) == gained


def test_the_fourth_the_seventh_and_the_boss_play_their_legends_by_the_second_star():
    assert {stage.number for stage in STAGES if stage.legend} == {4, 7, 10}
    assert {stage.legend for stage in STAGES} == {None, *shipped_legends().values()}
    for stage in (stage for stage in STAGES if stage.legend):
        second = stage.star_challenges[1]
        seat = mage_seat(stage, second)
        assert stage.legend.elements == (stage.chapter.element,) and len(seat.deck) == 30
        assert [card.legend for card in seat.deck if card.legend] == [stage.legend.legend] * (
            not stage.is_boss
        )
        assert (bool(seat.waiting), mage_seat(stage, second - 1).waiting) == (stage.is_boss, None)


def test_each_step_of_each_ladder_adds_one_thing_and_the_top_plays_as_master():
    for stage in STAGES:
        challenges = stage_challenges(stage)
        assert 20 <= len(stage.ladder) == len(challenges) - 1 <= 25, stage.id
        for below, above in pairwise(asdict(each.opponent, recurse=False) for each in challenges):
            assert sum(below[name] != above[name] for name in below) == 1, stage.id
        top = challenges[-1].opponent
        assert top.ai is AiLevel.MASTER and Trait.OVERRUN not in top.perks.traits
        assert all(suits(trait, stage.chapter.element) for trait in top.perks.traits), stage.id
        assert {seat.life for seat in StageEncounter(stage).setup(beginner()).seats} == {stage.life}


def test_rarer_cards_and_neutral_sides_change_no_more_than_they_say():
    plain = DeckRecipe(Element.FIRE, Rarity.ULTRA, 0.5)
    recipe = plain.with_rarer_sixths(2).with_a_fifth_neutral()
    before, after = plain.pick(Random(1)), recipe.pick(Random(1))
    assert sum(card.rarity is Rarity.ULTIMATE for card in after) == recipe.rarer_cards == 10
    assert sum(Element.NEUTRAL in card.elements for card in after) == recipe.neutral_cards == 6
    assert [(card.base_attack, card.base_life, card.cost) for card in before] == [
        (card.base_attack, card.base_life, card.cost) for card in after
    ]
    assert {card.rarity for card in plain.with_rarer_sixths(9).pick(Random(1))} == {Rarity.ULTIMATE}


def test_late_mages_differ_from_their_neighbours():
    late = STAGES[60:]
    assert all(
        len(set(mage_seat(one).deck) & set(mage_seat(other).deck)) <= 17 for one, other in pairwise(late)
    )
    assert len({stage.ladder for stage in STAGES}) == len(STAGES)
    for challenge, most in ((lambda stage: stage.star_challenges[2], 2), (lambda stage: -1, 12)):
        traits = [set(mage_seat(stage, challenge(stage)).perks.traits) for stage in late]
        assert sum({Trait.WARD, Trait.NO_DISADVANTAGE} <= each for each in traits) <= most


def test_no_mage_of_the_last_chapters_falls_to_designs_in_the_first_turn_at_the_top():
    record = record_from_data(json.loads(TURN_ONE.read_text(encoding="utf-8")))
    assert replay(record).duel.winner == PLAYER
    for stage in STAGES[70:]:
        start = record.start.copy()
        start.players[MAGE].perks = mage_seat(stage, -1).perks
        assert replay(evolve(record, start=start)).duel.players[MAGE].life == 30 - 12, stage.id


def test_a_mage_who_starts_has_nothing_that_strikes_at_once():
    for stage in (stage for stage in STAGES if stage_challenges(stage)[-1].opponent.starts):
        assert stage.chapter.element is not Element.AIR
        assert not any(Keyword.SWIFT in card.keywords for card in mage_seat(stage, -1).deck), stage.id


@pytest.mark.parametrize(
    ("lean", "measure"),
    [
        (Lean.WALLS, lambda card: card.life),
        (Lean.STRIKERS, lambda card: card.attack),
        (Lean.FUSION, lambda card: card.attack + card.life),
    ],
)
def test_a_deck_leans_its_way_on_the_same_curve(lean, measure):
    plain = DeckRecipe(Element.FIRE, Rarity.RARE, quality=1)
    usual, leaning = (recipe.pick(Random(1)) for recipe in (plain, evolve(plain, lean=lean)))
    assert [card.cost for card in usual] == [card.cost for card in leaning]
    assert fmean(map(measure, leaning)) > fmean(map(measure, usual))


def test_a_guess_has_all_that_is_public_and_another_deck():
    opponent = stage_challenges(STAGES[64])[12].opponent
    real, guess = opponent.seat(), opponent.guessed(1).seat()
    assert guess.deck != real.deck and evolve(guess, deck=real.deck) == real
