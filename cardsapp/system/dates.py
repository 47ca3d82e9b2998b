"""Dates as they are written in the player's region, whatever the game's language."""

import re
from datetime import date

from PySide6.QtCore import QDate, QLocale

from cardsapp.system.language import translate


def short_date(day: date) -> str:
    pattern = _pattern_of_region() or translate("Date", "d MMM yyyy")
    return QLocale().toString(QDate(day.year, day.month, day.day), pattern)


def typed_date_pattern() -> str:
    """Qt's pattern for a field in which a date is typed."""
    return _pattern_of_region() or translate("Date", "yyyy-MM-dd")


def _pattern_of_region() -> str | None:
    """The system's short date, with the whole year. None on a system that names no region."""
    system = QLocale.system()
    if system.language() is QLocale.Language.C:
        return None
    return re.sub("y+", "yyyy", system.dateFormat(QLocale.FormatType.ShortFormat))
