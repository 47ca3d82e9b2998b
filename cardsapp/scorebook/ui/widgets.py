"""Small parts that several of the scorebook's pages use."""

import re
import zlib
from collections.abc import Iterable
from datetime import date

from PySide6.QtCore import QDate, QObject, QRectF, Qt
from PySide6.QtGui import QColor, QIcon, QMouseEvent, QPainter, QPaintEvent, QTextCharFormat
from PySide6.QtWidgets import (
    QAbstractItemView,
    QComboBox,
    QDateEdit,
    QHeaderView,
    QLayout,
    QScrollArea,
    QSizePolicy,
    QTableView,
    QToolButton,
    QWidget,
)

from cardsapp.art.cache import pixmaps
from cardsapp.art.fonts import Face
from cardsapp.art.geometry import oval
from cardsapp.art.icons import Glyph, as_icon, draw_glyph
from cardsapp.art.lettering import draw_text
from cardsapp.art.paint import faded, fill, linear
from cardsapp.art.palette import GOLD, MUTED, NIGHT
from cardsapp.art.portraits import Portrait, PortraitPicture, paint_portrait
from cardsapp.system.dates import typed_date_pattern
from cardsapp.system.language import translate
from cardsapp.ui.labels import Label, Role, painting
from cardsapp.ui.layout import column, scrolling, sized
from cardsapp.ui.theme import px, text_px, theme
from engine.cards.elements import Element
from engine.scoring.names import Named, distinct_names, fold

LONGEST_NAME = 120

_MEDALS = {1: ("#fff3c0", "#d9a441"), 2: ("#ffffff", "#9aa4b8"), 3: ("#f4c49a", "#b06f3c")}
_FIRST_AVATAR, _AVATARS = 100, 60


def icon(glyph: Glyph) -> QIcon:
    return as_icon(draw_glyph, glyph)


def breakable(text: str) -> str:
    """Lets a label wrap inside a very long word, such as a web address in the notes."""
    return re.sub(r"(\S{20})(?=\S)", "\\1\u200b", text)


def scrolling_inside(layout: QLayout) -> QScrollArea:
    """Takes the height that is left, where a plain scroll area would make the whole screen scroll."""
    area = scrolling(layout)
    area.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
    return area


def captioned(control: QWidget) -> QLayout:
    """The control under its accessible name."""
    return column(Label(control.accessibleName(), Role.SMALL), control, spacing=1)


def paint_face(p: QPainter, name: str, rect: QRectF, *, blocking: bool = False) -> None:
    """Every name has its own mage, so that players are known at a glance."""
    element, number = divmod(zlib.crc32(fold(name).encode()) % (len(Element) * _AVATARS), _AVATARS)
    paint_portrait(p, Portrait(list(Element)[element], _FIRST_AVATAR + number), rect, blocking=blocking)


def paint_rank(p: QPainter, rank: int, x: float, y: float, radius: float, ink: str) -> None:
    """The first three are medals."""
    if medal := _MEDALS.get(rank):
        fill(p, oval(x, y, radius), linear(x, y - radius, x, y + radius, *medal))
    draw_text(p, str(rank), x, y, radius * 1.35, NIGHT if medal else ink, Face.NUMBER, fit=2.2 * radius)


class FaceWatcher(QObject):
    """Faces are drawn in the background. This repaints a widget that shows some, as they arrive."""

    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget)
        pixmaps().ready.connect(self._repaint)

    def _repaint(self, picture: object) -> None:
        if isinstance(picture, PortraitPicture) and isinstance(widget := self.parent(), QWidget):
            widget.update()


class PlayerFace(QWidget):
    def __init__(self, name: str, size: float = 36) -> None:
        super().__init__()
        self._name = name
        sized(self, size, size)
        FaceWatcher(self)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as p:
            paint_face(p, self._name, QRectF(self.rect()))


