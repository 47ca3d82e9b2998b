from collections import Counter
from datetime import date
from itertools import combinations, pairwise
from random import Random

import pytest
from attrs import evolve

from engine.cards.card import base_cards
from engine.cards.elements import Element
from engine.cards.notation import parse_card
from engine.duel.traits import Trait
from engine.modes.encounter import MAGE, PLAYER
from engine.modes.expedition.card_offers import rarest_cards
from engine.modes.expedition.consequences import ArmBoss, FusePairs, Option
from engine.modes.expedition.lands import DUELS, STEPS, PlaceKind
from engine.modes.expedition.moves import after_duel, choose, decline, new_run, travel
from engine.modes.expedition.offers import options
from engine.modes.expedition.opponents import duel_random, duel_setup, mage_traits
from engine.modes.expedition.refusal import RunRefusal
from engine.modes.expedition.run import Fitness, Phase
from engine.modes.expedition.seeds import daily_seed, tidy_seed
from engine.modes.expedition.validation import follows_the_map, is_valid
from engine.modes.expedition.ways import here, is_in_sight, next_places, places_ahead, places_at
from engine.progress.refusal import why_not
from engine.simulation.expedition import RandomPicker, next_move
from tests.support.campaign import CAMPAIGN
from tests.support.expedition import DAY, run_at, run_at_site, states


def test_the_draft_takes_ten_picks_of_three_bundles_and_cannot_be_skipped():
    draft = [run for run in states() if run.phase is Phase.DRAFT]
    assert [[len(option.gain.cards) for option in options(run)] for run in draft] == [[3, 3, 3]] * 10
    assert len(set(run_at(-1, Phase.TRAVEL).deck)) == 30
    assert why_not(decline, draft[0]) is RunRefusal.NOT_ON_OFFER


@pytest.mark.parametrize("seed", ["A", "B", "2026-03-14"])
def test_every_place_can_be_reached_and_every_path_has_nine_duels_and_no_crossing(seed):
    run = new_run(CAMPAIGN, seed, 1, DAY)
    steps = [places_at(run, step) for step in range(STEPS)]
    assert places_ahead(run) == {place for step in steps for place in step}
    assert [{place.mage is not None for place in step} for step in steps] == [{False}, {True}] * DUELS
    assert all(place.exits for step in steps[:-1] for place in step)
    assert all(max(upper.exits) <= min(lower.exits) for step in steps for upper, lower in pairwise(step))
    assert len({land.chapter.element for land in run.lands}) == 3


def test_the_same_seed_gives_the_same_offers_and_shuffles_on_any_day_and_another_gives_others():
    for run in states():
        elsewhere = evolve(run, day=date(2030, 1, 1))
        assert options(elsewhere) == options(run)
        assert duel_random(elsewhere, "shuffle").random() == duel_random(run, "shuffle").random()
    assert options(new_run(CAMPAIGN, "MOSS", 1, DAY)) != options(new_run(CAMPAIGN, "FERN", 1, DAY))
    assert new_run(CAMPAIGN, "MOSS", 1, DAY).lands != new_run(CAMPAIGN, "FERN", 1, DAY).lands


@pytest.mark.parametrize("typed", ["k7-qf", " K7 - QF\n", "\ufeffK7\u2013QF", "\uff2b7-qf\u200b"])
def test_a_seed_is_the_same_however_it_was_typed_or_pasted(typed):
    assert tidy_seed(typed) == "K7-QF"


@pytest.mark.parametrize("typed", ["", " \u200b", "X" * 25])
def test_a_seed_that_is_empty_or_too_long_is_refused(typed):
    assert why_not(new_run, CAMPAIGN, typed, 1, DAY) is RunRefusal.BAD_SEED


def test_the_daily_run_is_the_one_with_that_days_seed():
    assert new_run(CAMPAIGN, daily_seed(DAY), 1, DAY).is_daily
    assert not new_run(CAMPAIGN, daily_seed(DAY), 1, date(2026, 3, 15)).is_daily


def test_a_lasting_fusion_replaces_its_parents_and_needs_a_card_to_spare():
    run = run_at_site(PlaceKind.ALTAR)
    parents = parse_card("fire 3/2"), parse_card("water 2/4 rare")
    run, fusing = evolve(run, deck=(*parents, *base_cards(Element.AIR)[:31])), Option(FusePairs(3, 1))
    fused = choose(run, fusing, parents)
    assert set(fused.deck) - set(run.deck) == {parse_card("fire+water 4/4 super fused")}
    assert len(fused.deck) == 32
    for wrong in ((), parents[:1], (parents[0], parents[0]), run.deck[:8]):
        assert why_not(choose, run, fusing, wrong) is RunRefusal.PICK_CARDS
    assert options(evolve(run, deck=fused.deck))[0].gain == FusePairs(2, 1)
    assert FusePairs not in [type(each.gain) for each in options(evolve(run, deck=run.deck[:30]))]


