"""Attacking the hero with every creature that can."""

from typing import NamedTuple

from engine.duel.combat import hero_fight
from engine.duel.commands import Attack
from engine.duel.legality import attack_targets, attackers
from engine.duel.rules import try_out
from engine.duel.view import View


class AllOut(NamedTuple):
    attacks: tuple[Attack, ...] = ()
    damage: int = 0
    wins: bool = False
    losses: int = 0  # own creatures that die of the hero's counter-strikes


def all_out(view: View) -> AllOut:
    """The attacks end with the duel, or when they would do no more damage.

    Creatures that survive their attack go first, and of those the face-up ones, so that a win loses and
    reveals as little as it can.
    """
    duel, attacks = view.position.copy(), []
    own, other = duel.players[view.seat], duel.players[1 - view.seat]
    while view.is_own_turn and duel.winner is None and None in attack_targets(other):
        fights = {index: hero_fight(own, own.board[index], other) for index in attackers(own)}
        useful = [
            (fight.attacker_dies, own.board[index].face_down, index)
            for index, fight in fights.items()
            if fight.dealt
        ]
        if not useful:
            break
        attacks.append(Attack(min(useful)[-1], None))
        try_out(duel, attacks[-1])
    losses = len(view.own.board) - len(own.board)
    return AllOut(tuple(attacks), view.other.life - other.life, duel.winner == view.seat, losses)
