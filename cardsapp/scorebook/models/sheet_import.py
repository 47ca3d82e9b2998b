"""Files about to be imported, whose hand-made sheets the user can look at and adjust."""

from collections.abc import Callable, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from attrs import evolve, field, frozen
from PySide6.QtCore import QObject, Signal

from cardsapp.scorebook.exchange.batch import Batch
from cardsapp.scorebook.exchange.files import Source, read_files
from cardsapp.scorebook.exchange.sheets.spreadsheet import Sheet, Spreadsheet
from cardsapp.scorebook.import_summary import ImportSummary, Notice
from cardsapp.scorebook.models.transfer import Failed, Transfer
from cardsapp.scorebook.problems import ScorebookError
from cardsapp.scorebook.sheet_layout import SINGLE_ROLES, ColumnRole, Layout
from cardsapp.scorebook.store.book import Scorebook
from engine.scoring.play import Play

_PLAYS_SHOWN = 50
_EXAMPLES = 4


class SheetColumn(NamedTuple):
    label: str
    examples: list[str]


@frozen
class Preview:
    first_plays: list[Play] = field(factory=list)
    count: int = 0
    notices: list[Notice] = field(factory=list)
    problem: ScorebookError | None = None


class SheetImport(QObject):
    """All that concerns "the sheet" is about the one being shown."""

    sheet_shown = Signal()
    previewed = Signal(Preview)

    def __init__(self, transfer: Transfer) -> None:
        super().__init__()
        self._transfer = transfer
        self._sources: list[Source] = []
        self._places: list[tuple[int, int]] = []
        self._shown = 0
        self._is_working = False

    def read(self, paths: Sequence[Path], failed: Failed) -> None:
        def work(book: Scorebook) -> list[Source]:
            return [
                each.as_remembered(book) if isinstance(each, Spreadsheet) else each
                for each in read_files(paths)
            ]

        def adopt(sources: list[Source]) -> None:
            self._sources = sources
            self._places = [
                (file, index)
                for file, source in enumerate(sources)
                if isinstance(source, Spreadsheet)
                for index in range(len(source.sheets))
            ]
            if self._places:
                included = (at for at in range(len(self._places)) if self._at(at)[1].layout.included)
                self.show(next(included, 0))

        self._transfer.with_book(work, adopt, failed)

    @property
    def shown(self) -> int:
        return self._shown

    @property
    def layout(self) -> Layout:
        return self._sheet.layout

    def names(self) -> list[str]:
        return [file.label(sheet) for file, sheet in map(self._at, range(len(self._places)))]

    def columns(self) -> list[SheetColumn]:
        table = self._sheet.table
        return [
            SheetColumn(
                table.label(at), list(islice(filter(None, (row.cells[at] for row in table.rows)), _EXAMPLES))
            )
            for at in range(len(table.headings))
        ]

    def show(self, index: int) -> None:
        self._shown = index
        self.sheet_shown.emit()
        self._preview()

    def set_role(self, column: int, role: ColumnRole) -> None:
        rivals = self.layout.columns(role) if role in SINGLE_ROLES else []
        self._replace(self._sheet.with_roles(dict.fromkeys(rivals, ColumnRole.IGNORED) | {column: role}))

    def set_layout(self, layout: Layout) -> None:
        if layout != self.layout:
            self._replace(self._sheet.with_layout(layout))

    def bring_in(self, done: Callable[[ImportSummary], object], failed: Failed) -> None:
        self._transfer.import_sources(list(self._sources), done, failed)

    @property
    def _sheet(self) -> Sheet:
        return self._at(self._shown)[1]

    def _at(self, place: int) -> tuple[Spreadsheet, Sheet]:
        file, index = self._places[place]
        source = self._sources[file]
        assert isinstance(source, Spreadsheet)
        return source, source.sheets[index]

    def _replace(self, sheet: Sheet) -> None:
        (file, index), source = self._places[self._shown], self._at(self._shown)[0]
        self._sources[file] = evolve(
            source, sheets=(*source.sheets[:index], sheet, *source.sheets[index + 1 :])
        )
        self._preview()

    def _preview(self) -> None:
        """One at a time. If the sheet changes meanwhile, the result is dropped for a new one."""
        if self._is_working:
            return
        source, sheet = self._at(self._shown)
        alone = Spreadsheet(source.path, (sheet.with_layout(evolve(sheet.layout, included=True)),), [])

        def finish(preview: Preview) -> None:
            self._is_working = False
            if sheet is self._sheet:
                self.previewed.emit(preview)
            else:
                self._preview()

        self._is_working = True
        self._transfer.with_book(
            lambda book: _preview_of(alone.batch(book)), finish, lambda error: finish(Preview(problem=error))
        )


def _preview_of(batch: Batch) -> Preview:
    notices = [evolve(notice, source="") for notice in batch.notices]
    return Preview([entry.play for entry in batch.entries[:_PLAYS_SHOWN]], len(batch.entries), notices)
