"""The sheets of an .xlsx, .ods or .xls workbook, as tables of text."""

import io
import re
import zlib
from contextlib import suppress
from datetime import datetime, time, timedelta
from decimal import Decimal
from functools import lru_cache
from zipfile import BadZipFile, ZipFile

from attrs import evolve
from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum
from xlsxwriter.utility import xl_cell_to_rowcol

from cardsapp.scorebook.exchange.csv_table import read_table, rejoined
from cardsapp.scorebook.exchange.table import (
    BLANKS,
    Row,
    Table,
    check_size,
    find_header,
    known_headings,
    table_of,
)
from cardsapp.scorebook.problems import Problem, ScorebookError, size_text
from cardsapp.scorebook.store.codec import storable

MAX_UNPACKED_BYTES = 200 * 10**6

_ZIP, _COMPOUND_FILE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_XLSX_VALUE = re.compile(rb"""<(?:\w+:)?c\s[^>]*?\br=["']([A-Za-z]{1,7})(\d{1,12})["'][^>]*(?<!/)>""")
_ODS_TAG = re.compile(rb"<table:(table|table-row|(?:covered-)?table-cell)(?=[\s/>])([^>]*)>")
_ODS_REPEAT = re.compile(rb"""-repeated=["'](\d{1,12})""")


def is_workbook(content: bytes) -> bool:
    return content.startswith((_ZIP, _COMPOUND_FILE))


def read_tables(content: bytes) -> tuple[list[Table], list[str]]:
    """The tables, and the names of the sheets that are hidden or hold something else."""
    try:
        if content.startswith(_ZIP):
            _check_archive(content)
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(content))
        tables, others = [], []
        for index, sheet in enumerate(workbook.sheets_metadata):
            if sheet.typ != SheetTypeEnum.WorkSheet:
                continue
            rows = _rows(workbook.get_sheet_by_index(index))
            if sheet.visible == SheetVisibleEnum.Visible and (table := _table(rows, sheet.name)):
                tables.append(table)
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
    return None if header is None else table_of(rows, header, ".", name)


def _check_archive(content: bytes) -> None:
    """The library holds each sheet in memory as a full rectangle, so its size must be known before."""
    with ZipFile(io.BytesIO(content)) as archive:
        if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_BYTES:
            raise ScorebookError(Problem.UNPACKS_TOO_LARGE, limit=size_text(MAX_UNPACKED_BYTES))
        names = archive.namelist()
        if not any(name == "content.xml" or name.lower().startswith("xl/") for name in names):
            raise ScorebookError(Problem.NOT_TEXT)
        for name in names:
            part = archive.read(name)  # fails if it is larger than it claims
            if name == "content.xml":
                _check_ods(part)
            elif places := _XLSX_VALUE.findall(part):
                letters = max({column.upper() for column, _ in places}, key=lambda each: (len(each), each))
                columns = xl_cell_to_rowcol(f"{letters[:3].decode()}1")[1] + 1
                check_size(max(int(row) for _, row in places), columns)


def _check_ods(content: bytes) -> None:
    row = column = rows = columns = 0
    for match in _ODS_TAG.finditer(content):
        tag, attributes = match.groups()
        count = int(repeat[1]) if (repeat := _ODS_REPEAT.search(attributes)) else 1
        if tag == b"table":
            check_size(rows, columns)
            row = rows = columns = 0
        elif tag == b"table-row":
            row, column = row + count, 0
        else:
            column += count
            if b"value" in attributes:
                rows, columns = row, max(columns, column)
    check_size(rows, columns)


def _rows(sheet: CalamineSheet) -> list[Row]:
    rows = (
        Row(line, list(map(_text, values)))
        for line, values in enumerate(sheet.to_python(skip_empty_area=False), start=1)
        if values.count("") < len(values)
    )
    return [row for row in rows if any(row.cells)]


@lru_cache(maxsize=4096, typed=True)
def _text(value: object) -> str:
    if isinstance(value, str):
        return storable(value).strip(BLANKS)
    if isinstance(value, float):
        text = format(Decimal(f"{value:.15g}"), "f")
        # A fourth decimal says that the point of 1.234 does not separate thousands.
        return f"{text}0" if text[-4:-3] == "." else text
    if isinstance(value, timedelta):
        return "{}:{:02}".format(*divmod(round(value.total_seconds() / 60), 60))
    if isinstance(value, datetime | time):
        return str(value.replace(microsecond=0))
    return str(value).upper() if isinstance(value, bool) else str(value)
