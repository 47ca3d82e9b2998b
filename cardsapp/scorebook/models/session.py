"""The open scorebook with its library, which all pages of the screen share."""

from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path
from threading import Event, Lock

from attrs import evolve
from PySide6.QtCore import QObject, Signal

from cardsapp.scorebook.exchange.batch import Summary, bring_in
from cardsapp.scorebook.exchange.files import EXPORTERS, read_files, write_export
from cardsapp.scorebook.store.book import Scorebook
from cardsapp.scorebook.store.library import Catalogue, Library, play_counts, starter_catalogue, starters
from cardsapp.scorebook.store.problems import Problem, ScorebookError
from cardsapp.scorebook.store.roster import Kind
from cardsapp.system.background import Background
from cardsapp.system.language import current_language
from engine.scoring.choice import Offer, own_offers, starting_template
from engine.scoring.names import Named, fold
from engine.scoring.play import Play
from engine.scoring.template import Template

Failed = Callable[[ScorebookError], object]

# Each screen has its own session, and two must not write the profile's counts at once.
_reporting = Lock()


class Session(QObject):
    changed = Signal()
    """Plays or names are different now."""
    catalogue_changed = Signal()
    progressed = Signal(int)
    """An import's progress in percent."""

    def __init__(self, folder: Path, library: Library, profile: Named) -> None:
        super().__init__()
        self.book = Scorebook(folder)
        self.library = library
        self.profile = profile
        self.catalogue = starter_catalogue()
        self.folder = folder
        self._background = Background(ScorebookError)
        self._import_cancelled = Event()

    def close(self) -> None:
        self.cancel_import()
        self._background.cancel()
        self.book.close()

    def note_change(self) -> None:
        self.changed.emit()
        self.read_library()

    def read_library(self) -> None:
        self._background.run(
            self._synced_catalogue, self._adopt, lambda error: self._adopt(starter_catalogue(error))
        )

    def games(self) -> list[Named]:
        """Those played before, then those that have a public template."""
        played = [game for game in self.book.roster.in_use(Kind.GAME) if not game.guest]
        shipped = starter_catalogue().templates
        public = [each for key, each in self.catalogue.templates.items() if key not in shipped]
        names = {fold(each.game): each.game for each in [*public, *starters()[current_language()]]}
        known = {fold(game.name) for game in played}
        return played + [Named(name) for key, name in sorted(names.items()) if key not in known]

    def players(self) -> list[Named]:
        """The most frequent first. The profile's owner is offered from the start."""
        players = [player for player in self.book.roster.in_use(Kind.PLAYER) if not player.guest]
        return players or [Named(self.profile.name)]

    def public_offers(self, game: Named) -> list[Offer]:
        return self.catalogue.offers(game.name)

    def own_offers(self, game: Named) -> list[Offer]:
        return own_offers(self.book.templates_used(game), self.public_offers(game))

    def starting_template(self, game: Named) -> Template | None:
        return starting_template(self.book.last_template(game), self.public_offers(game))

    def save(self, play: Play) -> Play:
        saved = self.book.save(play)
        self.note_change()
        return saved

    def share(self, play: Play, name: str, done: Callable[[Play], object], failed: Failed) -> None:
        """The play then uses the public template, which is somebody else's if they were first."""
        wanted = Template(play.rules, name, self.profile.name, self.profile.id)

        def adopt(template: Template) -> None:
            try:
                done(self.save(evolve(play, template=evolve(template, rules=play.rules))))
            except ScorebookError as error:
                failed(error)

        self._background.run(lambda: self.library.share(play.game, wanted), adopt, failed)

    def import_files(self, paths: Sequence[Path], done: Callable[[Summary], object], failed: Failed) -> None:
        reported = -1
        cancelled = self._import_cancelled = Event()

        def report(share: float) -> None:
            nonlocal reported
            if cancelled.is_set():
                raise ScorebookError(Problem.CANCELLED)
            if (percent := int(100 * share)) != reported:
                reported = percent
                self.progressed.emit(percent)

        def work() -> Summary:
            batches = read_files(paths)
            with closing(Scorebook(self.folder)) as book:
                return bring_in(book, batches, report)

        def finish(summary: Summary) -> None:
            done(summary)
            self.note_change()

        self._background.run(work, finish, failed)

    def cancel_import(self) -> None:
        self._import_cancelled.set()

    def export(self, form: str, path: Path, done: Callable[[None], object], failed: Failed) -> None:
        def work() -> None:
            # Spreadsheets need the byte-order mark to read a CSV as UTF-8.
            with closing(Scorebook(self.folder)) as book:
                write_export(path, EXPORTERS[form](book).encode("utf-8-sig" if form == "csv" else "utf-8"))

        self._background.run(work, done, failed)

    def _synced_catalogue(self) -> Catalogue:
        """Reports this profile's counts on the way, so that the catalogue includes them."""
        catalogue = self.library.read()
        try:
            with _reporting, closing(Scorebook(self.folder)) as book:
                self.library.report(self.profile.id, play_counts(book, catalogue))
            return self.library.read()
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
