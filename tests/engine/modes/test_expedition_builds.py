from collections import Counter
from random import Random

import pytest
from attrs import evolve

from engine.cards.card import base_cards
from engine.cards.elements import Element
from engine.cards.rarity import Rarity
from engine.duel.traits import BUILD_TRAITS, FIGURES, Trait
from engine.modes.encounter import MAGE, PLAYER
from engine.modes.expedition.card_offers import held_elements
from engine.modes.expedition.consequences import CardPick, ChangeLife, Graft
from engine.modes.expedition.events import event_here
from engine.modes.expedition.lands import STEPS, PlaceKind, RunEvent
from engine.modes.expedition.moves import after_duel, choose, new_run
from engine.modes.expedition.offers import option_kind, options
from engine.modes.expedition.opponents import duel_setup
from engine.modes.expedition.run import Phase
from engine.modes.expedition.trait_offers import families_of, trait_kind
from engine.modes.expedition.validation import is_valid
from engine.modes.expedition.ways import here, places_at
from engine.progress.decks import MOST_LEGENDS, count_legends
from engine.simulation.expedition import RandomPicker
from tests.support.campaign import CAMPAIGN
from tests.support.expedition import DAY, run_at, run_at_event, run_at_site, states

SITES = [PlaceKind.MARKET, PlaceKind.FORGE, PlaceKind.ALTAR, PlaceKind.SHRINE, PlaceKind.CAMP]


def take(run, option):
    return choose(run, *RandomPicker(Random(1)).option(run, (option,)))


def test_a_run_begins_with_a_calling_of_three_builds_and_no_mage_has_one_of_their_traits_or_overrun():
    for seed in "ABCDEF":
        run = new_run(CAMPAIGN, seed, 1, DAY)
        assert len(families_of(option.gain.trait for option in options(run))) == 3
        assert choose(run, options(run)[1]).traits == (options(run)[1].gain.trait,)
        held = {trait for step in range(STEPS) for place in places_at(run, step) for trait in place.traits}
        assert held.isdisjoint(BUILD_TRAITS)
        assert Trait.OVERRUN not in (*held, *run.pools.all_traits)


@pytest.mark.parametrize("seed", "ABC")
def test_a_draft_can_keep_to_one_element_and_brings_a_legend_of_it(seed):
    run = new_run(CAMPAIGN, seed, 1, DAY)
    while run.phase is not Phase.TRAVEL:
        coloured = (each for each in options(run) if held_elements(each.apply(run)) or not run.traits)
        run = choose(run, next(coloured))
    assert len({card.elements for card in run.deck}) == 1
    assert count_legends(run.deck) == 1 + (FIGURES[run.traits[0]].family == "effects")


@pytest.mark.parametrize("kind", SITES)
@pytest.mark.parametrize(
    ("size", "rarity"), [(30, Rarity.COMMON), (30, Rarity.ULTIMATE), (60, Rarity.ULTIMATE)]
)
def test_a_site_has_three_offers_that_any_deck_can_take_and_never_three_of_a_kind(kind, size, rarity):
    deck = tuple(card.with_rarity(rarity) for card in base_cards(Element.AIR)[:size])
    run = evolve(run_at_site(kind), deck=deck)
    assert len(options(run)) == 3
    assert len(set(map(option_kind, options(run)))) > 1
    for option in options(run):
        after = take(run, option)
        assert is_valid(after)
        assert after != evolve(run, phase=Phase.TRAVEL)


def test_every_choice_of_a_run_can_be_taken_and_no_deck_gets_a_fourth_legend():
    for run in (run for seed in ("FERN", "MOSS", "REED") for run in states(seed)):
        if run.phase is Phase.CHOICE:
            assert max(Counter(map(option_kind, options(run))).values()) < 3
            assert all(count_legends(take(run, each).deck) <= MOST_LEGENDS for each in options(run))


def test_a_shrine_leads_with_the_players_build_and_has_one_trait_of_a_kind():
    at_shrine = run_at_site(PlaceKind.SHRINE)
    for seed in range(20):
        run = evolve(at_shrine, seed=str(seed), traits=(Trait.SNARE,))
        traits = [option.gain.trait for option in options(run)]
        assert families_of(traits[:1]) == ["face-down"]
        assert len(set(map(trait_kind, traits))) == 3


def test_a_gatekeeper_plays_a_legend_and_offers_it_beside_a_trait_for_the_build():
    run = evolve(run_at(5, Phase.DUEL), deck=base_cards(Element.AIR)[:30], traits=(Trait.SNARE,))
    legend = here(run).legend.legend
    assert [card.legend for card in duel_setup(run, here(run)).seats[MAGE].deck if card.legend] == [legend]
    _, won_legend, for_the_build = (option.gain for option in options(after_duel(run, won=True)))
    assert (won_legend.cards[0].legend, families_of([for_the_build.trait])) == (legend, ["face-down"])


@pytest.mark.parametrize("event", RunEvent)
def test_an_event_has_two_trades_and_each_has_a_price(event):
    run = run_at_event(event)
    assert (event_here(run).event, len(options(run))) == (event, 2)
    for option in options(run):
        assert option.price.apply(run) != run
        assert is_valid(take(run, option))
        assert isinstance(option.gain, CardPick) or option.gain.apply(run) != run


def test_an_event_that_the_run_cannot_pay_for_gives_way_to_another():
    run = run_at_event(RunEvent.BARROW)
    run = evolve(run, life=12, pools=evolve(run.pools, events=(*run.pools.events, RunEvent.STRAYS)))
    assert event_here(run).event is RunEvent.STRAYS


def test_life_that_was_traded_is_missing_in_every_later_duel():
    run = ChangeLife(-6).apply(evolve(run_at(5, Phase.DUEL), life=30))
    for land in run.lands:
        seats = duel_setup(run, land.end).seats
        assert (seats[PLAYER].life, seats[MAGE].life) == (24, 30)


def test_a_grafted_card_has_the_legends_effect_but_is_no_legend():
    legend = states()[0].pools.legends[0]
    (card,) = Graft(1, legend).results(base_cards(Element.AIR)[20:21])
    assert (card.effects, card.legend) == (legend.effects, None)
