"""A beginner: sees only moves that do some good, but misjudges which does the most."""

from random import Random

from engine.ai.evaluation import WON, Judge
from engine.ai.lines import Line
from engine.ai.moves import Move, card_moves, take
from engine.ai.ranking import ranked_moves
from engine.cards.fusion import fuse
from engine.duel.commands import Command, Fuse, PlayCard, Zone
from engine.duel.legality import can_afford
from engine.duel.rules import card_at
from engine.duel.state import Duel

_THINKS_OF_DISCARDING = 0.25
_THINKS_OF_FUSING = 0.4


def beginners_line(start: Duel, judge: Judge, random: Random) -> Line:
    """Plays on while it notices a move that gains something. It plays a card in each turn that it can."""
    duel = start.copy()
    player = duel.mover
    discards, fuses = random.random() < _THINKS_OF_DISCARDING, random.random() < _THINKS_OF_FUSING

    def is_plain_play(move: Move) -> bool:
        return isinstance(move.command, PlayCard) and can_afford(player, player.hand[move.command.index])

    def notices(move: Move) -> bool:
        match move.command:
            case PlayCard():
                return discards or is_plain_play(move)
            case Fuse(first, second):
                result = fuse(card_at(player, first), card_at(player, second))
                return fuses and second.zone is Zone.HAND and can_afford(player, result)
        return True

    commands: list[Command] = []
    while duel.winner is None:
        moves = [*filter(notices, ranked_moves(duel, judge))]
        if not (moves or player.plays):
            moves = [*filter(is_plain_play, card_moves(player, judge, -WON, []))]
            # Before an enemy with nothing in its way, anybody thinks of discarding.
            if not (moves or player.board) and duel.defender.board:
                moves = card_moves(player, judge, 0, [])
        if not moves:
            break
        commands += take(duel, max(moves, key=lambda move: move.gain * random.random()), judge)
    return Line(judge.score(duel), duel, tuple(commands))
