"""Whom a step of an effect reaches, and by how much. Nothing here depends on a card that is hidden."""

from collections.abc import Callable
from typing import NamedTuple

from attrs import define

from engine.cards.card import Card
from engine.cards.effects import Aim, Per
from engine.duel.events import Log
from engine.duel.state import Creature, Duel, Player


class Target(NamedTuple):
    seat: int
    place: int


@define
class Cause:
    """The active player's card that sets steps off. `place` is on the board, and -1 for one that is not."""

    duel: Duel
    card: Card
    place: int
    log: Log
    amount: int = 1  # of the step that is being carried out

    def owner_of(self, target: Target) -> Player:
        return self.duel.players[target.seat]

    def creature_at(self, target: Target) -> Creature:
        return self.duel.players[target.seat].board[target.place]


def _row(cause: Cause, seat: int, face_down: bool = False) -> list[Target]:
    board = cause.duel.players[seat].board
    return [Target(seat, place) for place, each in enumerate(board) if each.face_down is face_down]


def _own(cause: Cause, fits: Callable[[Creature], object] = bool) -> list[Target]:
    return [each for each in _row(cause, cause.duel.active) if fits(cause.creature_at(each))]


def _enemies(cause: Cause) -> list[Target]:
    return _row(cause, 1 - cause.duel.active)


def _but_itself(cause: Cause, targets: list[Target]) -> list[Target]:
    return [each for each in targets if each != (cause.duel.active, cause.place)]


def _strongest_first(cause: Cause, targets: list[Target]) -> list[Target]:
    """Orders targets by attack, then by the life left, then from the left."""

    def weakness(target: Target) -> tuple[int, int]:
        owner, creature = cause.owner_of(target), cause.creature_at(target)
        return -owner.attack_of(creature), -owner.life_left(creature)

    return sorted(targets, key=weakness)


def _kin(cause: Cause) -> list[Target]:
    elements = set(cause.card.elements)
    return _but_itself(cause, _own(cause, lambda each: elements.intersection(each.card.elements)))


def _strongest_enemies(cause: Cause, count: int) -> list[Target]:
    return sorted(_strongest_first(cause, _enemies(cause))[: max(0, count)])


def _cheap_enemies(cause: Cause) -> list[Target]:
    cost = cause.duel.defender.perks.cost
    return [each for each in _enemies(cause) if cost(cause.creature_at(each).card) <= cause.amount]


def _dear_enemies(cause: Cause) -> list[Target]:
    cost = cause.duel.defender.perks.cost
    return [each for each in _enemies(cause) if cost(cause.creature_at(each).card) >= cause.amount]


def _strongest_and_weakest_enemy(cause: Cause) -> list[Target]:
    ranked = _strongest_first(cause, _enemies(cause))
    return sorted({*ranked[:1], *ranked[-1:]})


# Each gives its targets from the left.
TARGETS: dict[Aim, Callable[[Cause], list[Target]]] = {
    Aim.PLAYER: lambda cause: [Target(cause.duel.active, -1)],
    Aim.ITSELF: lambda cause: [Target(cause.duel.active, cause.place)],
    Aim.ALL_OTHERS: lambda cause: _but_itself(cause, _own(cause)) + _enemies(cause),
    Aim.KIN: _kin,
    Aim.OWN_FUSIONS: lambda cause: _own(cause, lambda each: each.card.fused),
    Aim.OWN_DAMAGED: lambda cause: _own(cause, lambda each: each.damage),
    Aim.OWN_ATTACKERS: lambda cause: _own(cause, lambda each: each.attacks),
    Aim.OWN_HIDDEN: lambda cause: _row(cause, cause.duel.active, face_down=True),
    Aim.OWN_WEAKEST: lambda cause: _strongest_first(cause, _own(cause))[-1:],
    Aim.ENEMIES: _enemies,
    Aim.HIDDEN_ENEMIES: lambda cause: _row(cause, 1 - cause.duel.active, face_down=True),
    Aim.DAMAGED_ENEMIES: lambda cause: [each for each in _enemies(cause) if cause.creature_at(each).damage],
    Aim.CHEAP_ENEMIES: _cheap_enemies,
    Aim.STRONGEST_ENEMY: lambda cause: _strongest_enemies(cause, 1),
    Aim.STRONGEST_AND_WEAKEST_ENEMY: _strongest_and_weakest_enemy,
    Aim.STRONGEST_CHEAP_ENEMY: lambda cause: _strongest_first(cause, _cheap_enemies(cause))[:1],
    Aim.STRONGEST_DEAR_ENEMY: lambda cause: _strongest_first(cause, _dear_enemies(cause))[:1],
    Aim.SURPLUS_ENEMIES: lambda cause: _strongest_enemies(
        cause, len(cause.duel.defender.board) - len(cause.duel.mover.board)
    ),
}


def _attack(cause: Cause, target: Target) -> int:
    return cause.owner_of(target).attack_of(cause.creature_at(target))


def _lacking_attack(cause: Cause, target: Target) -> int:
    return max([0] + [_attack(cause, each) - _attack(cause, target) for each in _enemies(cause)])


def _half_of_life(cause: Cause, target: Target) -> int:
    return (cause.owner_of(target).life_left(cause.creature_at(target)) + 1) // 2


def _own_elements(cause: Cause, _: Target) -> int:
    return len({element for each in _own(cause) for element in cause.creature_at(each).card.elements})


MULTIPLIERS: dict[Per, Callable[[Cause, Target], int]] = {
    Per.ONCE: lambda cause, _: 1,
    Per.ONCE_IF_BEHIND: lambda cause, _: cause.duel.defender.life - cause.duel.mover.life >= cause.amount,
    Per.DISCARD: lambda cause, _: cause.duel.mover.discards,
    Per.OWN_CREATURE: lambda cause, _: len(cause.duel.mover.board),
    Per.OWN_HIDDEN_CREATURE: lambda cause, _: sum(each.face_down for each in cause.duel.mover.board),
    Per.OWN_ELEMENT: _own_elements,
    Per.ENEMY_CREATURE: lambda cause, _: len(cause.duel.defender.board),
    Per.ITS_ATTACK: lambda cause, _: _attack(cause, Target(cause.duel.active, cause.place)),
    Per.LACKING_ATTACK: _lacking_attack,
    Per.HALF_OF_TARGETS_ATTACK: lambda cause, target: (_attack(cause, target) + 1) // 2,
    Per.HALF_OF_TARGETS_LIFE: _half_of_life,
}
