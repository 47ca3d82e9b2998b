"""The public template library: a folder that several people use, in which no two edit one file."""

import hashlib
import json
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path
from secrets import token_hex
from typing import TypeVar

from attrs import evolve, field, frozen

from cardsapp.scorebook.problems import Problem, ScorebookError, about, os_problem, size_text
from cardsapp.scorebook.store.book import Scorebook
from cardsapp.scorebook.store.codec import structure, unstructure
from cardsapp.scorebook.store.starters import starter_for, starters
from cardsapp.storage.atomic import write_atomically
from cardsapp.storage.documents import read_json, version_of
from cardsapp.system.renaming import rename
from engine.scoring.choice import Offer, by_popularity
from engine.scoring.names import Named, fold
from engine.scoring.play import MAX_COUNT
from engine.scoring.template import Template, template_hash

VERSION = 1
MAX_TEMPLATE_BYTES = 64_000
MAX_COUNTS_BYTES = 10**6

_Value = TypeVar("_Value")


@frozen
class Published:
    game: str
    template: Template

    @property
    def key(self) -> str:
        return template_hash(self.game, self.template.rules)


@frozen
class _TemplateFile:
    version: int
    published: Published
    checksum: str
    """The file's name vouches for the rules. This also covers the name and the author."""


@frozen
class _CountsFile:
    version: int
    plays: dict[str, int]


@frozen
class Catalogue:
    """The library as it was when read."""

    templates: dict[str, Published] = field(factory=dict)
    plays: Counter[str] = field(factory=Counter)
    notices: list[ScorebookError] = field(factory=list)

    def offers(self, game: str, language: str = "en") -> list[Offer]:
        """The game's templates, the most used first.

        Its starter comes in this language, and in another only if somebody plays with that.
        """
        wanted, shipped = fold(game), _starters_by_key()
        templates = {
            key: published.template
            for key, published in self.templates.items()
            if fold(published.game) == wanted and (key not in shipped or self.plays[key])
        }
        if starter := starter_for(game):
            template = starter.edition(language).template
            templates[template_hash(game, template.rules)] = template
        return by_popularity(Offer(template, self.plays[key]) for key, template in templates.items())

    def shared(self) -> list[Published]:
        """The templates that people have shared."""
        return [published for key, published in self.templates.items() if key not in _starters_by_key()]

    @property
    def size(self) -> int:
        """The number of templates, in which a starter counts once."""
        return len(starters()) + len(self.shared())


@cache
def _starters_by_key() -> dict[str, Published]:
    every = (
        Published(title, edition.template)
        for starter in starters()
        for edition in starter.editions.values()
        for title in starter.titles
    )
    return {published.key: published for published in every}


def starter_catalogue(*notices: ScorebookError) -> Catalogue:
    return Catalogue(dict(_starters_by_key()), notices=list(notices))


def play_counts(book: Scorebook, catalogue: Catalogue) -> dict[str, int]:
    """How often this profile played with each public template. Nothing else leaves the profile."""
    counts: Counter[str] = Counter()
    public_games = {fold(published.game) for published in catalogue.templates.values()}
    for game in book.roster.games_named(public_games):
        for offer in book.templates_used(game):
            counts[template_hash(game.name, offer.template.rules)] += offer.plays
    return {key: min(plays, MAX_COUNT) for key, plays in sorted(counts.items()) if key in catalogue.templates}


