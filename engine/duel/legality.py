"""Which commands are allowed, and why the others are not."""

from collections.abc import Callable, Sequence
from enum import Enum
from functools import cache, lru_cache
from itertools import combinations
from typing import Any

from engine.cards.card import Card
from engine.cards.keywords import DOUBLE_STRIKE_BIT, SWIFT_BIT, TAUNT_BIT
from engine.duel.commands import (
    Attack,
    Command,
    Concede,
    Discard,
    Draw,
    End,
    Fuse,
    PlayCard,
    Reveal,
    Slot,
    Zone,
)
from engine.duel.state import Creature, Duel, Player

_HAND = Zone.HAND


class CommandRefusal(Enum):
    """The value describes it for the command line; the window translates the member."""

    DUEL_OVER = "the duel has ended"
    NOT_YOUR_TURN = "it is the other player's turn"
    NO_SUCH_CARD = "there is no card at that place"
    DECK_EMPTY = "the deck is empty"
    NOT_ENOUGH_MANA = "there is not enough mana"
    ALREADY_FACE_UP = "the creature is already face up"
    NEW_CREATURE = "the creature was played this turn"
    NO_ATTACK_VALUE = "the creature has no attack"
    NO_ATTACKS_LEFT = "the creature has no attack left this turn"
    HERO_GUARDED = "the hero cannot be attacked while the defender has a creature"
    TAUNT_FIRST = "a creature with taunt must be attacked first"
    SAME_CARD = "a card cannot fuse with itself"


def draw_refusal(player: Player) -> CommandRefusal | None:
    if not player.deck:
        return CommandRefusal.DECK_EMPTY
    return CommandRefusal.NOT_ENOUGH_MANA if player.draw_cost > player.mana else None


def can_afford(player: Player, card: Card) -> bool:
    return player.perks.cost(card) <= player.mana


def reveal_refusal(creature: Creature) -> CommandRefusal | None:
    if not creature.face_down:
        return CommandRefusal.ALREADY_FACE_UP
    return CommandRefusal.NEW_CREATURE if creature.new else None


def attacks_allowed(keyword_bits: int) -> int:
    return 2 if keyword_bits & DOUBLE_STRIKE_BIT else 1


def attacks_left(creature: Creature, pairs: int) -> int:
    """The attacks that the creature has left in this turn, whatever its attack value."""
    bits = creature.keyword_bits(pairs)
    if creature.new and not bits & SWIFT_BIT:
        return 0
    left = attacks_allowed(bits) - creature.attacks
    return left if left > 0 else 0


def attacker_refusal(player: Player, creature: Creature) -> CommandRefusal | None:
    if player.attack_of(creature) < 1:
        return CommandRefusal.NO_ATTACK_VALUE
    pairs = player.pairs()
    if attacks_left(creature, pairs):
        return None
    too_new = not attacks_left(creature._replace(attacks=0), pairs)
    return CommandRefusal.NEW_CREATURE if too_new else CommandRefusal.NO_ATTACKS_LEFT


def attackers(player: Player) -> list[int]:
    """The indices of the creatures that may attack now."""
    pairs, ready = player.pairs(), []
    for index, creature in enumerate(player.board):
        if attacks_left(creature, pairs) and (creature.card.attack or player.attack_of(creature)):
            ready.append(index)
    return ready


def attack_targets(defender: Player) -> Sequence[int | None]:
    """The indices of the creatures that may be attacked, or None for the hero."""
    board = defender.board
    if len(board) < 2:
        return (0,) if board else (None,)
    pairs = defender.pairs()
    return [i for i, each in enumerate(board) if each.keyword_bits(pairs) & TAUNT_BIT] or range(len(board))


def _attack_refusal(duel: Duel, command: Attack) -> CommandRefusal | None:
    mover, defender, attacker, target = duel.mover, duel.defender, command.attacker, command.target
    if not 0 <= attacker < len(mover.board) or not (target is None or 0 <= target < len(defender.board)):
        return CommandRefusal.NO_SUCH_CARD
    if reason := attacker_refusal(mover, mover.board[attacker]):
        return reason
    if target in attack_targets(defender):
        return None
    return CommandRefusal.HERO_GUARDED if target is None else CommandRefusal.TAUNT_FIRST


def _play_refusal(duel: Duel, command: PlayCard) -> CommandRefusal | None:
    mover = duel.players[duel.active]
    if not 0 <= command.index < len(mover.hand):
        return CommandRefusal.NO_SUCH_CARD
    return None if can_afford(mover, mover.hand[command.index]) else CommandRefusal.NOT_ENOUGH_MANA


def _discard_refusal(duel: Duel, command: Discard) -> CommandRefusal | None:
    return None if 0 <= command.index < len(duel.players[duel.active].hand) else CommandRefusal.NO_SUCH_CARD


def _fuse_refusal(duel: Duel, command: Fuse) -> CommandRefusal | None:
    mover = duel.players[duel.active]
    for zone, position in command.first, command.second:
        if not 0 <= position < len(mover.hand if zone is _HAND else mover.board):
            return CommandRefusal.NO_SUCH_CARD
    return CommandRefusal.SAME_CARD if command.first == command.second else None


def _reveal_refusal(duel: Duel, command: Reveal) -> CommandRefusal | None:
    board = duel.mover.board
    return (
        reveal_refusal(board[command.index])
        if 0 <= command.index < len(board)
        else CommandRefusal.NO_SUCH_CARD
    )


_CHECKS: dict[type, Callable[[Duel, Any], CommandRefusal | None]] = {
    Attack: _attack_refusal,
    PlayCard: _play_refusal,
    Discard: _discard_refusal,
    Fuse: _fuse_refusal,
    Reveal: _reveal_refusal,
    Draw: lambda duel, _: draw_refusal(duel.players[duel.active]),
}


def refusal(duel: Duel, command: Command) -> CommandRefusal | None:
    if duel.winner is not None:
        return CommandRefusal.DUEL_OVER
    check = _CHECKS.get(type(command))
    return check(duel, command) if check else None


# Commands are values, so each is built once and shared by every list that holds it.
_DRAW = Draw()
_attack = lru_cache(maxsize=4096)(Attack)
_reveal = cache(Reveal)


@cache
def _plays(index: int) -> tuple[PlayCard, PlayCard]:
    return PlayCard(index), PlayCard(index, face_down=True)


@lru_cache(maxsize=128)
def _unconditional(hand_size: int, board_size: int) -> tuple[Command, ...]:
    slots = [Slot(Zone.HAND, i) for i in range(hand_size)] + [Slot(Zone.BOARD, i) for i in range(board_size)]
    fusions = (Fuse(first, second) for first, second in combinations(slots, 2))
    return (End(), Concede(), *map(Discard, range(hand_size)), *fusions)


def legal_commands(duel: Duel) -> list[Command]:
    """Every command that `refusal` allows, each fusion once."""
    if duel.winner is not None:
        return []
    mover = duel.players[duel.active]
    hand, board, perks, mana = mover.hand, mover.board, mover.perks, mover.mana
    commands = [*_unconditional(len(hand), len(board))]
    if mover.deck and perks.draw_cost(mover.draws) <= mana:
        commands.append(_DRAW)
    for index, card in enumerate(hand):
        if perks.cost(card) <= mana:
            commands += _plays(index)
    if not board:
        return commands
    for index, creature in enumerate(board):
        if creature.face_down and reveal_refusal(creature) is None:
            commands.append(_reveal(index))
    if ready := attackers(mover):
        targets = attack_targets(duel.players[1 - duel.active])
        for index in ready:
            for target in targets:
                commands.append(_attack(index, target))
    return commands
