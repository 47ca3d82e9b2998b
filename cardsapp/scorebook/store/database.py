"""One SQLite file: its transactions, its check, its copies, and its failures by cause."""

import os
import sqlite3
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from itertools import chain
from pathlib import Path
from secrets import token_hex
from typing import Any
from urllib.parse import quote

from cardsapp.scorebook.problems import Problem, ScorebookError, os_problem
from cardsapp.scorebook.store import schema
from cardsapp.storage.decoding import ReadProblem, UnreadableError
from cardsapp.storage.documents import checked_version
from cardsapp.system.renaming import rename
from engine.scoring.names import search_form

_SETTINGS = (
    "PRAGMA fullfsync = ON",  # on macOS a plain sync stops at the drive's cache
    "PRAGMA cache_spill = OFF",  # a long import then locks readers out only while it commits
)
# No scorebook has these, and they could keep a query busy without end.
_FOREIGN_PARTS = "SELECT 1 FROM sqlite_master WHERE type IN ('view', 'trigger') OR sql LIKE 'CREATE VIRTUAL%'"
_PATIENCE_MS = 5000
_CANNOT_WRITE = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_IOERR)


def _version_2_checksum(*texts: str) -> int:
    return zlib.crc32("".join(texts).encode())


class Database:
    """Every method may raise ScorebookError."""

    def __init__(self, path: Path, *, is_damaged: bool = False) -> None:
        """Opens a file that exists, and changes nothing in it. One that `is_damaged` may be cut short."""
        self.path = path
        try:
            uri = f"file:{quote(os.fsencode(path))}?mode=rw"
            self._connection = sqlite3.connect(uri, isolation_level=None, uri=True)
        except sqlite3.Error as error:
            raise self._failure(error) from error
        self.is_open = True
        self.write_patience_ms = _PATIENCE_MS
        """How long a transaction waits for another writer, who may be importing for many seconds."""
        self._connection.create_function("checksum", 3, _version_2_checksum, deterministic=True)
        self._connection.create_function("crc32", 1, zlib.crc32, deterministic=True)
        self._connection.create_function("search_form", 1, search_form, deterministic=True)
        with self.closed_on_error():
            for setting in ["PRAGMA writable_schema = ON"] if is_damaged else _SETTINGS:
                self.run(setting)
            if self.run(_FOREIGN_PARTS):
                raise self.damaged()

    def close(self) -> None:
        self.is_open = False
        self._connection.close()

    @contextmanager
    def closed_on_error(self) -> Iterator[None]:
        try:
            yield
        except BaseException:
            self.close()
            raise

    @property
    def was_changed(self) -> bool:
        return self._connection.total_changes > 0

    def run(self, sql: str, values: Sequence[object] = ()) -> list[Any]:
        try:
            rows = self._connection.execute(sql, values).fetchall()
        except (sqlite3.Error, UnicodeDecodeError) as error:
            raise self._failure(error) from error
        if bytes in map(type, chain.from_iterable(rows)):  # one flipped bit turns a text into a blob
            raise self.damaged()
        return rows

    def run_for_each(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        try:
            self._connection.executemany(sql, rows)
        except (sqlite3.Error, UnicodeDecodeError) as error:
            raise self._failure(error) from error

    def column(self, sql: str, values: Sequence[object] = ()) -> list[Any]:
        return [row[0] for row in self.run(sql, values)]

    @contextmanager
    def transaction(self) -> Iterator[None]:
        self.run(f"PRAGMA busy_timeout = {self.write_patience_ms}")
        try:
            self.run("BEGIN IMMEDIATE")
        finally:
            self.run(f"PRAGMA busy_timeout = {_PATIENCE_MS}")
        try:
            yield
            self.run("COMMIT")
        finally:
            self._connection.rollback()

    @contextmanager
    def snapshot(self) -> Iterator[None]:
        """A block in which all reads see the same state."""
        self.run("BEGIN")
        try:
            yield
        finally:
            self._connection.rollback()

    def version(self) -> int:
        try:
            return checked_version(self.column("PRAGMA user_version")[0], schema.VERSION)
        except UnreadableError as error:
            if error.problem is ReadProblem.NEWER_VERSION:
                raise ScorebookError(Problem.NEWER_VERSION, self.path) from error
            raise self.damaged() from error

    def check_intact(self) -> None:
        """Reads the whole file."""
        bad_plays = self.run(f"SELECT 1 FROM plays WHERE NOT {schema.intact_play(self.version())}")
        if bad_plays or self.column("PRAGMA integrity_check(1)") != ["ok"]:
            raise self.damaged()

    def copy_to(self, target: Path) -> None:
        """One consistent state, also while another connection writes. The target is whole or as it was."""
        with draft_of(target) as draft:
            try:
                with closing(sqlite3.connect(draft)) as copy, self.snapshot():
                    self.version()  # takes the read lock or fails; the backup itself would wait for ever
                    copy.execute(_SETTINGS[0])
                    self._connection.backup(copy)
            except sqlite3.Error as error:
                raise self._failure(error) from error
            rename(draft, target)

    def damaged(self) -> ScorebookError:
        return ScorebookError(Problem.DAMAGED_BOOK, self.path)

    def _failure(self, error: Exception) -> Exception:
        if isinstance(error, sqlite3.ProgrammingError):
            return error
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
            return ScorebookError(Problem.BUSY, self.path)
        if code in _CANNOT_WRITE:
            return ScorebookError(Problem.CANNOT_WRITE, self.path, reason=error)
        return self.damaged()


@contextmanager
def draft_of(path: Path) -> Iterator[Path]:
    """A free name beside the file. Whatever is left under it is removed."""
    draft = path.with_name(f".{path.name}.{token_hex(4)}.tmp")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        yield draft
    except OSError as error:
        raise os_problem(Problem.CANNOT_WRITE, path, error) from error
    except ScorebookError as error:
        error.file = path if error.file == draft else error.file
        raise
    finally:
        with suppress(OSError):
            draft.unlink()
