"""The burst that greets a new level."""

from math import cos, sin, tau

from PySide6.QtCore import QEasingCurve, Qt, QVariantAnimation
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from cardsapp.art.badges import draw_experience, draw_sparkle
from cardsapp.art.fonts import Face
from cardsapp.art.geometry import box, star
from cardsapp.art.lettering import draw_text
from cardsapp.art.paint import faded, fill, placed, radial
from cardsapp.art.palette import GOLD, NIGHT, READY
from cardsapp.i18n import translate
from cardsapp.ui.labels import painting
from cardsapp.ui.theme import theme

_SPARKS = 14
_POP = QEasingCurve(QEasingCurve.Type.OutBack)


class LevelUp(QWidget):
    """Covers its parent for a moment, but takes no input."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._parent, self._level = parent, 0
        self.animation = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self.animation.valueChanged.connect(self._advance)
        self.animation.finished.connect(self.hide)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def play(self, level: int, milliseconds: float) -> None:
        if milliseconds:
            self._level = level
            self.setGeometry(self._parent.rect())
            self.show()
            self.raise_()
            self.animation.setDuration(round(milliseconds))
            self.animation.start()

    def _advance(self) -> None:
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        time = self.animation.currentValue()
        with painting(self) as p, placed(p, self.width() / 2, self.height() / 2, theme.scale):
            p.setOpacity(min(1, 10 * time, 5 * (1 - time)))
            fill(
                p, box(-self.width(), -self.height(), 2 * self.width(), 2 * self.height()), faded(NIGHT, 0.85)
            )
            rays = star(0, -20, 330, 60, 12, 40 * time)
            fill(p, rays, radial(0, -20, 330, faded(READY, 0.8), faded(GOLD, 0)))
            for spark in range(_SPARKS):
                angle, reach = spark * tau / _SPARKS, (150 + spark % 3 * 55) * (1 - (1 - time) ** 3)
                draw_sparkle(p, cos(angle) * reach, sin(angle) * reach - 20, 6 + spark % 4 * 2)
            draw_experience(p, 0, -20, 1 + 84 * _POP.valueForProgress(min(1, 4 * time)), self._level)
            draw_text(p, translate("Result", "Level up!"), 0, 118, 52, GOLD, Face.TITLE, outline=7, fit=600)
