"""The four keywords, their surcharges and the pairs that grant them."""

from collections.abc import Iterable
from enum import StrEnum

from engine.cards.elements import Element


class Keyword(StrEnum):
    """In the written order."""

    TAUNT = "taunt"
    SWIFT = "swift"
    REGENERATION = "regeneration"
    DOUBLE_STRIKE = "double-strike"


Keywords = tuple[Keyword, ...]

PAIR_ELEMENT = {
    Keyword.TAUNT: Element.EARTH,
    Keyword.SWIFT: Element.AIR,
    Keyword.REGENERATION: Element.WATER,
    Keyword.DOUBLE_STRIKE: Element.FIRE,
}


def ordered_keywords(keywords: Iterable[Keyword]) -> Keywords:
    present = set(keywords)
    return tuple(keyword for keyword in Keyword if keyword in present)
