"""What effects add to a position, for the network. It learns what they would do, not which they are."""

from engine.ai.scouting import size
from engine.cards.card import Card
from engine.duel.effect_aims import Cause
from engine.duel.effect_rules import trigger_effects
from engine.duel.state import Creature, Duel, Player
from engine.duel.view import UNKNOWN

_MOST_TRIED = 3
_FAR_OFF = 5  # rounds
_NOT_WAITING = (0, 0, 0, 0)
_NO_EFFECTS = [0] * 14


def effect_features(own: Player, other: Player, mana: int) -> list[int]:
    """`mana` is that of the own next turn. Reads nothing of `other` that a view hides."""
    held = [card for card in own.hand if card.effects]
    on_board = [each for each in own.board if each.card.effects]
    facing = [each for each in other.board if each.card.effects and not each.face_down]
    if not (held or on_board or facing or own.waiting or other.waiting):
        return _NO_EFFECTS
    funds = mana + len(own.hand) - 1
    swings = [(_swing(own, other, card, mana, True), own.perks.cost(card)) for card in held[:_MOST_TRIED]]
    return [
        len(held),
        max([swing for swing, _ in swings], default=0),
        max([swing for swing, cost in swings if cost <= funds], default=0),
        max([swing for swing, cost in swings if cost <= mana], default=0),
        len(on_board),
        len(facing),
        *_waiting(own, other, True),
        *_waiting(other, own, False),
    ]


def _waiting(player: Player, rival: Player, is_own: bool) -> tuple[int, ...]:
    if not (waiting := player.waiting):
        return _NOT_WAITING
    card, rounds = waiting.card, 1 if waiting.held_board and not player.board else waiting.round - player.turn
    swing = _swing(player, rival, card, card.cost, is_own) + size(card.attack, card.life)
    return 1, max(0, _FAR_OFF - rounds), swing, swing * (rounds <= 1)


def _swing(player: Player, rival: Player, card: Card, mana: int, is_own: bool) -> int:
    """What the card's effects would change on the boards, in size, if it were the first card of a turn."""
    duel = Duel((player.copy(), rival.copy()))
    mover, hidden = duel.mover, duel.players[is_own]
    hidden.hand = []
    hidden.board = [Creature(UNKNOWN, face_down=True) if each.face_down else each for each in hidden.board]
    if card in mover.hand:
        mover.hand.remove(card)
    mover.plays, mover.discards = 0, max(0, mover.perks.cost(card) - mana)
    mover.board.append(Creature(card, new=True))
    before = _lead(duel)
    trigger_effects(Cause(duel, card, len(mover.board) - 1, None))
    return _lead(duel) - before


def _lead(duel: Duel) -> int:
    own, other = (
        sum([size(player.attack_of(each), player.life_left(each)) for each in player.board])
        for player in duel.players
    )
    return own - other + 4 * (duel.mover.mana + duel.mover.saved_mana)
