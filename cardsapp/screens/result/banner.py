"""The word Victory or Defeat between the two heroes."""

from math import cos, sin, tau

from PySide6.QtCore import QEasingCurve, QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from cardsapp.art.badges import draw_sparkle
from cardsapp.art.fonts import Face
from cardsapp.art.geometry import oval
from cardsapp.art.icons import Glyph, draw_glyph
from cardsapp.art.lettering import draw_text
from cardsapp.art.paint import faded, fill, glow, placed
from cardsapp.art.palette import CREAM, GOLD, NIGHT
from cardsapp.art.portraits import paint_portrait
from cardsapp.models.match import Match
from cardsapp.screens.result.pictures import GOLDEN, SILVERY, paint_word
from cardsapp.texts.duel import ending_title, hero_name
from cardsapp.ui.labels import painting
from cardsapp.ui.layout import sized
from cardsapp.ui.portrait_view import repaint_as_art_arrives
from cardsapp.ui.theme import theme

_HEIGHT = 176
_SPARKS = 22
_GOLDEN_ANGLE = tau * 0.381966
_LANDING = QEasingCurve(QEasingCurve.Type.OutBack)


class Banner(QWidget):
    def __init__(self, match: Match, won: bool) -> None:
        super().__init__()
        self._cast, self._seat, self._won = match.cast, match.seat, won
        self._progress = 1.0
        self.setAccessibleName(ending_title(won))
        sized(self, height=_HEIGHT)
        repaint_as_art_arrives(self)

    def set_progress(self, progress: float) -> None:
        if progress != self._progress:
            self._progress = progress
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as p, placed(p, self.width() / 2, self.height() / 2, theme.scale):
            self._draw_hero(p, self._seat, -370, self._won)
            self._draw_hero(p, 1 - self._seat, 370, not self._won)
            if self._won:
                self._draw_sparks(p)
            self._draw_word(p)

    def _draw_word(self, p: QPainter) -> None:
        word, subtitle = ending_title(self._won), self._cast.heroes[1 - self._seat].subtitle
        p.setOpacity(min(1, 3 * self._progress))
        with placed(p, 0, -12):
            paint_word(
                p,
                word,
                GOLDEN if self._won else SILVERY,
                1.5 - 0.5 * _LANDING.valueForProgress(self._progress),
            )
        draw_text(p, subtitle, 0, 54, 20 * theme.text_scale, CREAM, Face.TITLE, outline=4, fit=480)

    def _draw_sparks(self, p: QPainter) -> None:
        flown = 1 - (1 - self._progress) ** 3
        for spark in range(_SPARKS):
            angle, reach = spark * _GOLDEN_ANGLE, flown * (0.7 + 0.3 * (spark * 7 % 10) / 9)
            draw_sparkle(p, cos(angle) * 290 * reach, sin(angle) * 52 * reach - 24, 4 + spark * 5 % 8)

    def _draw_hero(self, p: QPainter, seat: int, x: float, won: bool) -> None:
        disc = oval(x, -6, 54)
        if won:
            glow(p, x, -6, 82, GOLD, 2.5 * self._progress)
        paint_portrait(p, self._cast.heroes[seat].portrait, QRectF(x - 57, -63, 114, 114), blocking=False)
        if won:
            glow(p, x, -70, 18, NIGHT, 0.9)
            draw_glyph(p, Glyph.CROWN, x, -71, 16 * self._progress, GOLD)
        else:
            fill(p, disc, faded(NIGHT, 0.5 * self._progress))
        name = hero_name(self._cast.heroes[seat].name, seat == self._seat)
        draw_text(p, name, x, 69, 17 * theme.text_scale, CREAM, Face.TITLE, outline=4, fit=250)
