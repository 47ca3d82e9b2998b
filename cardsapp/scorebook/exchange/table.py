"""The cells of a CSV file or of a workbook's sheet, under their headings."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import zip_longest
from typing import NamedTuple

from attrs import frozen
from xlsxwriter.utility import xl_col_to_name

from cardsapp.scorebook.exchange.headings import heading_role
from cardsapp.scorebook.import_summary import QuotedText
from cardsapp.scorebook.problems import Problem, ScorebookError

MAX_ROWS = 1_048_576
MAX_COLUMNS = 1000
MAX_CELLS = 20_000_000
HEADER_WITHIN = 50
NO_HEADER = -1

BLANKS = " \t\r\n\x0b\x0c\x1a\xa0\u2009\u200b\u202f\u3000\ufeff"

_DATE = re.compile(
    r"(\w+\.?,? )?(\d{1,4}([./-]) ?\d\d?\3 ?\d{2,4}|\d\d?\w{0,2}\.?[ -][^\W\d]{3,9}\.?,?[ -]\d{2,4}"
    r"|[^\W\d]{3,9}\.? \d\d?\w{0,2},? \d{4})([ T,@_]+\d\d?[-:.]\d\d.*)?"
)
_ERROR = re.compile(r"#(N/A|NV|[A-ZÄÖÜ/0_]+[!?]|=.*|##+)|(Err|Fehler): ?\d+", re.DOTALL)
_NUMBER = re.compile(r"[-−+]?[\d.,]+")


class Row(NamedTuple):
    line: int
    cells: list[str]

    def quote(self) -> QuotedText:
        return self.as_cell().quote()

    def as_cell(self) -> "Cell":
        return Cell(self.line, "", " · ".join(filter(None, self.cells)))


class Cell(NamedTuple):
    line: int
    heading: str
    text: str
    column: int = -1

    def quote(self) -> QuotedText:
        return QuotedText(self.text, self.line)

    def fault(self, problem: Problem) -> ScorebookError:
        return ScorebookError(problem, line=self.line, column=self.heading, value=self.text[:60])


@frozen
class Table:
    """A sheet's cells. All rows are as wide as `headings`, and none is blank."""

    headings: list[str]
    rows: list[Row]
    titles: list[Row]
    """The rows above the headings."""
    decimal_mark: str
    """The one to expect where the numbers themselves do not tell."""
    name: str = ""
    merged: frozenset[tuple[int, int]] = frozenset()
    """The line and column of each cell that has its value from a merged cell."""

    def label(self, column: int) -> str:
        """The heading, or else the column's letter."""
        return self.headings[column] or xl_col_to_name(column)

    def cell(self, row: Row, column: int) -> Cell:
        return Cell(row.line, self.label(column), row.cells[column], column)


@lru_cache(maxsize=4096)
def looks_like_date(text: str) -> bool:
    return len(text) < 80 and _DATE.fullmatch(text) is not None


def is_error(text: str) -> bool:
    """Whether a cell holds an error such as `#DIV/0!`, or a formula that was saved without its value."""
    return text.startswith(("#", "Err:", "Fehler:")) and _ERROR.fullmatch(text) is not None


def check_size(rows: int, columns: int) -> None:
    if rows > MAX_ROWS or columns > MAX_COLUMNS or rows * columns > MAX_CELLS:
        raise ScorebookError(Problem.TOO_MANY_CELLS, rows=MAX_ROWS, columns=MAX_COLUMNS, cells=MAX_CELLS)


def known_headings(row: Row) -> int:
    return len({cell for cell in row.cells[:MAX_COLUMNS] if heading_role(cell)})


def find_header(rows: Sequence[Row]) -> int | None:
    """The header's index among rows that are not blank. Titles and notes may come first."""
    filled = [[cell for cell in row.cells[:MAX_COLUMNS] if cell] for row in rows[:HEADER_WITHIN]]
    usual_width = max(map(len, filled), default=0)
    best, most = None, -1
    for index, cells in enumerate(filled):
        known = known_headings(rows[index])
        numbers = sum(_NUMBER.fullmatch(cell) is not None for cell in cells)
        if len(cells) < 2 or any(map(looks_like_date, cells)) or (numbers and known < 1):
            if best is not None and 2 * len(cells) > usual_width:
                break  # the plays have begun
        elif best is None:
            if known > 1 or 2 * len(cells) > usual_width:
                best, most = index, known
        elif not numbers and (
            known > max(most, 1) or (known == 1 >= most and len(cells) > len(filled[best]))
        ):
            best, most = index, known
    return NO_HEADER if not best and most < 1 and _starts_with_a_play(rows) else best


def _starts_with_a_play(rows: Sequence[Row]) -> bool:
    """Whether two names in the first row come again below it, as no heading does."""
    names = {cell for cell in rows[0].cells[:MAX_COLUMNS] if cell[:1].isalpha()} if rows else set()
    below = [row.cells for row in rows[1:HEADER_WITHIN] if row.cells != rows[0].cells]
    return len(below) > 1 and sum(any(name in cells for cells in below) for name in names) > 1


def table_of(rows: list[Row], header: int, decimal_mark: str, name: str = "") -> Table:
    """The table under that header, without the columns at the end that hold nothing."""
    for row in rows:
        while not row.cells[-1]:
            row.cells.pop()
    if header == NO_HEADER:
        rows, header = [Row(0, []), *rows], 0
    first = next(
        (at for at in (header - 1, header) if at >= 0 and _is_double_header(rows[at : at + 3])), None
    )
    first, last = (header, header) if first is None else (first, first + 1)
    width = max(len(row.cells) for row in rows[first:])
    check_size(len(rows), width)
    for row in rows[first:]:
        row.cells.extend([""] * (width - len(row.cells)))
    cells = rows[first].cells if first == last else _joined_headings(rows[first].cells, rows[last].cells)
    headings = [" ".join(cell.lstrip("# ").split()) or cell for cell in cells]
    return Table(headings, rows[last + 1 :], rows[:first], decimal_mark, name)


def _is_double_header(rows: Sequence[Row]) -> bool:
    """Whether the first row groups the headings of the second, as "Ada" does above "Points" and "Place"."""
    if len(rows) < 3 or any(_NUMBER.fullmatch(cell) or looks_like_date(cell) for cell in rows[1].cells):
        return False
    columns = list(zip_longest(*(row.cells for row in rows), fillvalue=""))
    above, below = ([cell for cell in row.cells if cell] for row in rows[:2])
    repeated = any(heading_role(cell) for cell, count in Counter(below).items() if count > 1)
    interlocks = any(upper and not lower for upper, lower, _ in columns) and any(
        lower and not upper and _NUMBER.fullmatch(value) for upper, lower, value in columns
    )
    groups = len(set(above)) < len(above) or any(lower and not upper for upper, lower, _ in columns)
    return len(above) > 1 and groups and (repeated or (interlocks and known_headings(rows[0]) > 0))


def _joined_headings(above: list[str], below: list[str]) -> list[str]:
    headings, group = [], ""
    for upper, lower in zip(above, below, strict=True):
        group = upper or (group if lower else "")
        headings.append(f"{group} {lower}" if lower != group else group)
    return headings
