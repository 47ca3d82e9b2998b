"""The scorebook's earlier copies: daily, and from before each import and migration."""

import logging
import time
from contextlib import closing, suppress
from datetime import date, datetime
from pathlib import Path

from attrs import frozen

from cardsapp.scorebook.problems import Problem, ScorebookError
from cardsapp.scorebook.store.database import Database

DAILY_COPIES = 7
IMPORT_COPIES = 3

_STALE_DRAFT_SECONDS = 3600


@frozen
class GoodCopy:
    path: Path
    made: datetime
    plays: int


class Copies:
    """Only an intact scorebook is copied, so that damage never pushes the good copies out."""

    def __init__(self, profile_folder: Path) -> None:
        self._folder = profile_folder / "scorebook-copies"

    def paths(self) -> list[Path]:
        """The newest first."""
        times = {}
        for path in self._folder.glob("*.sqlite"):
            with suppress(OSError):
                times[path] = path.stat().st_mtime_ns
        return sorted(times, key=times.__getitem__, reverse=True)

    def newest_good(self) -> GoodCopy | None:
        for path in self.paths():
            with suppress(ScorebookError, OSError), closing(Database(path)) as copy:
                copy.check_intact()
                (plays,) = copy.column("SELECT count(*) FROM plays")
                return GoodCopy(path, datetime.fromtimestamp(path.stat().st_mtime), plays)
        return None

    def has_daily(self) -> bool:
        return self._daily().exists()

    def keep_daily(self, database: Database) -> None:
        """Fails only if the scorebook is damaged: a full disk must not keep anyone from reading it."""
        try:
            self._keep(database, self._daily())
        except ScorebookError as error:
            if error.problem is Problem.DAMAGED_BOOK:
                raise
            logging.getLogger(__name__).warning("No daily copy: %s", error)
        self._remove_old("daily", DAILY_COPIES)

    def keep_before_import(self, database: Database) -> None:
        self._keep(database, self._folder / f"import-{datetime.now():%Y-%m-%d-%H%M%S-%f}.sqlite")
        self._remove_old("import", IMPORT_COPIES)

    def keep_before_migration(self, database: Database) -> None:
        self._keep(database, self._folder / f"version-{database.version()}.sqlite")

    def keep_for_good(self, copy: GoodCopy) -> None:
        """Under this name no later copy replaces or removes it."""
        copy.path.replace(self._folder / f"kept-{copy.made:%Y-%m-%d-%H%M%S-%f}.sqlite")

    def _daily(self) -> Path:
        return self._folder / f"daily-{date.today()}.sqlite"

    def _keep(self, database: Database, path: Path) -> None:
        database.check_intact()
        database.copy_to(path)

    def _remove_old(self, kind: str, kept: int) -> None:
        with suppress(OSError):
            for path in sorted(self._folder.glob(f"{kind}-*.sqlite"))[:-kept]:
                path.unlink()
            for draft in self._folder.glob(".*.tmp*"):
                if time.time() - draft.stat().st_mtime > _STALE_DRAFT_SECONDS:
                    draft.unlink()
