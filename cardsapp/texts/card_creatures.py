"""Which creature a card is. Its name and its picture both follow from that."""

import math
import tomllib
from collections import Counter
from functools import cache
from itertools import combinations, product
from random import Random

from attrs import frozen

from cardsapp.system.paths import RESOURCES
from cardsapp.texts.creatures import EPITHETS
from engine.cards.card import BASE_ATTACKS, BASE_LIVES, Card
from engine.cards.elements import Element
from engine.cards.keywords import Keyword, Keywords

_ELITE_CHOICE = 20
"""How many species an elite card may be: those of the base cards nearest to its values."""


@frozen
class CardCreature:
    family: Element
    species: str
    rank: int
    """The card's place among the family's cards of this species, weakest first. Elite cards follow."""
    epithet: int


def creature_of(card: Card) -> CardCreature:
    """Rarity never changes the creature. Values past those of base cards count as the highest."""
    family = card.elements[(card.base_attack + card.base_life) % len(card.elements)]
    values = min(card.base_attack, BASE_ATTACKS[-1]), min(card.base_life, BASE_LIVES[-1])
    if card.keywords and card.name is None and not card.fused:
        return _elites(family)[values, card.keywords]
    return _family(family)[values]


@cache
def _species_tables() -> dict[str, str]:
    return tomllib.loads((RESOURCES / "families.toml").read_text(encoding="utf-8"))


@cache
def _family(element: Element) -> dict[tuple[int, int], CardCreature]:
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
            family[values] = CardCreature(element, species, rank, epithet)
    return family


@cache
def _elites(element: Element) -> dict[tuple[tuple[int, int], Keywords], CardCreature]:
    """A mage's deck holds the same values with several keywords, so each of those is another species."""
    family = _family(element)
    ranks = Counter(creature.species for creature in family.values())
    choices = {values: _species_near(element, values) for values in sorted(family, key=sum)}
    elites = {}
    for count in range(1, len(Keyword) + 1):
        for values, near in choices.items():
            for keywords, species in zip(combinations(Keyword, count), near, strict=False):
                elites[values, keywords] = CardCreature(
                    element, species, ranks[species], family[values].epithet
                )
                ranks[species] += 1
    return elites


def _species_near(element: Element, values: tuple[int, int]) -> list[str]:
    family = _family(element)
    by_distance = sorted(family, key=lambda other: math.dist(other, values))
    near = list(dict.fromkeys(family[other].species for other in by_distance))[:_ELITE_CHOICE]
    return Random(f"{element} {values}").sample(near, len(near))


def _nearest(numbers: list[int], target: int) -> int:
    return min(numbers, key=lambda number: abs(number - target))
