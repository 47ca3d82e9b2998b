"""How a fight between two creatures comes out."""

from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple

from engine.cards.card import Card
from engine.cards.elements import Element, Elements, has_advantage
from engine.duel.perks import NO_PERKS, Perks
from engine.duel.state import Creature, Player
from engine.duel.traits import Trait


class Edge(IntEnum):
    DISADVANTAGE = -1
    EVEN = 0
    ADVANTAGE = 1


class Fight(NamedTuple):
    """From the attacker's side."""

    edge: Edge
    dealt: int
    taken: int
    target_dies: bool
    attacker_dies: bool


def edge(card: Card, perks: Perks, other: Card, other_perks: Perks) -> Edge:
    if has_advantage(card.elements, other.elements) and Trait.NO_DISADVANTAGE not in other_perks.traits:
        return Edge.ADVANTAGE
    if has_advantage(other.elements, card.elements) and Trait.NO_DISADVANTAGE not in perks.traits:
        return Edge.DISADVANTAGE
    return Edge.EVEN


def weaknesses(element: Element, traits: Iterable[Trait] = ()) -> Elements:
    """The elements that have the advantage over a mage with this element and these traits."""
    card, perks = Card((element,), 0, 1), Perks.of(traits=traits)
    return tuple(
        other for other in Element if edge(Card((other,), 0, 1), NO_PERKS, card, perks) is Edge.ADVANTAGE
    )


def damage_dealt(attack: int, standing: int) -> int:
    if standing > 0:
        return attack * 2
    return (attack + 1) // 2 if standing < 0 else attack


def fight(owner: Player, attacker: Creature, defender: Player, target: Creature) -> Fight:
    standing = edge(attacker.card, owner.perks, target.card, defender.perks)
    dealt = damage_dealt(owner.perks.attack(attacker.card), standing)
    taken = damage_dealt(defender.perks.attack(target.card), -standing)
    return Fight(
        standing, dealt, taken, dealt >= defender.life_left(target), taken >= owner.life_left(attacker)
    )


def hero_fight(owner: Player, attacker: Creature, defender: Player) -> Fight:
    """Elements never count against a hero, and heroes do not strike back."""
    dealt = owner.perks.attack(attacker.card)
    return Fight(Edge.EVEN, dealt, 0, dealt >= defender.life, False)
