"""Importing and exporting files, off the interface thread."""

from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path
from threading import Event
from typing import TypeVar

from PySide6.QtCore import QLocale, QObject, Signal

from cardsapp.scorebook.exchange.csv_export import COMMAS, SEMICOLONS, CsvStyle
from cardsapp.scorebook.exchange.exporting import export_to_file
from cardsapp.scorebook.exchange.files import Source, batches_of, read_files
from cardsapp.scorebook.exchange.importing import bring_in
from cardsapp.scorebook.exchange.sheets.spreadsheet import Spreadsheet
from cardsapp.scorebook.import_summary import ImportSummary, PastImport, UndoSummary
from cardsapp.scorebook.models.reader import QUICK_SECONDS
from cardsapp.scorebook.problems import Problem, ScorebookError
from cardsapp.scorebook.store.book import Scorebook
from cardsapp.scorebook.store.imports import last_import, undo_import
from cardsapp.system.workers.messages import Report
from cardsapp.system.workers.thread import ThreadWorker

Failed = Callable[[ScorebookError], object]
_Value = TypeVar("_Value")


def csv_style(locale: QLocale) -> CsvStyle:
    """What a spreadsheet expects there. Qt does not know the list separator."""
    if locale.decimalPoint() == ",":
        return SEMICOLONS
    swiss = locale.territory() in (QLocale.Country.Switzerland, QLocale.Country.Liechtenstein)
    return CsvStyle(";", ".") if swiss else COMMAS


class Transfer(QObject):
    imported = Signal()
    """An import was made or undone."""
    progressed = Signal(int)
    """An import's progress in percent."""

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._folder = folder
        self._worker = ThreadWorker(self, ScorebookError)
        self._last_sources: Sequence[Source] = ()
        self._import_cancelled = Event()

    def close(self) -> None:
        self.cancel_import()
        self._worker.cancel()

    def with_book(
        self, work: Callable[[Scorebook], _Value], done: Callable[[_Value], object], failed: Failed
    ) -> None:
        self._run(lambda book, _: work(book), done, failed)

    def import_files(
        self,
        paths: Sequence[Path],
        done: Callable[[ImportSummary], object],
        needs_preview: Callable[[tuple[Source, ...]], object],
        failed: Failed,
    ) -> None:
        """Imports the files. Nothing is imported if a file is a spreadsheet of the user's own."""
        cancelled = self._import_cancelled = Event()

        def go_on(sources: list[Source]) -> None:
            if cancelled.is_set():
                failed(ScorebookError(Problem.CANCELLED))
            elif any(isinstance(source, Spreadsheet) for source in sources):
                needs_preview(tuple(sources))
            else:
                self.import_sources(sources, done, failed)

        self._worker.run(lambda: read_files(paths), go_on, failed)
        self._worker.wait(QUICK_SECONDS)

    def import_sources(
        self,
        sources: Sequence[Source],
        done: Callable[[ImportSummary], object],
        failed: Failed,
        *,
        with_deleted: bool = False,
    ) -> None:
        # Cancelling the worker would not say whether the import had been committed by then.
        cancelled = self._import_cancelled = Event()
        self._last_sources = sources

        def work(book: Scorebook, report: Report) -> ImportSummary:
            reported = -1

            def progress(share: float) -> None:
                nonlocal reported
                if cancelled.is_set():
                    raise ScorebookError(Problem.CANCELLED)
                if (percent := int(100 * share)) != reported:
                    report(reported := percent)

            return bring_in(book, batches_of(sources, book), progress, with_deleted=with_deleted)

        self._run(work, self._announcing(done), failed)

    def bring_back_deleted(self, done: Callable[[ImportSummary], object], failed: Failed) -> None:
        """Imports the last files again, now with the plays that were deleted here."""
        self.import_sources(self._last_sources, done, failed, with_deleted=True)

    def cancel_import(self) -> None:
        self._import_cancelled.set()

    def undo_import(self, past: PastImport, done: Callable[[UndoSummary], object], failed: Failed) -> None:
        self.with_book(lambda book: undo_import(book, past), self._announcing(done), failed)

    def last_import(self, done: Callable[[PastImport | None], object], failed: Failed) -> None:
        self.with_book(last_import, done, failed)

    def export(self, form: str, path: Path, done: Callable[[None], object], failed: Failed) -> None:
        system = QLocale.system()
        style = csv_style(QLocale() if system.language() is QLocale.Language.C else system)
        self.with_book(lambda book: export_to_file(book, form, style, path), done, failed)

    def _run(
        self, work: Callable[[Scorebook, Report], _Value], done: Callable[[_Value], object], failed: Failed
    ) -> None:
        folder = self._folder

        def opened(report: Report) -> _Value:
            with closing(Scorebook(folder)) as book:
                return work(book, report)

        self._worker.run_reporting(opened, self.progressed.emit, done, failed)
        self._worker.wait(QUICK_SECONDS)

    def _announcing(self, done: Callable[[_Value], object]) -> Callable[[_Value], None]:
        def finish(value: _Value) -> None:
            done(value)
            self.imported.emit()

        return finish
