"""A hint: the plan for the rest of the turn, from the player's view."""

from collections.abc import Iterator

from attrs import frozen

from engine.ai.analysis import best_turns, winning_line
from engine.ai.player import decide
from engine.coaching.plans import Explained, explain, known_steps
from engine.duel.ai_level import AiLevel
from engine.duel.commands import Command, Draw, End
from engine.duel.legality import draw_refusal
from engine.duel.view import View


@frozen
class Plan:
    steps: tuple[Explained, ...]
    wins: bool = False

    @classmethod
    def of(cls, view: View, commands: list[Command]) -> "Plan":
        steps = known_steps(view, commands)
        return cls(explain(steps), steps[-1].wins and not steps[-1].shows_secret)

    @property
    def is_open(self) -> bool:
        """Whether it stops at a hidden card, which decides how the turn goes on."""
        last = self.steps[-1].step
        return last.shows_secret and not isinstance(last.command, End)


def plan_turn(view: View) -> Iterator[Plan]:
    """Yields one plan. It pays for a draw only with mana that is left over at the end."""
    if not view.own.draw_cost and draw_refusal(view.own) is None and _wants_card(view):
        yield Plan.of(view, winning_line(view) or [Draw()])
        return
    plan = Plan.of(view, list(best_turns(view)[0].commands))
    last = plan.steps[-1].step
    if isinstance(last.command, End) and not plan.wins and _wants_card(last.before):
        plan = Plan.of(view, [*(each.step.command for each in plan.steps[:-1]), Draw()])
    yield plan


def _wants_card(view: View) -> bool:
    return decide(view, AiLevel.NORMAL, 0) == [Draw()]
