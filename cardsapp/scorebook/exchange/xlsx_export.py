"""Plays as an .xlsx workbook, with real numbers and dates, and text as text."""

import io
from datetime import date
from decimal import Decimal

from xlsxwriter import Workbook

from cardsapp.scorebook.exchange.export_rows import COLUMNS, export_rows
from cardsapp.scorebook.problems import Problem, ScorebookError
from cardsapp.scorebook.store.book import Scorebook
from engine.scoring.score import plain

_LONGEST_TEXT = 32_767
_FIRST_DATE = date(1900, 3, 1)
_WIDTHS = {"play_id": 12, "date": 12, "game": 26, "player": 20, "location": 18, "notes": 36}


def export_xlsx(book: Scorebook) -> bytes:
    output = io.BytesIO()
    workbook = Workbook(output, {"in_memory": True})
    sheet = workbook.add_worksheet("Plays")
    as_date = workbook.add_format({"num_format": 14})  # the short date of whoever opens it
    sheet.write_row(0, 0, COLUMNS, workbook.add_format({"bold": True}))
    line = 0
    for line, row in enumerate(export_rows(book), start=1):
        for column, name in enumerate(COLUMNS):
            value = _holdable(row.get(name))
            if value in (None, "") or (name == "details" and len(str(value)) > _LONGEST_TEXT):
                continue
            if isinstance(value, str):
                failed = sheet.write_string(line, column, value)
            else:
                failed = sheet.write(line, column, value, as_date if isinstance(value, date) else None)
            if failed:
                raise ScorebookError(Problem.TOO_LONG_FOR_WORKBOOK)
    for column, name in enumerate(COLUMNS):
        sheet.set_column(column, column, _WIDTHS.get(name, 11))
    sheet.freeze_panes(1, 0)
    sheet.autofilter(0, 0, line, len(COLUMNS) - 1)
    workbook.close()
    return output.getvalue()


def _holdable(value: object) -> object:
    """What a workbook would round or cannot count becomes text."""
    if isinstance(value, Decimal):
        return float(value) if Decimal(f"{float(value):.15g}") == value else plain(value)
    return str(value) if isinstance(value, date) and value < _FIRST_DATE else value
