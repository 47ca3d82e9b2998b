"""Which species a card shows, and its place among its kin. Both the picture and the name follow from that."""

from functools import cache
from itertools import product

from attrs import frozen

from cardsapp.art.data import read_shapes
from engine.cards.card import BASE_ATTACKS, BASE_LIVES, Card
from engine.cards.elements import Element

EPITHETS = 16
"""How many words each element has to put before a species, from the humblest to the grandest."""


@frozen
class Specimen:
    family: Element
    species: str
    rank: int
    """Among the family's cards of this species, from 0 for the weakest."""
    epithet: int


def specimen(card: Card) -> Specimen:
    """Rarity and keywords never change the creature. Values past those of base cards count as the highest."""
    family = card.elements[(card.base_attack + card.base_life) % len(card.elements)]
    return _family(family)[min(card.base_attack, BASE_ATTACKS[-1]), min(card.base_life, BASE_LIVES[-1])]


@cache
def _family(element: Element) -> dict[tuple[int, int], Specimen]:
    kin: dict[str, list[tuple[int, int]]] = {}
    for life, row in zip(BASE_LIVES, read_shapes("families")[element].splitlines(), strict=True):
        for attack, species in zip(BASE_ATTACKS, row.split(), strict=True):
            kin.setdefault(species, []).append((attack, life))
    by_strength = sorted(product(BASE_ATTACKS, BASE_LIVES), key=sum)
    family = {}
    for species, members in kin.items():
        unused = list(range(EPITHETS))
        for rank, values in reversed(list(enumerate(sorted(members, key=sum)))):
            epithet = _nearest(unused, by_strength.index(values) * EPITHETS // len(by_strength))
            unused.remove(epithet)
            family[values] = Specimen(element, species, rank, epithet)
    return family


def _nearest(numbers: list[int], target: int) -> int:
    return min(numbers, key=lambda number: abs(number - target))
