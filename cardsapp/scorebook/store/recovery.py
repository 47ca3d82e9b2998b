"""Rebuilding a damaged or missing scorebook: all that can still be read, with a copy for the gaps."""

import datetime
from contextlib import closing, suppress
from functools import partial
from itertools import count
from operator import ne
from pathlib import Path
from tempfile import TemporaryDirectory

from cardsapp.scorebook.problems import Problem, ScorebookError, os_problem
from cardsapp.scorebook.recovery_summary import BookPart, PlayLabel, Recovery
from cardsapp.scorebook.store import schema
from cardsapp.scorebook.store.book import Scorebook
from cardsapp.scorebook.store.copies import Copies, GoodCopy
from cardsapp.scorebook.store.database import Database, draft_of
from cardsapp.scorebook.store.migration import create_database, migrate
from cardsapp.scorebook.store.opening import FILE_NAME
from cardsapp.scorebook.store.salvage import Salvage, insert_rows, salvage
from cardsapp.system.renaming import rename
from engine.scoring.names import Named, NameKind

_UNKNOWN_NAME = "?"
_NAMES_IN_USE = "SELECT 'game' AS kind, game AS id FROM plays UNION SELECT 'player', player FROM seats"


_PARTS = {
    "names": BookPart.NAMES,
    "aliases": BookPart.NAMES,
    "merges": BookPart.NAMES,
    "deleted": BookPart.DELETIONS,
    "draft": BookPart.DRAFT,
    "seasons": BookPart.SEASONS,
    "imports": BookPart.UNDO_HISTORY,
    "sheet_layouts": BookPart.SHEET_LAYOUTS,
}


def recover(profile_folder: Path, copy: GoodCopy | None) -> Recovery:
    """Rebuilds the scorebook.

    No file is destroyed, and none is moved before the new one is whole. Raises ScorebookError.
    """
    path, copies = profile_folder / FILE_NAME, Copies(profile_folder)
    try:
        with TemporaryDirectory() as scratch, draft_of(path) as draft:
            rebuilt, earlier = Path(scratch, "rebuilt"), Path(scratch, "copy")
            found = _salvage_into(rebuilt, path)
            _copy_into(earlier, copy)
            with (
                closing(Scorebook(rebuilt, keeps_copies=False)) as book,
                closing(Scorebook(earlier, keeps_copies=False)) as earlier_book,
            ):
                rescued, from_copy, lost = _fill_gaps(book, earlier_book, found)
                book.database.copy_to(draft)
            if newest := copy or copies.newest_good():
                copies.keep_for_good(newest)
            damaged_file = _set_aside(path)
            rename(draft, path)
    except OSError as error:
        raise os_problem(Problem.CANNOT_WRITE, path, error) from error
    damaged = {part for table, part in _PARTS.items() if table not in found.whole_tables}
    parts = [part for part in BookPart if part in damaged]
    return Recovery(damaged_file, rescued, from_copy, lost, not found.lists_all_plays, parts)


def _salvage_into(folder: Path, damaged: Path) -> Salvage:
    folder.mkdir()
    (folder / FILE_NAME).touch()
    with closing(Database(folder / FILE_NAME)) as database:
        found = salvage(damaged, database)
        migrate(database)
        with database.transaction():
            database.run(f"DELETE FROM plays WHERE NOT {schema.PLAY_IS_INTACT}")
            database.run("DELETE FROM seats")
            database.run(
                "INSERT INTO seats SELECT number, key, json_extract(value, '$[0]')"
                " FROM plays, json_each(seating)"
            )
    return found


def _copy_into(folder: Path, copy: GoodCopy | None) -> None:
    """The copy itself stays in its version."""
    if copy is None:
        create_database(folder / FILE_NAME)
        return
    with closing(Database(copy.path)) as database:
        database.copy_to(folder / FILE_NAME)


