"""What puzzles need the search for: hints, and finding the wins that a player missed."""

from collections.abc import Iterator, Sequence

from attrs import evolve

from engine.ai.analysis import winning_line
from engine.coaching.hints import Plan
from engine.coaching.plans import steps_of
from engine.coaching.review import PlayedTurn, missed_win, turns_of
from engine.duel.commands import Command
from engine.duel.record import Record
from engine.duel.rules import apply
from engine.duel.view import View
from engine.modes.puzzles import Puzzle, without_draws


def next_step(puzzle: Puzzle, view: View) -> Iterator[Plan]:
    """Yields the first step of a win from here, if the search still finds one."""
    on_the_way = [step.before.position for step in steps_of(puzzle.position, puzzle.solution)]
    if view.position in on_the_way:
        line: list[Command] | None = list(puzzle.solution[on_the_way.index(view.position) :])
    else:
        line = winning_line(view)
    if line:
        plan = Plan.of(view, line)
        yield evolve(plan, steps=plan.steps[:1], wins=len(line) == 1)


def own_puzzle(turn: PlayedTurn, shared: int, win: Sequence[Command], opponent: str) -> Puzzle:
    """The win was there after the turn's first `shared` commands."""
    duel = turn.position.copy()
    for command in turn.commands[:shared]:
        apply(duel, command)
    return Puzzle(without_draws(duel), tuple(win), opponent=opponent)


def missed_wins(record: Record, seat: int, opponent: str) -> list[Puzzle]:
    found = ((turn, missed_win(turn)) for turn in turns_of(record) if turn.player == seat)
    return [own_puzzle(turn, *missed, opponent) for turn, missed in found if missed]
