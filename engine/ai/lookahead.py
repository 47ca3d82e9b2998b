"""Judges the ways to end a turn by what greedy play makes of them, over guesses at the hidden cards."""

from collections.abc import Sequence

from engine.ai.evaluation import Judge
from engine.ai.greedy import END, play_out_turn
from engine.ai.lines import Line
from engine.ai.prices import POINTS
from engine.ai.weights import Weights
from engine.duel.rules import try_out
from engine.duel.state import Duel

# A lead of this much is worth half a win. Without a ceiling, one lucky guess would outweigh all others.
_HALF_A_WIN = 40 * POINTS
_PLIES = 2  # the other's reply, and the own next turn
# How much the score before the reply still counts. It is free of the guesses' luck.
_SHARE_BEFORE_REPLY = 0.25


def _squashed(score: int) -> int:
    return 1_000_000 * score // (abs(score) + _HALF_A_WIN)


class Lookahead:
    def __init__(self, weights: Weights, guesses: Sequence[Duel]) -> None:
        self._weights, self._guesses = weights, guesses
        self._judges: dict[int, Judge] = {}

    def best(self, lines: list[Line]) -> Line:
        """Plays all lines on with two guesses, the better half with more, and so on."""
        totals = dict.fromkeys(range(len(lines)), 0)
        used = 0
        while len(totals) > 1 and used < len(self._guesses):
            guesses = self._guesses[used : 2 * used or 2]
            used += len(guesses)
            for index in totals:
                totals[index] += sum(self._value(lines[index], guess) for guess in guesses)
            kept = sorted(totals, key=totals.__getitem__, reverse=True)[: (len(totals) + 1) // 2]
            totals = {index: totals[index] for index in kept}
        return lines[next(iter(totals))]

    def _value(self, line: Line, guess: Duel) -> int:
        if line.duel.winner is not None:
            return _squashed(line.score)
        duel, seat = line.duel.copy(), line.duel.active
        duel.mover.deck = guess.mover.deck.copy()
        duel.defender.deck, duel.defender.hand = guess.defender.deck.copy(), guess.defender.hand.copy()
        for ply in range(_PLIES):
            try_out(duel, END)
            if ply not in self._judges:
                self._judges[ply] = Judge(self._weights, duel, duel.active)
            judge = self._judges[ply]
            if duel.winner is None:
                play_out_turn(duel, judge)
            if duel.winner is not None:
                break
        score = judge.score(duel) * (1 if judge.seat == seat else -1)
        return _squashed(score) + int(_SHARE_BEFORE_REPLY * _squashed(line.score))
