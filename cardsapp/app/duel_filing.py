"""Keeps each finished duel as a replay and in the scorebook."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from cardsapp.app.duel_entries import file_duel
from cardsapp.models.profile import ProfileModel
from cardsapp.scorebook.problems import ScorebookError
from cardsapp.system.workers.thread import ThreadWorker
from engine.career.dueling import mark_filed
from engine.career.profile import ProfileDuel

_PATIENCE_SECONDS = 5


class DuelFiler(QObject):
    """Files in the background whenever the profile holds a duel that it has not tried yet.

    Each step can be repeated without effect, so a crash before the profile notes it doubles nothing.
    """

    failed = Signal()

    def __init__(self, profile: ProfileModel) -> None:
        super().__init__()
        self._profile = profile
        self._worker = ThreadWorker[OSError | ScorebookError](self, (OSError, ScorebookError))
        self._failed_on: tuple[ProfileDuel, ...] = ()
        self.is_busy = False
        profile.changed.connect(self._file_if_new)

    def retry(self) -> None:
        self._file_next(quietly=True)

    def close(self) -> None:
        self._profile.changed.disconnect(self._file_if_new)
        self._worker.wait(_PATIENCE_SECONDS)
        self._worker.cancel()

    def _file_if_new(self) -> None:
        if self._profile.current.unfiled_duels != self._failed_on:
            self._file_next(quietly=False)

    def _file_next(self, quietly: bool) -> None:
        model = self._profile
        waiting = model.current.unfiled_duels
        if self.is_busy or model.in_use_elsewhere or not waiting:
            return
        duel, self.is_busy = waiting[0], True
        self._worker.run(
            partial(file_duel, model.folder, model.current, duel),
            partial(self._note_filed, model.id, duel),
            partial(self._note_failure, waiting, quietly),
        )

    def _note_filed(self, profile_id: str, duel: ProfileDuel, _: None) -> None:
        self.is_busy = False
        if self._profile.id == profile_id:
            self._profile.update(mark_filed(self._profile.current, duel))
        else:
            self._file_if_new()

    def _note_failure(self, waiting: tuple[ProfileDuel, ...], quietly: bool, _: Exception) -> None:
        self.is_busy, self._failed_on = False, waiting
        if not quietly:
            self.failed.emit()
