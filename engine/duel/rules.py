"""The one door: every change to a duel is made by `apply`."""

from collections.abc import Sequence
from random import Random

from engine.cards.card import Card
from engine.cards.fusion import fuse
from engine.cards.keywords import Keyword
from engine.duel import events
from engine.duel.combat import fight, hero_fight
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
from engine.duel.events import Event
from engine.duel.legality import CommandRefusal, refusal
from engine.duel.perks import NO_PERKS, Perks
from engine.duel.state import HERO_LIFE, Creature, Duel, Player

OPENING_HAND = 5
DISCARD_MANA = 1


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
) -> Duel:
    """Shuffles, deals the opening hands and starts the turn of player `first`."""

    def seated(seat: int) -> Player:
        cards = list(decks[seat])
        rng.shuffle(cards)
        return Player(lives[seat], deck=cards[OPENING_HAND:], hand=cards[:OPENING_HAND], perks=perks[seat])

    duel = Duel((seated(0), seated(1)), first)
    _start_turn(duel)
    return duel


def apply(duel: Duel, command: Command) -> list[Event]:
    """Carries out the active player's command, or raises `IllegalCommandError`."""
    if reason := refusal(duel, command):
        raise IllegalCommandError(reason)
    match command:
        case Attack():
            return _attack(duel, command.attacker, command.target)
        case PlayCard():
            return [_play(duel, command.index, command.face_down)]
        case End():
            return _end_turn(duel)
        case Discard():
            return [_discard(duel, command.index)]
        case Fuse():
            return [_fuse(duel, command.first, command.second)]
        case Draw():
            return [_draw(duel)]
        case Reveal():
            return _reveal(duel, duel.active, command.index)
        case Concede():
            return [_win(duel, 1 - duel.active, conceded=True)]


def card_at(player: Player, slot: Slot) -> Card:
    return player.hand[slot.position] if slot.zone is Zone.HAND else player.board[slot.position].card


def _win(duel: Duel, seat: int, conceded: bool = False) -> Event:
    duel.winner = seat
    return events.Won(seat, conceded)


def _draw(duel: Duel) -> Event:
    player = duel.mover
    cost, card = player.draw_cost, player.deck.pop(0)
    player.mana -= cost
    player.draws += 1
    player.hand.append(card)
    return events.Drew(duel.active, card, cost)


def _play(duel: Duel, index: int, face_down: bool) -> Event:
    player = duel.mover
    card = player.hand.pop(index)
    cost, refund = player.perks.cost(card), player.perks.play_refund(player.plays)
    player.mana += refund - cost
    player.plays += 1
    player.board.append(Creature(card, 0, face_down, new=True))
    return events.Played(duel.active, index, card, cost, face_down, refund)


def _discard(duel: Duel, index: int) -> Event:
    player = duel.mover
    card = player.hand.pop(index)
    player.mana += DISCARD_MANA
    player.spent += (card,)
    return events.Discarded(duel.active, index, card)


def _reveal(duel: Duel, seat: int, index: int) -> list[Event]:
    board = duel.players[seat].board
    creature = board[index]
    if not creature.face_down:
        return []
    board[index] = creature._replace(face_down=False)
    return [events.Revealed(seat, index, creature.card)]


def _parent(player: Player, slot: Slot) -> events.Parent:
    face_up = slot.zone is Zone.BOARD and not player.board[slot.position].face_down
    return events.Parent(slot, card_at(player, slot), face_up)


def _fuse(duel: Duel, first: Slot, second: Slot) -> Event:
    player = duel.mover
    parents = _parent(player, first), _parent(player, second)
    card = fuse(card_at(player, first), card_at(player, second))
    # The later place goes first, so that the earlier one still holds its card.
    for zone, position in (first, second) if first.position > second.position else (second, first):
        (player.hand if zone is Zone.HAND else player.board).pop(position)
    player.hand.append(card)
    return events.Fused(duel.active, parents, card)


def _attack(duel: Duel, index: int, target: int | None) -> list[Event]:
    seat, owner, defender = duel.active, duel.mover, duel.defender
    happened = _reveal(duel, seat, index)
    card, damage, _, new, attacks = owner.board[index]
    attacker = owner.board[index] = Creature(card, damage, False, new, attacks + 1)
    if target is None:
        blow = hero_fight(owner, attacker, defender)
        defender.life -= blow.dealt
        happened.append(events.HeroHit(seat, index, card, blow.dealt))
        if blow.target_dies:
            happened.append(_win(duel, seat))
        return happened
    happened += _reveal(duel, 1 - seat, target)
    victim = defender.board[target]
    outcome = fight(owner, attacker, defender, victim)
    happened.append(events.Fought(seat, index, target, card, victim.card, outcome))
    happened += _wound(duel, 1 - seat, target, outcome.dealt, outcome.target_dies)
    happened += _wound(duel, seat, index, outcome.taken, outcome.attacker_dies)
    return happened


def _wound(duel: Duel, seat: int, index: int, amount: int, deadly: bool) -> list[Event]:
    board = duel.players[seat].board
    card, damage, face_down, new, attacks = board[index]
    if deadly:
        del board[index]
        duel.players[seat].spent += (card,)
        return [events.Died(seat, index, card)]
    board[index] = Creature(card, damage + amount, face_down, new, attacks)
    return []


def _end_turn(duel: Duel) -> list[Event]:
    player = duel.mover
    happened = [_draw(duel)] if player.deck and not player.draws else []
    pairs = player.pairs()
    for index, creature in enumerate(player.board):
        if creature.damage and creature.has(Keyword.REGENERATION, pairs):
            player.board[index] = creature._replace(damage=0)
            happened.append(events.Healed(duel.active, index, creature.card, creature.damage))
    player.mana = 0
    duel.active = 1 - duel.active
    return happened + _start_turn(duel)


def _start_turn(duel: Duel) -> list[Event]:
    player = duel.mover
    player.turn += 1
    player.mana = player.perks.turn_mana(player.turn)
    player.draws = player.plays = 0
    player.board = [Creature(each.card, each.damage, each.face_down) for each in player.board]
    happened: list[Event] = [events.TurnStarted(duel.active, player.turn, player.mana)]
    if damage := player.next_fatigue:
        player.fatigue = damage
        player.life -= damage
        happened.append(events.Fatigued(duel.active, damage))
        if player.life <= 0:
            happened.append(_win(duel, 1 - duel.active))
    return happened
