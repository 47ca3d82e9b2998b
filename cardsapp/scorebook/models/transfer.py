"""Importing and exporting files, off the interface thread."""

from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path
from threading import Event

from PySide6.QtCore import QObject, Signal

from cardsapp.scorebook.exchange.batch import bring_in
from cardsapp.scorebook.exchange.files import EXPORTERS, read_files, write_export
from cardsapp.scorebook.import_summary import ImportSummary
from cardsapp.scorebook.problems import Problem, ScorebookError
from cardsapp.scorebook.store.book import Scorebook
from cardsapp.system.background import Background

Failed = Callable[[ScorebookError], object]


class Transfer(QObject):
    imported = Signal()
    progressed = Signal(int)
    """An import's progress in percent."""

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._folder = folder
        self._background = Background(ScorebookError)
        self._import_cancelled = Event()

    def close(self) -> None:
        self.cancel_import()
        self._background.cancel()

    def import_files(
        self, paths: Sequence[Path], done: Callable[[ImportSummary], object], failed: Failed
    ) -> None:
        reported = -1
        cancelled = self._import_cancelled = Event()

        def report(share: float) -> None:
            nonlocal reported
            if cancelled.is_set():
                raise ScorebookError(Problem.CANCELLED)
            if (percent := int(100 * share)) != reported:
                reported = percent
                self.progressed.emit(percent)

        def work() -> ImportSummary:
            batches = read_files(paths)
            with closing(Scorebook(self._folder)) as book:
                return bring_in(book, batches, report)

        def finish(summary: ImportSummary) -> None:
            done(summary)
            self.imported.emit()

        self._background.run(work, finish, failed)

    def cancel_import(self) -> None:
        self._import_cancelled.set()

    def export(self, form: str, path: Path, done: Callable[[None], object], failed: Failed) -> None:
        def work() -> None:
            # Spreadsheets need the byte-order mark to read a CSV as UTF-8.
            with closing(Scorebook(self._folder)) as book:
                write_export(path, EXPORTERS[form](book).encode("utf-8-sig" if form == "csv" else "utf-8"))

        self._background.run(work, done, failed)
