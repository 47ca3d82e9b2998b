"""The one door: every change to a duel is made by `apply`. A search uses `try_out`, on copies."""

from collections.abc import Callable, Sequence
from random import Random
from statistics import median_low
from typing import Any

from engine.cards.card import Card
from engine.cards.fusion import fuse
from engine.cards.keywords import REGENERATION_BIT
from engine.cards.rarity import Rarity
from engine.duel import events
from engine.duel.acting_traits import acting_traits
from engine.duel.attacks import carry_out_attack, declare_winner, turn_face_up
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
from engine.duel.effect_aims import Cause
from engine.duel.effect_rules import trigger_effects
from engine.duel.events import Event, Log
from engine.duel.legality import CommandRefusal, refusal
from engine.duel.perks import NO_PERKS, Perks
from engine.duel.reactions import react_to_discard, react_to_end, react_to_hidden_play, react_to_play
from engine.duel.state import HERO_LIFE, Creature, Duel, Player, WaitingLegend

OPENING_HAND = 5
DISCARD_MANA = 1
EVEN_DUEL_MANA = 2

_HAND = Zone.HAND


class IllegalCommandError(Exception):
    """The command is not allowed now, and has changed nothing."""

    def __init__(self, reason: CommandRefusal) -> None:
        super().__init__(reason)
        self.reason = reason

    def __str__(self) -> str:
        return self.reason.value


def deal(
    decks: tuple[Sequence[Card], Sequence[Card]],
    rng: Random,
    first: int = 0,
    perks: tuple[Perks, Perks] = (NO_PERKS, NO_PERKS),
    lives: tuple[int, int] = (HERO_LIFE, HERO_LIFE),
    even: bool = False,
    waiting: tuple[WaitingLegend | None, WaitingLegend | None] = (None, None),
) -> Duel:
    """Shuffles, deals the opening hands and starts the turn of player `first`.

    In an `even` duel the other player has more mana in their first turn.
    """

    def seated(seat: int) -> Player:
        cards = list(decks[seat])
        rng.shuffle(cards)
        player = Player(lives[seat], deck=cards[OPENING_HAND:], hand=cards[:OPENING_HAND], perks=perks[seat])
        for guard in player.perks.guards:
            rarity = median_low([card.rarity for card in cards] or [Rarity.COMMON])
            player.board.append(Creature(guard.with_rarity(rarity)))
        player.saved_mana = EVEN_DUEL_MANA if even and seat != first else 0
        player.waiting = waiting[seat]
        return player

    duel = Duel((seated(0), seated(1)), first)
    _start_turn(duel, None)
    return duel


def opening_events(start: Duel) -> list[Event]:
    """What a log shows before the first command of a record."""
    mover = start.mover
    happened: list[Event] = [events.TurnStarted(start.active, mover.turn, mover.mana)]
    if mover.turn == 1 and not start.defender.turn:
        happened += acting_traits(start, start.active, _turn_mana)
        for seat in (0, 1):
            happened += acting_traits(start, seat, lambda each: each.perks.guards)
    return happened


def apply(duel: Duel, command: Command) -> list[Event]:
    """Carries out the active player's command, or raises `IllegalCommandError`."""
    if reason := refusal(duel, command):
        raise IllegalCommandError(reason)
    log: list[Event] = []
    _RULES[type(command)](duel, command, log)
    return log


def apply_without_events(duel: Duel, command: Command) -> None:
    """Carries out a command as `apply` does, for a duel that nobody watches."""
    if reason := refusal(duel, command):
        raise IllegalCommandError(reason)
    _RULES[type(command)](duel, command, None)


def try_out(duel: Duel, command: Command) -> None:
    """The same rules as `apply`, for a command that is known to be legal, and without its events."""
    _RULES[type(command)](duel, command, None)


def card_at(player: Player, slot: Slot) -> Card:
    return player.hand[slot.position] if slot.zone is _HAND else player.board[slot.position].card


def _draw(duel: Duel, _: Draw | End, log: Log) -> None:
    player = duel.players[duel.active]
    cost, card = player.perks.draw_cost(player.draws), player.deck.pop(0)
    player.mana -= cost
    player.draws += 1
    player.hand.append(card)
    if log is not None:
        log.append(events.Drew(duel.active, card, cost))


def _play(duel: Duel, command: PlayCard, log: Log) -> None:
    player = duel.players[duel.active]
    card, perks = player.hand.pop(command.index), player.perks
    cost, refund = perks.cost(card), perks.play_refund(player.plays)
    player.mana += refund - cost
    player.board.append(Creature(card, 0, command.face_down, True))
    if log is not None:
        log.append(events.Played(duel.active, command.index, card, cost, command.face_down, refund))
        if perks.traits:
            log += acting_traits(duel, duel.active, _seen_of_play)
    if card.effects or perks.reactions:
        _set_off(duel, log)
    player.plays += 1


