"""Searches for the ways to end a turn that leave the best learned win chance."""

from collections.abc import Hashable
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from engine.ai.evaluation import Judge
from engine.ai.fingerprint import SeenPositions
from engine.ai.greedy import DRAW
from engine.ai.hard import load
from engine.ai.lines import Line, finished_greedily, with_free_attacks, with_one_face_down
from engine.ai.moves import take
from engine.ai.outlook import Outlook
from engine.ai.prices import POINTS
from engine.ai.ranking import ranked_moves
from engine.duel.legality import draw_refusal
from engine.duel.rules import try_out
from engine.duel.state import Duel

_BREADTH = 8
# The prices only propose moves, so even those that they think poor are tried.
_SACRIFICE = 10 * POINTS


def crowding(duel: Duel) -> int:
    """The factor by which a search shrinks, so that a full table takes little longer than a usual one."""
    return 1 + load(duel) ** 2 // 900


class Ending(NamedTuple):
    chance: float
    line: Line
    draws: bool = False  # the mana that the line leaves pays for a draw, and `chance` counts the card


class EndingSearch:
    """A position within the turn is as promising as the ending that greedy play reaches from it."""

    def __init__(self, start: Duel, judge: Judge, outlook: Outlook, may_draw: bool) -> None:
        self._start, self._judge, self._outlook, self._may_draw = start, judge, outlook, may_draw
        self._seen, self._endings = SeenPositions(), dict[Hashable, Ending]()

    def run(self, nodes: int, most: int) -> list[Ending]:
        """At most `most` endings, the best first, and one for each chance."""
        judge, order = self._judge, count()
        self._rate(finished_greedily(self._start, judge))
        frontier = [(0.0, next(order), Line(0, self._start, ()))]
        while frontier and nodes > 0:
            _, _, line = heappop(frontier)
            self._rate(with_free_attacks(line, judge))
            for move in ranked_moves(line.duel, judge, -_SACRIFICE)[:_BREADTH]:
                after = line.duel.copy()
                commands = (*line.commands, *take(after, move, judge))
                if self._seen.is_new(after):
                    nodes -= 1
                    chance = self._rate(finished_greedily(after, judge, commands))
                    if after.winner is None:
                        heappush(frontier, (-chance, next(order), Line(0, after, commands)))
        by_chance = {each.chance: each for each in reversed(self._endings.values())}
        return [by_chance[chance] for chance in sorted(by_chance, reverse=True)[:most]]

    def _rate(self, line: Line) -> float:
        key = self._seen.key(line.duel)
        if (ending := self._endings.get(key)) is None:
            ending = Ending(self._outlook.after_end(line.duel), line)
            if self._may_draw and line.duel.winner is None and draw_refusal(line.duel.mover) is None:
                after = line.duel.copy()
                try_out(after, DRAW)
                if (chance := self._outlook.after_end(after)) > ending.chance:
                    ending = Ending(chance, line, draws=True)
            self._endings[key] = ending
        return ending.chance


def best_concealed(start: Duel, line: Line, judge: Judge, outlook: Outlook) -> Line:
    """Plays face down where that leaves the better chance."""
    chance = outlook.after_end(line.duel)
    for place in reversed(range(len(line.commands))):
        hidden = with_one_face_down(start, line, place, judge)
        if hidden is not None and (hidden_chance := outlook.after_end(hidden.duel)) > chance:
            line, chance = hidden, hidden_chance
    return line
