"""The profile's duel on the board: saved after each command, and paid once."""

from cardsapp.models.heroes import Cast, career_cast
from cardsapp.models.match import Match
from cardsapp.models.profile import ProfileModel
from engine.career.dueling import finish_duel, running_duel, save_duel


class CareerMatch(Match):
    """Takes up the open profile's duel where it was left."""

    def __init__(self, profile: ProfileModel) -> None:
        self._profile = profile
        self._profile_id = profile.id
        self._duel = running_duel(profile.current)
        super().__init__(
            self._duel.record,
            self._duel.played_by,
            profile.current.random("mage", self._duel.number).getrandbits(31),
            list(self._duel.turn_seconds),
            rewards_quick_turns=True,
            is_saved=True,
        )

    @property
    def cast(self) -> Cast:
        return career_cast(self._profile.current, self._duel.encounter)

    def save(self) -> None:
        if self._is_running():
            self._profile.update(save_duel(self._profile.current, self.record, self.turn_seconds))

    def finish(self) -> None:
        """Also serves to give up a duel that is not decided."""
        if self._is_running():
            settled, self.outcome = finish_duel(
                save_duel(self._profile.current, self.record, self.turn_seconds)
            )
            self._profile.update(settled)

    def _is_running(self) -> bool:
        duel = self._profile.current.duel
        return self._profile.id == self._profile_id and duel is not None and duel.number == self._duel.number
