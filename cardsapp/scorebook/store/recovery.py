"""Replacing a damaged or missing scorebook by a copy or a new one, with every play that can still be read."""

import shutil
from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from attrs import frozen

from cardsapp.scorebook.problems import Problem, ScorebookError, os_problem
from cardsapp.scorebook.store.book import Scorebook, StoredPlay, read_stored
from cardsapp.scorebook.store.copies import Copies, GoodCopy
from cardsapp.scorebook.store.database import Database, create_database
from cardsapp.scorebook.store.opening import FILE_NAME

_LEAST_BYTES_A_PLAY = 50


@frozen
class Recovery:
    damaged_file: Path | None
    """Where the damaged file is kept."""
    rescued: int
    """Plays from the damaged file that the copy lacked, or had in an older form."""


def recover(profile_folder: Path, copy: GoodCopy | None) -> Recovery:
    """Without a `copy` it starts from an empty scorebook. No file is destroyed. Raises ScorebookError."""
    path, copies = profile_folder / FILE_NAME, Copies(profile_folder)
    try:
        readable = _readable_plays(path)
        damaged_file = _set_aside(path)
        if copy:
            with closing(Database(copy.path)) as database:
                database.copy_to(path)
        else:
            create_database(path)
        if newest := copy or copies.newest_good():
            copies.keep_for_good(newest)
    except OSError as error:
        raise os_problem(Problem.CANNOT_WRITE, path, error) from error
    with closing(Scorebook(profile_folder)) as book, book.database.transaction():
        newer = [each for each in readable if _is_newer(each, book.stored(each.play.id))]
        for each in newer:
            book.put_with_names(each)
    return Recovery(damaged_file, len(newer))


def _is_newer(rescued: StoredPlay, stored: StoredPlay | None) -> bool:
    return stored is None or rescued.revision > stored.revision


def _readable_plays(path: Path) -> list[StoredPlay]:
    """Read from a scratch copy, because a file of an earlier version has to be migrated first."""
    plays = []
    with (
        TemporaryDirectory() as scratch,
        suppress(ScorebookError, FileNotFoundError),
        closing(Database(shutil.copyfile(path, Path(scratch, FILE_NAME)))) as database,
    ):
        database.migrate()
        for play_id in _readable_ids(database):
            with suppress(ScorebookError):
                plays.append(read_stored(database, play_id))
    return [each for each in plays if each]


def _readable_ids(database: Database) -> list[str]:
    """Row by row, so that a damaged page costs only the plays on it."""
    ids = []
    for number in range(1, database.path.stat().st_size // _LEAST_BYTES_A_PLAY):
        with suppress(ScorebookError):
            ids += database.column("SELECT id FROM plays WHERE number = ?", [number])
    return ids


def _set_aside(path: Path) -> Path | None:
    names = (path.with_stem(f"{path.stem}-damaged-{number}") for number in count(1))
    kept = next(name for name in names if not name.exists())
    with suppress(FileNotFoundError):  # SQLite would play a journal that is left back into the next file
        Path(f"{path}-journal").replace(f"{kept}-journal")
    return path.rename(kept) if path.exists() else None
