"""How a mage's deck is picked. The recipe is public, and the cards that came of it are not."""

from functools import cache
from itertools import combinations
from random import Random

from attrs import evolve, frozen

from engine.cards.card import Card, base_cards
from engine.cards.elements import Element
from engine.cards.keywords import Keyword, Keywords
from engine.cards.rarity import Rarity
from engine.progress import tuning
from engine.progress.campaign import Lean
from engine.progress.curve import HIGHEST_CURVE_COST, fighting_power, pick_by_curve
from engine.progress.decks import MIN_DECK_SIZE

FIFTHS, SIXTHS = 5, 6

_LIKED_KEYWORD = 1.5
_FAVOURITE_KEYWORD = 4
_SWARM_COST = 5


@cache
def mage_cards(element: Element, rarity: Rarity, keywords_per_card: int = 0) -> tuple[Card, ...]:
    """The cards that a mage's deck is picked from."""
    return tuple(
        evolve(card, rarity=rarity, keywords=keywords)
        for card in base_cards(element)
        for keywords in combinations(Keyword, keywords_per_card)
    )


@frozen
class DeckRecipe:
    """`quality` is that of `pick_by_curve`. A `slow_opening` takes cards with printed swift last.

    Of the cards picked, one sixth after another gains a rarity, and one fifth after another a neutral side.
    """

    element: Element
    rarity: Rarity
    quality: float
    keywords_per_card: int = 0
    cost_cap: int = HIGHEST_CURVE_COST
    lean: Lean = Lean.BALANCED
    slow_opening: bool = False
    favourites: Keywords = ()
    rarer_sixths: int = 0
    neutral_fifths: int = 0

    @property
    def lowest_rarity(self) -> Rarity:
        return Rarity(self.rarity + self.rarer_sixths // SIXTHS)

    @property
    def rarer_cards(self) -> int:
        """How many are one above the lowest rarity."""
        return self.rarer_sixths % SIXTHS * MIN_DECK_SIZE // SIXTHS

    @property
    def neutral_cards(self) -> int:
        return self.neutral_fifths * MIN_DECK_SIZE // FIFTHS

    def pick(self, random: Random) -> tuple[Card, ...]:
        """The cards go by cost, so every sixth or fifth of them has its share of each cost."""
        pool = mage_cards(self.element, self.rarity, self.keywords_per_card)
        deck = []
        for place, card in enumerate(pick_by_curve(pool, self.cost_cap, self.quality, random, self._appeal)):
            card = card.with_rarity(
                Rarity(self.lowest_rarity + (place % SIXTHS < self.rarer_sixths % SIXTHS))
            )
            deck.append(_with_neutral_side(card) if place % FIFTHS < self.neutral_fifths else card)
        return tuple(deck)

    def with_better_picks(self) -> "DeckRecipe":
        return evolve(self, quality=min(1, round(self.quality + tuning.BETTER_PICKS, 2)))

    def with_rarer_sixths(self, count: int) -> "DeckRecipe":
        return evolve(
            self, rarer_sixths=min(self.rarer_sixths + count, (Rarity.ULTIMATE - self.rarity) * SIXTHS)
        )

    def with_a_fifth_neutral(self) -> "DeckRecipe":
        if self.element is Element.NEUTRAL:
            return self
        return evolve(self, neutral_fifths=min(self.neutral_fifths + 1, FIFTHS))

    def _appeal(self, card: Card) -> float:
        if self.slow_opening and Keyword.SWIFT in card.keywords:
            return 0
        favoured = sum(keyword in self.favourites for keyword in card.keywords)
        return self._fit(card) * float(_FAVOURITE_KEYWORD**favoured)

    def _fit(self, card: Card) -> float:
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


@cache
def _with_neutral_side(card: Card) -> Card:
    return evolve(card, elements=(*card.elements, Element.NEUTRAL), fused=True)


def _liking(card: Card, *liked: Keyword) -> float:
    return _LIKED_KEYWORD ** sum(keyword in liked for keyword in card.keywords)
