"""Plays as CSV, safe to open in a spreadsheet."""

import csv
import io
from decimal import Decimal

from attrs import frozen

from cardsapp.scorebook.exchange.export_rows import COLUMNS, export_rows
from cardsapp.scorebook.exchange.formula_guard import guarded, guarded_json
from cardsapp.scorebook.store.book import Scorebook
from engine.scoring.score import plain


@frozen
class CsvStyle:
    separator: str = ","
    decimal_mark: str = "."

    @property
    def untouched_header(self) -> str:
        """A spreadsheet drops the needless quotes. While they stand, missing last plays were cut off."""
        return self.separator.join([*COLUMNS[:-1], f'"{COLUMNS[-1]}"'])


COMMAS, SEMICOLONS = CsvStyle(), CsvStyle(";", ",")


def export_csv(book: Scorebook, style: CsvStyle = COMMAS) -> str:
    output = io.StringIO()
    writer = csv.DictWriter(output, COLUMNS, delimiter=style.separator)
    for row in export_rows(book):
        writer.writerow({column: _cell(column, value, style) for column, value in row.items()})
    header = style.untouched_header if output.tell() else style.separator.join(COLUMNS)
    return f"{header}\r\n{output.getvalue()}"


def is_untouched(text: str) -> bool:
    return text.startswith((COMMAS.untouched_header, SEMICOLONS.untouched_header))


def _cell(column: str, value: object, style: CsvStyle) -> object:
    if isinstance(value, str):
        return guarded_json(value) if column == "details" else guarded(value)
    return plain(value).replace(".", style.decimal_mark) if isinstance(value, Decimal) else value
