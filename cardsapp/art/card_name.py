"""Fits a name on a card. Letters are narrowed but never made tiny: long names take two lines."""

import re
from bisect import bisect

from PySide6.QtGui import QPainter

from cardsapp.art.card_layout import WIDTH
from cardsapp.art.fonts import Face
from cardsapp.art.lettering import draw_text, text_width
from cardsapp.art.paint import Colour
from cardsapp.texts.cards import card_name
from engine.cards.card import Card

_SOFT_HYPHEN = "\N{SOFT HYPHEN}"
_BREAK = re.compile(f"[ -]|{_SOFT_HYPHEN}(?! )")
_ONE_LINE_SIZE = 26
_TWO_LINE_SIZE = 21
_ROOM = 212
_NARROWEST = 0.72
_MOST_LETTERS = 90


def draw_name(painter: QPainter, lines: list[str], middle: float, ink: Colour) -> None:
    size = _ONE_LINE_SIZE if len(lines) == 1 else _TWO_LINE_SIZE
    for index, line in enumerate(lines):
        y = middle + (index - (len(lines) - 1) / 2) * size
        draw_text(painter, line, WIDTH / 2, y, size, ink, Face.TITLE, fit=_ROOM, condense=_NARROWEST)


def name_lines(card: Card) -> list[str]:
    name = " ".join(card_name(card, _SOFT_HYPHEN).split())[:_MOST_LETTERS]
    if _fits(_plain(name), _ONE_LINE_SIZE):
        return [_plain(name)]
    breaks = [match.end() for match in _BREAK.finditer(name)]
    for cut in sorted(breaks, key=lambda index: abs(index - len(name) / 2))[:3]:
        lines = [_plain(name[:cut]) + "-" * (name[cut - 1] == _SOFT_HYPHEN), _plain(name[cut:])]
        if all(_fits(line, _TWO_LINE_SIZE) for line in lines):
            return lines
    return _cut_anywhere(_plain(name))


def _cut_anywhere(name: str) -> list[str]:
    """For a name with no good place to break, or one too long for two lines."""
    first = _longest_start(name[: len(name) // 2 + 1], "-")
    first = first.rpartition(" ")[0] or first
    rest = name[len(first) :]
    second = rest.strip() if _fits(rest, _TWO_LINE_SIZE) else _longest_start(rest.strip(), "…") + "…"
    return [first if rest.startswith(" ") else first + "-", second]


def _plain(text: str) -> str:
    return text.replace(_SOFT_HYPHEN, "").strip()


def _fits(line: str, size: float) -> bool:
    return text_width(line, size, Face.TITLE) * _NARROWEST <= _ROOM


def _longest_start(text: str, ending: str) -> str:
    def overflows(length: int) -> bool:
        return not _fits(text[:length] + ending, _TWO_LINE_SIZE)

    return text[: bisect(range(1, len(text) + 1), False, key=overflows)]
