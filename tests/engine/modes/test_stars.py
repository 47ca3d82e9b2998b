import json
from pathlib import Path
from random import Random
from statistics import fmean

import pytest
from attrs import evolve

from engine.cards.elements import Element
from engine.cards.keywords import Keyword
from engine.cards.rarity import Rarity
from engine.duel.record import replay
from engine.duel.record_format import record_from_data
from engine.modes.campaign.encounter import StageEncounter, first_seat, mage_seat
from engine.modes.campaign.stages import earned_stars, proposed_stars, total_stars
from engine.modes.campaign.stars import Form, Stars
from engine.modes.encounter import MAGE, PLAYER
from engine.modes.mage_deck import DeckRecipe
from engine.progress.campaign import Lean
from engine.progress.chapters import next_stage
from engine.progress.rewards import Tally
from tests.support.campaign import STAGES
from tests.support.profiles import beginner

TURN_ONE = Path(__file__).parents[2] / "data" / "duels" / "turn-one.json"
EASY_WIN, CLOSE_WIN, DEFEAT = Tally(True, 8, 9, 0, 1), Tally(True, 8, 9, 0, 0.2), Tally(False, 8, 9, 0)


def play(profile, stage, stars, tally):
    return StageEncounter(stage, Stars(stars)).settle(profile, tally)


def proposals(*tallies):
    """After each result, for a player who takes every proposal."""
    profile, proposed = beginner(), [Stars.ONE]
    for tally in tallies:
        profile, _ = play(profile, next_stage(profile), proposed[-1], tally)
        proposed.append(proposed_stars(profile, next_stage(profile)))
    return proposed[1:]


def test_a_win_earns_its_stars_and_those_below_and_the_reward_comes_once():
    profile, first = play(beginner(), STAGES[0], 2, EASY_WIN)
    profile, lower = play(profile, STAGES[0], 1, EASY_WIN)
    profile, lost = play(profile, STAGES[0], 3, DEFEAT)
    assert (earned_stars(profile, STAGES[0]), proposed_stars(profile, STAGES[0])) == (2, 3)
    profile, higher = play(profile, STAGES[0], 3, EASY_WIN)
    assert [prizes.new_stars for prizes in (first, lower, lost, higher)] == [2, 0, 0, 1]
    assert first.lines[:-1] == lower.lines == higher.lines and first.lines[-1].coins == STAGES[0].reward
    assert (profile.stages_won, total_stars(profile)) == (1, 3)


def test_easy_wins_raise_the_proposal_sooner_than_close_ones_and_defeats_lower_it():
    assert proposals(*[EASY_WIN] * 7, DEFEAT, DEFEAT, DEFEAT) == [1, 1, 1, 2, 2, 2, 3, 2, 1, 1]
    assert proposals(*[CLOSE_WIN] * 5) == [1, 1, 1, 1, 2]


def test_daring_is_never_punished_and_an_easier_duel_proves_nothing():
    profile = beginner(stages_won=25, form=Form(15))
    assert play(profile, STAGES[25], 3, DEFEAT)[0].form == profile.form
    assert play(profile, STAGES[25], 1, EASY_WIN)[0].form == profile.form
    assert play(profile, STAGES[3], 3, EASY_WIN)[0].form == profile.form
    assert play(profile, STAGES[25], 3, CLOSE_WIN)[0].form.stars is Stars.THREE


def test_each_star_adds_skills_and_traits_and_both_heroes_have_the_same_life():
    for stage in STAGES:
        seats = [mage_seat(stage, stars) for stars in Stars]
        ranks = [sum(rank for _, rank in seat.perks.skills) for seat in seats]
        one, two, three = (set(seat.perks.traits) for seat in seats)
        assert 0 == ranks[0] < ranks[1] < ranks[2] and one < two < three, stage
        assert {seat.life for seat in StageEncounter(stage).setup(beginner()).seats} == {stage.life}


def test_no_late_mage_with_three_stars_falls_to_designs_in_the_first_turn():
    record = record_from_data(json.loads(TURN_ONE.read_text(encoding="utf-8")))
    assert replay(record).duel.winner == PLAYER
    for stage in STAGES[50:]:
        start = record.start.copy()
        start.players[MAGE].perks = mage_seat(stage, Stars.THREE).perks
        assert replay(evolve(record, start=start)).duel.players[MAGE].life == 30 - 12, stage


@pytest.mark.parametrize("stars", Stars)
def test_a_mage_who_starts_has_nothing_that_strikes_at_once(stars):
    for stage in (stage for stage in STAGES if first_seat(stage, stars) == MAGE):
        assert stage.chapter.element is not Element.AIR
        assert not any(Keyword.SWIFT in card.keywords for card in mage_seat(stage, stars).deck), stage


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
    encounter = StageEncounter(STAGES[64], Stars.TWO)
    real, guess = encounter.setup(beginner()), encounter.guessed_setup(beginner(), Random(1))
    assert guess.seats[MAGE].deck != real.seats[MAGE].deck
    assert evolve(guess.seats[MAGE], deck=real.seats[MAGE].deck) == real.seats[MAGE]
