"""What the computer can tell a player about a position, from that player's view alone."""

from collections.abc import Sequence
from random import Random
from statistics import fmean

from attrs import frozen

from engine.ai.endings import EndingSearch, crowding
from engine.ai.evaluation import Judge
from engine.ai.greedy import END, play_out_turn, reveal_all
from engine.ai.guessing import Guesser, put_typical_card_on_top
from engine.ai.lethal import AT_A_GLANCE, THOROUGH, find_win_revealing
from engine.ai.lines import closed
from engine.ai.master import NODES
from engine.ai.outlook import Outlook
from engine.ai.weights import TUNED
from engine.duel.commands import Command
from engine.duel.rules import apply_without_events
from engine.duel.state import Duel
from engine.duel.view import View

_GUESSES = 3


@frozen
class Turn:
    """The rest of a turn, and the win chance that it leaves. It closes with `End`, unless it wins before."""

    commands: tuple[Command, ...]
    chance: float


def win_chance(view: View) -> float:
    """The chance, from 0 to 1, that the view's player wins. It may be any point of either player's turn."""
    position, outlook = view.position, Outlook(view)
    if position.winner is not None:
        return outlook.at_turn_start(position)
    if _proof(view, thorough=False):
        return 1.0
    mover = position.mover
    if not (mover.draws or mover.plays or any(each.attacks for each in mover.board)):
        return outlook.at_turn_start(position)
    # The network knows only the starts of turns.
    guesser, random, chances = Guesser(view), Random(0), []
    for _ in range(max(1, _GUESSES // crowding(position))):
        duel = guesser.guess(random)
        play_out_turn(duel, Judge(TUNED, duel, duel.active))
        chances.append(outlook.after_end(duel))
    return fmean(chances)


def chance_after(view: View, commands: Sequence[Command] = ()) -> float:
    """The win chance if the player gives these commands and ends the turn, on the scale of `best_turns`."""
    duel = _table(view)
    for command in commands:
        if duel.winner is None and command != END:
            apply_without_events(duel, command)
    return Outlook(view).after_end(duel)


def best_turns(view: View, *, count: int = 1) -> list[Turn]:
    """The best ways to finish the turn without drawing, the best first."""
    if not view.is_own_turn:
        return []
    if win := winning_line(view):
        return [Turn(tuple(win), 1.0)]
    duel = _table(view)
    reveals = reveal_all(duel)
    search = EndingSearch(duel, Judge(TUNED, duel, view.seat), Outlook(view), may_draw=False)
    endings = search.run(NODES // crowding(duel), count)
    return [Turn((*reveals, *closed(each.line)), each.chance) for each in endings]


def winning_line(view: View) -> list[Command] | None:
    """Commands that win in this turn whatever is hidden, and need no draw."""
    return _proof(view, thorough=True)


def _proof(view: View, thorough: bool) -> list[Command] | None:
    if not view.is_own_turn or any(each.face_down for each in view.other.board):
        return None
    return find_win_revealing(view.position, THOROUGH if thorough else AT_A_GLANCE)


def _table(view: View) -> Duel:
    duel = Guesser(view).table()
    put_typical_card_on_top(duel.players[view.seat])
    return duel
