"""Which commands are allowed, and why the others are not."""

from collections.abc import Sequence
from enum import Enum
from functools import cache, lru_cache
from itertools import combinations

from engine.cards.card import Card
from engine.cards.elements import Elements
from engine.cards.keywords import Keyword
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

# Looking a member up on its enum is slow, and these are needed for every creature.
_TAUNT, _SWIFT, _DOUBLE_STRIKE = Keyword.TAUNT, Keyword.SWIFT, Keyword.DOUBLE_STRIKE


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


def attacks_allowed(creature: Creature, pairs: Elements) -> int:
    return 2 if creature.has(_DOUBLE_STRIKE, pairs) else 1


def attacker_refusal(
    player: Player, creature: Creature, pairs: Elements | None = None
) -> CommandRefusal | None:
    """Whoever asks about a whole board passes the player's `pairs`, to have them worked out once."""
    if player.perks.attack(creature.card) < 1:
        return CommandRefusal.NO_ATTACK_VALUE
    if not (creature.new or creature.attacks):
        return None
    if pairs is None:
        pairs = player.pairs()
    if creature.new and not creature.has(_SWIFT, pairs):
        return CommandRefusal.NEW_CREATURE
    return CommandRefusal.NO_ATTACKS_LEFT if creature.attacks >= attacks_allowed(creature, pairs) else None


def attackers(player: Player) -> list[int]:
    """The indices of the creatures that may attack now."""
    pairs = player.pairs()
    return [i for i, each in enumerate(player.board) if attacker_refusal(player, each, pairs) is None]


def attack_targets(defender: Player) -> Sequence[int | None]:
    """The indices of the creatures that may be attacked, or None for the hero."""
    if not defender.board:
        return (None,)
    pairs = defender.pairs()
    taunting = [i for i, each in enumerate(defender.board) if each.has(_TAUNT, pairs)]
    return taunting or range(len(defender.board))


def _holds(player: Player, slot: Slot) -> bool:
    return 0 <= slot.position < len(player.hand if slot.zone is Zone.HAND else player.board)


def _attack_refusal(duel: Duel, attacker: int, target: int | None) -> CommandRefusal | None:
    mover, defender = duel.mover, duel.defender
    if not 0 <= attacker < len(mover.board) or not (target is None or 0 <= target < len(defender.board)):
        return CommandRefusal.NO_SUCH_CARD
    if reason := attacker_refusal(mover, mover.board[attacker]):
        return reason
    if target in attack_targets(defender):
        return None
    return CommandRefusal.HERO_GUARDED if target is None else CommandRefusal.TAUNT_FIRST


def refusal(duel: Duel, command: Command) -> CommandRefusal | None:
    if duel.winner is not None:
        return CommandRefusal.DUEL_OVER
    mover = duel.players[duel.active]
    match command:
        case Attack():
            return _attack_refusal(duel, command.attacker, command.target)
        case PlayCard() | Discard():
            if not 0 <= command.index < len(mover.hand):
                return CommandRefusal.NO_SUCH_CARD
            if isinstance(command, PlayCard) and not can_afford(mover, mover.hand[command.index]):
                return CommandRefusal.NOT_ENOUGH_MANA
        case Fuse():
            if not (_holds(mover, command.first) and _holds(mover, command.second)):
                return CommandRefusal.NO_SUCH_CARD
            if command.first == command.second:
                return CommandRefusal.SAME_CARD
        case Draw():
            return draw_refusal(mover)
        case Reveal():
            if not 0 <= command.index < len(mover.board):
                return CommandRefusal.NO_SUCH_CARD
            return reveal_refusal(mover.board[command.index])
    return None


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
    commands = list(_unconditional(len(mover.hand), len(mover.board)))
    if draw_refusal(mover) is None:
        commands.append(_DRAW)
    for index, card in enumerate(mover.hand):
        if can_afford(mover, card):
            commands += _plays(index)
    if not mover.board:
        return commands
    commands += [_reveal(i) for i, each in enumerate(mover.board) if reveal_refusal(each) is None]
    if ready := attackers(mover):
        targets = attack_targets(duel.defender)
        commands += [_attack(index, target) for index in ready for target in targets]
    return commands
