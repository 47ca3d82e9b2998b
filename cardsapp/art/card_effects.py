"""The panel on which a card says its effects: in sentences where they can be read, or else by name."""

import math

from attrs import frozen
from PySide6.QtGui import QPainter

from cardsapp.art.card_layout import WIDTH
from cardsapp.art.fonts import Face
from cardsapp.art.geometry import box
from cardsapp.art.icons import draw_effect
from cardsapp.art.lettering import draw_text, text_width
from cardsapp.art.paint import faded, fill, linear, stroke
from cardsapp.art.palette import CREAM, NIGHT
from cardsapp.texts.effects import effect_name, effect_sentence
from engine.cards.card import Card

LEAST_PIXELS = 11
_INK = "#1d1420"
_BOTTOM = 291
_ROOM = 212
_NARROWEST = 0.8
_LEADING = 0.98
_LARGEST_SIZE = 24
_SENTENCE_HEIGHT = 74
_NAME_HEIGHT = 34


@frozen
class EffectText:
    """The words for a card's effects as they are set. `size` is in the card's units."""

    lines: tuple[str, ...]
    size: int
    in_sentences: bool

    @property
    def top(self) -> int:
        """The y of the panel's upper edge."""
        return _BOTTOM - (_SENTENCE_HEIGHT if self.in_sentences else _NAME_HEIGHT)


def fitted_effects(card: Card, width: float) -> EffectText:
    """The largest setting of the effects that fits a card `width` pixels wide."""
    least = math.ceil(LEAST_PIXELS * WIDTH / width)
    words = " ".join(map(effect_sentence, card.effects)).split()
    for size in range(_LARGEST_SIZE, max(least, 12) - 1, -1):
        for narrowing in (1, _NARROWEST):
            lines = _wrapped(words, size, _ROOM / narrowing)
            if len(lines) * size * _LEADING <= _SENTENCE_HEIGHT - 9:
                return EffectText(lines, size, in_sentences=True)
    name = effect_name(card.effects[0]) if len(card.effects) == 1 else ""
    return EffectText((name,), min(max(least, 27), _NAME_HEIGHT), in_sentences=False)


def _wrapped(words: list[str], size: int, room: float) -> tuple[str, ...]:
    lines = [words[0]]
    for word in words[1:]:
        if text_width(f"{lines[-1]} {word}", size) <= room:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return tuple(lines)


def paint_effect_panel(painter: QPainter, card: Card, text: EffectText) -> None:
    panel = box(12, text.top - 10, WIDTH - 24, _BOTTOM - text.top + 10, 7)
    stroke(painter, panel, faded(NIGHT, 0.9), 4)
    fill(painter, panel, linear(0, text.top, 0, _BOTTOM, "#e6d2a8", (0.2, CREAM), "#ecdab4"))
    middle = (text.top + _BOTTOM) / 2
    if not text.in_sentences:
        _draw_names(painter, card, text, middle)
        return
    # All lines are narrowed alike, or the letters would change from line to line.
    widths = [text_width(line, text.size) for line in text.lines]
    narrowing = min(1, _ROOM / max(widths))
    for index, (line, width) in enumerate(zip(text.lines, widths, strict=True)):
        y = middle - 2.5 + (index - (len(text.lines) - 1) / 2) * text.size * _LEADING
        draw_text(painter, line, WIDTH / 2, y, text.size, _INK, fit=width * narrowing, condense=_NARROWEST)


def _draw_names(painter: QPainter, card: Card, text: EffectText, y: float) -> None:
    """One effect has its icon and name. Several have their icons."""
    [name] = text.lines
    step = min(34, _ROOM / len(card.effects))
    room = _ROOM - step * len(card.effects)
    left = (WIDTH - step * len(card.effects) - min(text_width(name, text.size, Face.NUMBER), room)) / 2
    for index, effect in enumerate(card.effects):
        draw_effect(painter, effect.kind, left + (index + 0.43) * step, y + 1, step * 0.43)
    if name:
        draw_text(
            painter, name, left + step, y, text.size, _INK, Face.NUMBER, align=0, fit=room, condense=0.7
        )
