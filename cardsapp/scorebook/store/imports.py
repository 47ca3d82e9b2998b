"""What each of the last imports changed, so that it can be undone as a whole."""

import json
from datetime import datetime
from typing import Any

from attrs import frozen

from cardsapp.scorebook.import_summary import PastImport, UndoSummary
from cardsapp.scorebook.problems import ScorebookError
from cardsapp.scorebook.store.book import Scorebook, StoredPlay
from cardsapp.scorebook.store.codec import compact, structure, unstructure

KEPT_IMPORTS = 10

# The tables beside the plays that an import adds to or alters, and how many columns make each one's key.
_KEY_LENGTHS = {"names": 2, "aliases": 2, "deleted": 1, "draft": 1, "sheet_layouts": 1}
_IN_USE = """SELECT 1 FROM plays WHERE ?1 = 'game' AND game = ?2
    UNION ALL SELECT 1 FROM seats WHERE ?1 = 'player' AND player = ?2 LIMIT 1"""


@frozen
class _PlayChange:
    id: str
    before: StoredPlay | None
    revision_after: str | None
    """None if the import removed the play."""


@frozen
class _RowChange:
    table: str
    before: list[Any] | None
    after: list[Any]


@frozen
class _Changes:
    plays: list[_PlayChange]
    rows: list[_RowChange]


class ImportRecorder:
    """Made at the start of an import's transaction, and finished inside it."""

    def __init__(self, book: Scorebook) -> None:
        self._book = book
        self._rows_before = self._rows()
        self._plays: list[_PlayChange] = []

    def note(self, play_id: str, before: StoredPlay | None, after: StoredPlay | None) -> None:
        self._plays.append(_PlayChange(play_id, before, after.revision if after else None))

    def finish(self, files: list[str]) -> None:
        rows = [
            _RowChange(key[0], self._rows_before.get(key), row)
            for key, row in self._rows().items()
            if self._rows_before.get(key) != row
        ]
        run = self._book.database.run
        values = [
            datetime.now().isoformat(),
            compact(files),
            compact(unstructure(_Changes(self._plays, rows))),
        ]
        run("INSERT INTO imports (moment, files, changes) VALUES (?, ?, ?)", values)
        run("DELETE FROM imports WHERE number <= last_insert_rowid() - ?", [KEPT_IMPORTS])

    def _rows(self) -> dict[tuple[Any, ...], list[Any]]:
        return {
            (table, *row[:length]): list(row)
            for table, length in _KEY_LENGTHS.items()
            for row in self._book.database.run(f"SELECT * FROM {table}")
        }


def last_import(book: Scorebook) -> PastImport | None:
    for moment, files in book.database.run("SELECT moment, files FROM imports ORDER BY number DESC LIMIT 1"):
        try:
            return PastImport(datetime.fromisoformat(moment), structure(json.loads(files), list[str]))
        except (ScorebookError, TypeError, ValueError) as error:
            raise book.database.damaged() from error
    return None


def undo_last_import(book: Scorebook) -> UndoSummary | None:
    """What the user has edited, deleted or renamed since stays so. None if there is nothing to undo."""
    with book.database.transaction():
        rows = book.database.run("SELECT number, changes FROM imports ORDER BY number DESC LIMIT 1")
        if not rows:
            return None
        number, text = rows[0]
        try:
            changes = structure(json.loads(text), _Changes)
        except (ScorebookError, TypeError, ValueError) as error:
            raise book.database.damaged() from error
        summary = _undo_plays(book, changes.plays)
        for change in changes.rows:
            _undo_row(book, change)
        book.database.run("DELETE FROM imports WHERE number = ?", [number])
    return summary


def _undo_plays(book: Scorebook, changes: list[_PlayChange]) -> UndoSummary:
    rows = book.database.run("SELECT id, edited, revision FROM plays")
    edits = {play_id: revision if edited else None for play_id, edited, revision in rows}
    removed = restored = kept = 0
    for change in changes:
        if change.id not in edits and change.revision_after is not None:
            continue  # deleted since
        if edits.get(change.id) not in (None, change.revision_after):
            kept += 1
        elif change.before:
            book.put_with_names(change.before)
            restored += 1
        else:
            book.remove(change.id)
            removed += 1
    return UndoSummary(removed, restored, kept)


def _undo_row(book: Scorebook, change: _RowChange) -> None:
    """Only a row that is still as the import left it. A name stays while a play has it."""
    run, table, after = book.database.run, change.table, change.after
    if table not in _KEY_LENGTHS:
        raise book.database.damaged()
    columns = ", ".join(book.database.column("SELECT name FROM pragma_table_info(?)", [table]))
    equal = f"({columns}) = ({', '.join('?' * len(after))})"
    if change.before:
        run(f"UPDATE {table} SET {equal} WHERE {equal}", [*change.before, *after])
    elif not (table == "names" and run(_IN_USE, after[:2])):
        run(f"DELETE FROM {table} WHERE {equal}", after)
        if table == "names":
            run("DELETE FROM aliases WHERE kind = ? AND id = ?", after[:2])
