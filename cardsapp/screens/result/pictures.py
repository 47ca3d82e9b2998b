"""What the result's animations move about. It is too slow to draw afresh in each frame."""

from attrs import frozen
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from cardsapp.art.cache import device_width
from cardsapp.art.fonts import Face
from cardsapp.art.geometry import star
from cardsapp.art.lettering import draw_text
from cardsapp.art.paint import canvas, faded, fill, linear, radial
from cardsapp.art.palette import NIGHT
from cardsapp.art.picture import Picture
from cardsapp.ui.timely_painting import paint_timely

GOLDEN = ("#fffbe0", "#f2cc6a", "#c98c2c")
SILVERY = ("#f0ecfa", "#b3a9c6", "#7d7398")

_WORD = QRectF(-280, -60, 560, 120)


@frozen
class _Rays(Picture):
    colour: str
    size: int

    def render(self) -> QImage:
        colour = self.colour
        with canvas(200, 200, self.size / 200) as (image, p):
            light = radial(100, 100, 100, faded(colour, 0.6), (0.4, faded(colour, 0.22)), faded(colour, 0))
            fill(p, star(100, 100, 125, 17, 18), light)
        return image


@frozen
class _Word(Picture):
    text: str
    metal: tuple[str, str, str]
    scale: float

    def render(self) -> QImage:
        light, middle, dark = self.metal
        foil = linear(0, -32, 0, 32, light, (0.5, middle), (0.55, dark), light)
        with canvas(_WORD.width(), _WORD.height(), self.scale) as (image, p):
            p.translate(-_WORD.topLeft())
            draw_text(p, self.text, 0, 3, 88, NIGHT, Face.TITLE, outline=9, fit=520)
            draw_text(p, self.text, 0, 0, 88, foil, Face.TITLE, fit=520)
        return image


def paint_rays(p: QPainter, colour: str, radius: float) -> None:
    """Paints rays round the origin."""
    square = QRectF(-radius, -radius, 2 * radius, 2 * radius)
    paint_timely(p, _Rays(colour, device_width(p, square.width())), square, slow=True)


def paint_word(p: QPainter, text: str, metal: tuple[str, str, str], zoom: float) -> None:
    """Paints a word round the origin."""
    word = _Word(text, metal, device_width(p, _WORD.width()) / _WORD.width())
    paint_timely(p, word, QRectF(_WORD.topLeft() * zoom, _WORD.size() * zoom), slow=True)
