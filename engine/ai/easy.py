"""A beginner: sees only moves that do some good, but misjudges which does the most."""

from random import Random

from engine.ai.evaluation import Judge
from engine.ai.moves import Move, ranked_moves, take
from engine.cards.fusion import fuse
from engine.duel.commands import Command, Fuse, PlayCard, Zone
from engine.duel.legality import can_afford
from engine.duel.rules import card_at
from engine.duel.state import Duel

_THINKS_OF_DISCARDING = 0.25
_THINKS_OF_FUSING = 0.4


def take_beginners_moves(duel: Duel, judge: Judge, random: Random) -> list[Command]:
    """Plays on while it notices a move that gains something, and returns the commands."""
    player = duel.mover
    discards, fuses = random.random() < _THINKS_OF_DISCARDING, random.random() < _THINKS_OF_FUSING

    def notices(move: Move) -> bool:
        match move.command:
            case PlayCard(index):
                return discards or can_afford(player, player.hand[index])
            case Fuse(first, second):
                result = fuse(card_at(player, first), card_at(player, second))
                return fuses and second.zone is Zone.HAND and can_afford(player, result)
        return True

    commands: list[Command] = []
    while duel.winner is None and (moves := list(filter(notices, ranked_moves(duel, judge)))):
        commands += take(duel, max(moves, key=lambda move: move.gain * random.random()), judge)
    return commands
