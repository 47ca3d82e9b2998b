"""Paints a hint's plan: its steps in order, and the reason for the one that is due."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter

from cardsapp.art.fonts import Face, body_font
from cardsapp.art.geometry import oval, rounded
from cardsapp.art.lettering import draw_text
from cardsapp.art.ornaments import draw_panel
from cardsapp.art.paint import faded, fill, stroke
from cardsapp.art.palette import CREAM, GOLD, MUTED, NIGHT, READY
from cardsapp.system.language import translate

_WIDTH, _MOST_HEIGHT = 312, 640
_HEAD, _GAP, _INDENT, _PADDING, _TEXT_SIZE = 54, 12, 48, 12, 21
_WRAPPED = Qt.TextFlag.TextWordWrap


class PlanLine(NamedTuple):
    """A line of a hint's plan. Only the step that is due has a `reason`. A remark has no `number`."""

    number: int | None
    text: str
    reason: str = ""


def _height(text: str, zoom: float, bold: bool = False) -> float:
    room = QRectF(0, 0, _WIDTH - _INDENT - _PADDING, 2000)
    return QFontMetricsF(body_font(_TEXT_SIZE * zoom, bold)).boundingRect(
        room, _WRAPPED, text
    ).height() * bool(text)


def _line_height(line: PlanLine, zoom: float) -> float:
    return _height(line.text, zoom, bool(line.reason)) + _height(line.reason, zoom) + _GAP


def _total(lines: Sequence[PlanLine], zoom: float) -> float:
    return _HEAD + _PADDING + sum(_line_height(line, zoom) for line in lines)


def fitted(lines: Sequence[PlanLine], zoom: float) -> tuple[PlanLine, ...]:
    """Steps that find no room are counted in a last line, and move up as the plan goes on."""
    shown = list(lines)
    for kept in reversed(range(1, len(lines))):
        if _total(shown, zoom) <= _MOST_HEIGHT:
            break
        left_out = sum(line.number is not None for line in lines[kept:])
        more = [PlanLine(None, translate("Hint", "%n more step(s)", "", left_out))] * bool(left_out)
        shown = [*lines[:kept], *more]
    return tuple(shown)


def sheet_rect(wheel: QRectF, pairs: QRectF, lines: Sequence[PlanLine], zoom: float) -> QRectF:
    """The sheet lies over the wheel, and if need be the pairs. It hides no card, and half of neither."""
    height = _total(lines, zoom)
    covered = (wheel if height <= pairs.top() - wheel.top() else wheel | pairs).height() + 12
    return QRectF(wheel.left() - 12, wheel.top() - 12, _WIDTH, max(height, covered + 4))


def paint_plan(p: QPainter, rect: QRectF, title: str, lines: tuple[PlanLine, ...], zoom: float) -> None:
    fill(p, rounded(rect, 14), NIGHT)
    draw_panel(p, rect, title)
    top, left, room = rect.top() + _HEAD, rect.left() + _INDENT, _WIDTH - _INDENT - _PADDING
    for line in lines:
        due, height = bool(line.reason), _line_height(line, zoom)
        if due:
            plate = rounded(QRectF(rect.left() + 6, top - 5, rect.width() - 12, height - 2), 9)
            fill(p, plate, faded(GOLD, 0.14))
            stroke(p, plate, faded(GOLD, 0.7), 1.5)
        if line.number is not None:
            x, y = rect.left() + 27, top + 13 * zoom
            fill(p, oval(x, y, 14), GOLD if due else "#3c2f5c")
            draw_text(p, str(line.number), x, y, 21, NIGHT if due else CREAM, Face.NUMBER, fit=22)
        p.setFont(body_font(_TEXT_SIZE * zoom, due))
        p.setPen(QColor(MUTED if line.number is None else CREAM))
        p.drawText(QRectF(left, top, room, 2000), _WRAPPED, line.text)
        p.setFont(body_font(_TEXT_SIZE * zoom))
        p.setPen(QColor(READY))
        p.drawText(QRectF(left, top + _height(line.text, zoom, due), room, 2000), _WRAPPED, line.reason)
        top += height
