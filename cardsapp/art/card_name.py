"""Fits a name on a card. Letters are narrowed but never made tiny: long names take two lines."""

import math
import re
from bisect import bisect

from attrs import frozen
from PySide6.QtGui import QPainter

from cardsapp.art.card_layout import WIDTH
from cardsapp.art.fonts import Face
from cardsapp.art.lettering import draw_text, text_width
from cardsapp.art.paint import Colour
from cardsapp.texts.cards import card_name
from engine.cards.card import Card

_LEAST_PIXELS = 12
_SOFT_HYPHEN = "\N{SOFT HYPHEN}"
_BREAK = re.compile(f"[ -]|{_SOFT_HYPHEN}(?! )")
_ONE_LINE_SIZE = 26
_TWO_LINE_SIZE = 21
_LARGEST_TITLE_SIZE = 28
_LARGEST_SIZE = 40
_ROOM = 218
_NARROWEST = 0.72
_MOST_LETTERS = 90


@frozen
class Name:
    """A name as it is set on a card. `size` is in the card's units."""

    lines: tuple[str, ...]
    size: int
    face: Face

    @property
    def line_height(self) -> float:
        return self.size * (1 if self.face is Face.TITLE else 0.86)

    @property
    def fits(self) -> bool:
        return all(text_width(line, self.size, self.face) * _NARROWEST <= _ROOM for line in self.lines)


def draw_name(painter: QPainter, name: Name, middle: float, ink: Colour) -> None:
    for index, line in enumerate(name.lines):
        y = middle + (index - (len(name.lines) - 1) / 2) * name.line_height
        draw_text(painter, line, WIDTH / 2, y, name.size, ink, name.face, fit=_ROOM, condense=_NARROWEST)


def fitted_name(card: Card, width: float = WIDTH) -> Name:
    """The name for a card `width` pixels wide. A small card has larger letters, in a narrower typeface."""
    least = min(math.ceil(_LEAST_PIXELS * WIDTH / width), _LARGEST_SIZE)
    face = Face.TITLE if least <= _LARGEST_TITLE_SIZE else Face.NUMBER
    text = " ".join(card_name(card, _SOFT_HYPHEN).split())[:_MOST_LETTERS]
    # The narrow typeface has small lower-case letters, so it is set larger where the name allows that.
    for size in (max(least, _ONE_LINE_SIZE),) if face is Face.TITLE else (max(least, 34), least):
        if (whole := Name((_plain(text),), size, face)).fits:
            return whole
    size = max(least, _TWO_LINE_SIZE)
    breaks = [match.end() for match in _BREAK.finditer(text)]
    for cut in sorted(breaks, key=lambda index: abs(index - len(text) / 2))[:3]:
        lines = _plain(text[:cut]) + "-" * (text[cut - 1] == _SOFT_HYPHEN), _plain(text[cut:])
        if (broken := Name(lines, size, face)).fits:
            return broken
    return _cut_anywhere(_plain(text), size, face)


def _cut_anywhere(text: str, size: int, face: Face) -> Name:
    """Breaks a name that has no good place for it, and cuts one that is too long for two lines."""

    def overflows(line: str) -> bool:
        return not Name((line,), size, face).fits

    def longest_start(part: str, ending: str) -> str:
        return part[: bisect(range(1, len(part) + 1), False, key=lambda end: overflows(part[:end] + ending))]

    first = longest_start(text[: len(text) // 2 + 1], "-")
    first = first.rpartition(" ")[0] or first
    rest = text[len(first) :]
    second = longest_start(rest.strip(), "…") + "…" if overflows(rest) else rest.strip()
    return Name((first if rest.startswith(" ") else first + "-", second), size, face)


def _plain(text: str) -> str:
    return text.replace(_SOFT_HYPHEN, "").strip()
