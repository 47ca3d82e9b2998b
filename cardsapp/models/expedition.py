"""The duel of the profile's expedition on the board."""

from cardsapp.models.heroes import Cast, career_cast
from cardsapp.models.match import Match
from cardsapp.models.profile import ProfileModel
from engine.career.expeditions import finish_run_duel, run_duel, save_run_duel
from engine.career.profile import Profile
from engine.modes.expedition.encounter import current_run


class ExpeditionMatch(Match):
    """Takes the duel up where it was left. The mage's chances follow from the run's seed too."""

    def __init__(self, profile: ProfileModel) -> None:
        self._profile, self._profile_id = profile, profile.id
        self._duel = duel = run_duel(profile.current)
        seed = current_run(profile.current).random("mage").getrandbits(31)
        super().__init__(duel.record, duel.played_by, seed, list(duel.turn_seconds), is_saved=True)

    @property
    def cast(self) -> Cast:
        return career_cast(self._profile.current, self._duel.encounter)

    def save(self) -> None:
        if saved := self._saved():
            self._profile.update(saved)

    def finish(self) -> None:
        if saved := self._saved():
            self._profile.update(finish_run_duel(saved))
            self.awarded = self._profile.current.achievements[len(saved.achievements) :]

    def _saved(self) -> Profile | None:
        """None once the profile has another duel than this."""
        duel = self._profile.current.expedition_duel
        if self._profile.id != self._profile_id or duel is None or duel.number != self._duel.number:
            return None
        return save_run_duel(self._profile.current, self.record, self.turn_seconds)
