"""Reading typed scores such as `3+25-6` or `64,5`, exactly."""

import re
from collections.abc import Iterable
from decimal import Context, Decimal
from functools import lru_cache, reduce

MAX_LENGTH = 2000
MAX_DIGITS = 30

EXACT = Context(prec=3 * MAX_DIGITS)
_PLAIN_SIGNS = str.maketrans("−–—‐‑－＋’", "------+'")
_TERM = re.compile(r"([-+\s]*)([^-+]+)")
_NUMBER = re.compile(r"[0-9]+[.,]?[0-9]*|[.,][0-9]+")
_GROUPED = re.compile(r"([0-9]{1,3}([.,' ])[0-9]{3}(?:\2[0-9]{3})*)(?:(?!\2)[.,]([0-9]*))?")


@lru_cache(maxsize=4096)
def parse_score(text: str) -> Decimal | None:
    """The total of a number or a sum. None for a blank, and for anything that is no number."""
    terms = _terms(text)
    return exact_sum(value for _, value in terms) if terms else None


def exact_sum(values: Iterable[Decimal]) -> Decimal:
    return reduce(EXACT.add, values, Decimal(0))


def is_unreadable(text: str) -> bool:
    return bool(text.strip()) and parse_score(text) is None


def total_of(entries: Iterable[str]) -> Decimal | None:
    """Blank entries count as 0 beside a filled one. One unreadable entry leaves no total."""
    return _total(tuple(entries))


@lru_cache(maxsize=4096)
def _total(entries: tuple[str, ...]) -> Decimal | None:
    values = [parse_score(entry) for entry in entries if entry.strip()]
    numbers = [value for value in values if value is not None]
    return exact_sum(numbers) if numbers and len(numbers) == len(values) else None


def split_entries(text: str) -> tuple[str, ...]:
    """`3+25-6` as the three entries `3`, `25` and `-6`. What is no sum stays one entry."""
    text = text.strip()
    terms = _terms(text)
    if not terms:
        return (text,) if text else ()
    starts = [start for start, _ in terms]
    first, *later = (text[start:end].strip() for start, end in zip(starts, [*starts[1:], None], strict=True))
    return (first, *(entry.removeprefix("+").lstrip() for entry in later))


def join_entries(entries: Iterable[str]) -> str:
    line = ""
    for entry in filter(None, map(str.strip, entries)):
        signed = entry[0].translate(_PLAIN_SIGNS) in "+-" or line.endswith("+")
        line += entry if signed or not line else f"+{entry}"
    return line


def negated(text: str) -> str:
    """The sum with every sign turned, or the text itself if it is no sum."""
    terms = _terms(text)
    return join_entries(plain(EXACT.minus(value)) for _, value in terms) if terms else text


def plain(value: Decimal) -> str:
    """The number with a decimal point, no exponent and no needless zeros."""
    return format(EXACT.normalize(value), "f")


def _terms(text: str) -> list[tuple[int, Decimal]]:
    """Where each term starts and its signed value, or nothing if the text is not a whole sum."""
    if len(text) > MAX_LENGTH:
        return []
    text = re.sub(r"\s", " ", text.translate(_PLAIN_SIGNS)).rstrip("+ ")
    if text.endswith("-"):
        return []
    terms = []
    for match in _TERM.finditer(text):
        value = _number(match[2].strip())
        if value is None:
            return []
        terms.append((match.start(), EXACT.minus(value) if match[1].count("-") % 2 else value))
    return terms


def _number(text: str) -> Decimal | None:
    """A lone point or comma is the decimal mark. Thousands are read where nothing else can be meant."""
    if len(text) > MAX_DIGITS:
        return None
    if _NUMBER.fullmatch(text):
        return Decimal(text.replace(",", "."))
    if grouped := _GROUPED.fullmatch(text):
        return Decimal(f"{grouped[1].replace(grouped[2], '')}.{grouped[3] or ''}")
    return None
