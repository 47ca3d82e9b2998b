"""The moves that a turn is built from: an attack, "discard, then play" and "fuse, then play"."""

from functools import lru_cache
from itertools import accumulate, combinations
from typing import NamedTuple

from engine.ai.evaluation import WON, Judge
from engine.cards.card import Card
from engine.cards.elements import Element
from engine.cards.fusion import fuse
from engine.duel.commands import Attack, Command, Discard, Fuse, PlayCard, Slot, Zone
from engine.duel.legality import attack_targets, attackers
from engine.duel.rules import DISCARD_MANA, card_at, try_out
from engine.duel.state import Creature, Duel, Player

# On a crowded table only so many of each are looked at for one move.
_MOST_ATTACKERS = 8
_MOST_TARGETS = 12
_MOST_PLAYS = 12
_MOST_PARENTS = 7

_NEWCOMER = Creature(Card((Element.NEUTRAL,), 1, 1))


class Move(NamedTuple):
    """`gain` estimates what it adds to the score. `rank` also counts the mana or the attack it uses up."""

    rank: int
    gain: int
    command: Attack | PlayCard | Fuse
    face_down: bool = False


_attack = lru_cache(maxsize=4096)(Attack)
_play = lru_cache(maxsize=256)(PlayCard)
_discard = lru_cache(maxsize=256)(Discard)
_HAND, _BOARD = Zone


@lru_cache(maxsize=4096)
def fusion_at(first: int, second: int, hand_size: int) -> Fuse:
    """The places count through the hand and on through the board."""
    slots = (
        Slot(_HAND, i) if i < hand_size else Slot(_BOARD, i - hand_size) for i in sorted((first, second))
    )
    return Fuse(*slots)


def played_card(player: Player, move: Move) -> Card:
    """The card that a move plays. The move must be no attack."""
    command = move.command
    if isinstance(command, PlayCard):
        return player.hand[command.index]
    assert isinstance(command, Fuse)
    return fuse(card_at(player, command.first), card_at(player, command.second))


def attack_moves(duel: Duel, judge: Judge, least_gain: int = 0) -> list[Move]:
    player, defender = duel.players[duel.active], duel.players[1 - duel.active]
    ready = attackers(player) if player.board else None
    if not ready:
        return []
    if not defender.board:
        for index in ready:
            if (gain := judge.blow(player, player.board[index], defender)) > least_gain:
                return [Move(WON if gain > 0 else gain, gain, _attack(index, None))]
        return []
    pairs, known = (player.pairs(), defender.pairs()), judge.trades
    targets = [
        (place, defender.board[place], defender.attack_of(defender.board[place]))
        for place in attack_targets(defender)[:_MOST_TARGETS]
        if place is not None
    ]
    moves: list[Move] = []
    able = 0
    for index in ready:
        attacker, found = player.board[index], len(moves)
        price, attack = judge.attack_price * attacker.card.attack, player.attack_of(attacker)
        for place, target, counter in targets:
            key = attacker, attack, target, counter, pairs
            if (trade := known.get(key)) is None:
                trade = known[key] = judge.trade(player, attacker, defender, target)
            if trade > least_gain:
                moves.append(Move(trade - price, trade, _attack(index, place)))
        able += len(moves) > found
        if able == _MOST_ATTACKERS:
            break
    return moves


