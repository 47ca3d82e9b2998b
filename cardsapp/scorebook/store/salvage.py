"""Reading all that is left in a damaged database, row by row where a table cannot be read as a whole."""

import shutil
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from attrs import define, field

from cardsapp.scorebook.problems import ScorebookError
from cardsapp.scorebook.store import schema
from cardsapp.scorebook.store.database import Database

_LEAST_BYTES_A_ROW = 50
_Row = tuple[Any, ...]


@define
class Salvage:
    """What could be seen of the damaged file, beside the rows that were taken over."""

    whole_tables: set[str] = field(factory=set)
    doubtful_rows: dict[str, list[_Row]] = field(factory=dict)
    """Rows that their table's twin has otherwise. They were not taken over."""
    listed_plays: dict[str, tuple[str, str]] = field(factory=dict)
    """The date and the game's id of each play that the file lists, readable or not."""
    lists_all_plays: bool = False


def salvage(damaged: Path, target: Database) -> Salvage:
    """Fills the empty `target` with the readable rows, in the damaged file's version of the tables."""
    found = Salvage()
    with suppress(ScorebookError, FileNotFoundError):
        scratch = shutil.copyfile(damaged, target.path.with_name("damaged.sqlite"))
        with closing(Database(scratch, is_damaged=True)) as source:
            version = _version_of(source)
            with target.transaction():
                for statement in schema.statements(0, version):
                    target.run(statement)
                _take_plays(source, target, version, found)
                for table in schema.TWINNED_TABLES:
                    _take_table(source, target, table, found)
    return found


def insert_rows(database: Database, table: str, rows: list[_Row]) -> None:
    """Inserts the rows that neither clash with one already there nor break a rule of the table."""
    for row in rows:
        with suppress(ScorebookError):
            database.run(f"INSERT OR IGNORE INTO {table} VALUES ({', '.join('?' * len(row))})", row)


def _version_of(source: Database) -> int:
    """The file's version by its columns, since the number in the header may be what is damaged."""
    columns = source.column("SELECT name FROM pragma_table_info('plays')")
    return 1 + ("checksum" in columns) + ("seating" in columns)


def _take_plays(source: Database, target: Database, version: int, found: Salvage) -> None:
    rows, _ = _rows(source, "SELECT * FROM plays NOT INDEXED", "rowid")
    insert_rows(target, "plays", rows)
    index = _read(source, "SELECT id, date, game FROM plays INDEXED BY plays_by_date")
    ids = _read(source, "SELECT id FROM plays INDEXED BY sqlite_autoindex_plays_1")
    by_row = {key: (day, game) for key, day, game in target.run("SELECT id, date, game FROM plays")}
    by_index = {key: (day, game) for key, day, game in index or []}
    # A flipped bit makes up an id, so a play must be listed twice where it can be.
    lists = [set(by_row), *([set(by_index)] if index else []), *([{key for (key,) in ids}] if ids else [])]
    for key in sorted(set[str]().union(*lists), key=str):
        if sum(key in each for each in lists) >= min(2, len(lists) - 1):
            found.listed_plays[key] = by_index.get(key) or by_row.get(key, ("", ""))
    found.lists_all_plays = index is not None and ids is not None and len(index) == len(ids) >= len(rows)
    if version < 3:
        seats, _ = _rows(source, "SELECT * FROM seats", "play")
        indexed = _read(
            source, "SELECT play, position, player, 0, '', 0 FROM seats INDEXED BY seats_by_player"
        )
        players = {row[0] for row in _read(source, "SELECT id FROM names") or []}
        insert_rows(
            target, "seats", sorted([*seats, *(indexed or [])], key=lambda row: row[2] not in players)
        )


def _take_table(source: Database, target: Database, table: str, found: Salvage) -> None:
    if not target.run("SELECT 1 FROM sqlite_master WHERE name = ?", [table]):
        found.whole_tables.add(table)  # its version had none
        return
    rows, is_whole = _rows(source, f"SELECT * FROM {table} NOT INDEXED", "rowid")
    twins = _read(source, f"SELECT * FROM {table} INDEXED BY {table}_twin")
    if twins is not None and not is_whole:
        rows, is_whole = [*rows, *twins], table != "draft" or not rows
    elif twins is not None and (doubtful := set(rows) ^ set(twins)):
        found.doubtful_rows[table] = [row for row in [*rows, *twins] if row in doubtful]
        rows, is_whole = [row for row in rows if row not in doubtful], False
    insert_rows(target, table, rows)
    if is_whole:
        found.whole_tables.add(table)


def _rows(source: Database, select: str, number: str) -> tuple[list[_Row], bool]:
    """The readable rows, and whether they are all. A damaged page costs only the rows on it."""
    if (rows := _read(source, select)) is not None:
        return rows, True
    numbers = range(1, source.path.stat().st_size // _LEAST_BYTES_A_ROW)
    return [
        row for each in numbers for row in _read(source, f"{select} WHERE {number} = ?", each) or []
    ], False


def _read(source: Database, sql: str, *values: object) -> list[_Row] | None:
    try:
        return source.run(sql, values)
    except ScorebookError:
        return None
