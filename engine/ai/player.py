"""The computer's next commands, at each level."""

from random import Random

from engine.ai.easy import take_beginners_steps
from engine.ai.evaluation import Judge
from engine.ai.greedy import DRAW, may_draw, reveal_all, should_draw, take_best_steps
from engine.ai.guessing import Guesser
from engine.ai.level import Level
from engine.ai.weights import TUNED, Weights
from engine.duel.commands import Command, End
from engine.duel.rules import apply
from engine.duel.state import Duel
from engine.duel.view import View, shows_secret, view_of


def decide(view: View, level: Level, seed: int, weights: Weights = TUNED) -> list[Command]:
    """The next commands, up to the turn's end, a win, or the first that shows something hidden."""
    if not view.is_own_turn:
        return []
    own = view.own
    if should_draw(own) and not (level is Level.EASY and own.draw_cost):
        return [DRAW]
    random = Random(seed * 1009 + own.turn)
    guess = Guesser(view).guess(random)
    duel, judge = guess.copy(), Judge(weights, guess, view.seat)
    plan = reveal_all(duel)
    if level is Level.EASY:
        plan += take_beginners_steps(duel, judge, random)
    else:
        plan += take_best_steps(duel, judge)
    if duel.winner is None and may_draw(duel.mover):
        return [DRAW]
    return _up_to_a_secret(guess, [*plan, End()])


def _up_to_a_secret(duel: Duel, plan: list[Command]) -> list[Command]:
    seat = duel.active
    for count, command in enumerate(plan, start=1):
        happened = apply(duel, command)
        if duel.winner is not None or any(shows_secret(event, seat) for event in happened):
            return plan[:count]
    return plan


def play_turn(duel: Duel, level: Level, seed: int, weights: Weights = TUNED) -> list[Command]:
    """Plays the active player's whole turn, from their view, and returns its commands."""
    seat = duel.active
    played: list[Command] = []
    while duel.active == seat and duel.winner is None:
        for command in decide(view_of(duel, seat), level, seed, weights):
            apply(duel, command)
            played.append(command)
    return played
