"""Reading an exported table back. The visible columns count; `details` supplies what they cannot show."""

import re
from collections import Counter
from datetime import date
from decimal import Decimal
from functools import partial

from attrs import evolve, frozen

from cardsapp.scorebook.exchange.batch import Batch, check_players
from cardsapp.scorebook.exchange.cell_values import (
    Marks,
    decimal_marks,
    play_number,
    read_count,
    read_dates,
    read_number,
)
from cardsapp.scorebook.exchange.export_rows import COLUMNS, DETAILS_VERSION, shown_name
from cardsapp.scorebook.exchange.identity import is_issued, sheet_id
from cardsapp.scorebook.exchange.lenient_values import as_count, as_fields
from cardsapp.scorebook.exchange.outline import Outline, SeatOutline, as_outlined, reads_as, with_likely_rules
from cardsapp.scorebook.exchange.table import Cell, Table
from cardsapp.scorebook.import_summary import Notice, NoticeKind, QuotedText
from cardsapp.scorebook.problems import Problem, ScorebookError
from cardsapp.scorebook.store.book import StoredPlay
from cardsapp.scorebook.store.codec import structure
from cardsapp.scorebook.store.revisions import just_after
from engine.scoring.names import Named, fold
from engine.scoring.play import Play, PlayResult, seat_total

_REQUIRED = ("play_id", "date", "game", "player", "score", "result")

_ROWS_TRIED = 200
_RESULTS = {result.value: result for result in PlayResult}


@frozen
class _Row:
    line: int
    cells: dict[str, str]

    def __getitem__(self, column: str) -> str:
        return self.cells.get(column, "")

    def cell(self, column: str) -> Cell:
        return Cell(self.line, column, self[column])

    def fault(self, problem: Problem, column: str) -> ScorebookError:
        return self.cell(column).fault(problem)


def is_own_table(table: Table) -> bool:
    """A hand-made sheet may have the same headings, but hardly `proposed`, `details` or a program's ids."""
    names = [_column_name(heading) for heading in table.headings]
    if "play_id" not in names:
        return False
    ids = (row.cells[names.index("play_id")] for row in table.rows[:_ROWS_TRIED])
    if not set(_REQUIRED) <= set(names):
        return {"proposed", "details"} <= set(names)
    return "proposed" in names or any(map(is_issued, ids)) or _has_details(table, names)


def _has_details(table: Table, names: list[str]) -> bool:
    cells = (row.cells[names.index("details")] for row in table.rows[:_ROWS_TRIED] if "details" in names)
    return any(cell.startswith('{"version"') for cell in cells)


def read_own_table(table: Table, *, untouched: bool = False) -> Batch:
    """Reads an exported table. One that no spreadsheet has saved must reach its last play."""
    plays, notices = _rows_by_play(table)
    every_row = [row for rows in plays.values() for row in rows]
    if untouched:
        _check_complete(every_row)
    exported = {key: entry for key, rows in plays.items() if (entry := _details(rows))}
    dates = read_dates(
        [row.cell("date") for row in every_row],
        [entry.play.date if (entry := exported.get(row["play_id"])) else None for row in every_row],
    )
    marks = decimal_marks((row["score"] for row in every_row), table.decimal_mark)
    batch = Batch([], is_export=True, notices=notices)
    seen: Counter[str] = Counter()
    for key, rows in plays.items():
        entry = exported.get(key)
        outline = _outline(rows, dates, marks, entry.play if entry else None)
        if entry is None:
            play = with_likely_rules(outline, Play(key, Named(outline.game)))
            if not is_issued(key):
                play = evolve(play, id=sheet_id(play, seen))
                batch.hand_numbers[play.id] = key
            batch.revisers[play.id] = partial(as_outlined, outline)
            batch.entries.append(StoredPlay(play))
        elif rows[-1].line == table.rows[-1].line and len(outline.lines) < len(entry.play.seats):
            raise ScorebookError(Problem.CUT_SHORT)
        elif (play := as_outlined(outline, entry.play)) == entry.play:
            batch.entries.append(entry)
        else:
            batch.entries.append(evolve(entry, play=play, revision=just_after(entry.revision), edited=True))
    return batch


def _column_name(heading: str) -> str:
    return re.sub("[ -]", "_", fold(heading).strip("\"'"))


