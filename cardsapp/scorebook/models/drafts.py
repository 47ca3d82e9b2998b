"""Unfinished plays that are not on the disk yet. They outlive the screen, and are tried until they are."""

from contextlib import closing, suppress
from pathlib import Path

from PySide6.QtCore import QTimer

from cardsapp.scorebook.problems import ScorebookError
from cardsapp.scorebook.store.book import Scorebook
from engine.scoring.play import Play

_RETRY_MS = 1000


class UnsavedDrafts(dict[Path, Play | None]):
    """The drafts by their profiles' folders. None stands for one that is still to be removed."""

    _will_retry = False

    def write(self, folder: Path) -> None:
        """Writes a draft without waiting for a lock. Raises ScorebookError, and then tries again later."""
        if folder in self and folder.is_dir():  # else the profile was deleted
            try:
                with closing(Scorebook(folder, keeps_copies=False)) as book:
                    book.database.write_patience_ms = 0
                    book.keep_draft(self[folder])
            except ScorebookError:
                self._retry_later()
                raise
        self.pop(folder, None)

    def write_all(self) -> None:
        for folder in list(self):
            with suppress(ScorebookError):
                self.write(folder)

    def _retry_later(self) -> None:
        if not self._will_retry:
            self._will_retry = True
            QTimer.singleShot(_RETRY_MS, self._retry)

    def _retry(self) -> None:
        self._will_retry = False
        self.write_all()


unsaved_drafts = UnsavedDrafts()
