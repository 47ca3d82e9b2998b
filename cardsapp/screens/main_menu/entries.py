"""The main menu's buttons. Each says where it leads, and how things stand there."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from cardsapp.art.fonts import Face
from cardsapp.art.geometry import oval, rounded
from cardsapp.art.icons import Glyph, draw_glyph
from cardsapp.art.lettering import draw_text
from cardsapp.art.ornaments import Tone, draw_panel, draw_plate, plate_ink
from cardsapp.art.paint import faded, fill, glow, stroke
from cardsapp.art.palette import CREAM, DANGER, GOLD, MUTED, NIGHT, READY
from cardsapp.ui.buttons import BaseButton, Handler
from cardsapp.ui.labels import painting
from cardsapp.ui.theme import px, text_px, theme


class MenuEntry(BaseButton):
    """`inviting` marks one where something waits for the player, and `warns` one where something is amiss."""

    def __init__(self, text: str, glyph: Glyph, on_click: Handler) -> None:
        super().__init__(text, on_click)
        self._glyph = glyph
        self.status, self.inviting, self.warns = "", False, False
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def show_status(self, status: str, inviting: bool = False, warns: bool = False) -> None:
        self.status, self.inviting, self.warns = status, inviting, warns
        self.setAccessibleDescription(self.refusal or status)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as p:
            p.scale(theme.scale, theme.scale)
            self._draw(p, QRectF(0, 0, self.width() / theme.scale, self.height() / theme.scale))

    def _draw(self, p: QPainter, rect: QRectF) -> None:
        raise NotImplementedError


class WideEntry(MenuEntry):
    """A wide plate that leads to a duel."""

    def sizeHint(self) -> QSize:
        return QSize(text_px(380), px(28) + text_px(42))

    def _draw(self, p: QPainter, rect: QRectF) -> None:
        tone = Tone.GOLD if self.inviting else Tone.PLAIN
        ink, grown, middle = plate_ink(tone, self.available), theme.text_scale, rect.center()
        plate = rect.adjusted(4, 4, -4, -5)
        draw_plate(p, plate, tone, hover=self.underMouse(), pressed=self.isDown(), enabled=self.available)
        draw_glyph(p, self._glyph, 50, middle.y(), 17, GOLD if ink == CREAM else ink)
        x, fit = middle.x() + 10, rect.width() - 130
        draw_text(p, self.text(), x, middle.y() - 10 * grown, 23 * grown, ink, Face.TITLE, fit=fit)
        draw_text(p, self.status, x, middle.y() + 13 * grown, 16 * grown, ink, fit=fit)


class TileEntry(MenuEntry):
    def sizeHint(self) -> QSize:
        return QSize(px(130), px(76) + text_px(44))

    def _draw(self, p: QPainter, rect: QRectF) -> None:
        x, grown, fit = rect.center().x(), theme.text_scale, rect.width() - 14
        face = rect.adjusted(1, 1, -1, -1)
        draw_panel(p, face, radius=10, shadow=False)
        lit = self.available and self.underMouse()
        if lit:
            fill(p, rounded(face, 10), faded(GOLD, 0.2 if self.isDown() else 0.12))
            stroke(p, rounded(face, 10), GOLD, 1.5)
        if self.available:
            glow(p, x, 38, 38, "#a26bff", 0.8 if lit else 0.45)
        draw_glyph(
            p, self._glyph if self.available else Glyph.LOCK, x, 38, 22, GOLD if self.available else MUTED
        )
        ink = CREAM if self.available else MUTED
        draw_text(p, self.text(), x, 67 + 10 * grown, 17 * grown, ink, Face.TITLE, fit=fit)
        inviting = self.inviting and self.available
        ink = DANGER if self.warns else READY if inviting else MUTED
        draw_text(p, self.status, x, 68 + 31 * grown, 15 * grown, ink, fit=fit)
        if inviting:
            glow(p, x + 30, 19, 12, READY, 0.7)
            stroke(p, oval(x + 30, 19, 5), NIGHT, 2)
            fill(p, oval(x + 30, 19, 5), READY)
