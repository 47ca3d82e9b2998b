"""A file of hand-made sheets, with the user's choices on how to read each."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Mapping
from contextlib import suppress
from functools import cache, partial
from pathlib import Path

from attrs import evolve, field, frozen

from cardsapp.scorebook.exchange.batch import Batch
from cardsapp.scorebook.exchange.headings import heading_role, words_of
from cardsapp.scorebook.exchange.identity import sheet_id
from cardsapp.scorebook.exchange.sheets.plays import read_plays
from cardsapp.scorebook.exchange.sheets.proposal import propose
from cardsapp.scorebook.exchange.sheets.shapes import Findings
from cardsapp.scorebook.exchange.table import Table
from cardsapp.scorebook.import_summary import Notice, NoticeKind, Quote
from cardsapp.scorebook.problems import Problem, ScorebookError, about
from cardsapp.scorebook.sheet_layout import ColumnRole, DateOrder, Layout
from cardsapp.scorebook.store.book import Scorebook, StoredPlay
from cardsapp.scorebook.store.codec import compact, structure, unstructure
from engine.scoring.names import Named, fold
from engine.scoring.play import Play
from engine.scoring.template import WinBy

_NO_TITLE = re.compile(
    r"(sheet|tabelle|tabellenblatt|blatt|table|data|daten|plays|partien|games|spiele|scores?|punkte|results"
    r"|ergebnisse|log|saison|season|form responses|formularantworten)?[ \d]*"
)
_WHO = (ColumnRole.PLAYER, ColumnRole.PLAYERS, ColumnRole.PERSON)


@frozen
class _Remembered:
    roles: dict[str, ColumnRole] = field(factory=dict)
    date_order: DateOrder | None = None
    games: dict[str, str] = field(factory=dict)
    """By file and sheet, since sheets of different games often have the same headings."""


@frozen
class Sheet:
    table: Table
    layout: Layout
    given: Mapping[int, ColumnRole] = field(factory=dict)
    """The roles that the user chose. The others are proposed anew each time."""
    changed: bool = False
    """Then the import remembers the choices."""

    def with_roles(self, roles: Mapping[int, ColumnRole]) -> "Sheet":
        given = {**self.given, **roles}
        return evolve(self.with_layout(evolve(self.layout, roles=propose(self.table, given))), given=given)

    def with_layout(self, layout: Layout) -> "Sheet":
        return evolve(self, layout=layout, changed=True)

    @property
    def key(self) -> str:
        return compact([fold(heading) for heading in self.table.headings])


@frozen
class Spreadsheet:
    path: Path
    sheets: tuple[Sheet, ...]
    other_sheets: list[str]
    """The names of those without a table."""

    def as_remembered(self, book: Scorebook) -> "Spreadsheet":
        sheets = []
        for sheet in self.sheets:
            memory = _recall(book, sheet)
            roles = {int(column): role for column, role in memory.roles.items() if column.isdecimal()}
            game = memory.games.get(self.label(sheet), sheet.layout.game)
            layout = sheet.with_roles(roles).layout if roles else sheet.layout
            sheets.append(Sheet(sheet.table, evolve(layout, game=game, date_order=memory.date_order), roles))
        return evolve(self, sheets=tuple(sheets))

    def batch(self, book: Scorebook) -> Batch:
        batch = Batch([], file_name=self.path.name)
        seen: Counter[str] = Counter()
        for sheet in self.sheets:
            if sheet.layout.included:
                with about(self.path.parent / self.label(sheet)):
                    self._add(batch, sheet, book, seen)
        left_out = [
            *self.other_sheets,
            *(each.table.name for each in self.sheets if not each.layout.included),
        ]
        if left_out:
            names = tuple(map(Quote, left_out))
            batch.notices.append(Notice(NoticeKind.SHEETS_LEFT_OUT, names, self.path.name))
        return batch

    def _add(self, batch: Batch, sheet: Sheet, book: Scorebook, seen: Counter[str]) -> None:
        found: Findings = defaultdict(list)
        has_old_numbers = "play id" in map(words_of, sheet.table.headings)
        for play, recorded, number in read_plays(
            sheet.table, sheet.layout, found, cache(partial(_lowest_wins, book))
        ):
            play = evolve(play, id=sheet_id(play, seen, recorded=recorded))
            batch.entries.append(StoredPlay(play))
            batch.revisers[play.id] = partial(_completed, play)
            if has_old_numbers and number:
                batch.hand_numbers[play.id] = number
        source = self.label(sheet)
        batch.notices.extend(Notice(kind, tuple(found[kind]), source) for kind in NoticeKind if found[kind])
        if sheet.changed:
            roles = {str(column): role for column, role in sheet.given.items()}
            earlier = (
                structure(json.loads(batch.layouts[sheet.key]), _Remembered)
                if sheet.key in batch.layouts
                else _recall(book, sheet)
            )
            games = earlier.games | {source: sheet.layout.game}
            batch.layouts[sheet.key] = compact(
                unstructure(_Remembered(roles, sheet.layout.date_order, games))
            )

    def label(self, sheet: Sheet) -> str:
        return f"{self.path.name}, {sheet.table.name}" if len(self.sheets) > 1 else self.path.name


def spreadsheet_of(path: Path, tables: list[Table], other_sheets: list[str]) -> Spreadsheet:
    """Beside the sheet that looks most like plays, others count if they have dates or the same headings."""
    sheets = [Sheet(table, Layout(propose(table, {}))) for table in tables]

    def likeness(sheet: Sheet) -> tuple[bool, ...]:
        roles = sheet.layout.roles
        return bool(sheet.layout.columns(*_WHO)), ColumnRole.DATE in roles, ColumnRole.GAME in roles

    best = max(sheets, key=likeness)
    if (
        not any(likeness(best))
        and not any(map(heading_role, best.table.headings))
        and len(best.table.rows) < 2
    ):
        raise ScorebookError(Problem.OTHER_KIND)
    included = [sheet.key == best.key or all(likeness(sheet)[:2]) for sheet in sheets]
    proposed = []
    for sheet, is_included in zip(sheets, included, strict=True):
        names_game = sum(included) > 1 and not _NO_TITLE.fullmatch(words_of(sheet.table.name))
        game = sheet.table.name if names_game and ColumnRole.GAME not in sheet.layout.roles else ""
        proposed.append(evolve(sheet, layout=evolve(sheet.layout, game=game, included=is_included)))
    return Spreadsheet(path, tuple(proposed), other_sheets)


def _recall(book: Scorebook, sheet: Sheet) -> _Remembered:
    for text in book.database.column("SELECT layout FROM sheet_layouts WHERE headings = ?", [sheet.key]):
        with suppress(ScorebookError, TypeError, ValueError):
            return structure(json.loads(text), _Remembered)
    return _Remembered()


def _lowest_wins(book: Scorebook, game: str) -> bool:
    template = book.last_template(Named(game))
    return (
        template is not None and template.rules.scoring.has_points and template.rules.win_by is WinBy.LOWEST
    )


def _completed(play: Play, stored: Play) -> Play:
    """Another sheet may hold the same play with fewer columns, and must not empty the others."""
    texts = ("location", "notes", "minutes", "variant", "expansions")
    return evolve(play, **{name: getattr(play, name) or getattr(stored, name) for name in texts})
