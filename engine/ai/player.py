"""The computer's next commands, at each level."""

from random import Random

from engine.ai.easy import take_beginners_moves
from engine.ai.evaluation import Judge
from engine.ai.greedy import DRAW, END, plan_greedily, reveal_all, should_draw
from engine.ai.guessing import Guesser
from engine.ai.hard import plan_hard
from engine.ai.lethal import find_win
from engine.ai.weights import TUNED, Weights
from engine.duel.ai_level import AiLevel
from engine.duel.commands import Command
from engine.duel.rules import apply
from engine.duel.state import Duel
from engine.duel.view import View, shows_secret, view_of


def decide(view: View, level: AiLevel, seed: int, weights: Weights = TUNED) -> list[Command]:
    """The next commands, up to the turn's end, a win, or the first that shows something hidden."""
    if not view.is_own_turn:
        return []
    own = view.own
    draws = should_draw(own, weights) and not (level is AiLevel.EASY and own.draw_cost)
    if draws and level in (AiLevel.EASY, AiLevel.NORMAL):
        return [DRAW]

    random, guesser = Random(f"{seed} {own.turn}"), Guesser(view)
    guess = guesser.guess(random)
    duel = guess.copy()
    reveals = reveal_all(duel)
    # The search is thorough before the first draw, with the fewest cards to try, and after the last.
    if level in (AiLevel.HARD, AiLevel.MASTER) and (
        win := find_win(duel, thorough=not (draws and own.draws))
    ):
        return _up_to_a_secret(guess, reveals + win)
    if draws:
        return [DRAW]

    judge = Judge(weights, duel, view.seat)
    match level:
        case AiLevel.EASY:
            plan = take_beginners_moves(duel, judge, random)
        case AiLevel.NORMAL:
            plan = plan_greedily(duel, judge)
        case AiLevel.HARD | AiLevel.MASTER:
            plan = plan_hard(duel, judge, guesser, random)
    return plan if plan == [DRAW] else _up_to_a_secret(guess, [*reveals, *plan, END])


def _up_to_a_secret(duel: Duel, plan: list[Command]) -> list[Command]:
    seat = duel.active
    for count, command in enumerate(plan, start=1):
        happened = apply(duel, command)
        if duel.winner is not None or any(shows_secret(event, seat) for event in happened):
            return plan[:count]
    return plan


def play_turn(duel: Duel, level: AiLevel, seed: int, weights: Weights = TUNED) -> list[Command]:
    """Plays the active player's whole turn, from their view, and returns its commands."""
    seat = duel.active
    played: list[Command] = []
    while duel.active == seat and duel.winner is None:
        for command in decide(view_of(duel, seat), level, seed, weights):
            apply(duel, command)
            played.append(command)
    return played
