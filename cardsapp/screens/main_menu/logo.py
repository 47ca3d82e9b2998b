"""The game's name in gold, above the four elements."""

from attrs import frozen
from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QImage, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from cardsapp.art.cache import device_width, paint_picture
from cardsapp.art.fonts import Face
from cardsapp.art.geometry import box, star
from cardsapp.art.icons import draw_emblem
from cardsapp.art.lettering import draw_text
from cardsapp.art.paint import canvas, faded, fill, linear, placed
from cardsapp.art.palette import GOLD, NIGHT
from cardsapp.art.picture import Picture
from cardsapp.ui.labels import painting
from cardsapp.ui.theme import px, theme
from engine.cards.elements import BEATS

_NAME = "Cards"
_SIZE = 116
_WIDTH, _HEIGHT = 440, 150


@frozen
class _LogoPicture(Picture):
    height: int

    def render(self) -> QImage:
        foil = linear(0, 14, 0, 100, "#fffbe0", (0.5, "#f2cc6a"), (0.54, "#c98c2c"), "#ffe9a0")
        with canvas(_WIDTH, _HEIGHT, self.height / _HEIGHT) as (image, p), placed(p, _WIDTH / 2, 0):
            draw_text(p, _NAME, 0, 61, _SIZE, NIGHT, Face.TITLE, outline=9)
            draw_text(p, _NAME, 0, 59, _SIZE, "#7a4d16", Face.TITLE)
            draw_text(p, _NAME, 0, 56, _SIZE, foil, Face.TITLE)
            for side in (-1, 1):
                rule = linear(side * 90, 0, side * 200, 0, GOLD, faded(GOLD, 0))
                fill(p, box(side * 145 - 55, 127, 110, 2), rule)
                fill(p, star(side * 90, 128, 7, 2.5), GOLD)
            for place, element in enumerate(BEATS):
                draw_emblem(p, element, (place - 1.5) * 38, 128, 14)
        return image


class Logo(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(_NAME)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        """The logo gives way to larger text."""
        return QSize(px(400), px(_HEIGHT / theme.text_scale**1.5))

    def paintEvent(self, event: QPaintEvent) -> None:
        width = self.height() * _WIDTH / _HEIGHT
        with painting(self) as p:
            place = QRectF((self.width() - width) / 2, 0, width, self.height())
            paint_picture(p, _LogoPicture(device_width(p, self.height())), place)
