"""The five elements and which beats which."""

from collections.abc import Iterable
from enum import StrEnum
from functools import cache


class Element(StrEnum):
    """The elements, in their written order."""

    FIRE = "fire"
    WATER = "water"
    AIR = "air"
    EARTH = "earth"
    NEUTRAL = "neutral"


Elements = tuple[Element, ...]

_WRITTEN_ORDER = tuple(Element)

BEATS = {
    Element.WATER: Element.FIRE,
    Element.FIRE: Element.AIR,
    Element.AIR: Element.EARTH,
    Element.EARTH: Element.WATER,
}


def ordered_elements(elements: Iterable[Element]) -> Elements:
    present = set(elements)
    return tuple(element for element in _WRITTEN_ORDER if element in present)


@cache
def has_advantage(own: Elements, other: Elements) -> bool:
    """Whether one of the own elements beats every element of the other creature."""
    return any(all(BEATS.get(mine) is theirs for theirs in other) for mine in own)
