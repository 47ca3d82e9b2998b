"""Judges each turn of a duel against the best one that the same view allowed.

A turn is cut into stretches wherever the player learned a hidden card. Each stretch is judged by what was
known as it began, so neither good nor bad luck counts.
"""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from itertools import groupby
from random import Random
from statistics import fmean

from attrs import frozen

from engine.ai.analysis import best_turns, chance_after, win_chance, winning_line
from engine.ai.guessing import Guesser
from engine.coaching.findings import Fault, Finding, main_finding
from engine.coaching.plans import Step, known_steps, steps_of
from engine.duel.commands import Command, Concede, Draw, End
from engine.duel.record import Record, replay
from engine.duel.rules import DISCARD_MANA, apply
from engine.duel.state import Duel
from engine.duel.view import View, view_of

_GUESSES = 3  # at what a paid draw or an attack on a face-down creature might have brought


class Mark(StrEnum):
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"
    MISSED_WIN = "missed-win"


_LIMITS = {Mark.BLUNDER: 0.15, Mark.MISTAKE: 0.10, Mark.INACCURACY: 0.05}


@frozen
class PlayedTurn:
    """`index` is that of its first command in the record, and `position` the one before that."""

    index: int
    position: Duel
    commands: tuple[Command, ...]

    @property
    def player(self) -> int:
        return self.position.active

    @property
    def round(self) -> int:
        return self.position.mover.turn


@frozen
class Improvement:
    """`commands` are a whole turn. The first `shared` of them are those that were played."""

    mark: Mark
    finding: Finding
    commands: tuple[Command, ...]
    shared: int


@frozen
class TurnReview:
    turn: PlayedTurn
    chance: float
    loss: float = 0.0
    better: Improvement | None = None


def turns_of(record: Record) -> list[PlayedTurn]:
    """Those with a command that can be played. A record without one has the turn that it stands in."""
    duel, turns, index = record.start.copy(), [], 0
    for _, steps in groupby(replay(record).steps, key=lambda step: step.player):
        commands = tuple(step.command for step in steps)
        turns.append(PlayedTurn(index, duel.copy(), commands))
        for command in commands:
            apply(duel, command)
        index += len(commands)
    return turns or [PlayedTurn(0, duel, ())]


def review_turns(turns: Sequence[PlayedTurn], seed: int = 0) -> Iterator[TurnReview]:
    return (review_turn(turn, seed) for turn in turns)


def review_turn(turn: PlayedTurn, seed: int = 0) -> TurnReview:
    chance, steps = win_chance(view_of(turn.position, turn.player)), steps_of(turn.position, turn.commands)
    if not steps or _has_won_or_still_can(steps[-1]):
        return TurnReview(turn, chance)
    stretches = list(_stretches(steps))
    if missed := missed_win(turn):
        shared, line = missed
        better = Improvement(
            Mark.MISSED_WIN,
            Finding(Fault.MISSED_WIN, amount=len(line)),
            (*turn.commands[:shared], *line),
            shared,
        )
        return TurnReview(turn, chance, round(1 - _chance_left(stretches[-1][1], seed), 3), better)
    judged = [(*_judge(stretch, seed), shared) for shared, stretch in stretches]
    loss, plan, shared = max(judged, key=lambda each: each[0])
    mark = next((mark for mark, limit in _LIMITS.items() if loss >= limit), None)
    if mark is None:
        return TurnReview(turn, chance, loss)
    improved = _carried_out(turn, turn.commands[:shared], plan)
    finding = main_finding(steps[shared:], improved[shared:])
    commands = tuple(step.command for step in improved)
    return TurnReview(turn, chance, loss, Improvement(mark, finding, commands, shared))


def missed_win(turn: PlayedTurn) -> tuple[int, list[Command]] | None:
    """After how many of its commands a win was certain that the turn did not take, and how to win there."""
    steps = steps_of(turn.position, turn.commands)
    if not steps or _has_won_or_still_can(steps[-1]):
        return None
    wins = ((shared, winning_line(stretch[0].before)) for shared, stretch in _stretches(steps))
    return next(((shared, line) for shared, line in wins if line), None)


def _has_won_or_still_can(last: Step) -> bool:
    return last.wins or (last.after.is_own_turn and winning_line(last.after) is not None)


def _stretches(steps: list[Step]) -> Iterator[tuple[int, list[Step]]]:
    """Each with the number of steps before it. Draws in a row end one stretch together."""
    start = 0
    for end, step in enumerate(steps, start=1):
        draws_on = [each.command for each in steps[end - 1 : end + 1]] == [Draw(), Draw()]
        if end == len(steps) or (step.shows_secret and not draws_on):
            yield start, steps[start:end]
            start = end


def _is_harmless_draw(step: Step) -> bool:
    """A discard would give its mana back."""
    return isinstance(step.command, Draw) and step.before.own.draw_cost <= DISCARD_MANA


def _judge(stretch: list[Step], seed: int) -> tuple[float, tuple[Command, ...]]:
    """What it gave away, and the best plan in its place."""
    if all(map(_is_harmless_draw, stretch)):
        return 0.0, ()
    best = best_turns(stretch[0].before)[0]
    if best.commands[: len(stretch)] == tuple(step.command for step in stretch):
        return 0.0, ()
    return round(max(0.0, best.chance - _chance_left(stretch, seed)), 3), best.commands


def _chance_left(stretch: list[Step], seed: int) -> float:
    """The win chance after the stretch, if the rest of the turn is played well."""
    last = stretch[-1]
    if isinstance(last.command, Concede):
        return 0.0
    if isinstance(last.command, End):
        return chance_after(stretch[0].before, [step.command for step in stretch[:-1]])
    gambles = [step for step in stretch if step.shows_secret]
    if all(map(_is_harmless_draw, gambles)):
        return _best_chance(gambles[0].before if gambles else last.after)
    guesser, random = Guesser(gambles[0].before), Random(seed)
    commands = [step.command for step in gambles]
    return fmean(_best_chance(steps_of(guesser.guess(random), commands)[-1].after) for _ in range(_GUESSES))


def _best_chance(view: View) -> float:
    return best_turns(view)[0].chance if view.is_own_turn else win_chance(view)


def _carried_out(turn: PlayedTurn, begun: Sequence[Command], plan: Sequence[Command]) -> list[Step]:
    """The whole turn in the real duel. It is planned anew after each hidden card that it turns up."""
    duel, steps, commands = turn.position.copy(), list[Step](), list(begun)
    while True:
        steps += steps_of(duel, commands)
        for command in commands:
            apply(duel, command)
        view = view_of(duel, turn.player)
        if not view.is_own_turn:
            return steps
        commands = [step.command for step in known_steps(view, plan or best_turns(view)[0].commands)]
        plan = ()
