from collections import Counter

import pytest

from engine.cards.card import all_base_cards, base_cards
from engine.cards.elements import Element
from engine.cards.notation import parse_card as card
from engine.cards.rarity import Rarity
from engine.progress import decks, tuning
from engine.progress.curve import mana_curve
from engine.progress.gaining import gain_card, is_new, mark_seen
from engine.progress.names import free_name, tidy_name
from engine.progress.refusal import ProgressRefusal, why_not
from tests.support.profiles import beginner

NEUTRALS = base_cards(Element.NEUTRAL)


def costs(cards):
    return Counter(card.cost for card in cards)


def test_a_new_profile_owns_the_neutral_commons_and_nothing_else():
    profile = beginner()
    assert set(profile.collection) == set(NEUTRALS)
    assert (profile.coins, profile.dust, profile.level, profile.skill_points) == (0, 0, 0, 0)
    assert profile.collection.base_count() == profile.collection.base_count(Element.NEUTRAL) == 110
    assert profile.collection.base_count(Element.FIRE) == 0


def test_the_starter_deck_follows_the_mana_curve():
    assert costs(beginner().deck.cards) == dict(enumerate(tuning.MANA_CURVE, start=1))


@pytest.mark.parametrize("cap", range(1, 11))
def test_places_above_a_cost_cap_go_to_the_costs_within_it(cap):
    curve = mana_curve(cap)
    assert curve.total() == 30
    assert set(curve) == set(range(1, cap + 1))
    assert all(curve[cost] >= tuning.MANA_CURVE[cost - 1] for cost in curve)


def test_a_deck_follows_an_upgrade_and_its_strength_is_the_mean_value():
    profile = beginner()
    assert decks.deck_strength(decks.deck_cards(profile)) == 100
    profile = gain_card(profile, profile.deck.cards[0].with_rarity(Rarity.ULTRA))
    assert len(profile.collection) == 110
    assert decks.deck_strength(decks.deck_cards(profile)) == 110
    assert decks.deck_strength(()) == 0


@pytest.mark.parametrize(
    ("size", "reason"),
    [(29, ProgressRefusal.DECK_TOO_SMALL), (30, None), (60, None), (61, ProgressRefusal.DECK_TOO_LARGE)],
)
def test_a_deck_outside_30_to_60_is_a_draft(size, reason):
    assert decks.why_unplayable(decks.set_cards(beginner(), NEUTRALS[:size]).deck) is reason


def test_a_deck_takes_only_owned_cards_and_each_once():
    profile = beginner()
    held = profile.deck.cards[0]
    assert why_not(decks.add_card, profile, card("fire 1/1")) is ProgressRefusal.NOT_OWNED
    assert why_not(decks.add_card, profile, held.with_rarity(Rarity.RARE)) is ProgressRefusal.ALREADY_IN_DECK
    assert why_not(decks.remove_card, decks.remove_card(profile, held), held) is ProgressRefusal.NOT_IN_DECK


def test_fill_takes_the_most_valuable_first_even_against_the_curve():
    profile = beginner("neutral 0/1 rare", "fire 10/10 super", "fire 9/10 ultimate")
    profile = decks.fill(decks.set_cards(profile, []), profile.collection)
    assert profile.deck.cards[:3] == (card("fire 9/10"), card("fire 10/10"), card("neutral 0/1"))
    assert len(profile.deck.cards) == 30


def test_among_equal_values_fill_takes_what_the_curve_lacks():
    profile = beginner()
    gapped = decks.set_cards(profile, [card for card in profile.deck.cards if card.cost not in (2, 7)])
    assert costs(decks.fill(gapped, NEUTRALS).deck.cards) == costs(profile.deck.cards)


def test_fill_keeps_to_the_filter_and_to_what_is_owned():
    profile = decks.set_cards(beginner("fire 1/1", "fire 2/2", "water 3/3"), [])
    assert set(decks.fill(profile, base_cards(Element.FIRE)).deck.cards) == {
        card("fire 1/1"),
        card("fire 2/2"),
    }


def test_fill_leaves_a_full_deck_alone():
    profile = beginner("fire 1/1")
    assert decks.fill(profile, all_base_cards()) == profile


def test_several_named_decks():
    profile = decks.create_deck(decks.create_deck(beginner(), " Two  "), "Three", NEUTRALS[:2])
    assert (profile.deck.name, len(profile.deck.cards)) == ("Three", 2)
    assert why_not(decks.create_deck, profile, "TWO") is ProgressRefusal.NAME_TAKEN
    assert why_not(decks.rename_deck, profile, 1, " \n") is ProgressRefusal.NAME_MISSING
    assert why_not(decks.rename_deck, profile, 1, "x" * 41) is ProgressRefusal.NAME_TOO_LONG
    profile = decks.delete_deck(decks.rename_deck(profile, 1, "TWO"), 0)
    assert profile.deck.name == "Three"
    profile = decks.delete_deck(decks.select_deck(profile, 0), 1)
    assert profile.deck.name == "TWO"
    assert why_not(decks.delete_deck, profile, 0) is ProgressRefusal.LAST_DECK


def test_a_gained_card_is_new_until_it_is_seen():
    profile = beginner("fire 1/1 rare")
    assert is_new(profile, card("fire 1/1"))
    assert not is_new(mark_seen(profile, profile.collection), card("fire 1/1"))


def test_names_keep_markup_and_lose_line_ends():
    assert tidy_name(" <b>{0}</b>\r\n%s\u2028Gro\u0308ße\0\ud800") == "<b>{0}</b> %s Größe"
    assert free_name("Tide", ["tide", "Tide 2"]) == "Tide 3"
    assert free_name("x" * 40, ["x" * 40]) == "x" * 38 + " 2"
