"""Small parts that several of the scorebook's pages use."""

import re
import zlib
from collections.abc import Iterable, Mapping
from datetime import date

from PySide6.QtCore import QDate, QRectF, QStringListModel, Qt, Signal
from PySide6.QtGui import QColor, QIcon, QPainter, QPaintEvent, QTextCharFormat
from PySide6.QtWidgets import (
    QAbstractItemView,
    QComboBox,
    QCompleter,
    QDateEdit,
    QHeaderView,
    QLayout,
    QScrollArea,
    QSizePolicy,
    QTableView,
    QToolButton,
    QWidget,
)

from cardsapp.art.icons import Glyph, as_icon, draw_glyph
from cardsapp.art.lettering import draw_text
from cardsapp.art.paint import faded
from cardsapp.art.palette import GOLD, MUTED
from cardsapp.art.portraits import Portrait, paint_portrait
from cardsapp.scorebook.texts import distinct_names
from cardsapp.system.language import current_language, translate
from cardsapp.ui.labels import Label, Role, painting
from cardsapp.ui.layout import column, scrolling, sized
from cardsapp.ui.theme import px, text_px, theme
from engine.cards.elements import Element
from engine.scoring.names import Named, fold, tidy

LONGEST_NAME = 120

_LISTED = 30
_FIRST_AVATAR, _AVATARS = 100, 60


def icon(glyph: Glyph) -> QIcon:
    return as_icon(draw_glyph, glyph)


def shortened(text: str, length: int) -> str:
    return text if len(text) <= length else f"{text[: length - 1]}…"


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


def paint_face(p: QPainter, name: str, rect: QRectF) -> None:
    """Every name has its own mage, so that players are known at a glance."""
    element, number = divmod(zlib.crc32(fold(name).encode()) % (len(Element) * _AVATARS), _AVATARS)
    paint_portrait(p, Portrait(list(Element)[element], _FIRST_AVATAR + number), rect)


class Face(QWidget):
    def __init__(self, name: str, size: float = 36) -> None:
        super().__init__()
        self._name = name
        sized(self, size, size)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as p:
            paint_face(p, self._name, QRectF(self.rect()))


class _Box(QComboBox):
    """Long entries do not widen it."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(6)
        self.setMaxVisibleItems(14)


class ChoiceBox(_Box):
    def offer(self, entries: Iterable[tuple[str, object]]) -> None:
        """Labels with their values. What was chosen stays so, if it is still there."""
        chosen = self.currentData()
        self.clear()
        for label, value in entries:
            self.addItem(label, value)
        self.setCurrentIndex(max(0, self.findData(chosen)))

    def offer_names(self, anyone: str, everyone: Iterable[Named]) -> None:
        self.offer([(anyone, ""), *((label, named.id) for named, label in distinct_names(everyone).items())])


class SuggestBox(_Box):
    """Takes any text. It lists what was typed most often, and completes all that was typed before."""

    entered = Signal(str)

    def __init__(self, name: str, hint: str = "", max_length: int = LONGEST_NAME) -> None:
        super().__init__(name)
        self.setEditable(True)
        self.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
        field = self.lineEdit()
        assert field is not None
        self.field = field
        field.setPlaceholderText(hint)
        field.setAccessibleName(name)
        field.setMaxLength(max_length)
        self._known = QStringListModel(self)
        self._completer = QCompleter(self._known, self)
        self._completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        self._completer.setFilterMode(Qt.MatchFlag.MatchContains)
        field.setCompleter(self._completer)
        field.textEdited.connect(self._style_completions)
        field.editingFinished.connect(self._commit_unless_completing)
        self.activated.connect(self._commit_unless_completing)
        self._completer.activated.connect(self.commit, Qt.ConnectionType.QueuedConnection)

    def offer(self, texts: Iterable[str]) -> None:
        shown, known = self.currentText(), list(texts)
        self._known.setStringList(known)
        self.clear()
        self.addItems(known[:_LISTED])
        self.show_text(shown)

    def show_text(self, text: str) -> None:
        self.setCurrentIndex(-1)
        self.setEditText(text)
        self.field.setCursorPosition(0)

    def _style_completions(self) -> None:
        """Their list is a window without a parent, so the game's style does not reach it."""
        if (popup := self._completer.popup()) and not popup.isVisible():
            popup.setObjectName("popup")
            popup.setStyleSheet(f"{theme.style_sheet()} QAbstractItemView#popup {{ padding: 0; }}")
            popup.ensurePolished()

    def _commit_unless_completing(self) -> None:
        """Enter reaches the field before the completer, which must still find the text that it matched."""
        popup = self._completer.popup()
        if not (popup and popup.isVisible() and popup.currentIndex().isValid()):
            self.commit()

    def commit(self) -> None:
        if popup := self._completer.popup():
            popup.hide()
        self.entered.emit(self.currentText())


class NameBox(SuggestBox):
    named = Signal(Named)

    def __init__(self, name: str, hint: str) -> None:
        super().__init__(name, hint)
        self._by_label: Mapping[str, Named] = {}
        self.entered.connect(self._resolve)

    def offer_names(self, everyone: Iterable[Named]) -> None:
        labels = distinct_names(everyone)
        self._by_label = {fold(label): named for named, label in labels.items()}
        self.offer(labels.values())

    def _resolve(self, text: str) -> None:
        self.named.emit(self._by_label.get(fold(text), Named(tidy(text))))


class DateField(QDateEdit):
    """Steps by days. Its earliest date stands for none."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setCalendarPopup(True)
        self.setDisplayFormat("dd.MM.yyyy" if current_language() == "de" else "yyyy-MM-dd")
        self.setSpecialValueText(translate("Scorebook", "No date"))
        sized(self, 140, with_text=True)
        self._style_calendar()

    @property
    def day(self) -> date | None:
        shown = self.date()
        return None if shown == self.minimumDate() else date(shown.year(), shown.month(), shown.day())

    def show_day(self, day: date | None) -> None:
        self.setDate(QDate(day.year, day.month, day.day) if day else self.minimumDate())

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


class Table(QTableView):
    """While it has no rows, it says `hint`."""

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


class RowTable(Table):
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
