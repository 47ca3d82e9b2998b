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


# Looking a member up on its enum is slow.
_DISADVANTAGE, _EVEN, _ADVANTAGE = Edge


class Fight(NamedTuple):
    """How a fight comes out, seen from the attacker's side."""

    edge: Edge
    dealt: int
    taken: int
    target_dies: bool
    attacker_dies: bool
    excess: int = 0  # the damage that goes on to the hero, past a creature that dies


def edge(card: Card, perks: Perks, other: Card, other_perks: Perks) -> Edge:
    if has_advantage(card.elements, other.elements) and not other_perks.evens_disadvantage:
        return _ADVANTAGE
    if has_advantage(other.elements, card.elements) and not perks.evens_disadvantage:
        return _DISADVANTAGE
    return _EVEN


def weaknesses(element: Element, traits: Iterable[Trait] = ()) -> Elements:
    """The elements that have the advantage over a mage with this element and these traits."""
    card, perks = Card((element,), 0, 1), Perks.of(traits=traits)
    return tuple(
        other for other in Element if edge(Card((other,), 0, 1), NO_PERKS, card, perks) is Edge.ADVANTAGE
    )


def damage_dealt(attack: int, advantage: int) -> int:
    if advantage > 0:
        return attack * 2
    return (attack + 1) // 2 if advantage < 0 else attack


def fight(owner: Player, attacker: Creature, defender: Player, target: Creature) -> Fight:
    """The target is as it was before the attack revealed it."""
    perks, other_perks = owner.perks, defender.perks
    advantage = edge(attacker.card, perks, target.card, other_perks)
    dealt, taken = owner.attack_of(attacker), defender.attack_of(target)
    if advantage:
        dealt, taken = damage_dealt(dealt, advantage), damage_dealt(taken, -advantage)
    life = other_perks.life(target.card) - target.damage
    attacker_dies = taken >= perks.life(attacker.card) - attacker.damage
    if other_perks.strikes_first_face_down and target.face_down and attacker_dies:
        dealt = 0
    if other_perks.survives_undamaged and not target.damage and dealt >= life > 1:
        dealt = life - 1
    excess = defender.hero_damage(dealt - life) if perks.excess_hits_hero and dealt > life else 0
    return Fight(advantage, dealt, taken, dealt >= life, attacker_dies, excess)


def hero_fight(owner: Player, attacker: Creature, defender: Player) -> Fight:
    """Elements never count against a hero, and only a trait lets it strike back."""
    dealt, taken = defender.hero_damage(owner.attack_of(attacker)), defender.perks.hero_strike
    return Fight(
        _EVEN, dealt, taken, dealt >= defender.life, taken > 0 and taken >= owner.life_left(attacker)
    )
