"""Judges each turn of a duel against the best one that the same view allowed.

A turn is cut into stretches wherever the player learned a hidden card. Each stretch is judged by what was
known as it began, so neither good nor bad luck counts.
"""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from itertools import groupby, zip_longest
from random import Random
from statistics import fmean

from attrs import evolve, frozen

from engine.ai.analysis import Turn, best_turns, chance_after, win_chance, winning_line
from engine.ai.guessing import Guesser
from engine.coaching.findings import Fault, Finding, main_finding
from engine.coaching.gains import TurnGain, main_gains
from engine.coaching.plans import Step, known_steps, steps_of
from engine.duel.commands import Attack, Command, Concede, Draw, End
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
    gains: tuple[TurnGain, ...] = ()


@frozen
class TurnReview:
    """`chance` is that of the best play from the turn's start, and `loss` is never more."""

    turn: PlayedTurn
    chance: float
    loss: float = 0.0
    better: Improvement | None = None
    reply_loss: float = 0.0  # what the other player's next turn gave away, if it was judged


def turns_of(record: Record) -> list[PlayedTurn]:
    """The turns with a playable command. A record without one has the turn that it stands in."""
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


def review_with_replies(turns: Sequence[PlayedTurn], seat: int) -> Iterator[TurnReview]:
    """Judges the turns of one seat, each together with the other player's reply."""
    for turn, reply in zip_longest(turns, turns[1:]):
        if turn.player == seat:
            yield evolve(review_turn(turn), reply_loss=review_turn(reply).loss if reply else 0.0)


def review_turn(turn: PlayedTurn, seed: int = 0) -> TurnReview:
    view, steps = view_of(turn.position, turn.player), steps_of(turn.position, turn.commands)
    if not view.is_own_turn:
        return TurnReview(turn, win_chance(view))
    opening = _best_play(view, seed)
    chance = round(opening.chance, 3)
    if not steps or _has_won_or_still_can(steps[-1]):
        return TurnReview(turn, chance)
    stretches = list(_stretches(steps))
    if missed := missed_win(turn):
        shared, line = missed
        finding = Finding(Fault.MISSED_WIN, amount=len(line))
        better = Improvement(Mark.MISSED_WIN, finding, (*turn.commands[:shared], *line), shared)
        loss = round(1 - _chance_left(stretches[-1][1], seed), 3)
        return TurnReview(turn, chance, min(chance, loss), better)
    losses = {shared: _loss(stretch, None if shared else opening, seed) for shared, stretch in stretches}
    loss = min(chance, max(losses.values()))
    if (mark := _mark(loss)) is None:
        return TurnReview(turn, chance, loss)
    # From the first fault rather than the worst, or the better turn would itself be marked.
    shared = next(shared for shared, each in losses.items() if _mark(each))
    improved = _carried_out(turn, turn.commands[:shared])
    finding = main_finding(steps[shared:], improved[shared:])
    gains = main_gains(steps[shared:], improved[shared:], finding.fault)
    better = Improvement(mark, finding, tuple(step.command for step in improved), shared, gains)
    return TurnReview(turn, chance, loss, better)


def _mark(loss: float) -> Mark | None:
    return next((mark for mark, limit in _LIMITS.items() if loss >= limit), None)


def missed_win(turn: PlayedTurn) -> tuple[int, list[Command]] | None:
    """A certain win that the turn did not take: how many commands came before it, and its line."""
    steps = steps_of(turn.position, turn.commands)
    if not steps or _has_won_or_still_can(steps[-1]):
        return None
    wins = ((shared, winning_line(stretch[0].before)) for shared, stretch in _stretches(steps))
    return next(((shared, line) for shared, line in wins if line), None)


def _has_won_or_still_can(last: Step) -> bool:
    return last.wins or (last.after.is_own_turn and winning_line(last.after) is not None)


def _stretches(steps: list[Step]) -> Iterator[tuple[int, list[Step]]]:
    """The stretches, each with the number of steps before it. Draws in a row end one together."""
    start = 0
    for end, step in enumerate(steps, start=1):
        draws_on = [each.command for each in steps[end - 1 : end + 1]] == [Draw(), Draw()]
        if end == len(steps) or (step.shows_secret and not draws_on):
            yield start, steps[start:end]
            start = end


def _is_harmless_draw(step: Step) -> bool:
    """Whether it is a draw whose mana a discard would give back."""
    return isinstance(step.command, Draw) and step.before.own.draw_cost <= DISCARD_MANA


def _best_play(view: View, seed: int) -> Turn:
    """An attack on a face-down creature is valued as a played one would be, so that the two compare."""
    best = best_turns(view)[0]
    known = known_steps(view, best.commands)
    is_gamble = isinstance(known[-1].command, Attack) and known[-1].shows_secret
    return evolve(best, chance=_chance_left(known, seed)) if is_gamble else best


def _loss(stretch: list[Step], best: Turn | None, seed: int) -> float:
    """What the stretch gave away. `best` is the best play in its place, if that is known already."""
    if all(map(_is_harmless_draw, stretch)):
        return 0.0
    best = best or _best_play(stretch[0].before, seed)
    if best.commands[: len(stretch)] == tuple(step.command for step in stretch):
        return 0.0
    return round(max(0.0, best.chance - _chance_left(stretch, seed)), 3)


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


def _carried_out(turn: PlayedTurn, begun: Sequence[Command]) -> list[Step]:
    """The best way on from `begun` in the real duel, planned anew after each hidden card that turns up."""
    duel, steps, commands = turn.position.copy(), list[Step](), list(begun)
    while True:
        steps += steps_of(duel, commands)
        for command in commands:
            apply(duel, command)
        view = view_of(duel, turn.player)
        if not view.is_own_turn:
            return steps
        commands = [step.command for step in known_steps(view, best_turns(view)[0].commands)]
