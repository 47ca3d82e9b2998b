"""Carries out an attack: reveals, damage, deaths and the win. Part of `rules`."""

from engine.duel import events
from engine.duel.acting_traits import acting_traits
from engine.duel.combat import fight, hero_fight
from engine.duel.commands import Attack
from engine.duel.events import Log
from engine.duel.state import Creature, Duel, Player


def carry_out_attack(duel: Duel, command: Attack, log: Log) -> None:
    seat, index, target = duel.active, command.attacker, command.target
    owner, defender = duel.players[seat], duel.players[1 - seat]
    attacker = owner.board[index]
    if attacker.face_down:
        turn_face_up(duel, seat, index, log)
    if target is None:
        outcome = hero_fight(owner, attacker, defender)
        hero_damage = outcome.dealt
        if log is not None:
            log.append(events.HeroHit(seat, index, attacker.card, outcome.dealt, outcome.taken))
            log += _traits_against_hero(duel, attacker)
    else:
        victim = defender.board[target]
        outcome = fight(owner, attacker, defender, victim)
        hero_damage = outcome.excess
        if victim.face_down:
            turn_face_up(duel, 1 - seat, target, log)
        if log is not None:
            log.append(events.Fought(seat, index, target, attacker.card, victim.card, outcome))
            log += _traits_in_fight(duel, attacker, victim)
        if outcome.target_dies:
            remove_dead(duel, 1 - seat, target, log)
        else:
            card, damage, _, new, attacks = victim
            defender.board[target] = Creature(card, damage + outcome.dealt, False, new, attacks)
        if hero_damage and log is not None:
            log.append(events.ExcessHit(seat, hero_damage))
    if outcome.attacker_dies:
        remove_dead(duel, seat, index, log)
    else:
        card, damage, _, new, attacks = attacker
        owner.board[index] = Creature(card, damage + outcome.taken, False, new, attacks + 1)
    if hero_damage:
        defender.life -= hero_damage
        if defender.perks.hero_damage_cap is not None:
            defender.wounds += hero_damage
        if defender.life <= 0:
            declare_winner(duel, seat, log)


def turn_face_up(duel: Duel, seat: int, index: int, log: Log) -> None:
    player = duel.players[seat]
    card, damage, _, new, attacks = player.board[index]
    player.board[index] = Creature(card, damage, False, new, attacks)
    if log is not None:
        log.append(events.Revealed(seat, index, card))
        log += _traits_on_reveal(duel, seat, index)


def declare_winner(duel: Duel, seat: int, log: Log, conceded: bool = False) -> None:
    duel.winner = seat
    if log is not None:
        log.append(events.Won(seat, conceded))


def remove_dead(duel: Duel, seat: int, index: int, log: Log) -> None:
    player = duel.players[seat]
    card = player.board.pop(index).card
    player.spent += (card,)
    player.saved_mana += player.perks.death_mana
    if log is not None:
        log.append(events.Died(seat, index, card))
        log += acting_traits(duel, seat, _death_mana)


def _death_mana(player: Player) -> int:
    return player.perks.death_mana


def _traits_against_hero(duel: Duel, attacker: Creature) -> list[events.Event]:
    seat, owner, defender = duel.active, duel.mover, duel.defender
    own = acting_traits(duel, seat, lambda each: hero_fight(each, attacker, defender))
    return own + acting_traits(duel, 1 - seat, lambda each: hero_fight(owner, attacker, each))


def _traits_in_fight(duel: Duel, attacker: Creature, target: Creature) -> list[events.Event]:
    seat, owner, defender = duel.active, duel.mover, duel.defender
    own = acting_traits(duel, seat, lambda each: fight(each, attacker, defender, target))
    return own + acting_traits(duel, 1 - seat, lambda each: fight(owner, attacker, each, target))


def _traits_on_reveal(duel: Duel, seat: int, index: int) -> list[events.Event]:
    return acting_traits(duel, seat, lambda each: each.keywords(each.board[index]))
