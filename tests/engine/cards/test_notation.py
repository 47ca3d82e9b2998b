import pytest
from hypothesis import given
from hypothesis import strategies as some

from engine.cards.card import Card
from engine.cards.elements import Element
from engine.cards.keywords import Keyword
from engine.cards.notation import NotationError, format_card, parse_card
from engine.cards.rarity import Rarity

CARDS = some.builds(
    Card,
    some.lists(some.sampled_from(Element), min_size=1),
    some.integers(0, 99),
    some.integers(1, 99),
    some.sampled_from(Rarity),
    some.lists(some.sampled_from(Keyword)),
    some.booleans(),
    some.none() | some.text(max_size=20),
)


@given(CARDS)
def test_every_card_reads_back(card):
    assert parse_card(format_card(card)) == card


def test_case_spaces_and_order_matter_only_in_the_name():
    card = parse_card('  Water + FIRE  4/5 fused Swift super taunt  "Größe  X" ')
    assert format_card(card) == 'fire+water 4/5 super taunt swift fused "Größe  X"'
    assert format_card(parse_card("air 1/1 common")) == "air 1/1"


def test_a_design_differs_from_the_base_card():
    assert parse_card('fire 3/2 "Mine"') != parse_card("fire 3/2")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "expected elements"),
        ("3/2", "an element is missing"),
        ("wood 3/2", "unknown element 'wood'"),
        ("fire 3/0", "life at 1"),
        ("fire -1/2", "attack starts at 0"),
        ("fire 3/2 flying", "unknown word 'flying'"),
        ("fire 3/2 rare ultra", "more than one rarity"),
        ('fire 3/2 "Mine" rare', "name must come last"),
    ],
)
def test_a_broken_card_names_the_cause(text, cause):
    with pytest.raises(NotationError, match=cause):
        parse_card(text)


def test_a_designs_picture_is_written_only_where_it_is_asked_for():
    text = 'fire 3/2 taunt picture=owl "a picture=cat"'
    card = parse_card(text)
    assert (card.picture, card.name) == ("owl", "a picture=cat")
    assert format_card(card, with_picture=True) == text
    assert format_card(card) == 'fire 3/2 taunt "a picture=cat"'
    with pytest.raises(NotationError, match="unknown word"):
        parse_card("fire 3/2 picture=owl")
