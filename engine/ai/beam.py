"""A beam search over the moves of one turn."""

from operator import attrgetter

from engine.ai.evaluation import Judge
from engine.ai.fingerprint import SeenPositions
from engine.ai.lines import Line, finished_greedily, with_free_attacks
from engine.ai.moves import take
from engine.ai.prices import POINTS
from engine.ai.ranking import ranked_moves
from engine.duel.state import Duel

_WIDTH = 8
_BREADTH = 7
# A move may lose this much, if a later one makes up for it.
_SACRIFICE = 4 * POINTS


def search_turn(duel: Duel, judge: Judge, nodes: int, count: int) -> list[Line]:
    """The `count` best ways to play the turn, the best first, one for each score."""

    def promise(line: Line) -> int:
        return line.score + judge.mana_price * line.duel.mover.mana

    beam = [Line(judge.score(duel), duel, ())]
    lines, seen = [finished_greedily(duel, judge), *beam], SeenPositions()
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
    lines += [finished_greedily(line.duel, judge, line.commands) for line in beam[:2]]
    return _best([with_free_attacks(line, judge) for line in _best(lines)[: 2 * count]])[:count]


def _best(lines: list[Line]) -> list[Line]:
    shortest_by_score = {line.score: line for line in reversed(lines)}
    return sorted(shortest_by_score.values(), key=attrgetter("score"), reverse=True)