def test_each_trait_of_a_shrine_has_a_price_and_a_pact_arms_the_boss():
    run = run_at_site(PlaceKind.SHRINE)
    assert all(option.price and option.gain.trait not in run.traits for option in options(run))
    boss = run.lands[-1].end
    assert Trait.ECHO in set(mage_traits(ArmBoss(Trait.ECHO).apply(run), boss)) - set(mage_traits(run, boss))


def test_an_elite_offers_the_trait_that_the_map_showed():
    elite = next(place for place in places_at(states()[0], 3) if place.kind is PlaceKind.ELITE)
    run = evolve(run_at(3, Phase.DUEL), traits=(), path=(*run_at(2, Phase.TRAVEL).path, elite.lane))
    assert (options(after_duel(run, won=True))[0].gain.trait,) == mage_traits(run, elite)


@pytest.mark.parametrize(("condition", "first"), [(Fitness.RESTED, PLAYER), (Fitness.WEARY, MAGE)])
def test_rest_and_weariness_decide_who_starts_the_next_duel_only(condition, first):
    run = evolve(run_at(2, Phase.TRAVEL), condition=condition)
    for place in next_places(run):
        assert (duel_setup(run, place).first, duel_setup(run, place).even) == (first, False)
        assert after_duel(travel(run, place), won=True).condition is Fitness.FIT
    assert duel_setup(run, run.lands[0].end).even


def test_a_defeat_costs_the_prize_and_the_third_ends_the_run():
    runs = states(lost_at=(1, 5, 9))
    assert not [run for run in runs if run.phase is Phase.CHOICE and run.step in (1, 5, 9)]
    assert (runs[-1].phase, runs[-1].step, runs[-1].duels_won) == (Phase.LOST, 9, 2)


def test_the_boss_is_fought_again_with_another_shuffle():
    first = run_at(STEPS - 1, Phase.DUEL)
    second = after_duel(first, won=False)
    assert (second.phase, here(second)) == (Phase.DUEL, here(first))
    assert duel_random(second, "shuffle").random() != duel_random(first, "shuffle").random()
    assert after_duel(second, won=True).won


def test_only_the_paths_of_the_map_can_be_taken():
    run = run_at(0, Phase.TRAVEL)
    assert why_not(travel, run, places_at(run, 2)[0]) is RunRefusal.NO_WAY_THERE
    assert why_not(travel, run_at(0, Phase.CHOICE), next_places(run)[0]) is RunRefusal.NO_WAY_THERE


def _rules_in_force(level):
    """What can be seen of each handicap, in their order."""
    start, duel = run_at(-1, Phase.TRAVEL, level=level), evolve(run_at(7, Phase.DUEL), level=level)
    places = [place for step in range(STEPS) for place in places_at(start, step) if place.mage]
    ends, boss = [place for place in places if place.ends_land], places[-1]
    setups = [duel_setup(start, place) for place in places if not place.ends_land]
    return [
        all(duel_setup(start, place).first == MAGE for place in ends),
        sum(card.attack == 0 for card in start.deck) == 3,
        all(mage_traits(start, place) for place in places if place.land),
        not is_in_sight(start, places_at(start, 2)[0]),
        not set(rarest_cards(duel, 3)) & set(after_duel(duel, won=False).deck),
        len(options(after_duel(duel, won=True))) == 2,
        all(sum(card.fused for card in setup.seats[MAGE].deck) == 4 for setup in setups),
        not any(setup.even for setup in setups if setup.first == MAGE),
        ends[1].traits[0] in mage_traits(start, boss),
        Trait.NO_DISADVANTAGE in mage_traits(start, ends[0]),
    ]


@pytest.mark.parametrize("level", range(1, 11))
def test_each_level_adds_one_rule(level):
    assert _rules_in_force(level) == [True] * level + [False] * (10 - level)


def test_a_third_of_a_mages_deck_is_of_the_allied_element():
    run = run_at(-1, Phase.TRAVEL)
    for place in places_at(run, 1):
        elements = Counter(card.elements for card in duel_setup(run, place).seats[MAGE].deck)
        assert elements == {(place.mage.element,): 20, (place.ally,): 10}


def test_any_choices_keep_the_run_sound_and_its_deck_within_30_to_60_cards():
    for number in range(12):
        random, run = Random(number), new_run(CAMPAIGN, str(number), number % 10 + 1, DAY)
        while not run.is_over:
            assert all(one != other for one, other in combinations(options(run), 2))
            is_duel = run.phase is Phase.DUEL
            run = after_duel(run, random.random() < 0.85) if is_duel else next_move(run, RandomPicker(random))
            assert is_valid(run) and follows_the_map(run)
            assert run.phase is Phase.DRAFT or 30 <= len(run.deck) <= 60