@frozen
class Library:
    folder: Path
    is_default: bool = False
    """The default folder is made when needed. A chosen one that is missing may be a drive that is away."""

    def read(self) -> Catalogue:
        """Reads the library, and never fails: what cannot be used is skipped with a notice."""
        catalogue = starter_catalogue()
        try:
            self._check_reachable()
            for published in self._files("templates", _read_template, catalogue.notices):
                catalogue.templates.setdefault(published.key, published)
            for counts in self._files("counts", _read_counts, catalogue.notices):
                catalogue.plays.update(counts)
        except ScorebookError as error:
            catalogue.notices.append(error)
        return catalogue

    def share(self, game: Named, template: Template) -> Template:
        """The public template with these rules: the given one, unless somebody shared them first."""
        published = Published(game.name, evolve(template, rules=template.rules.in_effect()))
        if starter := starter_catalogue().templates.get(published.key):
            return starter.template
        self._check_reachable()
        path = self.folder / "templates" / f"{published.key}.json"
        content = _encoded(_TemplateFile(VERSION, published, _checksum(published)))
        if len(content) > MAX_TEMPLATE_BYTES:
            raise ScorebookError(Problem.TOO_LARGE, limit=size_text(MAX_TEMPLATE_BYTES))
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            _set_aside_if_damaged(path)
            _write_once(path, content)
        except OSError as error:
            raise os_problem(Problem.CANNOT_WRITE, self.folder, error) from error
        return _read_template(path).template

    def report(self, profile_id: str, counts: Mapping[str, int]) -> bool:
        """Reports a profile's counts, and returns whether they were news."""
        self._check_reachable()
        path = self.folder / "counts" / f"{profile_id}.json"
        content = _encoded(_CountsFile(VERSION, dict(counts)))
        try:
            outdated = path.read_bytes() != content if path.exists() else bool(counts)
            if outdated:
                write_atomically(path, content)
        except OSError as error:
            raise os_problem(Problem.CANNOT_WRITE, path, error) from error
        return outdated

    def _check_reachable(self) -> None:
        with suppress(OSError):
            if self.is_default or self.folder.is_dir():
                return
        raise ScorebookError(Problem.LIBRARY_UNREACHABLE, self.folder)

    def _files(
        self, part: str, read: Callable[[Path], _Value], notices: list[ScorebookError]
    ) -> Iterator[_Value]:
        try:
            paths = sorted(path for path in (self.folder / part).iterdir() if _is_library_file(path))
        except FileNotFoundError:
            return
        except OSError as error:
            raise ScorebookError(Problem.LIBRARY_UNREACHABLE, self.folder) from error
        for path in paths:
            try:
                yield read(path)
            except ScorebookError as error:
                notices.append(error)


def _is_library_file(path: Path) -> bool:
    """Sync programs leave copies such as `x (conflicted copy).json`, which would count twice."""
    return path.suffix == ".json" and path.stem.isalnum() and path.is_file()


def _set_aside_if_damaged(path: Path) -> None:
    """A damaged file would keep its rules from ever being shared. It is kept under another name."""
    try:
        _read_template(path)
    except ScorebookError as error:
        if error.problem not in (Problem.CANNOT_READ, Problem.NEWER_VERSION):
            with suppress(FileNotFoundError):
                rename(path, path.with_suffix(f".damaged-{token_hex(4)}"))


def _write_once(path: Path, content: bytes) -> None:
    try:
        file = path.open("xb")
    except FileExistsError:
        return
    try:
        with file:
            file.write(content)
    except OSError:
        path.unlink()
        raise


def _read_template(path: Path) -> Published:
    file = _decoded(path, MAX_TEMPLATE_BYTES, _TemplateFile)
    published = file.published
    if published.key != path.stem or file.checksum != _checksum(published) or not published.template.public:
        raise ScorebookError(Problem.ALTERED, path)
    return published


def _read_counts(path: Path) -> dict[str, int]:
    plays = _decoded(path, MAX_COUNTS_BYTES, _CountsFile).plays
    if not all(0 <= count <= MAX_COUNT for count in plays.values()):
        raise ScorebookError(Problem.BAD_CONTENT, path)
    return plays


def _decoded(path: Path, limit: int, kind: type[_Value]) -> _Value:
    with about(path, limit):
        document = read_json(path, limit)
        version_of(document, VERSION)
        return structure(document, kind)


def _encoded(file: object) -> bytes:
    return (json.dumps(unstructure(file), ensure_ascii=False, indent=1) + "\n").encode()


def _checksum(published: Published) -> str:
    return hashlib.sha256(json.dumps(unstructure(published), sort_keys=True).encode()).hexdigest()
