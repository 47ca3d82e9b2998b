"""Which creature a card is. Its name and its picture both follow from that."""

import tomllib
from functools import cache
from itertools import product

from attrs import frozen

from cardsapp.system.paths import RESOURCES
from cardsapp.texts.creatures import EPITHETS
from engine.cards.card import BASE_ATTACKS, BASE_LIVES, Card
from engine.cards.elements import Element


@frozen
class Creature:
    family: Element
    species: str
    rank: int
    """Among the family's cards of this species, from 0 for the weakest."""
    epithet: int


def creature_of(card: Card) -> Creature:
    """Rarity and keywords never change the creature. Values past those of base cards count as the highest."""
    family = card.elements[(card.base_attack + card.base_life) % len(card.elements)]
    return _family(family)[min(card.base_attack, BASE_ATTACKS[-1]), min(card.base_life, BASE_LIVES[-1])]


@cache
def _species_tables() -> dict[str, str]:
    return tomllib.loads((RESOURCES / "families.toml").read_text(encoding="utf-8"))


@cache
def _family(element: Element) -> dict[tuple[int, int], Creature]:
    by_species: dict[str, list[tuple[int, int]]] = {}
    for life, row in zip(BASE_LIVES, _species_tables()[element].splitlines(), strict=True):
        for attack, species in zip(BASE_ATTACKS, row.split(), strict=True):
            by_species.setdefault(species, []).append((attack, life))
    by_strength = sorted(product(BASE_ATTACKS, BASE_LIVES), key=sum)
    epithets = len(EPITHETS[element])
    family = {}
    for species, members in by_species.items():
        unused = list(range(epithets))
        for rank, values in reversed(list(enumerate(sorted(members, key=sum)))):
            epithet = _nearest(unused, by_strength.index(values) * epithets // len(by_strength))
            unused.remove(epithet)
            family[values] = Creature(element, species, rank, epithet)
    return family


def _nearest(numbers: list[int], target: int) -> int:
    return min(numbers, key=lambda number: abs(number - target))
