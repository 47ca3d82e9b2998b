"""The scorebook's earlier copies: daily, and from before each import and migration."""

import logging
import re
import time
from contextlib import closing, suppress
from datetime import date, datetime
from pathlib import Path

from attrs import frozen

from cardsapp.scorebook.problems import Problem, ScorebookError
from cardsapp.scorebook.store.database import Database
from cardsapp.system.renaming import rename

DAILY_COPIES = 7
IMPORT_COPIES = 3

_STALE_DRAFT_SECONDS = 3600
_NUMBER = re.compile(r"-no([0-9]+)$")


@frozen
class GoodCopy:
    path: Path
    made: datetime
    plays: int


class Copies:
    """The daily copies. Only an intact scorebook is copied, so that damage never pushes the good copies out.

    Copies are numbered as they are made, because the clock may be wrong.
    """

    def __init__(self, profile_folder: Path) -> None:
        self._folder = profile_folder / "scorebook-copies"

    def paths(self) -> list[Path]:
        """The newest first. Those of earlier versions have only their dates, and a future one is wrong."""
        ranks = {}
        for path in self._folder.glob("*.sqlite"):
            with suppress(OSError):
                made = path.stat().st_mtime
                ranks[path] = _number(path), made <= time.time(), made
        return sorted(ranks, key=ranks.__getitem__, reverse=True)

    def newest_good(self) -> GoodCopy | None:
        for path in self.paths():
            with suppress(ScorebookError, OSError), closing(Database(path)) as copy:
                copy.check_intact()
                (plays,) = copy.column("SELECT count(*) FROM plays")
                return GoodCopy(path, datetime.fromtimestamp(path.stat().st_mtime), plays)
        return None

    def has_daily(self) -> bool:
        return any(_label(path) == _daily_label() for path in self.paths())

    def keep_daily(self, database: Database) -> None:
        """Fails only if the scorebook is damaged: a full disk must not keep anyone from reading it."""
        try:
            self._keep(database, _daily_label())
        except ScorebookError as error:
            if error.problem is Problem.DAMAGED_BOOK:
                raise
            logging.getLogger(__name__).warning("No daily copy: %s", error)
        self._remove_old("daily", DAILY_COPIES)

    def keep_before_import(self, database: Database) -> None:
        self._keep(database, f"import-{datetime.now():%Y-%m-%d-%H%M%S-%f}")
        self._remove_old("import", IMPORT_COPIES)

    def keep_before_migration(self, database: Database) -> None:
        self._keep(database, f"version-{database.version()}")

    def keep_for_good(self, copy: GoodCopy) -> None:
        """Renames a copy, so that no later one replaces or removes it."""
        rename(copy.path, self._path(f"kept-{copy.made:%Y-%m-%d-%H%M%S-%f}", _number(copy.path)))

    def _path(self, label: str, number: int) -> Path:
        return self._folder / f"{label}-no{number}.sqlite"

    def _keep(self, database: Database, label: str) -> None:
        """The new copy takes the place of any other with its label."""
        database.check_intact()
        earlier = self.paths()
        database.copy_to(self._path(label, max(map(_number, earlier), default=0) + 1))
        for path in earlier:
            if _label(path) == label:
                with suppress(OSError):
                    path.unlink()

    def _remove_old(self, kind: str, kept: int) -> None:
        with suppress(OSError):
            for path in [path for path in self.paths() if path.name.startswith(f"{kind}-")][kept:]:
                path.unlink()
            for draft in self._folder.glob(".*.tmp*"):
                if time.time() - draft.stat().st_mtime > _STALE_DRAFT_SECONDS:
                    draft.unlink()


def _daily_label() -> str:
    return f"daily-{date.today()}"


def _label(path: Path) -> str:
    return _NUMBER.sub("", path.stem)


def _number(path: Path) -> int:
    return int(found[1]) if (found := _NUMBER.search(path.stem)) else 0
