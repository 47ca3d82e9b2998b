"""Ranks a turn's moves. Those that set off an effect or a trait are tried out, as no price foresees them."""

from operator import attrgetter

from engine.ai.evaluation import WON, Judge
from engine.ai.moves import Move, attack_moves, card_moves, played_card, take
from engine.ai.prices import POINTS
from engine.duel.commands import PlayCard
from engine.duel.rules import DISCARD_MANA
from engine.duel.state import Duel, Player

# Of the plays, and of the fusions, only so many are tried out.
_MOST_TRIALS = 3
_AHEAD = 4 * WON  # a rank beyond all others

_rank = attrgetter("rank")


def ranked_moves(duel: Duel, judge: Judge, least_gain: int = 0) -> list[Move]:
    """The moves that gain more than `least_gain`, the most promising first."""
    player, moves = duel.players[duel.active], attack_moves(duel, judge, least_gain)
    if can_set_off(player):
        moves = [move for move in _with_trials(duel, judge, moves) if move.gain > least_gain]
    else:
        moves += card_moves(player, judge, least_gain, moves)
    moves.sort(key=_rank, reverse=True)
    return moves


def can_set_off(player: Player) -> bool:
    """Whether the player has a card with an effect at hand, or a trait that reacts."""
    for card in player.hand:
        if card.effects:
            return True
    for creature in player.board:
        if creature.card.effects:
            return True
    return bool(player.perks.reactions)


def _with_trials(duel: Duel, judge: Judge, attacks: list[Move]) -> list[Move]:
    fought = _after_attacks(duel.copy(), judge) if attacks else duel
    before = judge.score(fought)
    tried, others = _tried_moves(duel, judge, attacks, before)
    best = max(tried + others, key=_rank, default=None)
    if best and attacks and tried and fought.winner is None:
        # An effect may clear the way for the attacks, or live on what they have done.
        later = max([move.gain for move in _tried_moves(fought, judge, [], before)[0]], default=0)
        if later > best.gain:
            attacks = [move._replace(rank=move.rank + _AHEAD) for move in attacks]
        elif best.gain > later and best in tried:
            tried[tried.index(best)] = best._replace(rank=_AHEAD)
    return attacks + tried + others


def _tried_moves(duel: Duel, judge: Judge, attacks: list[Move], before: int) -> tuple[list[Move], list[Move]]:
    """The card moves that were tried out, and those that keep their estimate."""
    player, reacts = duel.mover, duel.mover.perks.reactions
    plays, fusions, others = list[Move](), list[Move](), list[Move]()
    for move in sorted(card_moves(player, judge, -WON, attacks), key=_rank, reverse=True):
        group = plays if isinstance(move.command, PlayCard) else fusions
        has_effect = played_card(player, move).effects
        wanted = len(group) < _MOST_TRIALS and (has_effect or reacts)
        (group if wanted or (has_effect and group is plays) else others).append(move)
    chosen = plays + fusions
    if player.perks.reacts_to_hidden_play:
        chosen += [move._replace(face_down=True) for move in chosen]
    tried = [_tried(duel, judge, move, before) for move in chosen]
    for play in plays:
        if played_card(player, play).effects:
            tried += _preparations(duel, judge, play, plays + others, before)
    return tried, others


def _tried(duel: Duel, judge: Judge, move: Move, before: int) -> Move:
    player, after = duel.mover, duel.copy()
    left = max(0, player.mana - player.perks.cost(played_card(player, move)))
    take(after, move, judge)
    gain = judge.score(_after_attacks(after, judge)) - before
    rank, own = gain - judge.mana_price * (player.mana - left), after.mover
    if after.winner is None and own.mana > left:
        # Mana that comes back makes the move cheaper. Only what is more than before makes it better.
        with_all = _best_gain(own, judge, own.mana)
        rank += with_all - _best_gain(own, judge, left)
        gain += with_all - _best_gain(own, judge, player.mana) if own.mana > player.mana else 0
    return move._replace(rank=rank, gain=gain)


def _preparations(duel: Duel, judge: Judge, play: Move, moves: list[Move], before: int) -> list[Move]:
    """The best card that can go before a play with an effect, face up or down, with the gain of both."""
    player, card = duel.mover, played_card(duel.mover, play)
    spare = player.mana + (len(player.hand) - 2) * DISCARD_MANA - player.perks.cost(card)
    fitting = (
        move
        for move in moves
        if isinstance(move.command, PlayCard)
        and not played_card(player, move).effects
        and player.perks.cost(played_card(player, move)) <= spare
    )
    first, found = next(fitting, None), []
    for move in (first, first._replace(face_down=True)) if first else ():
        after = duel.copy()
        take(after, move, judge)
        own = after.mover
        if card in own.hand and own.perks.cost(card) < own.mana + len(own.hand) * DISCARD_MANA:
            both = _tried(after, judge, Move(0, 0, PlayCard(own.hand.index(card))), before)
            rank = both.rank - judge.mana_price * (player.mana - own.mana)
            # Hiding has a price of its own, which must not decide here.
            found.append(move._replace(rank=rank - POINTS * move.face_down, gain=both.gain))
    return found


def _best_gain(player: Player, judge: Judge, mana: int) -> int:
    funded = player.copy()
    funded.mana = mana
    return max([move.gain for move in card_moves(funded, judge, 0, [])], default=0)


def _after_attacks(duel: Duel, judge: Judge) -> Duel:
    """Changes `duel`."""
    while duel.winner is None and (attacks := attack_moves(duel, judge)):
        take(duel, max(attacks, key=_rank), judge)
    return duel