class NarrowBox(QComboBox):
    """Long entries do not widen it."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(6)
        self.setMaxVisibleItems(14)

    def showPopup(self) -> None:
        """Qt's style would hide the scroll bar, and with it that there are more entries."""
        self.view().setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)
        super().showPopup()


class ChoiceBox(NarrowBox):
    def offer(self, entries: Iterable[tuple[str, object]]) -> None:
        """Labels with their values. What was chosen stays so, if it is still there."""
        chosen = self.currentData()
        self.clear()
        for label, value in entries:
            self.addItem(label, value)
        self.choose(chosen)

    def choose(self, value: object) -> None:
        """The first entry stands in for a value that is not offered."""
        self.setCurrentIndex(max(0, self.findData(value)))

    def offer_names(self, anyone: str, everyone: Iterable[Named]) -> None:
        self.offer([(anyone, ""), *((label, named.id) for named, label in distinct_names(everyone).items())])


class DateField(QDateEdit):
    """Steps by days. Its earliest date stands for none."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setCalendarPopup(True)
        self.setDisplayFormat(typed_date_pattern())
        self.setSpecialValueText(translate("Scorebook", "No date"))
        sized(self, 128, with_text=True)
        self._has_calendar = False

    @property
    def day(self) -> date | None:
        shown = self.date()
        return None if shown == self.minimumDate() else date(shown.year(), shown.month(), shown.day())

    def show_day(self, day: date | None) -> None:
        self.setDate(QDate(day.year, day.month, day.day) if day else self.minimumDate())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """The calendar takes long to build, and is seldom opened."""
        if not self._has_calendar:
            self._has_calendar = True
            self._style_calendar()
        super().mousePressEvent(event)

    def _style_calendar(self) -> None:
        calendar = self.calendarWidget()
        calendar.setStyleSheet(
            "QAbstractItemView::item { padding: 0; } QToolButton::menu-indicator { image: none; }"
        )
        sized(calendar, 320, 270, with_text=True)
        weekend = QTextCharFormat()
        weekend.setForeground(QColor(GOLD))
        for day in (Qt.DayOfWeek.Saturday, Qt.DayOfWeek.Sunday):
            calendar.setWeekdayTextFormat(day, weekend)
        for name, glyph in (("qt_calendar_prevmonth", Glyph.LEFT), ("qt_calendar_nextmonth", Glyph.RIGHT)):
            if button := calendar.findChild(QToolButton, name):
                button.setIcon(icon(glyph))

    def stepBy(self, steps: int) -> None:
        self.setDate(self.date().addDays(steps) if self.day else QDate.currentDate())


class HintedTable(QTableView):
    """A table that says `hint` while it has no rows."""

    def __init__(self, name: str, hint: str = "") -> None:
        super().__init__()
        self.hint = hint
        self.setAccessibleName(name)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.setShowGrid(False)
        self.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setCornerButtonEnabled(False)
        self.horizontalHeader().setHighlightSections(False)
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.model().rowCount() and self.model().columnCount():
            super().paintEvent(event)
            return
        centre, room = self.viewport().rect().center(), self.viewport().width() - px(20)
        with painting(self.viewport()) as p:
            draw_glyph(p, Glyph.SCOREBOOK, centre.x(), centre.y() - px(40), px(44), faded(GOLD, 0.45))
            draw_text(p, self.hint, centre.x(), centre.y() + px(34), text_px(18), MUTED, fit=room)


class RowTable(HintedTable):
    """Whole rows to choose from."""

    def __init__(self, name: str, hint: str = "") -> None:
        super().__init__(name, hint)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.setAlternatingRowColors(True)
        self.verticalHeader().hide()
        self.horizontalHeader().setDefaultAlignment(
            Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
        )
        theme.changed.connect(self._scale)
        self._scale()

    def _scale(self) -> None:
        self.verticalHeader().setDefaultSectionSize(text_px(22) + px(16))
