"""A planned turn, and the last touches that every level gives it."""

from typing import NamedTuple

from engine.ai.evaluation import Judge
from engine.ai.greedy import DRAW, END, may_draw, take_best_moves, take_free_attacks
from engine.ai.moves import take
from engine.ai.ranking import can_set_off, ranked_moves
from engine.ai.weights import Weights
from engine.duel.commands import Attack, Command, PlayCard
from engine.duel.legality import refusal
from engine.duel.rules import try_out
from engine.duel.state import Duel


class Line(NamedTuple):
    """A way to play the turn, without its end, and where it leads."""

    score: int
    duel: Duel
    commands: tuple[Command, ...]


def finished_greedily(duel: Duel, judge: Judge, commands: tuple[Command, ...] = ()) -> Line:
    """`commands` have led to `duel`."""
    after = duel.copy()
    commands = (*commands, *take_best_moves(after, judge))
    return Line(judge.score(after), after, commands)


def hurried(start: Duel, judge: Judge) -> Line:
    """A greedy line, only up to an attack on a face-down creature, after which the turn is planned anew."""
    duel, commands = start.copy(), list[Command]()
    while duel.winner is None and (moves := ranked_moves(duel, judge)):
        best = moves[0].command
        target = best.target if isinstance(best, Attack) else None
        blind = target is not None and duel.defender.board[target].face_down
        commands += take(duel, moves[0], judge)
        if blind:
            break
    return Line(judge.score(duel), duel, tuple(commands))


def with_free_attacks(line: Line, judge: Judge) -> Line:
    after = line.duel.copy()
    attacks = take_free_attacks(after, judge)
    return Line(judge.score(after), after, (*line.commands, *attacks)) if attacks else line


def after_commands(start: Duel, commands: tuple[Command, ...]) -> Duel | None:
    """The position after the commands, or None if one of them is illegal."""
    duel = start.copy()
    for command in commands:
        if refusal(duel, command):
            return None
        try_out(duel, command)
    return duel


def with_one_face_down(start: Duel, line: Line, place: int, judge: Judge) -> Line | None:
    """The line with command number `place` as a face-down play, or None if the turn then fails."""
    command = line.commands[place]
    if not isinstance(command, PlayCard) or command.face_down:
        return None
    commands = (*line.commands[:place], PlayCard(command.index, True), *line.commands[place + 1 :])
    duel = after_commands(start, commands)
    return None if duel is None else Line(judge.score(duel), duel, commands)


def concealed(start: Duel, line: Line, judge: Judge) -> Line:
    """Plays face down where the turn goes as well without the keywords of the creature."""
    for place in reversed(range(len(line.commands))):
        hidden = with_one_face_down(start, line, place, judge)
        if hidden is not None and hidden.score > line.score:
            line = hidden
    return line


def closed(line: Line) -> list[Command]:
    return [*line.commands, END] if line.duel.winner is None else [*line.commands]


def with_spare_mana_drawn(start: Duel, line: Line, weights: Weights) -> list[Command]:
    """The line's commands, with a draw if mana that it leaves over pays for one.

    Otherwise the card would often be discarded to get the mana back, which looks senseless.
    """
    draws = line.duel.winner is None and may_draw(line.duel.mover, weights)
    return draw_first_or_last(start, line) if draws else closed(line)


def draw_first_or_last(start: Duel, line: Line) -> list[Command]:
    """The line with a draw, which comes first if the mana allows, since the card may change the plan."""
    before, after = start.mover, line.duel.mover
    refund = before.perks.play_refund(before.plays) if after.plays > before.plays else 0
    spares_it = min(before.mana, after.mana - refund) >= before.draw_cost
    if spares_it and can_set_off(before):  # the mana that is left over may only come late
        poorer = start.copy()
        poorer.mover.mana -= before.draw_cost
        spares_it = after_commands(poorer, line.commands) is not None
    return [DRAW] if spares_it else [*line.commands, DRAW]
