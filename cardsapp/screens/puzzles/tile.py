"""A puzzle in the list: the player's legend or strongest card in it, its number, and whether it is solved."""

from PySide6.QtCore import QRectF, QSize, Signal
from PySide6.QtGui import QEnterEvent, QFocusEvent, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from cardsapp.art.cards import ASPECT, paint_card, paint_shadow
from cardsapp.art.fonts import Face
from cardsapp.art.geometry import rounded
from cardsapp.art.lettering import draw_text
from cardsapp.art.ornaments import Tone, draw_halo, draw_plate, plate_ink
from cardsapp.art.paint import faded, fill
from cardsapp.art.palette import NIGHT
from cardsapp.system.language import translate
from cardsapp.ui.buttons import BaseButton, Handler
from cardsapp.ui.labels import painting
from cardsapp.ui.portrait_view import repaint_as_art_arrives
from cardsapp.ui.theme import px, theme
from cardsapp.widgets.marks import draw_mark
from engine.modes.puzzles import Puzzle
from engine.progress.curve import fighting_power


class PuzzleTile(BaseButton):
    pointed_at = Signal(object)

    def __init__(self, puzzle: Puzzle, title: str, number: int, solved: bool, on_click: Handler) -> None:
        super().__init__(title, on_click)
        self.puzzle, self._number, self.solved, self.chosen = puzzle, number, solved, False
        self.setAccessibleDescription(translate("Puzzles", "Solved") if solved else "")
        mover = puzzle.position.mover
        cards = [*mover.hand, *(each.card for each in mover.board)]
        self._card = max(cards, key=lambda card: (card.effects, fighting_power(card)), default=None)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        repaint_as_art_arrives(self)

    def minimumSizeHint(self) -> QSize:
        return QSize(px(80), px(140))

    def enterEvent(self, event: QEnterEvent) -> None:
        self.pointed_at.emit(self.puzzle)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.pointed_at.emit(self.puzzle)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as p:
            p.scale(theme.scale, theme.scale)
            room = QRectF(0, 0, self.width() / theme.scale, self.height() / theme.scale)
            plate_height = 12 + 14 * theme.text_scale
            width = int(min(room.width() - 16, (room.height() - plate_height - 14) / ASPECT))
            top = (room.height() - width * ASPECT - plate_height) / 2 + 2
            card = QRectF((room.width() - width) / 2, top, width, width * ASPECT)
            if self.chosen:
                draw_halo(p, rounded(card, 6), "#fff3c0", 8, 1.1)
            paint_shadow(p, card)
            if self._card:
                paint_card(p, self._card, card, blocking=False)
            if self.solved:
                fill(p, rounded(card, 5), faded(NIGHT, 0.45))
                draw_mark(p, None, card.center().x(), card.center().y() - 10, 17)
            plate = QRectF(card.center().x() - 30, card.bottom() - 3, 60, plate_height)
            tone = Tone.GOLD if self.chosen else Tone.GREEN if self.solved else Tone.PLAIN
            draw_plate(p, plate, tone)
            size = 18 * theme.text_scale
            draw_text(
                p,
                str(self._number),
                plate.center().x(),
                plate.center().y(),
                size,
                plate_ink(tone),
                Face.NUMBER,
            )
