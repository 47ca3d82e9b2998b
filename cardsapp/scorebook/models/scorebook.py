"""The open scorebook with its library, which all pages of the screen share."""

from collections.abc import Callable
from contextlib import closing, suppress
from datetime import date
from functools import cache, partial
from pathlib import Path
from threading import Lock

from attrs import evolve
from PySide6.QtCore import QCoreApplication, QObject, Signal

from cardsapp.models.settings import SettingsModel
from cardsapp.scorebook.models.drafts import unsaved_drafts
from cardsapp.scorebook.models.history import History
from cardsapp.scorebook.models.reader import QUICK_SECONDS, BookReader
from cardsapp.scorebook.models.recents import Recents
from cardsapp.scorebook.models.transfer import Failed, Transfer
from cardsapp.scorebook.problems import ScorebookError
from cardsapp.scorebook.store import queries
from cardsapp.scorebook.store.book import Scorebook, StoredPlay
from cardsapp.scorebook.store.library import Catalogue, Library, play_counts, starter_catalogue
from cardsapp.scorebook.store.opening import FILE_NAME
from cardsapp.scorebook.store.starters import starter_for, starters
from cardsapp.storage.decoding import UnreadableError
from cardsapp.storage.profiles.replays import REPLAY_FOLDER
from cardsapp.storage.records import read_record
from cardsapp.system.language import current_language
from cardsapp.system.workers.base import ignore
from cardsapp.system.workers.thread import ThreadWorker
from engine.duel.record import Record
from engine.duel.record_format import RecordError
from engine.scoring.choice import Offer, own_offers, starting_template
from engine.scoring.names import Named, NameKind, fold
from engine.scoring.play import Play
from engine.scoring.season import Season
from engine.scoring.template import Template

# Each screen has its own model, and two must not write the profile's counts at once.
_reporting = Lock()
_COPIED_AT_ONCE_BYTES = 200_000
_WRITE_PATIENCE_MS = 250
_STOPPING_SECONDS, _LAST_COPY_SECONDS = 1, 10


