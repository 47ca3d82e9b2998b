"""A card, and the 550 base cards."""

from functools import cache
from typing import Any

from attrs import Factory, evolve, field, frozen, validators

from engine.cards.cost import full_cost, stat_cost
from engine.cards.effects import CardEffects, ordered_effects
from engine.cards.elements import Element, Elements, ordered_elements
from engine.cards.keywords import KEYWORD_BITS, PAIR_ELEMENT, Keywords, ordered_keywords
from engine.cards.rarity import Rarity

BASE_ATTACKS = range(11)
BASE_LIVES = range(1, 11)


def _cost(card: "Card") -> int:
    if card.fused:
        return stat_cost(card.base_attack, card.base_life)
    return full_cost(card.base_attack, card.base_life, card.elements, card.keywords, card.effects)


_made: dict[tuple[object, ...], Any] = {}


class _OneOfEach(type):
    def __call__(cls, *values: Any, **named: Any) -> Any:
        card = super().__call__(*values, **named)
        return _made.setdefault(card.__reduce__()[1], card)


@frozen(eq=False)
class Card(metaclass=_OneOfEach):
    """A creature card. `attack` and `life` include rarity and growth; a card with a name is a design.

    Equal cards are one object. They compare and hash by identity, which is what makes a search fast.
    """

    elements: Elements = field(converter=ordered_elements, validator=validators.min_len(1))
    base_attack: int = field(validator=validators.ge(0))
    base_life: int = field(validator=validators.ge(1))
    rarity: Rarity = Rarity.COMMON
    keywords: Keywords = field(default=(), converter=ordered_keywords)
    fused: bool = False
    name: str | None = None
    picture: str | None = None  # the species that a design shows; no rule reads it
    effects: CardEffects = field(default=(), converter=ordered_effects)
    legend: str | None = None  # the lasting id of a legend, which a fusion loses
    growth: int = 0  # to attack and life, from effects; it lasts while the card is on the board

    # Worked out once, because a search reads them millions of times.
    attack: int = field(init=False, repr=False)
    life: int = field(init=False, repr=False)
    cost: int = field(init=False, repr=False, default=Factory(_cost, takes_self=True))
    keyword_bits: int = field(init=False, repr=False)
    pair_bits: int = field(init=False, repr=False)  # the keywords that its elements' pairs grant

    @attack.default
    def _attack(self) -> int:
        return self.base_attack + self.rarity + self.growth

    @life.default
    def _life(self) -> int:
        return self.base_life + self.rarity + self.growth

    @keyword_bits.default
    def _keyword_bits(self) -> int:
        return sum(map(KEYWORD_BITS.__getitem__, self.keywords))

    @pair_bits.default
    def _pair_bits(self) -> int:
        return sum([bit for keyword, bit in KEYWORD_BITS.items() if PAIR_ELEMENT[keyword] in self.elements])

    def __reduce__(self) -> tuple[type["Card"], tuple[object, ...]]:
        values = self.elements, self.base_attack, self.base_life, self.rarity, self.keywords
        return Card, (*values, self.fused, self.name, self.picture, self.effects, self.legend, self.growth)

    @property
    def value(self) -> int:
        return _value(self)

    @property
    def is_base(self) -> bool:
        """Whether this is one of the 550, at any rarity."""
        return (
            len(self.elements) == 1
            and not (self.keywords or self.fused or self.effects or self.legend or self.growth)
            and self.name is None
            and self.base_attack in BASE_ATTACKS
            and self.base_life in BASE_LIVES
        )

    def with_rarity(self, rarity: Rarity) -> "Card":
        return self if rarity is self.rarity else _with_rarity(self, rarity)

    def with_growth(self, growth: int) -> "Card":
        return self if growth == self.growth else _with_growth(self, growth)


@cache
def _value(card: Card) -> int:
    fair = full_cost(card.attack, card.life, card.elements, card.keywords, card.effects)
    return (fair - card.cost + 1) * 100 + 100 * (len(card.keywords) + len(card.effects))


@cache
def _with_rarity(card: Card, rarity: Rarity) -> Card:
    return evolve(card, rarity=rarity)


@cache
def _with_growth(card: Card, growth: int) -> Card:
    return evolve(card, growth=growth)


@cache
def base_cards(element: Element) -> tuple[Card, ...]:
    """The element's 110 base cards, as commons."""
    return tuple(Card((element,), attack, life) for attack in BASE_ATTACKS for life in BASE_LIVES)


def all_base_cards() -> tuple[Card, ...]:
    return tuple(card for element in Element for card in base_cards(element))
