"""The player's opponents, and the cards that they pick from."""

from functools import cache
from itertools import combinations

from attrs import evolve, frozen

from engine.cards.card import Card, base_cards
from engine.cards.elements import Element
from engine.cards.keywords import Keyword
from engine.cards.rarity import Rarity


@frozen
class Mage:
    name: str
    element: Element
    portrait: int
    is_boss: bool


@cache
def mage_cards(element: Element, rarity: Rarity, keywords_per_card: int = 0) -> tuple[Card, ...]:
    """All that a mage's deck is picked from."""
    return tuple(
        evolve(card, rarity=rarity, keywords=keywords)
        for card in base_cards(element)
        for keywords in combinations(Keyword, keywords_per_card)
    )
