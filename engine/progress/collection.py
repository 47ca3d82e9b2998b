"""The cards that a player owns: each once, at the highest rarity reached."""

from collections.abc import Iterable, Iterator

from engine.cards.card import Card
from engine.cards.elements import Element
from engine.cards.rarity import Rarity


def as_common(card: Card) -> Card:
    """The card as a common, which stands for all its rarities in decks and marks."""
    return card.with_rarity(Rarity.COMMON)


class Collection:
    """An immutable set of cards, in the order they were gained. Look-ups ignore the rarity asked for."""

    __slots__ = ("_owned",)

    def __init__(self, cards: Iterable[Card] = ()) -> None:
        self._owned = {as_common(card): card for card in cards}

    def __iter__(self) -> Iterator[Card]:
        return iter(self._owned.values())

    def __len__(self) -> int:
        return len(self._owned)

    def __contains__(self, card: Card) -> bool:
        return as_common(card) in self._owned

    def __getitem__(self, card: Card) -> Card:
        return self._owned[as_common(card)]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Collection) and self._owned == other._owned

    def __repr__(self) -> str:
        return f"<Collection of {len(self)} cards>"

    def get(self, card: Card) -> Card | None:
        """The owned copy, at its rarity."""
        return self._owned.get(as_common(card))

    def with_card(self, card: Card) -> "Collection":
        """Adds the card, or puts it in the place of the owned copy."""
        changed = Collection()
        changed._owned = self._owned | {as_common(card): card}
        return changed

    def without(self, card: Card) -> "Collection":
        changed = Collection()
        changed._owned = self._owned.copy()
        del changed._owned[as_common(card)]
        return changed

    def designs(self) -> tuple[Card, ...]:
        return tuple(card for card in self if card.name is not None)

    def legends(self) -> dict[str, Card]:
        """The owned legends, by id."""
        return {card.legend: card for card in self if card.legend}

    def design_like(self, card: Card) -> Card | None:
        """The one design with this card's elements, values and keywords."""
        return next(
            (design for design in self.designs() if _design_values(design) == _design_values(card)), None
        )

    def base_count(self, element: Element | None = None) -> int:
        """How many of the 550 base cards are owned, or of one element's 110."""
        return sum([card.is_base and element in (None, card.elements[0]) for card in self._owned])


def _design_values(card: Card) -> tuple[object, ...]:
    return card.elements, card.base_attack, card.base_life, card.keywords, card.effects
