"""A beam search over the moves of one turn."""

from operator import attrgetter
from typing import NamedTuple

from engine.ai.evaluation import POINTS, Judge
from engine.ai.fingerprint import SeenPositions
from engine.ai.greedy import take_best_moves
from engine.ai.moves import ranked_moves, take
from engine.duel.commands import Command
from engine.duel.state import Duel

_WIDTH = 8
_BREADTH = 7
# A move may lose this much, if a later one makes up for it.
_SACRIFICE = 4 * POINTS


class Line(NamedTuple):
    """A way to play the turn, without its end, and where it leads."""

    score: int
    duel: Duel
    commands: tuple[Command, ...]


def search_turn(duel: Duel, judge: Judge, nodes: int) -> list[Line]:
    """Ways to play the turn, the best first, one for each score. The greedy one is always among them."""

    def finished_greedily(line: Line) -> Line:
        after = line.duel.copy()
        commands = (*line.commands, *take_best_moves(after, judge))
        return Line(judge.score(after), after, commands)

    def promise(line: Line) -> int:
        return line.score + judge.mana_price * line.duel.mover.mana

    beam = [Line(judge.score(duel), duel, ())]
    lines, seen = [finished_greedily(beam[0]), *beam], SeenPositions()
    while beam and nodes > 0:
        children = []
        for line in beam:
            for move in ranked_moves(line.duel, judge, -_SACRIFICE)[:_BREADTH]:
                nodes -= 1
                after = line.duel.copy()
                commands = take(after, move, judge)
                if seen.is_new(after):
                    children.append(Line(judge.score(after), after, (*line.commands, *commands)))
                    if after.winner is not None:
                        return children[-1:]
        lines += children
        beam = sorted(children, key=promise, reverse=True)[:_WIDTH]
    lines += map(finished_greedily, beam[:2])
    shortest_by_score = {line.score: line for line in reversed(lines)}
    return sorted(shortest_by_score.values(), key=attrgetter("score"), reverse=True)
