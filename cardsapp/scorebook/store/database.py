"""The SQLite file: its schema, its version, its transactions, and its failures by cause."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import Any

from cardsapp.scorebook.problems import Problem, ScorebookError, os_problem

FILE_NAME = "scorebook.sqlite"
SCHEMA_VERSION = 1

# A play is its `body` and `template`. Its other columns, and `side`, `result` and `score` of its
# seats, are derived on saving, so that lists and statistics need not read any JSON.
_SCHEMA = """
CREATE TABLE names (
    kind TEXT NOT NULL, id TEXT NOT NULL, name TEXT NOT NULL, folded TEXT NOT NULL,
    guest INTEGER NOT NULL, pinned INTEGER NOT NULL, revision TEXT NOT NULL, PRIMARY KEY (kind, id));
CREATE INDEX names_by_folded ON names (kind, folded);
CREATE TABLE aliases (kind TEXT NOT NULL, alias TEXT NOT NULL, id TEXT NOT NULL, PRIMARY KEY (kind, alias));
CREATE TABLE plays (
    number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, game TEXT NOT NULL,
    date TEXT NOT NULL, time TEXT NOT NULL, quantity INTEGER NOT NULL, rated INTEGER NOT NULL,
    lowest_wins INTEGER NOT NULL, location TEXT NOT NULL, notes TEXT NOT NULL, search TEXT NOT NULL,
    revision TEXT NOT NULL, edited INTEGER NOT NULL, entered TEXT NOT NULL,
    template TEXT NOT NULL, body TEXT NOT NULL);
CREATE INDEX plays_by_date ON plays (date, time, number, id, game, quantity, rated, lowest_wins);
CREATE INDEX plays_by_game ON plays (game, date, quantity);
CREATE TABLE seats (
    play INTEGER NOT NULL, position INTEGER NOT NULL, player TEXT NOT NULL,
    side INTEGER NOT NULL, result TEXT NOT NULL, score REAL, PRIMARY KEY (play, position)) WITHOUT ROWID;
CREATE INDEX seats_by_player ON seats (player);
CREATE TABLE deleted (id TEXT PRIMARY KEY);
CREATE TABLE draft (play TEXT NOT NULL)
"""


class Database:
    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        try:
            self._connection = sqlite3.connect(self.path, isolation_level=None)
        except sqlite3.Error as error:
            raise self._failure(error) from error
        try:
            self._check_version()
        except ScorebookError:
            self.close()
            raise

    def close(self) -> None:
        self._connection.close()

    def run(self, sql: str, values: Sequence[object] = ()) -> list[Any]:
        try:
            return self._connection.execute(sql, values).fetchall()
        except sqlite3.Error as error:
            raise self._failure(error) from error

    def column(self, sql: str, values: Sequence[object] = ()) -> list[Any]:
        return [row[0] for row in self.run(sql, values)]

    @contextmanager
    def transaction(self) -> Iterator[None]:
        self.run("BEGIN IMMEDIATE")
        try:
            yield
            self.run("COMMIT")
        finally:
            self._connection.rollback()

    def _check_version(self) -> None:
        if self._is_blank():
            with self.transaction():
                # Asked again under the lock, because another process may have been quicker.
                if self._is_blank():
                    for statement in (*_SCHEMA.split(";"), f"PRAGMA user_version = {SCHEMA_VERSION}"):
                        self.run(statement)
        (version,) = self.column("PRAGMA user_version")
        if version != SCHEMA_VERSION:
            raise ScorebookError(Problem.NEWER_VERSION if version > 0 else Problem.DAMAGED_BOOK, self.path)

    def _is_blank(self) -> bool:
        return not self.run("SELECT 1 FROM sqlite_master")

    def _failure(self, error: sqlite3.Error) -> Exception:
        if isinstance(error, sqlite3.ProgrammingError):
            return error
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
            return ScorebookError(Problem.BUSY, self.path)
        if code in (
            sqlite3.SQLITE_FULL,
            sqlite3.SQLITE_READONLY,
            sqlite3.SQLITE_CANTOPEN,
            sqlite3.SQLITE_IOERR,
        ):
            return ScorebookError(Problem.CANNOT_WRITE, self.path, reason=error)
        return ScorebookError(Problem.DAMAGED_BOOK, self.path)


def set_aside(folder: Path) -> Path:
    """Keep a damaged database under another name, so that a new one can begin."""
    path = folder / FILE_NAME
    names = (path.with_stem(f"{path.stem}-damaged-{number}") for number in count(1))
    kept = next(name for name in names if not name.exists())
    try:
        return path.rename(kept)
    except OSError as error:
        raise os_problem(Problem.CANNOT_WRITE, kept, error) from error
