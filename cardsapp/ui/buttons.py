"""Buttons in the game's look."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from PySide6.QtCore import QObject, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontMetrics, QIcon, QKeySequence, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QButtonGroup, QSizePolicy, QWidget

from cardsapp.art.fonts import body_font, title_font
from cardsapp.art.geometry import oval, rounded
from cardsapp.art.ornaments import Tone, draw_plate, plate_ink
from cardsapp.art.paint import faded, fill, linear, saved, stroke
from cardsapp.art.palette import GOLD
from cardsapp.ui.accessible_parts import PartRole, set_accessible_role
from cardsapp.ui.labels import painting, set_tool_tip
from cardsapp.ui.layout import row
from cardsapp.ui.theme import px, text_px, theme

Handler = Callable[[], object]


class _Feedback(QObject):
    """What any button did, for the sounds, the toast and the press guard."""

    accepted = Signal()
    committed = Signal()
    refused = Signal(str)


feedback = _Feedback()


class BaseButton(QAbstractButton):
    """A button that can be unavailable. It then still takes the focus, and says why if pressed.

    A double click or a double press counts once, unless the button is checkable or `repeatable`.
    """

    repeatable = False

    def __init__(self, text: str, on_click: Handler | None = None) -> None:
        super().__init__()
        self.refusal: str | None = None
        self._on_click = on_click
        self.setText(text)
        self.setAccessibleName(text)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(self._respond)

    @property
    def available(self) -> bool:
        return self.isEnabled() and self.refusal is None

    def setText(self, text: str) -> None:
        """Sets the text, without the shortcut that Qt would make of the letter after an `&`."""
        super().setText(text)
        self.setShortcut(QKeySequence())

    def set_text(self, text: str) -> None:
        self.setText(text)
        self.setAccessibleName(text)

    def set_refusal(self, reason: str | None) -> None:
        self.refusal = reason
        set_tool_tip(self, reason or "")
        self.update()

    def nextCheckState(self) -> None:
        if self.refusal is None:
            super().nextCheckState()

    def _respond(self) -> None:
        if self.refusal is not None:
            feedback.refused.emit(self.refusal)
            return
        commits = not (self.repeatable or self.isCheckable())
        feedback.accepted.emit()
        if self._on_click:
            self._on_click()
        if commits:
            feedback.committed.emit()


_Button = TypeVar("_Button", bound=BaseButton)


def repeatable(button: _Button) -> _Button:
    """Lets the button be pressed in quick succession, as a step or a letter is."""
    button.repeatable = True
    return button


class _Captioned(BaseButton):
    """Shows an icon, a text or both. With `icon_only` the text is the tool tip."""

    def __init__(
        self, text: str, on_click: Handler | None, icon: QIcon | None, size: float, icon_only: bool
    ) -> None:
        super().__init__(text, on_click)
        self._size, self._icon_only = size, icon_only
        self.setSizePolicy(QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Fixed)
        if icon:
            self.setIcon(icon)
        if icon_only:
            set_tool_tip(self, text)

    def _font(self) -> QFont:
        return body_font(text_px(self._size), bold=True)

    def _caption_widths(self) -> tuple[int, int, int]:
        """The widths of the icon, the gap and the text."""
        icon = 0 if self.icon().isNull() else text_px(self._size * 1.35)
        text = 0 if self._icon_only else QFontMetrics(self._font()).horizontalAdvance(self.text()) + 2
        return icon, px(7) if icon and text else 0, text

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def _paint_caption(self, p: QPainter, ink: str | QColor) -> None:
        icon, gap, text = self._caption_widths()
        left, top = (self.width() - icon - gap - text) // 2, int(self.isDown())
        place = QRect(left, top + (self.height() - icon) // 2, icon, icon)
        with saved(p):
            p.setOpacity(1 if self.available else 0.5)
            if icon and QColor(ink).lightness() < 128:  # golden icons would vanish on a golden button
                fill(p, oval(left + icon / 2, place.top() + icon / 2, icon * 0.58), ink)
                place.adjust(icon // 12, icon // 12, -(icon // 12), -(icon // 12))
            self.icon().paint(p, place)
        if text:
            p.setFont(self._font())
            p.setPen(QColor(ink))
            p.drawText(
                QRect(left + icon + gap, top, text, self.height()), Qt.AlignmentFlag.AlignCenter, self.text()
            )


class Button(_Captioned):
    """The hexagonal plate. Gold is for the one thing that a screen is there for."""

    def __init__(
        self,
        text: str,
        on_click: Handler | None = None,
        tone: Tone = Tone.PLAIN,
        *,
        icon: QIcon | None = None,
        size: float = 15,
        icon_only: bool = False,
    ) -> None:
        super().__init__(text, on_click, icon, size, icon_only)
        self._tone = tone

    def set_tone(self, tone: Tone) -> None:
        self._tone = tone
        self.update()

    def _font(self) -> QFont:
        return title_font(text_px(self._size))

    def sizeHint(self) -> QSize:
        height = text_px(self._size) + px(self._size + 10)
        return QSize(sum(self._caption_widths()) + round(height * (0.75 if self._icon_only else 1.1)), height)

    def paintEvent(self, event: QPaintEvent) -> None:
        tone = Tone.GOLD if self.isChecked() else self._tone
        with painting(self) as p:
            with saved(p):
                unit = theme.scale / 1.5  # the ornaments are drawn for 1920×1080
                p.scale(unit, unit)
                plate = QRectF(5, 4, self.width() / unit - 10, self.height() / unit - 10)
                draw_plate(
                    p, plate, tone, hover=self.underMouse(), pressed=self.isDown(), enabled=self.available
                )
            p.translate(0, -theme.scale / 2)
            self._paint_caption(p, plate_ink(tone, self.available))


class Chip(_Captioned):
    """A small rounded button for filters, tabs and tools. Checked, it is bright with dark text."""

    def __init__(
        self,
        text: str,
        on_click: Handler | None = None,
        *,
        icon: QIcon | None = None,
        checked: bool | None = None,
        size: float = 16,
        icon_only: bool = False,
    ) -> None:
        super().__init__(text, on_click, icon, size, icon_only)
        self.setCheckable(checked is not None)
        self.setChecked(bool(checked))

    @property
    def ink(self) -> str:
        return plate_ink(Tone.GOLD) if self.isChecked() else plate_ink(Tone.PLAIN, self.available)

    def sizeHint(self) -> QSize:
        height = text_px(self._size) + px(16)
        return QSize(max(height, sum(self._caption_widths()) + px(10 if self._icon_only else 20)), height)

    def paintEvent(self, event: QPaintEvent) -> None:
        lit = self.isChecked()
        hovered = self.underMouse() and self.available
        colours = (
            ("#ffe9a0", "#d9a441") if lit else ("#4d3c76", "#2c2148") if hovered else ("#30264a", "#1a142c")
        )
        with painting(self) as p:
            outline = rounded(QRectF(self.rect()).adjusted(1, 1, -1, -1), px(7))
            fill(p, outline, linear(0, 0, 0, self.height(), *colours))
            stroke(
                p,
                outline,
                faded(GOLD, 0.9 if lit or hovered else 0.45 if self.available else 0.15),
                theme.scale,
            )
            self._paint_caption(p, self.ink)


class Segments(QWidget):
    """A row of chips of which one is chosen: tabs, or a setting with a few values."""

    chosen = Signal(int)

    def __init__(self, labels: Sequence[str], current: int = 0, icons: Sequence[QIcon] = ()) -> None:
        super().__init__()
        set_accessible_role(self, PartRole.Grouping)
        self.chips = [
            Chip(label, icon=icons[i] if icons else None, checked=i == current)
            for i, label in enumerate(labels)
        ]
        self._group = QButtonGroup(self)
        for index, chip in enumerate(self.chips):
            self._group.addButton(chip, index)
        self._group.idToggled.connect(self._announce)
        self.setLayout(row(*self.chips, spacing=4))

    @property
    def current(self) -> int:
        return self._group.checkedId()

    def choose(self, index: int) -> None:
        self.chips[index].setChecked(True)

    def step(self, by: int) -> None:
        """Chooses the next available segment, going round at the end."""
        count = len(self.chips)
        later = ((self.current + by * distance) % count for distance in range(1, count))
        self.choose(next((index for index in later if self.chips[index].available), self.current))

    def _announce(self, index: int, checked: bool) -> None:
        if checked:
            self.chosen.emit(index)
