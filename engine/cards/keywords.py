"""The four keywords, their surcharges and the pairs that grant them."""

from collections.abc import Iterable
from enum import StrEnum

from engine.cards.elements import Element


class Keyword(StrEnum):
    """The keywords, in their written order."""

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


# A set of keywords as the bits of a number, for the rules that a search asks millions of times.
KEYWORD_BITS = {keyword: 1 << place for place, keyword in enumerate(Keyword)}
TAUNT_BIT, SWIFT_BIT, REGENERATION_BIT, DOUBLE_STRIKE_BIT = KEYWORD_BITS.values()


def keywords_in(bits: int) -> Keywords:
    return tuple(keyword for keyword, bit in KEYWORD_BITS.items() if bits & bit)


def ordered_keywords(keywords: Iterable[Keyword]) -> Keywords:
    present = set(keywords)
    return tuple(keyword for keyword in KEYWORD_BITS if keyword in present)
