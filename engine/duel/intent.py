"""What the opponent's waiting legend is about to do."""

from engine.duel.commands import End
from engine.duel.rules import try_out
from engine.duel.state import Duel
from engine.duel.view import UNKNOWN, View


def is_legend_due(view: View) -> bool:
    """Whether it would come if the player ended a turn now."""
    duel = Duel(view.position.copy().players, view.seat)
    other = duel.defender
    if other.waiting is None or view.position.winner is not None:
        return False
    other.waiting = other.waiting._replace(card=UNKNOWN)  # its effect must not run on hidden cards
    try_out(duel, End())
    return other.waiting is None
