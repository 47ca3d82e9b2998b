"""Dialogs are panels inside the window, so that they look like the game and work with a pad."""

from collections.abc import Sequence

from attrs import frozen
from PySide6.QtCore import QPoint, QRect, QSize, Qt, Signal
from PySide6.QtGui import QIcon, QMouseEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QLayout

from cardsapp.art.ornaments import Tone
from cardsapp.art.paint import faded
from cardsapp.art.palette import NIGHT
from cardsapp.input.actions import Action
from cardsapp.ui.announcements import displayed_texts
from cardsapp.ui.buttons import BaseButton, Button, Chip, Handler
from cardsapp.ui.focus_scope import FocusScope
from cardsapp.ui.labels import Label, Panel, Role, painting
from cardsapp.ui.layout import STRETCH, add, column, row, scrolling
from cardsapp.ui.theme import px, text_px

_PADDING = 16


@frozen
class Choice:
    """A dialog's button or a menu's entry. With a `refusal` it is greyed, and says why."""

    label: str
    run: Handler | None = None
    tone: Tone = Tone.PLAIN
    refusal: str | None = None
    icon: QIcon | None = None


class Dialog(FocusScope):
    """Covers the screen. The panel is as high as its content, and scrolls if the window is not."""

    closed = Signal()

    def __init__(
        self,
        title: str,
        content: QLayout,
        choices: Sequence[Choice] = (),
        *,
        width: float = 480,
        height: float = 0,
        on_cancel: Handler | None = None,
        at: QPoint | None = None,
    ) -> None:
        super().__init__()
        self._design_size, self._on_cancel, self._at = (width, height), on_cancel, at
        self._is_open = True
        self._content = content
        self._scroller = scrolling(content)
        self.buttons = [self._button(choice) for choice in choices]
        self._body = column((self._scroller, 1), spacing=14)
        if self.buttons:
            add(self._body, row(STRETCH, *self.buttons, STRETCH))
            self.first_focus = self.buttons[0]
        self.panel = Panel(self._body, title, _PADDING)
        self.panel.setParent(self)
        self.panel.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.setAccessibleName(title)

    def _button(self, choice: Choice) -> BaseButton:
        button = Button(choice.label, lambda: self.finish(choice.run), choice.tone, icon=choice.icon)
        button.set_refusal(choice.refusal)
        return button

    def finish(self, then: Handler | None = None) -> None:
        """Closes the dialog. `then` runs afterwards, and so may open another."""
        if self._is_open:
            self._is_open = False
            self.closed.emit()
            if then:
                then()

    def back(self) -> None:
        self.finish(self._on_cancel)

    def introduction(self) -> list[str]:
        return displayed_texts(self._scroller.viewport())

    def arrange(self) -> None:
        """Sizes and places the dialog. Call it again after changing the content."""
        room = self.rect().adjusted(px(8), px(8), -px(8), -px(8))
        outer = self.panel.layout()
        assert outer is not None
        frame = 2 * px(_PADDING)
        least = max(self._content.minimumSize().width() + frame + px(12), outer.minimumSize().width())
        width = min(room.width(), max(text_px(self._design_size[0]), least))
        inner = max(_height_at(self._content, width - frame), px(self._design_size[1]))
        self._scroller.setFixedHeight(1)
        for stale in (self._body, outer):
            stale.invalidate()
        around = _height_at(outer, width) - 1
        self._scroller.setFixedHeight(max(1, min(inner, room.height() - around)))
        panel = QRect(QPoint(), QSize(width, around + self._scroller.height()))
        panel.moveCenter(room.center())
        if self._at is not None:
            panel.moveLeft(max(room.left(), min(self._at.x(), room.right() - panel.width())))
            panel.moveTop(max(room.top(), min(self._at.y(), room.bottom() - panel.height())))
        self._body.invalidate()
        self.panel.setGeometry(panel)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as p:
            p.fillRect(self.rect(), faded(NIGHT, 0.7 if self._at is None else 0.25))
            p.fillRect(self.panel.geometry().adjusted(px(4), px(4), -px(4), -px(4)), NIGHT)


def _height_at(layout: QLayout, width: int) -> int:
    return layout.heightForWidth(width) if layout.hasHeightForWidth() else layout.sizeHint().height()


class Menu(Dialog):
    """A column of choices. A click beside it closes it."""

    def __init__(
        self,
        title: str,
        choices: Sequence[Choice],
        at: QPoint | None = None,
        on_cancel: Handler | None = None,
    ) -> None:
        entries = column(spacing=5)
        super().__init__(title, entries, width=260, on_cancel=on_cancel, at=at)
        self.buttons = [self._entry(choice) for choice in choices]
        for choice, button in zip(choices, self.buttons, strict=True):
            add(entries, button)
            if choice.refusal:
                add(entries, Label(choice.refusal, Role.SMALL, wrap=True, centred=True))
        self.first_focus = next((button for button in self.buttons if button.available), None)

    def _entry(self, choice: Choice) -> BaseButton:
        if choice.tone is not Tone.PLAIN:
            return self._button(choice)
        chip = Chip(choice.label, lambda: self.finish(choice.run), icon=choice.icon, size=17)
        chip.set_refusal(choice.refusal)
        return chip

    def handle_action(self, action: Action) -> bool:
        if action in (Action.OPTIONS, Action.PAUSE):
            self.back()
            return True
        return False

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.back()
