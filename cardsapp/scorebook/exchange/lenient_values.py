"""Values from other programs, where any key may be missing, null or of another type."""

import re
from datetime import date
from decimal import Decimal
from typing import Any

from cardsapp.scorebook.problems import Problem, ScorebookError
from cardsapp.scorebook.store.codec import storable
from cardsapp.storage.decoding import UnreadableError
from cardsapp.storage.documents import parse_json
from engine.scoring.names import tidy
from engine.scoring.play import MAX_COUNT
from engine.scoring.score import parse_score

UNNAMED = "?"
ROLE, COLOUR = "Role", "Colour"
"""Attributes that the interface translates."""

Fields = dict[str, Any]

_MOMENT = re.compile(r"(\d{4})[-/]?(\d\d)[-/]?(\d\d)(?:[ T](\d\d:\d\d(?::\d\d)?))?", re.ASCII)


def as_text(value: object) -> str:
    if isinstance(value, str):
        return storable(value).strip()
    if isinstance(value, float):
        return format(Decimal(repr(value)), "f").removesuffix(".0")
    return str(value) if type(value) is int else ""


def as_name(value: object) -> str:
    """The value as a name, which is empty if nothing of it can be seen."""
    text = as_text(value)
    return text if tidy(text) else ""


def as_flag(value: object) -> bool:
    return value is True or as_text(value).lower() in ("1", "true", "yes")


def as_count(value: object) -> int:
    """The value as a count, or 0 if it is no plausible one."""
    number = parse_score(as_text(value))
    return int(number) if number is not None and 0 <= number <= MAX_COUNT else 0


def as_fields(value: object) -> Fields:
    """An object, also one that is written as JSON inside a string."""
    if isinstance(value, str):
        try:
            value = parse_json(value, raw_line_breaks=True)
        except UnreadableError:
            return {}
    return value if isinstance(value, dict) else {}


def as_records(value: object) -> list[Fields]:
    return [item for item in value if isinstance(item, dict)] if isinstance(value, list) else []


def as_moment(value: object) -> tuple[date | None, str]:
    """The date and time as written, whatever time zone may follow. `0000-00-00` is no date."""
    text = as_text(value)
    match = _MOMENT.match(text)
    if match is None and re.search(r"\d\D+\d{4}|\d[./-]\d+[./-]\d", text):
        raise ScorebookError(Problem.BAD_DATE, value=text[:60])
    try:
        return (date(int(match[1]), int(match[2]), int(match[3])), match[4] or "") if match else (None, "")
    except ValueError:
        return None, ""
