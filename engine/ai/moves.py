"""The moves that a turn is built from: an attack, "discard, then play" and "fuse, then play"."""

from functools import lru_cache
from itertools import combinations
from operator import itemgetter
from typing import NamedTuple

from engine.ai.evaluation import WON, Judge
from engine.cards.card import Card
from engine.cards.fusion import fuse
from engine.duel.combat import hero_fight
from engine.duel.commands import Attack, Command, Discard, Fuse, PlayCard, Slot, Zone
from engine.duel.legality import attack_targets, attackers, can_afford
from engine.duel.rules import DISCARD_MANA, apply
from engine.duel.state import Creature, Duel, Player

# On a crowded table only so many of each are looked at for one move.
_MOST_ATTACKERS = 8
_MOST_TARGETS = 12
_MOST_PLAYS = 12
_MOST_PARENTS = 7


class Move(NamedTuple):
    """`gain` estimates what it adds to the score. `rank` also counts the mana or the attack it uses up."""

    rank: int
    gain: int
    command: Attack | PlayCard | Fuse


_attack = lru_cache(maxsize=4096)(Attack)
_play = lru_cache(maxsize=256)(PlayCard)
_discard = lru_cache(maxsize=256)(Discard)
_HAND, _BOARD = Zone


@lru_cache(maxsize=4096)
def _fusion(first: int, second: int, hand_size: int) -> Fuse:
    """The places count through the hand and on through the board."""
    slots = (Slot(_HAND, i) if i < hand_size else Slot(_BOARD, i - hand_size) for i in (first, second))
    return Fuse(*slots)


def ranked_moves(duel: Duel, judge: Judge, least_gain: int = 0) -> list[Move]:
    """Those that gain more than `least_gain`, the most promising first."""
    moves = attack_moves(duel, judge, least_gain)
    moves += card_moves(duel.mover, judge, least_gain, moves)
    moves.sort(key=itemgetter(0), reverse=True)
    return moves


def attack_moves(duel: Duel, judge: Judge, least_gain: int = 0) -> list[Move]:
    player, defender = duel.mover, duel.defender
    ready = attackers(player) if player.board else None
    if not ready:
        return []
    targets = attack_targets(defender)[:_MOST_TARGETS]
    pairs, enemy_pairs = player.pairs(), defender.pairs()
    moves: list[Move] = []
    able = 0
    for index in ready:
        attacker, found = player.board[index], len(moves)
        price = judge.attack_price * attacker.card.attack
        for target in targets:
            if target is None:
                blow = hero_fight(player, attacker, defender)
                hurt = judge.enemy.hero(defender.life) - judge.enemy.hero(defender.life - blow.dealt)
                # Nothing speaks against it, so it goes first.
                return [Move(WON, hurt, _attack(index, None))]
            gain = judge.trade(attacker, pairs, defender.board[target], enemy_pairs)
            if gain > least_gain:
                moves.append(Move(gain - price, gain, _attack(index, target)))
        able += len(moves) > found
        if able == _MOST_ATTACKERS:
            break
    return moves


def card_moves(player: Player, judge: Judge, least_gain: int, attacks: list[Move]) -> list[Move]:
    """Playing a hand card or a fusion, paid for with the poorest cards where the mana is short."""
    hand, board, cost_of, mana = player.hand, player.board, player.perks.cost, player.mana
    if not hand and len(board) < 2:
        return []
    pairs, creature_price, mana_price = player.pairs(), judge.own.creature, judge.mana_price
    held, choice_now = len(hand), judge.own.choice(len(hand))
    prices = list(map(judge.own.card, hand))
    poorest = sorted(range(len(hand)), key=prices.__getitem__)
    moves: list[Move] = []

    def gain_of(card: Card, short: int, first: int, second: int) -> int | None:
        """`first` and `second` are the places that the card comes from. None if it cannot be paid for."""
        gain = creature_price(Creature(card), pairs) - choice_now
        left = held - (first < held) - (second < held and second != first)
        for place in poorest:
            if short <= 0:
                break
            if place != first and place != second:
                gain -= prices[place]
                short -= DISCARD_MANA
                left -= 1
        return gain + judge.own.choice(left) if short <= 0 else None

    reach = mana + (len(hand) - 1) * DISCARD_MANA
    for place in reversed(poorest):
        cost = cost_of(hand[place])
        if cost <= reach and (gain := gain_of(hand[place], cost - mana, place, place)) is not None:
            gain -= prices[place]
            if gain > least_gain:
                moves.append(Move(gain - mana_price * min(cost, mana), gain, _play(place)))
                if len(moves) == _MOST_PLAYS:
                    break
    if reach < 1:
        return moves

    # A creature that is fused before it has struck loses its attack.
    forgone: dict[int, int] = {}
    for _, gain, attack in attacks:
        assert isinstance(attack, Attack)
        forgone[attack.attacker] = max(gain, forgone.get(attack.attacker, 0))
    creatures = [
        (len(hand) + index, each.card, creature_price(each, pairs) + forgone.get(index, 0))
        for index, each in enumerate(board)
    ]
    if len(creatures) > _MOST_PARENTS // 2:
        creatures = sorted(creatures, key=itemgetter(2))[: _MOST_PARENTS // 2]
    parents = [(place, hand[place], prices[place]) for place in poorest[-_MOST_PARENTS:]] + creatures
    for (first, one, price), (second, other, other_price) in combinations(parents, 2):
        card = fuse(one, other)
        cost = cost_of(card)
        if cost <= reach and (gain := gain_of(card, cost - mana, first, second)) is not None:
            gain += judge.fusing - price - other_price
            if gain > least_gain:
                fusion = _fusion(min(first, second), max(first, second), len(hand))
                moves.append(Move(gain - mana_price * min(cost, mana), gain, fusion))
    return moves


def take(duel: Duel, move: Move, judge: Judge) -> list[Command]:
    """Carries the move out, and returns its commands."""
    command = move.command
    if isinstance(command, PlayCard):
        return _pay_and_play(duel, command.index, judge)
    apply(duel, command)
    if isinstance(command, Attack):
        return [command]
    return [command, *_pay_and_play(duel, len(duel.mover.hand) - 1, judge)]


def _pay_and_play(duel: Duel, index: int, judge: Judge) -> list[Command]:
    player = duel.mover
    commands: list[Command] = []
    while not can_afford(player, player.hand[index]):
        _, poorest = min([(judge.own.card(card), i) for i, card in enumerate(player.hand) if i != index])
        commands.append(_discard(poorest))
        apply(duel, commands[-1])
        index -= poorest < index
    commands.append(_play(index))
    apply(duel, commands[-1])
    return commands