def card_moves(player: Player, judge: Judge, least_gain: int, attacks: list[Move]) -> list[Move]:
    """Playing a hand card or a fusion, paid for with the poorest cards where the mana is short.

    This is the innermost loop of every level, and is written for speed.
    """
    hand, board, mana, turn, own = player.hand, player.board, player.mana, player.turn, judge.own
    held = len(hand)
    if not held and (len(board) < 2 or not mana):
        return []
    pairs, offer, choice, mana_price = player.pairs(), own.offer, own.choice, judge.mana_price
    boost, crowding = _boost_of_one_more(player, judge) if player.perks.boosts else (0, 0)
    card_price, choice_now = own.card, choice(held)
    cards = sorted([(card_price(card, turn), place, card) for place, card in enumerate(hand)])
    poorest = [0, *accumulate([each[0] for each in cards])]  # the price of the n poorest together
    moves: list[Move] = []

    for rank in range(held - 1, -1, -1):
        price, place, card = cards[rank]
        cost, gain = offer(card, pairs, boost)
        given = -((mana - cost) // DISCARD_MANA) if cost > mana else 0
        if given < held:
            gain += crowding + choice(held - given - 1) - choice_now
            gain -= poorest[given + 1] if rank < given else poorest[given] + price
            if gain > least_gain:
                moves.append(Move(gain - mana_price * min(cost, mana), gain, _play(place)))
                if len(moves) == _MOST_PLAYS:
                    break

    reach = mana + held * DISCARD_MANA
    if reach < 2:
        return moves
    # Each parent has its rank among the hand's cards. A creature's is past them all.
    parents = [(rank, *cards[rank]) for rank in range(max(0, held - _MOST_PARENTS), held)]
    if board:
        parents += _creatures_as_parents(player, judge, pairs, attacks)
    least_gain -= judge.fusing - choice_now
    for (rank, price, first, one), (other_rank, other_price, second, other) in combinations(parents, 2):
        cost, gain = offer(fuse(one, other), pairs, boost)
        if cost > reach:
            continue
        given = -((mana - cost) // DISCARD_MANA) if cost > mana else 0
        left = held - given - (first < held) - (second < held)
        if left < 0:
            continue
        if rank < given:
            given += 1
        else:
            gain -= price
        if other_rank < given:
            given += 1
        else:
            gain -= other_price
        gain += choice(left) - poorest[given] + (crowding if second < held else 0)
        if gain > least_gain:
            gain += judge.fusing - choice_now
            moves.append(Move(gain - mana_price * min(cost, mana), gain, fusion_at(first, second, held)))
    return moves


def _boost_of_one_more(player: Player, judge: Judge) -> tuple[int, int]:
    """The further attack of a creature played now, and what its coming does to the others' price."""
    crowded = player.copy()
    crowded.board.append(_NEWCOMER)
    attack = crowded.attack_of(_NEWCOMER)
    others = judge.own.board(crowded) - judge.own.creature(_NEWCOMER, crowded.pairs(), attack)
    return attack - player.perks.attack(_NEWCOMER.card), others - judge.own.board(player)


def _creatures_as_parents(
    player: Player, judge: Judge, pairs: int, attacks: list[Move]
) -> list[tuple[int, int, int, Card]]:
    held, price = len(player.hand), judge.own.creature
    # A creature that is fused before it has struck loses its attack.
    forgone = [0] * len(player.board)
    for _, gain, attack, _ in attacks:
        assert isinstance(attack, Attack)
        if gain > forgone[attack.attacker]:
            forgone[attack.attacker] = gain
    parents = [
        (held, price(each, pairs, player.attack_of(each)) + forgone[index], held + index, each.card)
        for index, each in enumerate(player.board)
    ]
    return sorted(parents)[: _MOST_PARENTS // 2]


def take(duel: Duel, move: Move, judge: Judge) -> list[Command]:
    """Carries the move out, and returns its commands."""
    command = move.command
    if isinstance(command, PlayCard):
        return _pay_and_play(duel, command.index, move.face_down, judge, [])
    try_out(duel, command)
    if isinstance(command, Attack):
        return [command]
    return _pay_and_play(duel, len(duel.players[duel.active].hand) - 1, move.face_down, judge, [command])


def _pay_and_play(
    duel: Duel, index: int, face_down: bool, judge: Judge, commands: list[Command]
) -> list[Command]:
    player, price = duel.players[duel.active], judge.own.card
    cost, turn = player.perks.cost(player.hand[index]), player.turn
    while cost > player.mana:
        _, poorest = min([(price(card, turn), i) for i, card in enumerate(player.hand) if i != index])
        commands.append(_discard(poorest))
        try_out(duel, commands[-1])
        index -= poorest < index
    commands.append(_play(index, face_down))
    try_out(duel, commands[-1])
    return commands
