"""The bar that says what the buttons do now."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QWidget

from cardsapp.art.fonts import Face
from cardsapp.art.lettering import draw_text, text_width
from cardsapp.art.paint import faded, linear
from cardsapp.art.palette import GOLD
from cardsapp.input.actions import Action, Prompt
from cardsapp.input.glyphs import ButtonGlyph
from cardsapp.input.hub import InputHub
from cardsapp.ui.labels import painting
from cardsapp.ui.layout import sized
from cardsapp.ui.theme import px, text_px

_TEXT_SIZE, _RADIUS, _GAP, _SPACE = 15, 9, 7, 26


class PromptBar(QWidget):
    """The bar of prompts, whose entries can be clicked."""

    clicked = Signal(Action)

    def __init__(self, hub: InputHub) -> None:
        super().__init__()
        self._hub = hub
        self.prompts: list[Prompt] = []
        self._areas: list[tuple[QRectF, Action]] = []
        sized(self, height=30, with_text=True)

    def show_prompts(self, prompts: Sequence[Prompt]) -> None:
        self.prompts = list(prompts)
        self.setAccessibleName(", ".join(prompt.label for prompt in prompts))
        self.update()

    def entries(self) -> list[tuple[Prompt, ButtonGlyph]]:
        return [(prompt, glyph) for prompt in self.prompts if (glyph := self._hub.glyph(prompt.action))]

    def paintEvent(self, event: QPaintEvent) -> None:
        entries, size, radius = self.entries(), text_px(_TEXT_SIZE), text_px(_RADIUS)
        widths = [
            glyph.width(radius) + px(_GAP) + text_width(prompt.label, size, Face.BODY)
            for prompt, glyph in entries
        ]
        space = max(px(_GAP), min(px(_SPACE), (self.width() - sum(widths)) / (len(entries) + 1)))
        total = sum(widths) + space * (len(entries) + 1)
        squeeze = min(1.0, self.width() / total)
        x, y = (self.width() / squeeze - total) / 2 + space, self.height() / 2 / squeeze + 1
        self._areas = []
        with painting(self) as p:
            p.fillRect(self.rect(), "#09070f")
            rule = linear(0, 0, self.width(), 0, faded(GOLD, 0.1), faded(GOLD, 0.8), faded(GOLD, 0.1))
            p.fillRect(QRectF(0, 0, self.width(), px(1)), rule)
            p.scale(squeeze, squeeze)
            for (prompt, glyph), width in zip(entries, widths, strict=True):
                glyph.draw(p, x + glyph.width(radius) / 2, y, radius)
                draw_text(p, prompt.label, x + glyph.width(radius) + px(_GAP), y, size, align=0)
                self._areas.append((QRectF(x * squeeze, 0, width * squeeze, self.height()), prompt.action))
                x += width + space

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._hub.bindings.for_mouse(event.button()) is not Action.SELECT:
            return
        for rect, action in self._areas:
            # These two act on what is under the pointer, which here is the bar itself.
            if rect.contains(event.position()) and action not in (Action.SELECT, Action.OPTIONS):
                self.clicked.emit(action)
