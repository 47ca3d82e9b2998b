"""A card, and the 550 base cards."""

from functools import cache

from attrs import Factory, evolve, field, frozen, validators

from engine.cards.cost import full_cost, stat_cost
from engine.cards.elements import Element, Elements, ordered_elements
from engine.cards.keywords import Keywords, ordered_keywords
from engine.cards.rarity import Rarity

BASE_ATTACKS = range(11)
BASE_LIVES = range(1, 11)


def _cost(card: "Card") -> int:
    if card.fused:
        return stat_cost(card.base_attack, card.base_life)
    return full_cost(card.base_attack, card.base_life, card.elements, card.keywords)


@frozen(cache_hash=True)
class Card:
    """A creature card. `attack` and `life` include the rarity bonus; a card with a name is a design."""

    elements: Elements = field(converter=ordered_elements, validator=validators.min_len(1))
    base_attack: int = field(validator=validators.ge(0))
    base_life: int = field(validator=validators.ge(1))
    rarity: Rarity = Rarity.COMMON
    keywords: Keywords = field(default=(), converter=ordered_keywords)
    fused: bool = False
    name: str | None = None

    # Worked out once, because a search reads them millions of times.
    attack: int = field(init=False, eq=False, repr=False)
    life: int = field(init=False, eq=False, repr=False)
    cost: int = field(init=False, eq=False, repr=False, default=Factory(_cost, takes_self=True))

    @attack.default
    def _attack(self) -> int:
        return self.base_attack + self.rarity

    @life.default
    def _life(self) -> int:
        return self.base_life + self.rarity

    @property
    def value(self) -> int:
        fair = full_cost(self.attack, self.life, self.elements, self.keywords)
        return (fair - self.cost + 1) * 100 + 100 * len(self.keywords)

    @property
    def is_base(self) -> bool:
        """Whether this is one of the 550, at any rarity."""
        return (
            len(self.elements) == 1
            and not (self.keywords or self.fused)
            and self.name is None
            and self.base_attack in BASE_ATTACKS
            and self.base_life in BASE_LIVES
        )

    def with_rarity(self, rarity: Rarity) -> "Card":
        return self if rarity is self.rarity else evolve(self, rarity=rarity)


@cache
def base_cards(element: Element) -> tuple[Card, ...]:
    """The element's 110 base cards, as commons."""
    return tuple(Card((element,), attack, life) for attack in BASE_ATTACKS for life in BASE_LIVES)


def all_base_cards() -> tuple[Card, ...]:
    return tuple(card for element in Element for card in base_cards(element))
