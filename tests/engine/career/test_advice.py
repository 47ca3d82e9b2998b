from itertools import combinations

import pytest
from attrs import evolve

from engine.cards.elements import Element
from engine.career.advice import Advice, Remedy, advice_after_defeat
from engine.modes.campaign.encounter import StageEncounter
from engine.progress.decks import deck_cards, set_cards
from engine.simulation import forecast
from engine.simulation.deck_adviser import Merit, advise_decks, try_decks
from tests.support.campaign import STAGES, beaten
from tests.support.profiles import beginner, veteran

WATER = [f"water {attack}/{life}" for attack in range(1, 7) for life in range(1, 6)]
FIRE_MAGE = StageEncounter(STAGES[10])


def starter_deck_with(*owned):
    return set_cards(beginner(*owned), deck_cards(beginner()))


def test_someone_with_only_commons_is_not_told_of_rarer_cards():
    assert advice_after_defeat(beginner(), ()).remedy is Remedy.USE_BIG_CARDS


def test_advice_names_what_the_player_owns_and_does_not_use():
    assert advice_after_defeat(starter_deck_with(*WATER), (Element.WATER,)) == Advice(
        Remedy.USE_ELEMENT, 30, Element.WATER
    )
    assert advice_after_defeat(beginner(experience=2000), ()).remedy is Remedy.SPEND_SKILL_POINTS


def test_the_adviser_builds_from_owned_cards_and_finds_the_stronger_element(monkeypatch):
    monkeypatch.setattr(forecast, "TURNS", 300)
    profile = evolve(starter_deck_with(*WATER), stars=beaten(99))
    proposals = advise_decks(profile, FIRE_MAGE)
    assert all(len(set(each.cards) & set(profile.collection)) == 30 for each in proposals)
    assert proposals[0].merits[0] == (Merit.ADVANTAGE, Element.WATER)
    dear = sorted(profile.collection, key=lambda card: -card.cost)[:30]
    trials = try_decks(profile, FIRE_MAGE, [dear, proposals[0].cards])
    worse, better = (trial.forecast.reach for trial in trials if trial.is_final)
    assert better > worse + 1


@pytest.mark.parametrize("profile", [beginner(), veteran()], ids=["beginner", "veteran"])
def test_advised_decks_differ_and_say_what_goes_in_and_out(profile):
    decks, present = advise_decks(profile, FIRE_MAGE), set(deck_cards(profile))
    assert len(decks) >= 2
    assert all(len(set(one.cards) - set(other.cards)) >= 10 for one, other in combinations(decks, 2))
    assert all(
        deck.added and present - set(deck.removed) | set(deck.added) == set(deck.cards) for deck in decks
    )
