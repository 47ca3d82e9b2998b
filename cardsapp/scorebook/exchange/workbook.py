"""The sheets of an .xlsx, .ods or .xls workbook, as tables of text."""

import io
import zlib
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime, time, timedelta
from decimal import Decimal
from functools import lru_cache
from zipfile import BadZipFile

from attrs import evolve
from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from cardsapp.scorebook.exchange.cell_values import unmistakable
from cardsapp.scorebook.exchange.csv_table import read_table, rejoined
from cardsapp.scorebook.exchange.table import (
    BLANKS,
    Row,
    Table,
    find_header,
    known_headings,
    table_of,
)
from cardsapp.scorebook.exchange.workbook_archive import CellRange, check_totals, prepared
from cardsapp.scorebook.problems import Problem, ScorebookError
from cardsapp.scorebook.store.codec import storable

_ZIP, _COMPOUND_FILE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


def is_workbook(content: bytes) -> bool:
    return content.startswith((_ZIP, _COMPOUND_FILE))


def read_tables(content: bytes) -> tuple[list[Table], list[str]]:
    """The tables, and the names of the sheets that are hidden or hold something else."""
    try:
        content, ods_merges = prepared(content) if content.startswith(_ZIP) else (content, {})
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(content))
        tables, others = [], []
        for index, sheet in enumerate(workbook.sheets_metadata):
            if sheet.typ != SheetTypeEnum.WorkSheet:
                continue
            cells = workbook.get_sheet_by_index(index)
            rows = _rows(cells)
            if sheet.visible == SheetVisibleEnum.Visible and (table := _table(rows, sheet.name)):
                tables.append(
                    _with_merged_cells(table, cells.merged_cell_ranges or ods_merges.get(index, ()))
                )
            elif rows:
                others.append(sheet.name)
    except (BadZipFile, CalamineError, EOFError, OSError, RuntimeError, ValueError, zlib.error) as error:
        raise ScorebookError(Problem.BAD_WORKBOOK) from error
    if not tables:
        raise ScorebookError(Problem.OTHER_KIND if others else Problem.EMPTY)
    return tables, others


def _table(rows: list[Row], name: str) -> Table | None:
    header = find_header(rows)
    if rows and not any(rows[0].cells[1:]) and (header is None or not known_headings(rows[header])):
        with suppress(ScorebookError):  # a CSV file that was opened at the wrong separator and saved
            table = read_table(rejoined([row.cells for row in rows], "," if "," in rows[0].cells[0] else ";"))
            if known_headings(Row(0, table.headings)):
                return evolve(table, name=name)
    return None if header is None else table_of(rows, header, "", name)


def _rows(sheet: CalamineSheet) -> list[Row]:
    """The rows that are not blank. The library leaves out the empty columns at the left."""
    margin = [""] * (sheet.start or (0, 0))[1]
    rows: list[Row] = []
    line = 0
    try:
        for line, values in enumerate(sheet.iter_rows() if sheet.start else (), start=1):
            if values.count("") < len(values) and any(cells := list(map(_text, values))):
                rows.append(Row(line, margin + cells))
    except OverflowError as error:
        raise ScorebookError(Problem.HUGE_TIME, line=line + 1) from error
    return rows


def _with_merged_cells(table: Table, ranges: Sequence[CellRange]) -> Table:
    """A merged cell holds its value in each of its cells, unless it is a remark across an empty row."""
    rows, width = {row.line - 1: row for row in table.rows}, len(table.headings)
    merged: set[tuple[int, int]] = set()
    cells = length = 0
    for (top, left), (bottom, right) in ranges:
        text = rows[top].cells[left] if top in rows and left < width else ""
        if not text or (top == bottom and sum(map(bool, rows[top].cells)) == 1):
            continue
        lines, columns = range(top, min(bottom + 1, table.rows[-1].line)), range(left, min(right + 1, width))
        cells, length = cells + len(lines) * len(columns), length + len(lines) * len(columns) * len(text)
        check_totals(cells, length)
        for row in (rows[line] for line in lines if line in rows):
            merged.update((row.line, column) for column in columns[:1] if not row.cells[column])
            row.cells[left : columns.stop] = [text] * len(columns)
    return evolve(table, merged=frozenset(merged))


@lru_cache(maxsize=4096, typed=True)
def _text(value: object) -> str:
    if isinstance(value, str):
        return storable(value).strip(BLANKS)
    if isinstance(value, float):
        return unmistakable(Decimal(f"{value:.15g}"))
    if isinstance(value, timedelta):
        return "{}:{:02}".format(*divmod(round(value.total_seconds() / 60), 60))
    if isinstance(value, datetime | time):
        return str(value.replace(microsecond=0))
    return str(value).upper() if isinstance(value, bool) else str(value)
