"""Dates and numbers as German and English spreadsheets spell them. Nothing ambiguous is guessed."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import date, timedelta
from decimal import Decimal
from functools import lru_cache

from cardsapp.scorebook.exchange.csv_table import Row, Table
from cardsapp.scorebook.problems import Problem
from engine.scoring.score import parse_score

_ORDERS = ("dmy", "mdy", "ymd")
_MONTH_NAMES = (
    *("january januar jänner", "february februar", "march märz mrz maerz", "april", "may mai", "june juni"),
    *("july juli", "august", "september", "october oktober", "november", "december dezember"),
)
_MONTHS = {
    name[:length]: month
    for month, names in enumerate(_MONTH_NAMES, start=1)
    for name in names.split()
    for length in (3, 4, None)
}
_TIME = re.compile(r"[ tT,]+\d{1,2}:\d\d.*")
_SERIAL = re.compile(r"([2-7]\d{4})(?:[.,]\d+)?")
_SERIAL_EPOCH = date(1899, 12, 30)
_LAST_SHORT_YEAR = 69
_THOUSANDS_OR_DECIMALS = re.compile(r"[-−+]?[1-9]\d{0,2}([.,])\d{3}")
_DECIMALS = re.compile(r"[-−+]?[\d.,' ]*([.,])(?:\d{1,2}|\d{4,})")
_ONE_NUMBER = re.compile(r"[-−–+]?\s*[\d.,'’\s]+")
_EXPONENT = re.compile(r"-?\d([.,]\d{1,20})?[eE][-+]?[01]?\d")


def read_dates(rows: Sequence[Row], exported: Mapping[str, date | None]) -> dict[str, date | None]:
    """Each spelling's date. The order of day and month must follow from the file, or from `exported`."""
    dated = [row for row in rows if row["date"]]
    orders = list(_ORDERS)
    for row in dated:
        orders = [order for order in orders if order in _readings(row["date"])]
        if not orders:
            raise row.fault(Problem.BAD_CELL, "date")
    agreement = {
        order: sum(_readings(row["date"])[order] == exported.get(row["play_id"]) for row in dated)
        for order in orders
    }
    orders = [order for order in orders if agreement[order] == max(agreement.values())]
    for row in dated:
        if len({_readings(row["date"])[order] for order in orders}) > 1:
            raise row.fault(Problem.AMBIGUOUS_DATE, "date")
    return {"": None, **{row["date"]: _readings(row["date"])[orders[0]] for row in dated}}


def decimal_marks(table: Table) -> set[str]:
    """The marks that the scores show to be decimal, or else the one that goes with the delimiter."""
    marks = {match[1] for row in table.rows if (match := _DECIMALS.fullmatch(row["score"]))}
    return marks or {{",": ".", ";": ","}.get(table.delimiter, "")}


def read_number(
    row: Row, column: str, marks: set[str], exported: Sequence[Decimal | None] = ()
) -> Decimal | None:
    text = row[column]
    if not text:
        return None
    if _EXPONENT.fullmatch(text):
        return Decimal(text.replace(",", "."))
    value = parse_score(text) if _ONE_NUMBER.fullmatch(text) else None
    if value is None:
        raise row.fault(Problem.BAD_CELL, column)
    match = _THOUSANDS_OR_DECIMALS.fullmatch(text)
    if match is None or value in exported:
        return value
    if value * 1000 in exported or column != "score":
        return value * 1000
    if marks != {match[1]}:
        raise row.fault(Problem.AMBIGUOUS_NUMBER, column)
    return value


@lru_cache(maxsize=8192)
def _readings(text: str) -> dict[str, date]:
    """The date for each order of day, month and year under which the text is one."""
    text = _TIME.sub("", text[:80]).casefold()
    if serial := _SERIAL.fullmatch(text):
        return dict.fromkeys(_ORDERS, _SERIAL_EPOCH + timedelta(int(serial[1])))
    parts = [text[:4], text[4:6], text[6:]] if re.fullmatch(r"\d{8}", text) else re.findall(r"\d+", text)
    months = [_MONTHS[word] for word in re.findall(r"[^\W\d_]+", text) if word in _MONTHS]
    if len(months) == 1 and len(parts) == 2:
        day, year = reversed(parts) if len(parts[0]) == 4 else parts
        return _in_orders([day, str(months[0]), year], dict.fromkeys(_ORDERS, "dmy"))
    if len(parts) != 3:
        return {}
    if len(parts[0]) == 4 or "." in text:
        return _in_orders(parts, dict.fromkeys(_ORDERS, "ymd" if len(parts[0]) == 4 else "dmy"))
    # No spreadsheet in either language starts with a short year and a slash.
    return _in_orders(parts, {order: order for order in _ORDERS if order != "ymd" or "-" in text})


def _in_orders(parts: list[str], layouts: dict[str, str]) -> dict[str, date]:
    readings = {}
    for order, layout in layouts.items():
        year, month, day = (parts[layout.index(letter)] for letter in "ymd")
        century = 0 if len(year) == 4 else 2000 if int(year) <= _LAST_SHORT_YEAR else 1900
        if len(year) in (2, 4):
            with suppress(ValueError, OverflowError):
                readings[order] = date(century + int(year), int(month), int(day))
    return readings
