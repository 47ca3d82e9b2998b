"""A move that the player has begun and not yet given."""

from attrs import frozen

from cardsapp.board.spots import Spot, command_between
from engine.duel.commands import Command


@frozen
class Selection:
    focus: Spot | None = None  # under the pointer, or where the keys and the pad are
    source: Spot | None = None  # the own card that has been taken up
    dragging: bool = False
    fusing: bool = False  # the focus visits partners, not targets
    partner: Spot | None = None  # with it the fusion waits to be confirmed
    enlarged: bool = False

    @property
    def target(self) -> Spot | None:
        return self.partner or self.focus

    @property
    def command(self) -> Command | None:
        return command_between(self.source, self.target)
