"""The cells of a CSV file or of a workbook's sheet, under their headings."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from attrs import frozen
from xlsxwriter.utility import xl_col_to_name

from cardsapp.scorebook.exchange.headings import heading_role
from cardsapp.scorebook.import_summary import Quote
from cardsapp.scorebook.problems import Problem, ScorebookError

MAX_ROWS = 1_048_576
MAX_COLUMNS = 1000
MAX_CELLS = 20_000_000
HEADER_WITHIN = 50

BLANKS = " \t\r\n\x0b\x0c\x1a\xa0\u2009\u200b\u202f\u3000\ufeff"

_DATE = re.compile(
    r"(\w+\.?,? )?(\d{1,4}([./-]) ?\d\d?\3 ?\d{2,4}|\d\d?\w{0,2}\.?[ -][^\W\d]{3,9}\.?,?[ -]\d{2,4}"
    r"|[^\W\d]{3,9}\.? \d\d?\w{0,2},? \d{4})([ T,]+\d\d?:\d\d.*)?"
)
_NUMBER = re.compile(r"[-−+]?[\d.,]+")


class Row(NamedTuple):
    line: int
    cells: list[str]

    def quote(self) -> Quote:
        return Quote(" · ".join(filter(None, self.cells)), self.line)


class Cell(NamedTuple):
    line: int
    heading: str
    text: str

    def quote(self) -> Quote:
        return Quote(self.text, self.line)

    def fault(self, problem: Problem) -> ScorebookError:
        return ScorebookError(problem, line=self.line, column=self.heading, value=self.text[:60])


@frozen
class Table:
    """All rows are as wide as `headings`, and none is blank."""

    headings: list[str]
    rows: list[Row]
    titles: list[Row]
    """The rows above the headings."""
    decimal_mark: str
    """The one to expect where the numbers themselves do not tell."""
    name: str = ""

    def label(self, column: int) -> str:
        """The heading, or else the column's letter."""
        return self.headings[column] or xl_col_to_name(column)

    def cell(self, row: Row, column: int) -> Cell:
        return Cell(row.line, self.label(column), row.cells[column])


@lru_cache(maxsize=4096)
def looks_like_date(text: str) -> bool:
    return len(text) < 80 and _DATE.fullmatch(text) is not None


def check_size(rows: int, columns: int) -> None:
    if rows > MAX_ROWS or columns > MAX_COLUMNS or rows * columns > MAX_CELLS:
        raise ScorebookError(Problem.TOO_MANY_CELLS, rows=MAX_ROWS, columns=MAX_COLUMNS, cells=MAX_CELLS)


def known_headings(row: Row) -> int:
    return len({cell for cell in row.cells[:MAX_COLUMNS] if heading_role(cell)})


def find_header(rows: Sequence[Row]) -> int | None:
    """Its index among rows that are not blank. Titles, notes and another row of headings may come first."""
    filled = [[cell for cell in row.cells[:MAX_COLUMNS] if cell] for row in rows[:HEADER_WITHIN]]
    usual_width = max(map(len, filled), default=0)
    best, most = None, -1
    for index, cells in enumerate(filled):
        known = known_headings(rows[index])
        numbers = sum(_NUMBER.fullmatch(cell) is not None for cell in cells)
        if len(cells) < 2 or any(map(looks_like_date, cells)) or (numbers and known < 1):
            if best is not None and 2 * len(cells) > usual_width:
                break  # the plays have begun
        elif (best is None and (known > 1 or 2 * len(cells) > usual_width)) or (
            best is not None and known > max(most, 1) and not numbers
        ):
            best, most = index, known
    return best


def table_of(rows: list[Row], header: int, decimal_mark: str, name: str = "") -> Table:
    """Without the columns at the end that hold nothing."""
    for row in rows:
        while not row.cells[-1]:
            row.cells.pop()
    width = max(len(row.cells) for row in rows[header:])
    check_size(len(rows), width)
    for row in rows[header:]:
        row.cells.extend([""] * (width - len(row.cells)))
    headings = [" ".join(cell.lstrip("# ").split()) or cell for cell in rows[header].cells]
    return Table(headings, rows[header + 1 :], rows[:header], decimal_mark, name)
