"""The profile's duel on the board: saved after each command, paid once, then filed."""

from datetime import datetime

from cardsapp.models.faces import avatar, mage_portrait
from cardsapp.models.heroes import Cast, Hero, with_cast
from cardsapp.models.match import Match
from cardsapp.models.profile import ProfileModel
from cardsapp.scorebook.problems import ScorebookError
from cardsapp.scorebook.store.duels import record_duel
from cardsapp.storage.profiles.replays import REPLAY_FOLDER, replay_name
from cardsapp.storage.records import write_record
from cardsapp.system.language import translate
from cardsapp.texts.progress import encounter_text, mage_name
from engine.career.dueling import finish_duel, mark_filed, running_duel, save_duel
from engine.career.profile import CareerDuel, Profile
from engine.duel.record import replay
from engine.modes.encounter import PLAYER, Encounter
from engine.progress.decks import main_elements
from engine.scoring.duels import FinishedDuel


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
        return _cast(self._profile.current, self._duel.encounter)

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
            file_duels(self._profile)

    def _is_running(self) -> bool:
        duel = self._profile.current.duel
        return self._profile.id == self._profile_id and duel is not None and duel.number == self._duel.number


def file_duels(profile: ProfileModel) -> bool:
    """Keeps each paid duel as a replay and in the scorebook. False if some must wait for another try.

    Both steps can be repeated without effect, so a crash before the profile notes them doubles nothing.
    """
    if profile.in_use_elsewhere:
        return False
    for duel in profile.current.unfiled_duels:
        record = with_cast(duel.record, _cast(profile.current, duel.encounter))
        try:
            write_record(profile.folder / REPLAY_FOLDER / replay_name(duel), record)
            record_duel(profile.folder, _for_scorebook(profile, duel))
        except (OSError, ScorebookError):
            return False
        profile.update(mark_filed(profile.current, duel))
    return True


def _cast(profile: Profile, encounter: Encounter) -> Cast:
    level = translate("Profile", "Level {level}").format(level=profile.level)
    player = Hero(profile.name, level, avatar(profile.avatar))
    mage = Hero(mage_name(encounter.mage), encounter_text(encounter), mage_portrait(encounter.mage))
    return Cast((player, mage), encounter.mage.element)


def _for_scorebook(profile: ProfileModel, duel: CareerDuel) -> FinishedDuel:
    name, player = replay_name(duel), duel.record.start.players[PLAYER]
    return FinishedDuel(
        id=f"{profile.id}-{name.removesuffix('.json')}",
        finished=datetime.now(),
        player=profile.current.name,
        opponent=duel.encounter.mage.name,
        won=replay(duel.record).duel.winner == PLAYER,
        mode=duel.encounter.mode,
        deck=duel.deck_name,
        element="+".join(main_elements(player.deck + player.hand)),
        opposing_element=duel.encounter.mage.element,
        replay=name,
    )
