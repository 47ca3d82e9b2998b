"""Finding the table in a CSV file, however a spreadsheet saved it."""

import csv
import io
import re
from itertools import islice

from attrs import frozen

from cardsapp.scorebook.exchange.csv_export import COLUMNS, unguarded
from cardsapp.scorebook.problems import Problem, ScorebookError
from cardsapp.scorebook.store.codec import storable
from engine.scoring.names import fold

REQUIRED = ("play_id", "date", "game", "player", "score", "result")

_DELIMITERS = ",;\t|"
_HEADER_WITHIN = 50
_MAX_CELL = 1 << 24
_INVISIBLE = "\ufeff\u200b\x1a"


@frozen
class Row:
    line: int
    cells: dict[str, str]

    def __getitem__(self, column: str) -> str:
        return self.cells.get(column, "")

    def fault(self, problem: Problem, column: str) -> ScorebookError:
        return ScorebookError(problem, line=self.line, column=column, value=self[column][:60])


@frozen
class Table:
    delimiter: str
    rows: list[Row]


def read_table(text: str) -> Table:
    lines = io.StringIO(text, newline="").readlines()
    start, delimiter, header = _find_header(lines)
    csv.field_size_limit(_MAX_CELL)
    reader = csv.reader(lines[start + 1 :], delimiter=delimiter, skipinitialspace=True)
    records = []
    line = start + 2
    try:
        for cells in reader:
            records.append((line, cells))
            line = start + 2 + reader.line_num
    except csv.Error as error:
        raise ScorebookError(Problem.SYNTAX, line=line) from error
    rows = [row for line, cells in records if (row := _row(line, header, cells))]
    if not records and not text.endswith(("\n", "\r")):
        raise ScorebookError(Problem.CUT_SHORT)
    if records and _is_cut("".join(lines[records[-1][0] - 1 :]), records[-1][1], header, delimiter):
        raise ScorebookError(Problem.CUT_SHORT)
    return Table(delimiter, rows)


def trimmed(cell: str) -> str:
    return cell.strip(_INVISIBLE).strip()


def _is_cut(text: str, cells: list[str], header: list[str], delimiter: str) -> bool:
    """Whether the last row ends inside quotes, or without a line break and before its end."""
    if text.count('"') % 2 and f'{delimiter}"' in text:
        return True
    if text.endswith(("\n", "\r")) or not any(cells):
        return False
    return len(cells) < len(header) or cells[-1].count("{") > cells[-1].count("}")


def _find_header(lines: list[str]) -> tuple[int, str, list[str]]:
    """Its line, the delimiter and the column names. Title rows may come before it."""
    candidates = (
        (number, delimiter, [_column_name(cell) for cell in line[:4096].split(delimiter)])
        for number, line in enumerate(islice(lines, _HEADER_WITHIN))
        for delimiter in _DELIMITERS
    )
    number, delimiter, header = max(candidates, key=lambda each: len(set(each[2]) & set(COLUMNS)))
    missing = [column for column in REQUIRED if column not in header]
    if len(missing) > len(REQUIRED) // 2:
        raise ScorebookError(Problem.OTHER_KIND)
    if missing:
        raise ScorebookError(Problem.MISSING_COLUMN, column=missing[0])
    for column in COLUMNS:
        if header.count(column) > 1:
            raise ScorebookError(Problem.DOUBLE_COLUMN, column=column)
    return number, delimiter, header


def _column_name(cell: str) -> str:
    return re.sub("[ -]", "_", fold(cell).strip(f"\"'# {_INVISIBLE}"))


def _row(line: int, header: list[str], cells: list[str]) -> Row | None:
    """None for what is no data: a blank row, a repeated header, a comment or a line of totals."""
    texts = (unguarded(trimmed(storable(cell))) for cell in cells)
    row = Row(line, dict(zip(header, texts, strict=False)))
    filled = sum(bool(row[column]) for column in ("play_id", "date", "game", "player", "result"))
    if filled <= 1 or _column_name(row["play_id"]) == "play_id":
        return None
    if any(cell.strip() for cell in cells[len(header) :]):
        raise ScorebookError(Problem.EXTRA_CELLS, line=line)
    return row
