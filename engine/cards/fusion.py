"""What two cards fuse into, and what the result is called."""

from enum import Enum
from functools import cache, lru_cache

from engine.cards.card import Card
from engine.cards.effects import CardEffects
from engine.cards.elements import Element, Elements, ordered_elements
from engine.cards.keywords import Keywords
from engine.cards.rarity import Rarity

_FIRE, _WATER, _AIR, _EARTH, _NEUTRAL = Element


class FusionKind(Enum):
    """The name of a fused card. The value is the elements that decide it."""

    INFERNO = (_FIRE,)
    DEEP_SEA = (_WATER,)
    HURRICANE = (_AIR,)
    MOUNTAIN = (_EARTH,)
    CHIMERA = (_NEUTRAL,)
    EMBER = (_FIRE, _NEUTRAL)
    DEW = (_WATER, _NEUTRAL)
    BREEZE = (_AIR, _NEUTRAL)
    CLAY = (_EARTH, _NEUTRAL)
    STEAM = (_FIRE, _WATER)
    LIGHTNING = (_FIRE, _AIR)
    LAVA = (_FIRE, _EARTH)
    MIST = (_WATER, _AIR)
    MUD = (_WATER, _EARTH)
    SANDSTORM = (_AIR, _EARTH)
    THUNDERSTORM = (_FIRE, _WATER, _AIR)
    GEYSER = (_FIRE, _WATER, _EARTH)
    VOLCANO = (_FIRE, _AIR, _EARTH)
    GLACIER = (_WATER, _AIR, _EARTH)
    PRIMAL_FORCE = (_FIRE, _WATER, _AIR, _EARTH)


def fusion_kind(elements: Elements) -> FusionKind:
    """The elements that name a fusion. With two or more of the four, neutral does not change the name."""
    coloured = tuple(element for element in elements if element is not _NEUTRAL)
    return FusionKind(coloured if len(coloured) >= 2 else elements)


@lru_cache(maxsize=1 << 16)
def fuse(first: Card, second: Card) -> Card:
    return _fused(
        _union(first.elements, second.elements),
        (first.base_attack + second.base_attack + 1) // 2 + 1,
        (first.base_life + second.base_life + 1) // 2 + 1,
        first.rarity if first.rarity > second.rarity else second.rarity,
        first.keywords + second.keywords,
        first.effects + second.effects,
    )


@cache
def _union(first: Elements, second: Elements) -> Elements:
    return ordered_elements(first + second)


# Many pairs of parents have the same result, and making a card is slow.
@lru_cache(maxsize=1 << 16)
def _fused(
    elements: Elements, attack: int, life: int, rarity: Rarity, keywords: Keywords, effects: CardEffects
) -> Card:
    return Card(elements, attack, life, rarity, keywords, fused=True, effects=effects)
