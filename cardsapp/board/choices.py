"""What the player may do now: what the rules allow, less what a lesson holds back."""

from collections.abc import Callable
from functools import cached_property

from cardsapp.board.spots import (
    ATTACK_ALL,
    DECK,
    DISCARD,
    ENEMY_HERO,
    FIELD,
    WAITING,
    Area,
    Spot,
    command_between,
)
from cardsapp.system.language import translate
from cardsapp.texts.duel import refusal_text
from engine.duel.all_out import AllOut, all_out
from engine.duel.commands import Attack, Command, Draw, End, PlayCard
from engine.duel.legality import attack_targets, attacker_refusal, attackers
from engine.duel.view import View

Filter = Callable[[Command], bool]


class Choices:
    def __init__(self, view: View, allows: Filter | None) -> None:
        self.view, self.is_restricted = view, allows is not None
        self.allows: Filter = allows or (lambda _: True)
        self._ready: dict[Spot, bool] = {}

    def objection(self, command: Command) -> str | None:
        if refusal := self.view.refusal(command):
            return refusal_text(refusal)
        return None if self.allows(command) else translate("Duel", "That is not part of this step.")

    @property
    def has_free_draw(self) -> bool:
        return not self.view.own.draw_cost and self.objection(Draw()) is None

    @cached_property
    def has_more_to_do(self) -> bool:
        """Whether a card can be played, a creature can attack, or a draw is free."""
        own_cards = (spot for row in self.rows for spot in row if spot.is_own_card)
        return self.has_free_draw or any(map(self.is_ready, own_cards))

    @cached_property
    def all_out(self) -> AllOut:
        """The attack with all creatures, which is empty while a lesson leads the player."""
        return AllOut() if self.is_restricted else all_out(self.view)

    @property
    def offers_all_out(self) -> bool:
        return len(self.all_out.attacks) > 1

    def objection_to_all_out(self) -> str:
        view = self.view
        if ready := attackers(view.own):
            objection = self.objection(Attack(ready[0], None))
        else:
            objection = self.objection(End()) or translate("Duel", "None of your creatures can attack.")
        if objection or self.is_restricted:
            return objection or translate("Duel", "That is not part of this step.")
        return translate("Duel", "The hero can take no more damage this turn.")

    @cached_property
    def rows(self) -> list[list[Spot]]:
        """What the focus moves through, from the bottom up. Empty rows are left out."""
        own, other = self.view.own, self.view.other
        hand, row = _spots(Area.HAND, len(own.hand)), _spots(Area.ROW, len(own.board))
        facing = [ATTACK_ALL] if self.offers_all_out else _spots(Area.ENEMY_ROW, len(other.board))
        rows = [[*hand, DECK], row, facing, [*[WAITING] * bool(other.waiting), ENEMY_HERO]]
        return [row for row in rows if row]

    @cached_property
    def _attackable(self) -> list[Spot]:
        targets = attack_targets(self.view.other)
        return [ENEMY_HERO if target is None else Spot(Area.ENEMY_ROW, target) for target in targets]

    def targets(self, source: Spot) -> list[Spot]:
        """Where a hand card can be played, or what a creature can attack."""
        view = self.view
        if source.area is Area.HAND:
            plays = PlayCard(source.position), PlayCard(source.position, face_down=True)
            return [FIELD] if any(self.objection(play) is None for play in plays) else []
        if not view.is_own_turn or attacker_refusal(view.own, view.own.board[source.position]):
            return []
        return self._allowed(source, self._attackable)

    def is_ready(self, source: Spot) -> bool:
        if source not in self._ready:
            self._ready[source] = bool(self.targets(source))
        return self._ready[source]

    def partners(self, source: Spot) -> list[Spot]:
        own_cards = [spot for row in self.rows for spot in row if spot.is_own_card]
        return self._allowed(source, own_cards) if self.view.is_own_turn else []

    def can_discard(self, source: Spot) -> bool:
        return self.view.is_own_turn and bool(self._allowed(source, [DISCARD]))

    def main_command(self, source: Spot) -> Command:
        """The command that plays the card or attacks with it: a legal one if there is any."""
        if source.area is Area.HAND:
            return PlayCard(source.position)
        target = (self.targets(source) or self._attackable)[0]
        return Attack(source.position, None if target == ENEMY_HERO else target.position)

    def _allowed(self, source: Spot, targets: list[Spot]) -> list[Spot]:
        return [
            each for each in targets if (command := command_between(source, each)) and self.allows(command)
        ]


def _spots(area: Area, count: int) -> list[Spot]:
    return [Spot(area, position) for position in range(count)]
