import pytest

from engine.cards.fusion import fuse, fusion_kind
from engine.cards.notation import format_card, parse_card


@pytest.mark.parametrize(
    ("first", "second", "result", "cost"),
    [
        ("fire 2/2", "fire 2/2", "fire 3/3 fused", 3),
        ("fire 1/2", "water 4/5", "fire+water 4/5 fused", 4),
        ("air 0/1 ultimate", "air 0/1 rare", "air 1/2 ultimate fused", 1),
        ("air 10/10", "air 11/12 fused", "air 12/12 fused", 12),
        ('earth 3/3 swift "Mine"', "neutral 3/3 taunt", "earth+neutral 4/4 taunt swift fused", 4),
    ],
)
def test_two_cards_fuse_in_either_order(first, second, result, cost):
    fused = fuse(parse_card(first), parse_card(second))
    assert (format_card(fused), fused.cost) == (result, cost)
    assert fuse(parse_card(second), parse_card(first)) == fused


NAMES = {
    "fire": "INFERNO",
    "water": "DEEP_SEA",
    "earth": "MOUNTAIN",
    "air": "HURRICANE",
    "neutral": "CHIMERA",
    "fire+neutral": "EMBER",
    "water+neutral": "DEW",
    "earth+neutral": "CLAY",
    "air+neutral": "BREEZE",
    "fire+water": "STEAM",
    "fire+earth": "LAVA",
    "fire+air": "LIGHTNING",
    "water+earth": "MUD",
    "water+air": "MIST",
    "air+earth": "SANDSTORM",
    "fire+water+earth": "GEYSER",
    "fire+water+air": "THUNDERSTORM",
    "fire+air+earth": "VOLCANO",
    "water+air+earth": "GLACIER",
    "fire+water+air+earth": "PRIMAL_FORCE",
    "fire+water+neutral": "STEAM",
    "fire+water+air+earth+neutral": "PRIMAL_FORCE",
}


def test_a_fusion_is_named_for_its_elements():
    assert {each: fusion_kind(parse_card(f"{each} 1/1").elements).name for each in NAMES} == NAMES
