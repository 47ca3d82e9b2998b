"""Text as outlines, which scale and take a contour like any other shape."""

import math
from functools import lru_cache

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPainterPath

from cardsapp.art.fonts import Face, face_font
from cardsapp.art.geometry import moved
from cardsapp.art.paint import Paint, fill, stroke
from cardsapp.art.palette import CREAM, NIGHT

_EM = 100
_HALF_CAPITAL = {Face.TITLE: 35, Face.NUMBER: 31, Face.BODY: 31}


@lru_cache(maxsize=256)
def _outline(text: str, face: Face) -> tuple[QPainterPath, float]:
    """The text from x = 0, with its capitals centred on y = 0, and its width."""
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    path.addText(0, _HALF_CAPITAL[face], face_font(face, _EM), text)
    bounds = path.boundingRect()
    return path.translated(-bounds.left(), 0), bounds.width()


def text_width(text: str, size: float, face: Face = Face.BODY) -> float:
    return _outline(text, face)[1] * size / _EM


def draw_text(
    painter: QPainter,
    text: str,
    x: float,
    y: float,
    size: float,
    colour: Paint = CREAM,
    face: Face = Face.BODY,
    *,
    align: float = 0.5,
    outline: float = 0,
    fit: float = math.inf,
    condense: float = 0.85,
) -> float:
    """Draws one line with its capitals centred on y, and returns its width.

    To stay within `fit` the letters are first narrowed, down to the share `condense`, and then made smaller.
    """
    letters, width = _outline(text, face)
    scale = min(size / _EM, fit / max(width, 1))
    if scale <= 0:
        return 0
    path = moved(letters, x - width * align * scale, y, scale, 0, min(size / _EM, scale / condense))
    if outline:
        stroke(painter, path, NIGHT, outline)
    fill(painter, path, colour)
    return width * scale
