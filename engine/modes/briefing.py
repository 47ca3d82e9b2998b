"""A duel whose challenge the player chooses in a briefing, which tells all but the cards of the deck."""

from abc import abstractmethod
from typing import Self

from attrs import evolve, field, frozen

from engine.duel.setup import DuelSetup
from engine.modes.encounter import MAGE, PLAYER, MageEncounter, own_seat
from engine.modes.opponent import Challenge, Opponent
from engine.modes.standing import AnyStanding, Standing
from engine.modes.track_record import EstimatedDuel, with_result
from engine.progress.rewards import Tally


@frozen(kw_only=True)
class BriefedEncounter(MageEncounter):
    """`estimate` is what trial duels said of the challenge before the duel, as in `EstimatedDuel`."""

    challenge: int = 0
    estimate: float | None = field(default=None, eq=False)

    @abstractmethod
    def challenges(self, standing: Standing) -> tuple[Challenge, ...]: ...

    def at(self, challenge: int, estimate: float | None = None) -> Self:
        return evolve(self, challenge=challenge, estimate=estimate)

    def chosen_opponent(self, standing: Standing) -> Opponent:
        return self.challenges(standing)[self.challenge].opponent

    def setup(self, standing: Standing) -> DuelSetup:
        return setup_against(standing, self.chosen_opponent(standing))

    def note_result(self, standing: AnyStanding, tally: Tally) -> AnyStanding:
        if self.estimate is None:
            return standing
        result = EstimatedDuel(self.challenge, self.estimate, tally.won)
        return evolve(standing, track_record=with_result(standing.track_record, result))


def setup_against(standing: Standing, opponent: Opponent) -> DuelSetup:
    seats = own_seat(standing, opponent.life), opponent.seat()
    return DuelSetup(seats, MAGE if opponent.starts else PLAYER, opponent.even)
