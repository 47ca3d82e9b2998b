"""Finding the table in a CSV file, however a spreadsheet saved it."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice

from cardsapp.scorebook.exchange.cell_values import is_number
from cardsapp.scorebook.exchange.formula_guard import unguarded
from cardsapp.scorebook.exchange.table import (
    BLANKS,
    HEADER_WITHIN,
    NO_HEADER,
    Row,
    Table,
    check_size,
    find_header,
    known_headings,
    table_of,
)
from cardsapp.scorebook.problems import Problem, ScorebookError

_SEPARATORS = ",;\t|"
_DECIMAL_MARKS = {",": ".", ";": ","}
_MAX_CELL = 1 << 24
_ENOUGH_HEADINGS = 3
_START = 1 << 18
_SEPARATOR_HINT = re.compile(r'\A"?sep=."?[,;\t]*(?=[\r\n])', re.IGNORECASE)


def read_table(text: str) -> Table:
    csv.field_size_limit(_MAX_CELL)
    text = _SEPARATOR_HINT.sub("", text)
    text, separator = _best_reading(text)
    rows = list(_rows(text, separator))
    header = find_header(rows)
    if header is None:
        raise ScorebookError(Problem.OTHER_KIND)
    if header != NO_HEADER:
        _check_widths(rows[header:], has_last_line_break=text.endswith(("\n", "\r")))
    return table_of(rows, header, _DECIMAL_MARKS.get(separator, ""))


def _best_reading(text: str) -> tuple[str, str]:
    """The text as it was first written, and its separator."""
    start = text[:_START]
    options = [("", separator) for separator in _SEPARATORS]
    options += [(saved, each) for each in ",;" for saved in ";,\t" if _is_wrapped(start, saved, each)]

    def fit(option: tuple[str, str]) -> tuple[float, ...]:
        """How well a separator fits.

        Best are known headings that come early, have no padding, and are as wide as the rows.
        """
        saved, separator = option
        sample = _unwrapped(start, saved, separator) if saved else start
        rows = list(islice(_rows(sample, separator, checked=False), 4 * HEADER_WITHIN))
        header = find_header(rows)
        if header is None:
            return (-1,)
        header = max(header, 0)
        headings, width = rows[header], len(rows[header].cells)
        regular = sum(len(row.cells) == width for row in rows[header:]) / len(rows[header:])
        known, padded = (
            min(known_headings(headings), _ENOUGH_HEADINGS),
            headings.cells[-1].endswith((";", ",")),
        )
        return known, 2 * regular > 1, -headings.line, not padded, width * regular

    fits = {option: fit(option) for option in options}
    saved, separator = best = max(fits, key=fits.__getitem__)
    if fits[best][0] < 0:
        raise ScorebookError(Problem.OTHER_KIND)
    lines = max(text.count("\n"), text.count("\r"), 1)
    check_size(lines, text.count(separator) // lines)
    return _unwrapped(text, saved, separator) if saved else text, separator


def _is_wrapped(text: str, saved: str, separator: str) -> bool:
    """Whether a line is one cell of a spreadsheet that did not split at `separator`, and wrote `saved`."""
    for line in text.splitlines()[: 4 * HEADER_WITHIN]:
        cell = line.rstrip(saved)
        in_quotes = cell[:1] == cell[-1:] == '"' and '"' not in cell[1:-1].replace('""', "")
        if separator in cell and (in_quotes or (cell != line and saved not in cell)):
            return True
    return False


def _unwrapped(text: str, saved: str, separator: str) -> str:
    try:
        return rejoined(list(csv.reader(io.StringIO(text, newline=""), delimiter=saved)), separator)
    except csv.Error:
        return text


def rejoined(records: list[list[str]], separator: str) -> str:
    """The CSV text that a spreadsheet split into these cells, at the other separator."""
    split_at = ";" if separator == "," else ","
    width = max((cells[0].count(separator) + 1 for cells in records[:1] if cells), default=0)
    text = io.StringIO()
    for cells in records:
        if (
            width > 2 and _filled_length(cells) > width // 2 and separator not in cells[0]
        ):  # this row was split rightly
            csv.writer(text, delimiter=separator).writerow(
                [*cells, *[""] * width][: max(width, _filled_length(cells))]
            )
        else:
            text.write(f"{split_at.join(cells).rstrip(split_at)}\n")
    return text.getvalue()


def _filled_length(cells: list[str]) -> int:
    return max((number for number, cell in enumerate(cells, start=1) if cell), default=0)


def _rows(text: str, separator: str, checked: bool = True) -> Iterator[Row]:
    """The rows that are not blank."""
    lines = io.StringIO(text, newline="").readlines()
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    start, has_guards = 0, "'" in text
    try:
        for record in reader:
            end = reader.line_num
            if checked and (end - start > 1 or end == len(lines)):
                _check_quotes(lines[start:end], separator, start + 1)
            cells = [cell.strip(BLANKS) for cell in (map(unguarded, record) if has_guards else record)]
            if any(cells):
                yield Row(start + 1, cells)
            start = end
    except csv.Error as error:
        raise ScorebookError(Problem.SYNTAX, line=start + 1) from error


def _check_quotes(lines: list[str], separator: str, line: int) -> None:
    """A quote that is never closed would swallow the rows after it."""
    try:
        list(csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error as error:
        if "end of data" in str(error) and not lines[-1].endswith(("\n", "\r")):
            raise ScorebookError(Problem.CUT_SHORT) from error
        if "end of data" in str(error) or len(lines) > 1:
            raise ScorebookError(Problem.OPEN_QUOTE, line=line) from error


def _check_widths(rows: list[Row], has_last_line_break: bool) -> None:
    """One row that is wider than the rest has its cells in the wrong columns, as after an unquoted 64,5."""
    header, *plays = rows
    width = len(header.cells)
    wider = [row for row in plays if any(row.cells[width:])]
    # A remark may follow a last column of numbers, which no stray separator would have left in its place.
    ends = [row.cells[-1] for row in plays[:HEADER_WITHIN] if len(row.cells) == width]
    if 2 * sum(map(is_number, ends)) > len(ends):
        wider = [
            row for row in wider if not (is_number(row.cells[width - 1]) and row.cells[width][:1].isalpha())
        ]
    if wider and (len(plays) == 1 or any(len(row.cells) <= width for row in plays)):
        raise ScorebookError(Problem.EXTRA_CELLS, line=wider[0].line)
    if not has_last_line_break:
        *earlier, last = rows
        narrower = len(last.cells) < width and all(len(row.cells) >= width for row in earlier)
        if not plays or narrower or last.cells[-1].count("{") > last.cells[-1].count("}"):
            raise ScorebookError(Problem.CUT_SHORT)
