import pytest
from attrs import evolve

from engine.cards.card import base_cards
from engine.cards.elements import Element
from engine.cards.keywords import Keyword
from engine.cards.notation import parse_card as card
from engine.cards.rarity import Rarity
from engine.progress import workshop
from engine.progress.decks import create_deck, in_deck, set_cards
from engine.progress.gaining import is_new
from engine.progress.refusal import ProgressRefusal, why_not
from engine.progress.skill_tree import Skill
from tests.support.campaign import beaten
from tests.support.profiles import beginner

IMP = card("fire 1/1")


def smith(*owned, dust=10_000):
    return beginner(*owned, dust=dust, stages_won=50)


@pytest.mark.parametrize("action", [workshop.upgrade, workshop.dismantle, workshop.craft, workshop.design])
def test_the_workshop_is_closed_until_the_boss_of_chapter_5_is_beaten(action):
    assert (
        why_not(action, evolve(smith("fire 1/1"), stars=beaten(49)), IMP) is ProgressRefusal.WORKSHOP_CLOSED
    )


def test_upgrading_climbs_one_tier_at_a_time():
    profile = smith("fire 1/1", dust=1800)
    for rarity, left in zip(list(Rarity)[1:], (1700, 1500, 1000, 0), strict=True):
        price = workshop.upgrade_price(profile.collection[IMP])
        assert (
            why_not(workshop.upgrade, evolve(profile, dust=price - 1), IMP) is ProgressRefusal.NOT_ENOUGH_DUST
        )
        profile = workshop.upgrade(profile, IMP)
        assert (profile.collection[IMP].rarity, profile.dust) == (rarity, left)
    assert why_not(workshop.upgrade, profile, IMP) is ProgressRefusal.HIGHEST_RARITY
    assert why_not(workshop.upgrade, profile, card("air 1/1")) is ProgressRefusal.NOT_OWNED


def test_dismantling_drops_one_tier_and_ignores_the_dust_collector():
    profile = evolve(smith("fire 1/1 ultra", dust=0), ranks={Skill.DUST_COLLECTOR: 1})
    profile = workshop.dismantle(profile, IMP)
    assert (profile.collection[IMP].rarity, profile.dust) == (Rarity.SUPER, 500)


def test_a_dismantled_common_leaves_the_collection_and_every_deck():
    profile = smith("fire 1/1", dust=0)
    profile = workshop.dismantle(create_deck(profile, "Copy", profile.deck.cards), IMP)
    assert IMP not in profile.collection and not is_new(profile, IMP)
    assert (profile.dust, [len(deck.cards) for deck in profile.decks]) == (50, [30, 30])


def test_dismantling_may_not_take_the_active_deck_under_30():
    profile = smith()
    held = profile.deck.cards[0]
    assert why_not(workshop.dismantle, profile, held) is ProgressRefusal.DECK_NEEDS_CARD
    assert why_not(workshop.dismantle, workshop.upgrade(profile, held), held) is None


def test_thirty_cards_always_remain():
    profile, cards = set_cards(smith(), []), base_cards(Element.NEUTRAL)
    for spare in cards[:80]:
        profile = workshop.dismantle(profile, spare)
    assert why_not(workshop.dismantle, profile, cards[80]) is ProgressRefusal.COLLECTION_TOO_SMALL


def test_a_crafted_card_arrives_as_a_common_like_a_booster_card():
    profile = workshop.craft(smith(dust=200), card("fire 1/1 ultra"))
    assert (profile.dust, profile.collection[IMP]) == (0, IMP)
    assert in_deck(profile, IMP) and is_new(profile, IMP)
    assert why_not(workshop.craft, profile, IMP) is ProgressRefusal.ALREADY_OWNED
    assert why_not(workshop.craft, profile, card("air 1/1")) is ProgressRefusal.NOT_ENOUGH_DUST
    assert why_not(workshop.craft, profile, card("air 11/1")) is ProgressRefusal.NOT_A_BASE_CARD


def test_a_design_is_costed_and_priced_term_by_term():
    sketch = workshop.sketch(Element, 10, 10, Keyword, "Everything")
    quote = workshop.quote(sketch)
    assert (quote.stat_cost, quote.elements_cost) == (10, 10)
    assert [cost for _, cost in quote.keyword_costs] == [1, 3, 3, 6]
    assert (sketch.cost, quote.value_price, quote.elements_price) == (33, 1000, 400)
    profile = workshop.design(smith(dust=1400), sketch)
    assert profile.dust == 0 and in_deck(profile, sketch)
    assert workshop.upgrade(evolve(profile, dust=100), sketch).collection[sketch].rarity is Rarity.RARE
    assert workshop.dismantle(profile, sketch).collection.designs() == ()


def test_one_design_may_match_a_base_card_but_not_another_design():
    profile = workshop.design(smith(), workshop.sketch([], 1, 1, [], "Twin"))
    assert profile.collection.designs() == (card('neutral 1/1 "Twin"'),)
    assert (len(profile.collection), profile.collection.base_count()) == (111, 110)
    again = workshop.sketch([Element.NEUTRAL], 1, 1, [], "Triplet")
    assert why_not(workshop.design, profile, again) is ProgressRefusal.DESIGN_EXISTS


@pytest.mark.parametrize(
    ("attack", "life", "name", "reason"),
    [
        (11, 1, "Big", ProgressRefusal.VALUES_OUT_OF_RANGE),
        (0, 11, "Big", ProgressRefusal.VALUES_OUT_OF_RANGE),
        (1, 1, "  ", ProgressRefusal.NAME_MISSING),
    ],
)
def test_a_design_keeps_to_the_limits(attack, life, name, reason):
    assert why_not(workshop.design, smith(), workshop.sketch([], attack, life, [], name)) is reason
