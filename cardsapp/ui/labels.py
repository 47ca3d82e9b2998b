"""Text and small pictures. Text is always plain, so that a name cannot turn into markup."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum, auto
from html import escape

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QFont, QIcon, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QLayout, QWidget

from cardsapp.art.ornaments import draw_panel
from cardsapp.ui.layout import column, sized
from cardsapp.ui.theme import theme


class Role(StrEnum):
    """The looks that the style sheet knows."""

    BODY = auto()
    SMALL = auto()
    MUTED = auto()
    STRONG = auto()
    GOOD = auto()
    ERROR = auto()
    NUMBER = auto()
    HEADING = auto()
    TITLE = auto()


@contextmanager
def painting(widget: QWidget) -> Iterator[QPainter]:
    with QPainter(widget) as painter:
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        yield painter


def plain_tip(text: str) -> str:
    """A tool tip that shows exactly the text, where Qt would guess whether it is markup."""
    return f"<p style='white-space:pre-wrap'>{escape(text)}</p>" if text else ""


def set_tool_tip(widget: QWidget, text: str) -> None:
    """Sets the tip and the description. Without the latter Qt gives screen readers the tip's markup."""
    widget.setToolTip(plain_tip(text))
    widget.setAccessibleDescription(" " if text and text in widget.accessibleName() else text)


class Label(QLabel):
    """Plain text. With `elide`, as for names that users chose, it is cut rather than made wider."""

    def __init__(
        self,
        text: str = "",
        role: Role = Role.BODY,
        *,
        wrap: bool = False,
        centred: bool = False,
        elide: bool = False,
    ) -> None:
        super().__init__()
        self.elides = elide
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(text)
        self.setProperty("role", role.value)
        self.setWordWrap(wrap)
        if centred:
            self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        if role in (Role.HEADING, Role.TITLE):
            font = self.font()
            font.setVariableAxis(QFont.Tag("wght"), 800)
            self.setFont(font)

    def set_role(self, role: Role) -> None:
        self.setProperty("role", role.value)
        self.style().unpolish(self)
        self.style().polish(self)

    def minimumSizeHint(self) -> QSize:
        hint = super().minimumSizeHint()
        return QSize(min(hint.width(), 3 * hint.height()), hint.height()) if self.elides else hint

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.elides:
            super().paintEvent(event)
            return
        with painting(self) as p:
            text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, self.width() + 1)
            p.drawText(self.contentsRect(), self.alignment(), text)


class IconLabel(QWidget):
    def __init__(self, icon: QIcon, size: float = 24) -> None:
        super().__init__()
        self._icon = icon
        sized(self, size, size)

    def set_icon(self, icon: QIcon) -> None:
        self._icon = icon
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as p:
            self._icon.paint(p, self.rect())


class Panel(QWidget):
    """A dark plate with a gold edge round a layout."""

    def __init__(self, content: QLayout, title: str = "", padding: float = 14) -> None:
        super().__init__()
        self.heading = Label(title, Role.HEADING, centred=True, wrap=True)
        self.setLayout(column(self.heading, (content, 1), spacing=8, margins=padding))
        self.heading.setVisible(bool(title))

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as p:
            unit = theme.scale / 1.5  # the ornaments are drawn for 1920×1080
            p.scale(unit, unit)
            draw_panel(p, QRectF(1, 1, self.width() / unit - 2, self.height() / unit - 2), shadow=False)
