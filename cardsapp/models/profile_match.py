"""A profile's duel on the board, in any mode: saved after each command, and settled once."""

from cardsapp.models.heroes import Cast, duel_cast
from cardsapp.models.match import Match
from cardsapp.models.profile import ProfileModel
from engine.career.dueling import finish_duel, running_duel, save_duel
from engine.career.profile import Profile
from engine.duel.record import replay
from engine.modes.encounter import MAIN_SLOT


class ProfileMatch(Match):
    """Takes up the open profile's duel in that slot where it was left."""

    def __init__(self, profile: ProfileModel, slot: str = MAIN_SLOT) -> None:
        self._profile, self._profile_id, self._slot = profile, profile.id, slot
        self._duel = duel = running_duel(profile.current, slot)
        super().__init__(
            duel.record,
            duel.played_by,
            duel.encounter.random(profile.current, "mage", duel.number).getrandbits(31),
            list(duel.turn_seconds),
            rewards_quick_turns=duel.encounter.pays_coins,
            is_saved=True,
        )

    @property
    def cast(self) -> Cast:
        return duel_cast(self._duel.encounter, self._profile.current)

    def save(self) -> None:
        if saved := self._saved():
            self._profile.update(saved)

    def finish(self) -> None:
        """Settles the duel, or gives it up if it is undecided. Of two people, the winner then looks on."""
        if self._duel.ai is None:
            self.seat = replay(self.record).duel.winner or 0
        if saved := self._saved():
            settled, settlement = finish_duel(saved, self._slot)
            if self._duel.encounter.pays_coins:
                self.outcome = settlement
            else:
                self.awarded = settlement.achievements
            self._profile.update(settled)

    def _saved(self) -> Profile | None:
        """The profile with the duel as it stands, or None once it has another duel in the slot."""
        duel, own = self._profile.current.running_duels.get(self._slot), self._duel
        if self._profile.id != self._profile_id or duel is None:
            return None
        if (duel.number, duel.encounter) != (own.number, own.encounter):
            return None
        return save_duel(self._profile.current, self.record, self.turn_seconds, self._slot)
