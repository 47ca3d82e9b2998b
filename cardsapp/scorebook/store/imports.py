"""What each of the last imports changed, so that it can be undone as a whole."""

from datetime import datetime
from typing import Any

from attrs import frozen

from cardsapp.scorebook.import_summary import PastImport, UndoSummary
from cardsapp.scorebook.problems import Problem, ScorebookError
from cardsapp.scorebook.store.book import Scorebook, StoredPlay
from cardsapp.scorebook.store.codec import compact, unstructure
from cardsapp.scorebook.store.play_rows import decoded
from engine.scoring.names import NameKind

KEPT_IMPORTS = 10

# The tables beside the plays that an import adds to or alters, and how many columns make each one's key.
_KEY_LENGTHS = {"names": 2, "aliases": 2, "deleted": 1, "draft": 1, "seasons": 1, "sheet_layouts": 1}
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
    after: list[Any] | None


@frozen
class _Changes:
    plays: list[_PlayChange]
    rows: list[_RowChange]


class ImportRecorder:
    """A recorder is made at the start of an import's transaction, and finished inside it."""

    def __init__(self, book: Scorebook) -> None:
        self._book = book
        self._rows_before = self._rows()
        self._plays: list[_PlayChange] = []

    def note(self, play_id: str, before: StoredPlay | None, after: StoredPlay | None) -> None:
        self._plays.append(_PlayChange(play_id, before, after.revision if after else None))

    def renames(self) -> dict[tuple[NameKind, str], tuple[str, str]]:
        """The old and the new name of each game and player that the import has renamed so far, by id."""
        return {
            (NameKind(kind), key): (before[2], name)
            for kind, key, name in self._book.database.run("SELECT kind, id, name FROM names")
            if (before := self._rows_before.get(("names", kind, key))) and before[2] != name
        }

    def finish(self, files: list[str]) -> PastImport | None:
        """An import that changed nothing but how a sheet is read leaves nothing to undo."""
        before, after = self._rows_before, self._rows()
        rows = [
            _RowChange(key[0], before.get(key), after.get(key))
            for key in before | after
            if before.get(key) != after.get(key)
        ]
        if not self._plays and all(row.table == "sheet_layouts" for row in rows):
            return None
        run = self._book.database.run
        values = [
            datetime.now().isoformat(),
            compact(files),
            compact(unstructure(_Changes(self._plays, rows))),
        ]
        run("INSERT INTO imports (moment, files, changes) VALUES (?, ?, ?)", values)
        run("DELETE FROM imports WHERE number <= last_insert_rowid() - ?", [KEPT_IMPORTS])
        return last_import(self._book)

    def _rows(self) -> dict[tuple[Any, ...], list[Any]]:
        return {
            (table, *row[:length]): list(row)
            for table, length in _KEY_LENGTHS.items()
            for row in self._book.database.run(f"SELECT * FROM {table}")
        }


def last_import(book: Scorebook) -> PastImport | None:
    sql = "SELECT number, moment, files FROM imports ORDER BY number DESC LIMIT 1"
    for number, moment, files in book.database.run(sql):
        try:
            return PastImport(
                number, datetime.fromisoformat(moment), decoded(book.database, files, list[str])
            )
        except (TypeError, ValueError) as error:
            raise book.database.damaged() from error
    return None


def undo_import(book: Scorebook, past: PastImport) -> UndoSummary:
    """Takes back an import that is still the last. What was edited, deleted or renamed since stays so."""
    with book.database.transaction():
        if last_import(book) != past:
            raise ScorebookError(Problem.NOT_LAST_IMPORT)
        (text,) = book.database.column("SELECT changes FROM imports WHERE number = ?", [past.number])
        changes = decoded(book.database, text, _Changes)
        summary = _undo_plays(book, changes.plays)
        for change in changes.rows:
            _undo_row(book, change)
        book.database.run("DELETE FROM imports WHERE number = ?", [past.number])
    return summary


def _undo_plays(book: Scorebook, changes: list[_PlayChange]) -> UndoSummary:
    rows = book.database.run("SELECT id, edited, revision FROM plays")
    edits = {play_id: revision if edited else None for play_id, edited, revision in rows}
    removed = restored = kept = 0
    for change in changes:
        if change.revision_after is None or change.id not in edits:
            continue  # a twin that gave way, or deleted since
        if edits[change.id] not in (None, change.revision_after):
            kept += 1
        elif change.before:
            book.put_with_names(change.before)
            restored += 1
        else:
            book.remove(change.id)
            removed += 1
    return UndoSummary(removed, restored + _restore_twins(book, changes), kept)


def _restore_twins(book: Scorebook, changes: list[_PlayChange]) -> int:
    """Brings back twins that gave way, unless the play that took their place has stayed or was deleted."""
    settled = {key for play_id, others in book.other_ids().items() for key in (play_id, *others)}
    settled.update(book.deleted_ids())
    twins = [
        change.before
        for change in changes
        if change.before and change.revision_after is None and change.id not in settled
    ]
    for twin in twins:
        book.put_with_names(twin)
    return len(twins)


def _undo_row(book: Scorebook, change: _RowChange) -> None:
    """Reverts a row that is still as the import left it. A name stays while a play has it."""
    run, table, before, after = book.database.run, change.table, change.before, change.after
    if table not in _KEY_LENGTHS:
        raise book.database.damaged()
    columns = book.database.column("SELECT name FROM pragma_table_info(?)", [table])
    marks = ", ".join("?" * len(columns))
    equal = f"({', '.join(columns)}) = ({marks})"
    if before and after and table == "names":
        _undo_rename(book, before, after)
    elif before and after:
        run(f"UPDATE {table} SET {equal} WHERE {equal}", [*before, *after])
    elif before and not (table == "deleted" and book.stored(before[0])):
        run(f"INSERT OR IGNORE INTO {table} VALUES ({marks})", before)
    elif after and table != "names":
        run(f"DELETE FROM {table} WHERE {equal}", after)
    elif after and not run(_IN_USE, after[:2]) and run(f"SELECT 1 FROM names WHERE {equal}", after):
        run("DELETE FROM names WHERE kind = ? AND id = ?", after[:2])
        run("DELETE FROM aliases WHERE kind = ? AND id = ?", after[:2])


def _undo_rename(book: Scorebook, before: list[Any], after: list[Any]) -> None:
    """Takes back a rename while the name is the import's, also if a merge has pinned it since."""
    kind, key, name, folded, _, pinned, revision = before
    book.database.run(
        "UPDATE names SET name = ?, folded = ?, revision = ?, pinned = pinned AND ?"
        " WHERE kind = ? AND id = ? AND name = ?",
        [name, folded, revision, pinned or not after[5], kind, key, after[2]],
    )