def _set_off(duel: Duel, log: Log) -> None:
    """What follows from the creature just played: first the traits' reactions, then its own effects."""
    board = duel.mover.board
    if board[-1].face_down:
        react_to_hidden_play(duel, log)
    else:
        cause = Cause(duel, board[-1].card, len(board) - 1, log)
        react_to_play(cause)
        trigger_effects(cause)


def _seen_of_play(player: Player) -> object:
    """What both players see of the card just played. A trait must not give a face-down one away."""
    creature = player.board[-1]
    values = None if creature.face_down else (player.perks.attack(creature.card), player.life_left(creature))
    return player.perks.play_refund(player.plays), player.keywords(creature), values


def _discard(duel: Duel, command: Discard, log: Log) -> None:
    player = duel.players[duel.active]
    card = player.hand.pop(command.index)
    player.mana += DISCARD_MANA
    player.discards += 1
    player.spent += (card,)
    if log is not None:
        log.append(events.Discarded(duel.active, command.index, card))
    if player.perks.reactions:
        react_to_discard(duel, card, log)


def _reveal(duel: Duel, command: Reveal, log: Log) -> None:
    turn_face_up(duel, duel.active, command.index, log)


def _take(player: Player, slot: Slot) -> tuple[Card, bool]:
    """Removes the card. Also says whether it lay face up on the board."""
    if slot.zone is _HAND:
        return player.hand.pop(slot.position), False
    creature = player.board.pop(slot.position)
    return creature.card, not creature.face_down


def _fuse(duel: Duel, command: Fuse, log: Log) -> None:
    player, first, second = duel.players[duel.active], command.first, command.second
    # The later place goes first, so that the earlier one still holds its card.
    if first.position > second.position:
        (one, one_up), (other, other_up) = _take(player, first), _take(player, second)
    else:
        (other, other_up), (one, one_up) = _take(player, second), _take(player, first)
    card = fuse(one, other)
    player.hand.append(card)
    if log is not None:
        parents = events.Parent(first, one, one_up), events.Parent(second, other, other_up)
        log.append(events.Fused(duel.active, parents, card))


def _concede(duel: Duel, _: Concede, log: Log) -> None:
    declare_winner(duel, 1 - duel.active, log, conceded=True)


def _end_turn(duel: Duel, command: End, log: Log) -> None:
    player = duel.players[duel.active]
    if player.deck and not player.draws:
        _draw(duel, command, log)
    for index, creature in enumerate(player.board):
        if creature.damage and creature.keyword_bits(player.pairs()) & REGENERATION_BIT:
            player.board[index] = Creature(creature.card, 0, False, creature.new, creature.attacks)
            if log is not None:
                log.append(events.Healed(duel.active, index, creature.card, creature.damage))
    if player.perks.reactions:
        react_to_end(duel, log)
    if player.waiting and player.board:
        player.waiting = player.waiting._replace(held_board=True)
    player.mana = 0
    duel.active = 1 - duel.active
    _start_turn(duel, log)


def _turn_mana(player: Player) -> int:
    return player.perks.turn_mana(player.turn)


def _start_turn(duel: Duel, log: Log) -> None:
    player = duel.players[duel.active]
    player.turn += 1
    player.mana = player.perks.turn_mana(player.turn) + player.saved_mana
    player.draws = player.plays = player.discards = player.saved_mana = player.wounds = 0
    board = player.board
    for index, creature in enumerate(board):
        if creature.new or creature.attacks:
            board[index] = Creature(creature.card, creature.damage, creature.face_down)
    if log is not None:
        log.append(events.TurnStarted(duel.active, player.turn, player.mana))
        if player.perks.traits:
            log += acting_traits(duel, duel.active, _turn_mana)
    if not player.deck:
        player.fatigue = player.next_fatigue
        player.life -= player.fatigue
        if log is not None:
            log.append(events.Fatigued(duel.active, player.fatigue))
        if player.life <= 0:
            declare_winner(duel, 1 - duel.active, log)
    if player.waiting and duel.winner is None:
        _call_legend(duel, player.waiting, log)


def _call_legend(duel: Duel, waiting: WaitingLegend, log: Log) -> None:
    """A legend comes in its round, or once its mage has lost the board.

    It takes the turn's mana, up to its cost.
    """
    player, card = duel.mover, waiting.card
    early = player.turn < waiting.round
    if early and not (waiting.held_board and not player.board and duel.defender.board):
        return
    cost = min(player.mana, player.perks.cost(card))
    player.waiting = None
    player.mana -= cost
    player.board.append(Creature(card, new=True))
    if log is not None:
        log.append(events.LegendArrived(duel.active, card, cost, early))
    _set_off(duel, log)
    player.plays += 1


_RULES: dict[type, Callable[[Duel, Any, Log], None]] = {
    Attack: carry_out_attack,
    PlayCard: _play,
    End: _end_turn,
    Discard: _discard,
    Fuse: _fuse,
    Draw: _draw,
    Reveal: _reveal,
    Concede: _concede,
}
