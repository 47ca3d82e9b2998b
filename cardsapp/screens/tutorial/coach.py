"""The panel in which the coach speaks."""

from string import Formatter

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from cardsapp.art.fonts import Face
from cardsapp.art.lettering import draw_text, text_width
from cardsapp.art.palette import READY
from cardsapp.input.actions import Action
from cardsapp.input.hub import InputHub
from cardsapp.ui.labels import Label, Panel, Role, painting
from cardsapp.ui.layout import STRETCH, column, row
from cardsapp.ui.theme import px, text_px

_WIDTH, _INSTRUCTION_SIZE = 556, 16


class _Instruction(QWidget):
    """A line of text with the pictures of buttons in it."""

    def __init__(self, hub: InputHub) -> None:
        super().__init__()
        self._hub = hub
        self.text = ""

    def set_text(self, text: str) -> None:
        self.text = text
        glyphs = {action.value: self._hub.glyph(action) for action in Action}
        self.setAccessibleName(
            text.format_map({name: glyph.label if glyph else "" for name, glyph in glyphs.items()})
        )

    def sizeHint(self) -> QSize:
        return QSize(0, text_px(_INSTRUCTION_SIZE + 7))

    def paintEvent(self, event: QPaintEvent) -> None:
        size, radius = text_px(_INSTRUCTION_SIZE), text_px(9)
        x, y = 0.0, self.height() / 2
        with painting(self) as p:
            for words, action, _, _ in Formatter().parse(self.text):
                draw_text(p, words.strip(), x, y, size, READY, align=0, fit=self.width() - x)
                x += text_width(words.strip(), size, Face.BODY) + radius * 0.6
                if action and (glyph := self._hub.glyph(Action(action))):
                    glyph.draw(p, x + glyph.width(radius) / 2, y, radius)
                    x += glyph.width(radius) + radius * 0.6


class Coach(Panel):
    def __init__(self, parent: QWidget, hub: InputHub) -> None:
        self.title, self._progress = Label(role=Role.HEADING), Label(role=Role.SMALL)
        self._text, self.instruction = Label(wrap=True), _Instruction(hub)
        heading = row(self.title, STRETCH, self._progress)
        self._lines = column(heading, self._text, self.instruction, spacing=2)
        super().__init__(self._lines, padding=10)
        self.setParent(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def say(self, title: str, text: str, instruction: str, progress: str) -> None:
        self.title.setText(title)
        self._text.setText(text)
        self._progress.setText(progress)
        self.instruction.set_text(instruction)
        self.instruction.setVisible(bool(instruction))
        self.show()
        self._lines.invalidate()  # or it answers with the height of the lesson before
        self.setGeometry(px(8), px(6), text_px(_WIDTH), self.heightForWidth(text_px(_WIDTH)))
        self.update()
