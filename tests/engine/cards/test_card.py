import pytest

from engine.cards.card import Card, all_base_cards
from engine.cards.elements import Element
from engine.cards.notation import parse_card
from engine.cards.rarity import Rarity


def test_there_are_550_base_cards_with_one_element_and_no_keyword():
    cards = all_base_cards()
    assert len(set(cards)) == 550 and all(card.is_base for card in cards)
    assert {(card.attack, card.life) for card in cards} == {(a, b) for a in range(11) for b in range(1, 11)}
    assert {(card.elements, card.keywords) for card in cards} == {((element,), ()) for element in Element}


@pytest.mark.parametrize(
    "text", ["fire 11/1", "fire 1/11", "fire+air 1/1", "fire 1/1 taunt", "fire 1/1 fused", 'fire 1/1 "Mine"']
)
def test_other_cards_are_not_base_cards(text):
    assert not parse_card(text).is_base


@pytest.mark.parametrize("parts", [((), 1, 1), ((Element.AIR,), -1, 1), ((Element.AIR,), 1, 0)])
def test_a_card_needs_an_element_an_attack_from_0_and_life(parts):
    with pytest.raises(ValueError, match="must be >="):
        Card(*parts)


@pytest.mark.parametrize("rarity", Rarity)
def test_each_tier_adds_attack_life_and_value_but_no_cost(rarity):
    for common in all_base_cards():
        card = common.with_rarity(rarity)
        assert (card.attack, card.life) == (common.attack + rarity, common.life + rarity)
        assert (card.cost, card.value) == (common.cost, 100 + 100 * rarity)


@pytest.mark.parametrize(
    ("text", "cost"),
    [
        ("fire 0/2", 0),
        ("fire 3/2", 2),
        ("fire 10/10", 10),
        ("fire 30/30", 30),
        ("fire 9/6 taunt", 8 + 1),
        ("fire 9/6 swift", 8 + 3),
        ("fire 9/6 regeneration", 8 + 2),
        ("fire 9/6 double-strike", 8 + 6),
        ("fire 0/1 taunt swift regeneration double-strike", 4),
        ("fire+neutral 0/1", 1),
        ("fire+water+air 0/1", 3),
        ("fire+water+air+earth 0/1", 6),
        ("fire+water+air+earth+neutral 0/1", 10),
        ("fire+water 9/6 ultimate swift fused", 8),
    ],
)
def test_cost(text, cost):
    assert parse_card(text).cost == cost


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("fire 3/3 taunt", 200),
        ("fire 3/3 ultra swift", 600),
        ("fire+air 3/3", 100),
        ("fire+air 3/3 fused", 200),
    ],
)
def test_value(text, value):
    assert parse_card(text).value == value
