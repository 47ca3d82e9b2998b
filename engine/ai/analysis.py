"""What the computer can tell a player about a position, from that player's view alone."""

from collections.abc import Sequence
from random import Random

from attrs import frozen

from engine.ai.beam import search_turn
from engine.ai.evaluation import Judge
from engine.ai.greedy import END, play_out_turn, reveal_all
from engine.ai.guessing import Guesser
from engine.ai.lethal import THOROUGH, find_win
from engine.ai.prices import POINTS
from engine.ai.weights import TUNED
from engine.duel.commands import Command
from engine.duel.rules import apply
from engine.duel.state import Duel
from engine.duel.view import View


@frozen
class Turn:
    """The rest of a turn, and the win chance that it leaves. It closes with `End`, unless it wins before."""

    commands: tuple[Command, ...]
    chance: float


def win_chance(view: View) -> float:
    """The chance, from 0 to 1, that the view's player wins. It may be either player's turn."""
    return _chance(Guesser(view).guess(Random(0)), view.seat)


def chance_after(view: View, commands: Sequence[Command] = (), seed: int = 0) -> float:
    """The win chance if the player gives these commands and ends the turn, on the scale of `best_turns`."""
    guesser, random, total = Guesser(view), Random(seed), 0.0
    for _ in range(4):
        duel = guesser.guess(random)
        for command in (*commands, END):
            if duel.winner is None and duel.active == view.seat:
                apply(duel, command)
        total += _chance(duel, view.seat)
    return total / 4


def best_turns(view: View, seed: int = 0, count: int = 1) -> list[Turn]:
    """The best ways to finish the turn without drawing, the best first."""
    if not view.is_own_turn:
        return []
    if win := winning_line(view):
        return [Turn(tuple(win), 1.0)]
    duel = Guesser(view).guess(Random(seed))
    reveals = reveal_all(duel)
    lines = search_turn(duel, Judge(TUNED, duel, view.seat), 200, max(4, count))
    plans = [(*reveals, *line.commands, *[END] * (line.duel.winner is None)) for line in lines]
    turns = [Turn(plan, chance_after(view, plan, seed)) for plan in plans]
    return sorted(turns, key=lambda turn: -turn.chance)[:count]


def winning_line(view: View) -> list[Command] | None:
    """Commands that win in this turn whatever is hidden, and need no draw."""
    if not view.is_own_turn or any(each.face_down for each in view.other.board):
        return None
    duel = view.position.copy()
    reveals = reveal_all(duel)
    win = find_win(duel, THOROUGH)
    return None if win is None else reveals + win


def _chance(duel: Duel, seat: int) -> float:
    if duel.winner is not None:
        return float(duel.winner == seat)
    judge = Judge(TUNED, duel, duel.active)
    play_out_turn(duel, judge)
    score = judge.score(duel) * (1 if duel.active == seat else -1)
    return 0.5 + 0.5 * score / (abs(score) + 40 * POINTS)
