"""Reading the files to import. A file's kind is told by its content, never by its name."""

from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

from attrs import evolve, frozen

from cardsapp.scorebook.exchange import bgg, bgstats, csv_table, own_json, workbook
from cardsapp.scorebook.exchange.batch import Batch
from cardsapp.scorebook.exchange.csv_export import is_untouched
from cardsapp.scorebook.exchange.own_table import is_own_table, read_own_table
from cardsapp.scorebook.exchange.sheets.spreadsheet import Spreadsheet, spreadsheet_of
from cardsapp.scorebook.exchange.table import Table
from cardsapp.scorebook.import_summary import Notice, NoticeKind, QuotedText
from cardsapp.scorebook.problems import Problem, ScorebookError, about
from cardsapp.scorebook.store.book import Scorebook
from cardsapp.storage.decoding import decode, read_bytes
from cardsapp.storage.documents import parse_json

MAX_BYTES = 100 * 10**6

Source = Batch | Spreadsheet
"""A person's own spreadsheet becomes a batch once it is settled how to read it."""


@frozen(slots=False)
class _File:
    path: Path
    content: bytes

    @cached_property
    def text(self) -> str:
        return decode(self.content)

    @cached_property
    def start(self) -> str:
        return self.text.lstrip()[:1]

    @cached_property
    def document(self) -> dict[str, Any]:
        """The file's JSON object, or an empty one if it holds none."""
        document = parse_json(self.text, raw_line_breaks=True) if self.start in "{[" else {}
        return document if isinstance(document, dict) else {}


def _read_workbook(file: _File) -> Source:
    return _from_tables(file.path, *workbook.read_tables(file.content))


def _read_csv(file: _File) -> Source:
    return _from_tables(file.path, [csv_table.read_table(file.text)], [], is_untouched(file.text))


def _from_tables(path: Path, tables: list[Table], others: list[str], untouched: bool = False) -> Source:
    own = next(filter(is_own_table, tables), None)
    if own is None:
        return spreadsheet_of(path, tables, others)
    batch = read_own_table(own, untouched=untouched)
    if others := [*others, *(table.name for table in tables if table is not own)]:
        batch.notices.append(Notice(NoticeKind.SHEETS_LEFT_OUT, tuple(map(QuotedText, others))))
    return batch


# How to recognise each format, and how to read it. The first that fits holds.
_READERS: tuple[tuple[Callable[[_File], bool], Callable[[_File], Source]], ...] = (
    (lambda file: workbook.is_workbook(file.content), _read_workbook),
    (lambda file: file.start == "<", lambda file: bgg.read_plays(file.text)),
    (lambda file: own_json.is_export(file.document), lambda file: own_json.read_export(file.document)),
    (lambda file: bgstats.is_backup(file.document), lambda file: bgstats.read_backup(file.document)),
    (lambda file: file.start not in "{[", _read_csv),
)


def read_files(paths: Sequence[Path]) -> list[Source]:
    return [_read(path) for path in paths]


def batches_of(sources: Sequence[Source], book: Scorebook) -> list[Batch]:
    return [source if isinstance(source, Batch) else source.batch(book) for source in sources]


def _read(path: Path) -> Source:
    with about(path, MAX_BYTES):
        file = _File(path, read_bytes(path, MAX_BYTES))
        read = next((read for recognises, read in _READERS if recognises(file)), None)
        if read is None:
            raise ScorebookError(Problem.OTHER_KIND)
        source = read(file)
    if isinstance(source, Spreadsheet):
        return source
    notices = [evolve(notice, source=path.name) for notice in source.notices]
    return evolve(source, notices=notices, file_name=path.name)
