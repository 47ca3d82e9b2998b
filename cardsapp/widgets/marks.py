"""The signs of a review's marks."""

from PySide6.QtGui import QPainter

from cardsapp.art.fonts import Face
from cardsapp.art.geometry import oval
from cardsapp.art.icons import Glyph, draw_glyph
from cardsapp.art.lettering import draw_text
from cardsapp.art.paint import fill, linear, mix, stroke
from cardsapp.art.palette import DANGER, MANA, NIGHT, READY
from engine.coaching.review import Mark

_COLOURS = {
    None: READY,
    Mark.INACCURACY: MANA,
    Mark.MISTAKE: "#ffb347",
    Mark.BLUNDER: DANGER,
    Mark.MISSED_WIN: "#e6a8ff",
}
_SIGNS = {Mark.INACCURACY: "?!", Mark.MISTAKE: "?", Mark.BLUNDER: "??"}


def draw_mark(p: QPainter, mark: Mark | None, x: float, y: float, radius: float) -> None:
    """Draws the mark's sign, or without a mark that of a sound turn."""
    disc, colour = oval(x, y, radius), _COLOURS[mark]
    stroke(p, disc, NIGHT, radius * 0.35)
    fill(p, disc, linear(0, y - radius, 0, y + radius, mix(colour, "white", 0.35), colour))
    if mark in _SIGNS:
        draw_text(p, _SIGNS[mark], x, y, radius * 1.7, NIGHT, Face.NUMBER)
    else:
        draw_glyph(p, Glyph.CROWN if mark else Glyph.CHECK, x, y, radius * 0.6, NIGHT)
