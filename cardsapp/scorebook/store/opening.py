"""A profile's database, made, migrated and copied as needed."""

from contextlib import closing
from pathlib import Path

from cardsapp.scorebook.problems import Problem, ScorebookError
from cardsapp.scorebook.store import schema
from cardsapp.scorebook.store.copies import Copies
from cardsapp.scorebook.store.database import Database
from cardsapp.scorebook.store.migration import create_database, migrate

FILE_NAME = "scorebook.sqlite"


def open_database(profile_folder: Path, keeps_copies: bool = True) -> Database:
    """Raises ScorebookError. A file that is empty, or missing beside its copies, is never a new scorebook."""
    path, copies = profile_folder / FILE_NAME, Copies(profile_folder)
    if not _exists(profile_folder):
        create_database(path)
    database = Database(path)
    with database.closed_on_error():
        if database.version() < schema.VERSION:
            copies.keep_before_migration(database)
            migrate(database)
        elif keeps_copies and not copies.has_daily() and database.run("SELECT 1 FROM plays LIMIT 1"):
            copies.keep_daily(database)
    return database


def copy_scorebook(profile_folder: Path, target: Path) -> bool:
    """Writes one consistent state to `target`, also while the scorebook is in use, and changes nothing else.

    False if the profile has no scorebook. Raises ScorebookError, also if the scorebook is damaged.
    """
    if not _exists(profile_folder):
        return False
    with closing(Database(profile_folder / FILE_NAME)) as database:
        database.check_intact()
        database.copy_to(target)
    return True


def _exists(profile_folder: Path) -> bool:
    path = profile_folder / FILE_NAME
    if path.exists():
        return True
    if Copies(profile_folder).paths():
        raise ScorebookError(Problem.MISSING_BOOK, path)
    return False
