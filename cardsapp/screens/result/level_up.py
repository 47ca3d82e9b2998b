"""The burst that greets a new level."""

from math import cos, sin, tau

from PySide6.QtCore import QEasingCurve, Qt, QVariantAnimation
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from cardsapp.art.badges import draw_experience, draw_sparkle
from cardsapp.art.paint import faded, linear, placed
from cardsapp.art.palette import NIGHT, READY
from cardsapp.screens.result.pictures import GOLDEN, paint_rays, paint_word
from cardsapp.system.language import translate
from cardsapp.ui.labels import painting
from cardsapp.ui.theme import px, theme

_SPARKS = 14
_POP = QEasingCurve(QEasingCurve.Type.OutBack)


class LevelUp(QWidget):
    """Covers its parent for a moment. The buttons from `down_to` on stay in view and in use."""

    def __init__(self, parent: QWidget, down_to: QWidget) -> None:
        super().__init__(parent)
        self._parent, self._level, self._behind = parent, 0, QPixmap()
        self._down_to = down_to
        self.animation = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self.animation.valueChanged.connect(self._advance)
        self.animation.finished.connect(self.hide)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.hide()

    def play(self, level: int, milliseconds: float) -> None:
        if milliseconds:
            self._level = level
            self.setGeometry(0, 0, self._parent.width(), self._down_to.y() - px(8))
            # Repainting all the widgets behind in each frame would stutter.
            self.hide()
            self._behind = self._parent.grab(self.geometry())
            self.show()
            self.raise_()
            self.animation.setDuration(round(milliseconds))
            self.animation.start()

    def _advance(self) -> None:
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        time = self.animation.currentValue()
        with painting(self) as p:
            p.drawPixmap(self.rect(), self._behind)
            p.setOpacity(min(1, 10 * time, 5 * (1 - time)))
            dark = faded(NIGHT, 0.88)
            p.fillRect(self.rect(), linear(0, 0, 0, self.height(), dark, (0.9, dark), faded(NIGHT, 0)))
            with placed(p, self.width() // 2, self.height() // 2, theme.scale):
                self._draw_burst(p, time)

    def _draw_burst(self, p: QPainter, time: float) -> None:
        paint_rays(p, READY, 310)
        for spark in range(_SPARKS):
            angle, reach = (spark / _SPARKS + time / 12) * tau, (150 + spark % 3 * 55) * (1 - (1 - time) ** 3)
            draw_sparkle(p, cos(angle) * reach, sin(angle) * reach, 6 + spark % 4 * 2)
        draw_experience(p, 0, 0, 1 + 84 * _POP.valueForProgress(min(1, 4 * time)), self._level)
        with placed(p, 0, 150):
            paint_word(p, translate("Result", "Level up!"), GOLDEN, 1)
