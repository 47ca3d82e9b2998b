"""Keeps each finished duel as a replay and in the scorebook."""

from datetime import datetime
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from cardsapp.models.heroes import career_cast, with_cast
from cardsapp.models.profile import ProfileModel
from cardsapp.scorebook.problems import ScorebookError
from cardsapp.storage.profiles.replays import REPLAY_FOLDER, ReplayFacts, replay_name, with_facts
from cardsapp.storage.records import write_record
from cardsapp.system.background import Background
from engine.career.dueling import mark_filed
from engine.career.profile import CareerDuel, Profile
from engine.duel.record import Record, replay
from engine.modes.encounter import PLAYER
from engine.progress.decks import main_elements

_PATIENCE_SECONDS = 5


class DuelFiler(QObject):
    """Files in the background whenever the profile holds a duel that it has not tried yet.

    Each step can be repeated without effect, so a crash before the profile notes it doubles nothing.
    """

    failed = Signal()

    def __init__(self, profile: ProfileModel) -> None:
        super().__init__()
        self._profile = profile
        self._background = Background((OSError, ScorebookError), patience_seconds=0)
        self._failed_on: tuple[CareerDuel, ...] = ()
        self.is_busy = False
        profile.changed.connect(self._file_if_new)

    def retry(self) -> None:
        self._file_next(quietly=True)

    def close(self) -> None:
        self._profile.changed.disconnect(self._file_if_new)
        self._background.finish(_PATIENCE_SECONDS)
        self._background.cancel()

    def _file_if_new(self) -> None:
        if self._profile.current.unfiled_duels != self._failed_on:
            self._file_next(quietly=False)

    def _file_next(self, quietly: bool) -> None:
        model = self._profile
        waiting = model.current.unfiled_duels
        if self.is_busy or model.in_use_elsewhere or not waiting:
            return
        duel, self.is_busy = waiting[0], True
        shown = with_cast(duel.record, career_cast(model.current, duel.encounter))
        self._background.run(
            partial(_file, model.folder, model.current, duel, shown),
            partial(self._note_filed, model.id, duel),
            partial(self._note_failure, waiting, quietly),
        )

    def _note_filed(self, profile_id: str, duel: CareerDuel, _: None) -> None:
        self.is_busy = False
        if self._profile.id == profile_id:
            self._profile.update(mark_filed(self._profile.current, duel))
        else:
            self._file_if_new()

    def _note_failure(self, waiting: tuple[CareerDuel, ...], quietly: bool, _: Exception) -> None:
        self.is_busy, self._failed_on = False, waiting
        if not quietly:
            self.failed.emit()


def _file(folder: Path, profile: Profile, duel: CareerDuel, shown: Record) -> None:
    # Imported here, because the start does not need the scorebook.
    from cardsapp.scorebook.store.duels import record_duel
    from engine.scoring.duels import FinishedDuel

    name, now, player = replay_name(duel), datetime.now(), duel.record.start.players[PLAYER]
    write_record(
        folder / REPLAY_FOLDER / name, with_facts(shown, ReplayFacts(duel.encounter, duel.deck_name, now))
    )
    finished = FinishedDuel(
        id=f"{folder.name}-{name.removesuffix('.json')}",
        finished=now,
        player=profile.name,
        opponent=duel.encounter.mage.name,
        won=replay(duel.record).duel.winner == PLAYER,
        mode=duel.encounter.mode,
        deck=duel.deck_name,
        element="+".join(main_elements(player.deck + player.hand)),
        opposing_element=duel.encounter.mage.element,
        replay=name,
    )
    record_duel(folder, finished)