def _rows_by_play(table: Table) -> tuple[dict[str, list[_Row]], list[Notice]]:
    names = [_column_name(heading) for heading in table.headings]
    for column in COLUMNS:
        if column in _REQUIRED and column not in names:
            raise ScorebookError(Problem.MISSING_COLUMN, column=column)
        if names.count(column) > 1:
            raise ScorebookError(Problem.DOUBLE_COLUMN, column=column)
    plays: dict[str, list[_Row]] = {}
    left_out = list(table.titles)
    for each in table.rows:
        row = _Row(each.line, dict(zip(names, each.cells, strict=True)))
        row.cells["play_id"] = play_number(row["play_id"])
        filled = sum(bool(row[column]) for column in ("play_id", "date", "game", "player", "result"))
        if filled <= 1 or (_column_name(row["play_id"]), fold(row["date"])) == ("play_id", "date"):
            left_out.append(each)
            continue
        if not row["play_id"]:
            raise row.fault(Problem.EMPTY_CELL, "play_id")
        plays.setdefault(row["play_id"], []).append(row)
        check_players(plays[row["play_id"]])
    found = {
        NoticeKind.ROWS_LEFT_OUT: tuple(each.quote() for each in left_out),
        NoticeKind.COLUMNS_LEFT_OUT: tuple(
            QuotedText(table.label(column))
            for column, name in enumerate(names)
            if name not in COLUMNS and any(row.cells[column] for row in table.rows)
        ),
    }
    return plays, [Notice(kind, items) for kind, items in found.items() if items]


def _check_complete(rows: list[_Row]) -> None:
    """A cut leaves the first plays without a gap. Any other selection is somebody's choice."""
    details = [as_fields(row["details"]) for row in rows if row["details"]]
    if not details:
        raise ScorebookError(Problem.CUT_SHORT)
    count, total = len(details), as_count(details[-1].get("of"))
    if count < total and [fields.get("number") for fields in details] == list(range(1, count + 1)):
        raise ScorebookError(Problem.PLAYS_MISSING, count=count, total=total)


def _details(rows: list[_Row]) -> StoredPlay | None:
    """The exported play, unless the cell is gone, was mangled, or belongs to a play of another id."""
    for fields in (as_fields(row["details"]) for row in rows if row["details"]):
        if fields.get("version") in (1, DETAILS_VERSION):
            check_players(as_fields(fields.get("play")).get("seats"))
            try:
                entry = structure(fields, StoredPlay)
            except ScorebookError:
                continue
            if reads_as(rows[0]["play_id"], entry.play.id):
                return entry
    return None


def _outline(rows: list[_Row], dates: dict[str, date | None], marks: Marks, exported: Play | None) -> Outline:
    first = rows[0]
    if exported:
        _name_the_invisible(rows, exported)
    for row in rows:
        if not row["game"]:
            raise row.fault(Problem.EMPTY_CELL, "game")
        if (fold(row["game"]), dates[row["date"]]) != (fold(first["game"]), dates[first["date"]]):
            raise row.fault(Problem.ROWS_DISAGREE, "play_id")
        if not row["player"] and (row["score"] or row["result"]):
            raise row.fault(Problem.EMPTY_CELL, "player")
    totals = [seat_total(exported.rules, seat) for seat in exported.seats] if exported else []
    counts = {}
    for column, least in (("minutes", 0), ("quantity", 1)):
        if column in first.cells:
            count = read_count(first.cell(column)) if first[column] else least
            if count is None:
                raise first.fault(Problem.BAD_CELL, column)
            counts[column] = max(count, least)
    return Outline(
        first["game"],
        dates[first["date"]],
        [_line(row, marks, totals) for row in rows if row["player"]],
        {column: first[column] for column in ("location", "notes") if column in first.cells},
        counts,
        frozenset(first.cells),
    )


def _name_the_invisible(rows: list[_Row], exported: Play) -> None:
    """Version 1 exported a name that shows nothing as it was, which reads as an empty cell."""
    names = {"game": [exported.game], "player": [seat.player for seat in exported.seats]}
    for column, named in names.items():
        if any(shown_name(each.name) != each.name for each in named):
            for row in rows:
                row.cells[column] = shown_name(row[column])


def _line(row: _Row, marks: Marks, totals: list[Decimal | None]) -> SeatOutline:
    result = _RESULTS.get(fold(row["result"]))
    if result is None:
        raise row.fault(Problem.BAD_CELL if row["result"] else Problem.EMPTY_CELL, "result")
    score, place = (read_number(row.cell(column), marks, totals) for column in ("score", "place"))
    for column, value in (("score", score), ("place", place)):
        if row[column] and value is None:
            raise row.fault(Problem.BAD_CELL, column)
    return SeatOutline(row["player"], row["team"], score, place, result, _RESULTS.get(fold(row["proposed"])))
