"""How a mage's deck is picked. The recipe is public, and the cards that came of it are not."""

from functools import cache
from itertools import combinations
from random import Random

from attrs import evolve, frozen

from engine.cards.card import Card, base_cards
from engine.cards.elements import Element
from engine.cards.keywords import Keyword
from engine.cards.rarity import Rarity
from engine.progress.campaign import Lean
from engine.progress.curve import HIGHEST_CURVE_COST, fighting_power, pick_by_curve

_LIKED_KEYWORD = 1.5
_SWARM_COST = 5


@cache
def mage_cards(element: Element, rarity: Rarity, keywords_per_card: int = 0) -> tuple[Card, ...]:
    """All the cards that a mage's deck is picked from."""
    return tuple(
        evolve(card, rarity=rarity, keywords=keywords)
        for card in base_cards(element)
        for keywords in combinations(Keyword, keywords_per_card)
    )


@frozen
class DeckRecipe:
    """`quality` is that of `pick_by_curve`. A `slow_opening` takes cards with printed swift last."""

    element: Element
    rarity: Rarity
    quality: float
    keywords_per_card: int = 0
    cost_cap: int = HIGHEST_CURVE_COST
    lean: Lean = Lean.BALANCED
    slow_opening: bool = False

    def pick(self, random: Random) -> tuple[Card, ...]:
        pool = mage_cards(self.element, self.rarity, self.keywords_per_card)
        return pick_by_curve(pool, self.cost_cap, self.quality, random, self._appeal)

    def _appeal(self, card: Card) -> float:
        if self.slow_opening and Keyword.SWIFT in card.keywords:
            return 0
        power = fighting_power(card)
        match self.lean:
            case Lean.BALANCED:
                return power
            case Lean.WALLS:
                return power * card.life * _liking(card, Keyword.TAUNT, Keyword.REGENERATION)
            case Lean.STRIKERS:
                return power * card.attack * _liking(card, Keyword.SWIFT, Keyword.DOUBLE_STRIKE)
            case Lean.SWARM:  # the dear cards are poor, and better discarded to pay for more cheap ones
                return power if card.cost <= _SWARM_COST else 1 / (1 + power)
            case Lean.FUSION:  # a fusion averages the values, so only their sum counts
                return card.attack + card.life + bool(card.attack)


def _liking(card: Card, *liked: Keyword) -> float:
    return _LIKED_KEYWORD ** sum(keyword in liked for keyword in card.keywords)