def _fill_gaps(
    book: Scorebook, copy: Scorebook, found: Salvage
) -> tuple[int, list[PlayLabel], list[PlayLabel]]:
    """Returns how many plays were whole, those that came from the copy, and those that are lost."""
    with book.database.transaction():
        _fill_tables(book, copy, found)
        whole, deleted = set(book.other_ids()), set(book.deleted_ids())
        from_copy = []
        for key in copy.database.column("SELECT id FROM plays ORDER BY date, time, number"):
            is_gone = key in deleted or (found.lists_all_plays and key not in found.listed_plays)
            if key not in whole and not is_gone and (stored := copy.stored(key)):
                # The row goes first for its number, which orders the plays of one evening.
                insert_rows(
                    book.database, "plays", copy.database.run("SELECT * FROM plays WHERE id = ?", [key])
                )
                book.put_with_names(stored)
                from_copy.append(_label(book, str(stored.play.date), stored.play.game.id))
        present = book.other_ids()
        book.unmark_deleted(*present)
        lost = [_label(book, *known) for key, known in found.listed_plays.items() if key not in present]
        _drop_stale_draft(book)
    return len(whole), from_copy, sorted(lost, key=lambda label: label.date or datetime.date.min)


def _fill_tables(book: Scorebook, copy: Scorebook, found: Salvage) -> None:
    """A table that is whole is the later one, and needs nothing from the copy."""
    database = book.database
    for table in schema.TWINNED_TABLES.keys() - found.whole_tables:
        earlier = copy.database.run(f"SELECT * FROM {table}")
        doubtful = sorted(found.doubtful_rows.get(table, []), key=partial(_distance, earlier))
        insert_rows(database, table, doubtful or earlier)
    database.run("DELETE FROM draft WHERE rowid > (SELECT min(rowid) FROM draft)")
    database.run("DELETE FROM names WHERE kind NOT IN ('game', 'player')")
    if "names" not in found.whole_tables:
        database.run(
            "DELETE FROM names WHERE (kind, 'id:' || id) IN (SELECT kind, alias FROM aliases)"
            f" AND (kind, id) NOT IN ({_NAMES_IN_USE})"
        )
    for kind, key in database.run(f"SELECT * FROM ({_NAMES_IN_USE}) EXCEPT SELECT kind, id FROM names"):
        found.whole_tables.discard("names")
        insert_rows(
            database, "names", copy.database.run("SELECT * FROM names WHERE kind = ? AND id = ?", [kind, key])
        )
        insert_rows(database, "names", [(kind, key, _UNKNOWN_NAME, _UNKNOWN_NAME, 0, 0, "")])
    database.run("DELETE FROM aliases WHERE (kind, id) NOT IN (SELECT kind, id FROM names)")
    _drop_unreadable(book, found)


def _distance(earlier: list[tuple[object, ...]], row: tuple[object, ...]) -> int:
    """The number of values in which a row differs from the copy's nearest.

    Of its two forms the nearer is right.
    """
    return min((sum(map(ne, row, each)) for each in earlier), default=0)


def _drop_unreadable(book: Scorebook, found: Salvage) -> None:
    """Removes all that would have the new scorebook called damaged."""
    readers = {"draft": book.draft, "seasons": book.seasons.all, "merges": book.merges.parted_aliases}
    for table, column in {
        "draft": "play",
        "seasons": "season",
        "merges": "merge",
        "imports": "changes",
    }.items():
        if book.database.run(f"SELECT 1 FROM {table} WHERE NOT json_valid({column})"):
            book.database.run(f"DELETE FROM {table} WHERE NOT json_valid({column})")
            found.whole_tables.discard(table)
        try:
            readers.get(table, list)()
        except ScorebookError:
            book.database.run(f"DELETE FROM {table}")
            found.whole_tables.discard(table)


def _drop_stale_draft(book: Scorebook) -> None:
    if (draft := book.draft()) and book.stored(draft.id):
        book.database.run("DELETE FROM draft")


def _label(book: Scorebook, day: object, game: str) -> PlayLabel:
    sql = "SELECT name FROM names WHERE kind = 'game' AND id = ?"
    names = book.database.column(sql, [book.roster.find(NameKind.GAME, Named("", game))])
    with suppress(ValueError):
        return PlayLabel(datetime.date.fromisoformat(str(day)), next(iter(names), ""))
    return PlayLabel(None, next(iter(names), ""))


def _set_aside(path: Path) -> Path | None:
    names = (path.with_stem(f"{path.stem}-damaged-{number}") for number in count(1))
    kept = next(name for name in names if not name.exists())
    with suppress(FileNotFoundError):  # SQLite would play a journal that is left back into the next file
        rename(Path(f"{path}-journal"), Path(f"{kept}-journal"))
    if not path.exists():
        return None
    rename(path, kept)
    return kept