class ScorebookModel(QObject):
    changed = Signal()
    """Plays or names are different now."""
    catalogue_changed = Signal()
    failed = Signal(object)
    """The day's copy, made in the background, found the scorebook damaged."""

    def __init__(self, folder: Path, settings: SettingsModel, profile: Named) -> None:
        super().__init__()
        self._is_large = _size(folder / FILE_NAME) > _COPIED_AT_ONCE_BYTES
        self._has_changed = False
        self.book = Scorebook(folder, keeps_copies=not self._is_large)
        self.book.database.write_patience_ms = _WRITE_PATIENCE_MS
        self._settings = settings
        self.profile = profile
        self.catalogue = starter_catalogue()
        self.folder = folder
        # One each, since the library may be on a drive that never answers.
        self._sharing, self._syncing, self._copying = (ThreadWorker(self, ScorebookError) for _ in range(3))
        self._recents: Recents | None = None
        self._deleted: list[StoredPlay] = []
        self.transfer = Transfer(folder)
        self.transfer.imported.connect(self.note_change)

    @property
    def library(self) -> Library:
        return Library(self._settings.library_folder, is_default=self._settings.uses_default_library)

    def close(self) -> None:
        self.transfer.close()
        for worker in (self._sharing, self._syncing, self._copying):
            worker.cancel()
        for reader in self.findChildren(BookReader):
            reader.cancel()
            reader.wait(_STOPPING_SECONDS)  # Windows cannot move a file that is open
        self.book.close()
        if self._is_large and self._has_changed:
            _last_copies().run(partial(_renew_daily_copy, self.folder), ignore, ignore)

    def note_change(self) -> None:
        self._has_changed = True
        self._recents = None
        self.changed.emit()
        self.read_library()

    def read_library(self) -> None:
        """Reads the library in the background, and makes the day's copy if that is still to do."""
        folder = self.folder
        if self._is_large:
            self._copying.run(lambda: Scorebook(folder).close(), ignore, self.failed.emit)
        self._syncing.cancel()
        self._syncing.run(
            self._synced_catalogue, self._adopt, lambda error: self._adopt(starter_catalogue(error))
        )

    def forget_recents(self) -> None:
        """Another screen may have changed the scorebook."""
        self._recents = None

    @property
    def recents(self) -> Recents:
        self._recents = self._recents or Recents(self.book)
        return self._recents

    def games(self) -> list[Named]:
        """The games played before, the latest first, then those that have a public template."""
        played = [game for game in self.recents.games if not game.guest]
        known = {fold(title) for game in played for title in _titles_of(game.name)}
        shipped = (starter.edition(current_language()).titles[0] for starter in starters())
        shared = sorted(
            (each.game for each in self.catalogue.shared() if not starter_for(each.game)), key=fold
        )
        names = {fold(name): name for name in [*shared, *shipped]}
        return played + [Named(name) for key, name in names.items() if key not in known]

    def other_titles(self) -> dict[str, str]:
        """Further titles by which a game is found, each with the name that the game then has."""
        played = [game.name for game in self.recents.games if not game.guest]
        titles = {title: title for starter in starters() for title in starter.titles}
        return titles | {title: name for name in played[::-1] for title in _titles_of(name)}

    def players(self) -> list[Named]:
        """Who played last comes first. The profile's owner is offered from the start."""
        players = [player for player in self.recents.players if not player.guest]
        return players or [Named(self.profile.name)]

    def play_counts(self, kind: NameKind) -> dict[Named, int]:
        """The number of plays of each game or player that has any, the most frequent first."""
        return self.book.roster.in_use(kind)

    def id_of(self, kind: NameKind, named: Named) -> str | None:
        return self.book.roster.find(kind, named)

    def locations(self) -> list[str]:
        return queries.places(self.book)

    def notes(self) -> list[str]:
        return queries.notes(self.book)

    def variants(self, game: Named) -> list[str]:
        return queries.variants(self.book, self.id_of(NameKind.GAME, game))

    def expansions(self, game: Named) -> list[str]:
        return queries.expansions(self.book, self.id_of(NameKind.GAME, game))

    def years(self) -> list[int]:
        return queries.years(self.book)

    def evenings(self, game: str) -> list[date]:
        return queries.evenings(self.book, game)

    def seasons(self) -> list[Season]:
        return self.book.seasons.all()

    def save_season(self, season: Season, replacing: Season | None) -> None:
        self.book.seasons.save(season, replacing)
        self.note_change()

    def delete_season(self, season: Season) -> None:
        self.book.seasons.delete(season)
        self.note_change()

    def history(self) -> History:
        return History(self.book)

    def reader(self) -> BookReader:
        """A worker for long readings, which stops when the scorebook is closed."""
        return BookReader(self, self.folder)

    def public_offers(self, game: Named) -> list[Offer]:
        return self.catalogue.offers(game.name, current_language())

    def own_offers(self, game: Named) -> list[Offer]:
        return own_offers(self.book.templates_used(game), self.public_offers(game))

    def starting_template(self, game: Named) -> Template | None:
        return starting_template(self.book.last_template(game), self.public_offers(game))

    def save(self, play: Play) -> Play:
        saved = self.book.save(play)
        if (draft := unsaved_drafts.get(self.folder)) and draft.id == play.id:
            del unsaved_drafts[self.folder]
        self.note_change()
        return saved

    def delete(self, play_id: str) -> None:
        if stored := self.book.delete(play_id):
            self._deleted.append(stored)
            self.note_change()

    @property
    def can_undelete(self) -> bool:
        return bool(self._deleted)

    def undelete(self) -> Play:
        """Brings back the play that was deleted last."""
        self.book.restore(self._deleted[-1])
        play = self._deleted.pop().play
        self.note_change()
        return play

    def draft(self) -> Play | None:
        return unsaved_drafts[self.folder] if self.folder in unsaved_drafts else self.book.draft()

    def keep_draft(self, play: Play | None) -> None:
        """Holds the unfinished play in memory, until `write_draft` or quitting writes it."""
        unsaved_drafts[self.folder] = play

    def write_draft(self) -> None:
        unsaved_drafts.write(self.folder)

    def rename(self, kind: NameKind, named: Named, name: str) -> None:
        self.book.roster.rename(kind, named, name)
        self.note_change()

    def merge(self, kind: NameKind, named: Named, into: Named) -> None:
        self.book.merges.merge(kind, named, into)
        self.note_change()

    def undoable_merges(self, kind: NameKind) -> dict[int, tuple[Named, Named]]:
        """The merges by number, the latest first: who was merged, and into whom."""
        return {number: (each.named, each.into) for number, each in self.book.merges.undoable(kind).items()}

    def undo_merge(self, kind: NameKind, number: int) -> None:
        self.book.merges.undo(kind, number)
        self.note_change()

    def replay_of(self, play: Play) -> Record | None:
        """A duel's record, or None if its file is missing or damaged."""
        try:
            return read_record(self.folder / REPLAY_FOLDER / Path(play.replay).name)
        except (UnreadableError, RecordError):
            return None

    def share(
        self, play: Play, name: str, author: str, done: Callable[[Play], object], failed: Failed
    ) -> None:
        """The play then uses the public template, which is somebody else's if they were first."""
        wanted = Template(play.rules, name, author, self.profile.id)

        def adopt(template: Template) -> None:
            try:
                done(self.save(evolve(play, template=evolve(template, rules=play.rules))))
            except ScorebookError as error:
                failed(error)

        self._sharing.run(partial(self.library.share, play.game, wanted), adopt, failed)
        self._sharing.wait(QUICK_SECONDS)

    def _synced_catalogue(self) -> Catalogue:
        """Reports this profile's counts on the way, so that the catalogue includes them."""
        catalogue = self.library.read()
        try:
            with _reporting, closing(Scorebook(self.folder, keeps_copies=False)) as book:
                reported = self.library.report(self.profile.id, play_counts(book, catalogue))
            return self.library.read() if reported else catalogue
        except ScorebookError as error:
            known = [notice.problem for notice in catalogue.notices]
            return (
                catalogue
                if error.problem in known
                else evolve(catalogue, notices=[*catalogue.notices, error])
            )

    def _adopt(self, catalogue: Catalogue) -> None:
        self.catalogue = catalogue
        self.catalogue_changed.emit()


def _titles_of(game: str) -> list[str]:
    starter = starter_for(game)
    return starter.titles if starter else [game]


def _size(path: Path) -> int:
    with suppress(OSError):
        return path.stat().st_size
    return 0


@cache
def _last_copies() -> ThreadWorker[ScorebookError]:
    """Makes the copies of scorebooks that are closed. Quitting waits for it."""
    worker = ThreadWorker(None, ScorebookError)
    if application := QCoreApplication.instance():
        application.aboutToQuit.connect(partial(worker.wait, _LAST_COPY_SECONDS))
    return worker


def _renew_daily_copy(folder: Path) -> None:
    with closing(Scorebook(folder, keeps_copies=False)) as book:
        book.copies.keep_daily(book.database)
