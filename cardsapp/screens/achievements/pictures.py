"""A medal and a card back, as pictures of their own."""

from attrs import frozen
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPaintEvent
from PySide6.QtWidgets import QWidget

from cardsapp.art.cache import device_width, paint_picture
from cardsapp.art.card_back import BackDesign
from cardsapp.art.cards import ASPECT, paint_back
from cardsapp.art.medals import draw_medal
from cardsapp.art.paint import canvas
from cardsapp.art.picture import Picture
from cardsapp.models.medals import MEDALS
from cardsapp.ui.labels import painting
from cardsapp.ui.layout import sized
from engine.career.achievement import Achievement


@frozen
class MedalPicture(Picture):
    achievement: Achievement
    earned: bool
    size: int

    def placeholder(self) -> Picture:
        return MedalPicture(Achievement.FIRST_WIN, False, 32)

    def render(self) -> QImage:
        with canvas(self.size, self.size) as (image, painter):
            draw_medal(painter, *MEDALS[self.achievement], self.earned, *[self.size / 2] * 3)
        return image


class MedalView(QWidget):
    def __init__(self, achievement: Achievement, earned: bool, size: float) -> None:
        super().__init__()
        self._achievement, self._earned = achievement, earned
        sized(self, size, size)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as p:
            picture = MedalPicture(self._achievement, self._earned, device_width(p, self.width()))
            paint_picture(p, picture, QRectF(self.rect()))


class BackView(QWidget):
    def __init__(self, design: BackDesign, width: float) -> None:
        super().__init__()
        self._design = design
        sized(self, width, width * ASPECT)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as p:
            paint_back(p, QRectF(self.rect()), self._design)
