"""A greedy turn: the most promising move, again and again, with no look ahead."""

from engine.ai.evaluation import Judge, life_after_fatigue
from engine.ai.moves import ranked_moves, take
from engine.ai.weights import Weights
from engine.duel.commands import Attack, Command, Draw, End, Reveal
from engine.duel.legality import draw_refusal, reveal_refusal
from engine.duel.rules import DISCARD_MANA, apply
from engine.duel.state import Duel, Player

DRAW, END = Draw(), End()


def may_draw(player: Player, weights: Weights) -> bool:
    """Whether a draw is allowed, and brings fatigue no nearer than it has to."""
    if draw_refusal(player) is not None:
        return False
    return not player.draws or life_after_fatigue(player, weights, drawn=1) == player.life


def should_draw(player: Player, weights: Weights) -> bool:
    """A draw that a discard can pay back is never a loss."""
    return player.draw_cost <= DISCARD_MANA and may_draw(player, weights)


def reveal_all(duel: Duel) -> list[Command]:
    """Once it may attack, a creature is better off with its keywords."""
    board = duel.mover.board
    commands: list[Command] = [Reveal(i) for i, each in enumerate(board) if reveal_refusal(each) is None]
    for command in commands:
        apply(duel, command)
    return commands


def take_best_moves(duel: Duel, judge: Judge) -> list[Command]:
    """Plays on while a move gains something, and returns the commands."""
    commands: list[Command] = []
    while duel.winner is None and (moves := ranked_moves(duel, judge)):
        commands += take(duel, moves[0], judge)
    return commands


def plan_greedily(duel: Duel, judge: Judge) -> list[Command]:
    """The turn without its end, as far as it can be planned. Mana left for a draw is spent on that first."""
    commands: list[Command] = []
    while moves := ranked_moves(duel, judge):
        best = moves[0].command
        blind = (
            isinstance(best, Attack)
            and best.target is not None
            and duel.defender.board[best.target].face_down
        )
        commands += take(duel, moves[0], judge)
        if blind or duel.winner is not None:
            return commands
    return [DRAW] if may_draw(duel.mover, judge.weights) else commands


def play_out_turn(duel: Duel, judge: Judge) -> None:
    """All of a greedy turn but its end, in a duel whose hidden cards are guessed."""
    player = duel.mover
    reveal_all(duel)
    while should_draw(player, judge.weights):
        apply(duel, DRAW)
    take_best_moves(duel, judge)
    while duel.winner is None and may_draw(player, judge.weights):
        apply(duel, DRAW)
        take_best_moves(duel, judge)
