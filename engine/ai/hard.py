"""The strongest level: searches the whole turn, and tries its best endings against the other's reply."""

from random import Random

from attrs import frozen

from engine.ai.beam import Line, search_turn
from engine.ai.evaluation import Judge
from engine.ai.greedy import DRAW, may_draw, plan_greedily, take_best_moves
from engine.ai.guessing import Guesser
from engine.ai.lookahead import Lookahead
from engine.duel.commands import Command, PlayCard
from engine.duel.rules import IllegalCommandError, apply
from engine.duel.state import Duel


@frozen
class _Budget:
    most_load: int
    beam_nodes: int
    lines: int
    guesses: int


# The more there is on the table, the more each node costs. Past the last budget the turn is played greedily.
_BUDGETS = (_Budget(40, 400, 8, 8), _Budget(80, 300, 4, 4), _Budget(130, 200, 3, 2))
_DRAW_GUESSES = 6


def load(duel: Duel) -> int:
    """The cards on the table, times the plans that the turn may need: each reveal calls for a new one."""
    player, defender = duel.mover, duel.defender
    hidden = sum(each.face_down for each in defender.board)
    cards = len(player.hand) + len(player.board) + len(defender.board)
    return cards * (2 + min(hidden, len(player.board))) // 2


def plan_hard(duel: Duel, judge: Judge, guesser: Guesser, random: Random) -> list[Command]:
    """The turn without its end, or just a draw."""
    greedy = plan_greedily(duel.copy(), judge)
    budget = next((each for each in _BUDGETS if load(duel) <= each.most_load), None)
    if budget is None or greedy == [DRAW]:
        return greedy
    guesses = [guesser.guess(random) for _ in range(budget.guesses)]
    if may_draw(duel.mover, judge.weights) and _draw_pays(duel, guesses[:_DRAW_GUESSES], judge):
        return [DRAW]
    lines = search_turn(duel, judge, budget.beam_nodes)
    best = Lookahead(judge.weights, guesses).best(lines[: budget.lines])
    if best.duel.winner is None and may_draw(best.duel.mover, judge.weights):
        return [DRAW]
    # There is only something to hide from an enemy that has a creature to strike with.
    return list((_concealed(duel, best, judge) if best.duel.defender.board else best).commands)


def _draw_pays(duel: Duel, guesses: list[Duel], judge: Judge) -> bool:
    """Whether a draw is on average a better use of its mana than the cards in the hand."""

    def score_after(guess: Duel | None) -> int:
        after = duel.copy()
        if guess is not None:
            after.mover.deck = guess.mover.deck.copy()
            apply(after, DRAW)
        take_best_moves(after, judge)
        return judge.score(after)

    return sum(map(score_after, guesses)) > len(guesses) * score_after(None)


def _concealed(start: Duel, line: Line, judge: Judge) -> Line:
    """Plays face down where the turn goes as well without the keywords of the creature."""
    for place, command in reversed(list(enumerate(line.commands))):
        if isinstance(command, PlayCard):
            commands = (*line.commands[:place], PlayCard(command.index, True), *line.commands[place + 1 :])
            duel = start.copy()
            try:
                for each in commands:
                    apply(duel, each)
            except IllegalCommandError:
                continue
            if judge.score(duel) > line.score:
                line = Line(judge.score(duel), duel, commands)
    return line
