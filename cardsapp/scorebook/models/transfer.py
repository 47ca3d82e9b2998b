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
from cardsapp.scorebook.problems import Problem, ScorebookError
from cardsapp.scorebook.store.book import Scorebook
from cardsapp.scorebook.store.imports import last_import, undo_last_import
from cardsapp.system.background import Background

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
        self._background = Background(ScorebookError)
        self._import_cancelled = Event()

    def close(self) -> None:
        self.cancel_import()
        self._background.cancel()

    def with_book(
        self, work: Callable[[Scorebook], _Value], done: Callable[[_Value], object], failed: Failed
    ) -> None:
        def opened() -> _Value:
            with closing(Scorebook(self._folder)) as book:
                return work(book)

        self._background.run(opened, done, failed)

    def import_files(
        self,
        paths: Sequence[Path],
        done: Callable[[ImportSummary], object],
        needs_preview: Callable[[], object],
        failed: Failed,
    ) -> None:
        """Nothing is imported if a file is a spreadsheet of the user's own."""
        cancelled = self._import_cancelled = Event()

        def go_on(sources: list[Source]) -> None:
            if cancelled.is_set():
                failed(ScorebookError(Problem.CANCELLED))
            elif any(isinstance(source, Spreadsheet) for source in sources):
                needs_preview()
            else:
                self.import_sources(sources, done, failed)

        self._background.run(lambda: read_files(paths), go_on, failed)

    def import_sources(
        self, sources: Sequence[Source], done: Callable[[ImportSummary], object], failed: Failed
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

        self.with_book(
            lambda book: bring_in(book, batches_of(sources, book), report), self._announcing(done), failed
        )

    def cancel_import(self) -> None:
        self._import_cancelled.set()

    def undo_import(self, done: Callable[[UndoSummary | None], object], failed: Failed) -> None:
        self.with_book(undo_last_import, self._announcing(done), failed)

    def last_import(self, done: Callable[[PastImport | None], object]) -> None:
        self.with_book(last_import, done, lambda _: done(None))

    def export(self, form: str, path: Path, done: Callable[[None], object], failed: Failed) -> None:
        system = QLocale.system()
        style = csv_style(QLocale() if system.language() is QLocale.Language.C else system)
        self.with_book(lambda book: export_to_file(book, form, style, path), done, failed)

    def _announcing(self, done: Callable[[_Value], object]) -> Callable[[_Value], None]:
        def finish(value: _Value) -> None:
            done(value)
            self.imported.emit()

        return finish
