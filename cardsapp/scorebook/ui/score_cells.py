"""How the score table's cells and headers look, and how a score is typed into a cell."""

from collections.abc import Callable

from PySide6.QtCore import QAbstractItemModel, QEvent, QObject, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontMetrics, QKeyEvent, QPainter
from PySide6.QtWidgets import (
    QAbstractItemView,
    QHeaderView,
    QLineEdit,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from cardsapp.art.fonts import body_font
from cardsapp.art.geometry import rounded
from cardsapp.art.icons import Glyph, draw_glyph
from cardsapp.art.paint import faded, fill, saved, stroke
from cardsapp.art.palette import CREAM, DANGER, GOLD, MANA, MUTED, NIGHT
from cardsapp.scorebook.models.score_table import SCORES, SUMMARY, FieldKind, Index, ScoreCell, ScoreTable
from cardsapp.scorebook.ui.widgets import FaceWatcher, paint_face
from cardsapp.ui.theme import px, text_px, theme
from engine.scoring.play import PlayResult
from engine.scoring.score import MAX_LENGTH, is_unreadable

RESULT_COLOURS = {PlayResult.WON: GOLD, PlayResult.DRAWN: MANA, PlayResult.LOST: MUTED}

_NOTE_HEIGHT = 17
_FIRST_TEXT = "firstText"
_STEPS = {Qt.Key.Key_Return: 1, Qt.Key.Key_Enter: 1, Qt.Key.Key_Tab: 1, Qt.Key.Key_Backtab: -1}
_CENTRED = Qt.AlignmentFlag.AlignCenter
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter


def _write(
    p: QPainter, rect: QRect, text: str, font: QFont, colour: str, align: Qt.AlignmentFlag = _CENTRED
) -> None:
    """Text that is too wide first shrinks, and only then is cut."""
    font = QFont(font)
    needed = max(1, QFontMetrics(font).horizontalAdvance(text) + 2)
    font.setPixelSize(min(font.pixelSize(), max(text_px(14), font.pixelSize() * rect.width() // needed)))
    p.setFont(font)
    p.setPen(QColor(colour))
    p.drawText(rect, align, QFontMetrics(font).elidedText(text, Qt.TextElideMode.ElideRight, rect.width()))


class ScoreDelegate(QStyledItemDelegate):
    """Every key press goes to the model at once, which keeps the totals live."""

    stepped = Signal(int)
    proceeded = Signal()
    """The key that finishes the play was pressed after a number."""

    def __init__(
        self, table: ScoreTable, view: QAbstractItemView, proceeds: Callable[[QKeyEvent], bool]
    ) -> None:
        super().__init__(view)
        self._table, self._view, self._proceeds = table, view, proceeds

    def paint(self, p: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        cell = self._table.cell(index)
        rect = option.rect.adjusted(px(3), px(2), -px(3), -px(2))
        editing = self._view.state() is QAbstractItemView.State.EditingState
        typing = editing and index == self._view.currentIndex()
        with saved(p):
            p.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._paint_ground(p, rect, cell, typing or bool(option.state & QStyle.StateFlag.State_HasFocus))
            rect.adjust(px(6), 0, -px(6), 0)
            if cell.note and not cell.text:
                _write(p, rect, cell.note, body_font(text_px(14)), MUTED)
            elif cell.note:
                gap = max(0, rect.height() - text_px(42)) // 2
                note = rect.adjusted(0, rect.height() - text_px(_NOTE_HEIGHT) - gap - px(1), 0, -gap - px(1))
                colour = DANGER if cell.wrong else GOLD if cell.part in SCORES else MUTED
                _write(p, note, cell.note, body_font(text_px(14)), colour)
                rect.adjust(0, gap, 0, note.top() - rect.bottom() + px(2))
            if not typing:
                self._paint_text(p, rect, cell)

    def _paint_ground(self, p: QPainter, rect: QRect, cell: ScoreCell, current: bool) -> None:
        outline = rounded(QRectF(rect), px(7))
        if cell.part in SUMMARY:
            fill(p, outline, faded(GOLD, 0.2 if cell.result is PlayResult.WON else 0.06))
        else:
            fill(p, outline, faded(NIGHT, 0.7) if cell.part in SCORES else QColor("#2c2148"))
        wrong = cell.wrong and cell.part in SCORES
        if wrong or current or cell.part not in SUMMARY:
            colour = DANGER if wrong else GOLD if current else "#54466e"
            stroke(p, outline, colour, theme.scale * (2 if wrong or current else 1))

    def _paint_text(self, p: QPainter, rect: QRect, cell: ScoreCell) -> None:
        if cell.result:
            font = body_font(text_px(17), bold=True)
            if cell.result is PlayResult.WON:
                left = rect.center().x() - QFontMetrics(font).horizontalAdvance(cell.text) // 2
                if left - rect.left() > text_px(14):
                    draw_glyph(p, Glyph.CROWN, left - text_px(4), rect.center().y(), text_px(9))
                    rect.adjust(text_px(20), 0, 0, 0)
            _write(p, rect, cell.text, font, RESULT_COLOURS[cell.result])
        elif cell.part in SUMMARY:
            is_number = not cell.text[:1].isalpha()
            font = body_font(text_px(26 if is_number else 16), bold=is_number)
            _write(p, rect, cell.text, font, CREAM if is_number else DANGER if cell.wrong else MUTED)
        elif cell.part in SCORES:
            _write(
                p,
                rect,
                cell.text,
                body_font(text_px(20 if self._table.players_across else 23), bold=True),
                DANGER if cell.wrong else CREAM,
            )
        else:
            chosen = cell.text or cell.part is not FieldKind.ATTRIBUTE
            _write(p, rect, cell.text or "…", body_font(text_px(16)), CREAM if chosen else MUTED)

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        editor = QLineEdit(parent)
        editor.setAlignment(_CENTRED)
        editor.setMaxLength(MAX_LENGTH)
        editor.setAccessibleName(self._table.cell_name(index))
        editor.textEdited.connect(lambda: self.commitData.emit(editor))
        return editor

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        """Fills the editor only at first: the model's tidied echo must not disturb the typing."""
        if isinstance(editor, QLineEdit) and editor.property(_FIRST_TEXT) is None:
            editor.setText(self._table.cell(index).text)
            editor.setProperty(_FIRST_TEXT, editor.text())

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: Index) -> None:
        if isinstance(editor, QLineEdit):
            model.setData(index, editor.text())

    def updateEditorGeometry(self, editor: QWidget, option: QStyleOptionViewItem, index: Index) -> None:
        """Leaves the sum's total beneath in sight."""
        rect = option.rect.adjusted(px(6), px(4), -px(6), -px(2))
        gap = max(0, rect.height() - text_px(42)) // 2
        has_room = rect.height() >= text_px(2 * _NOTE_HEIGHT + 2)
        editor.setGeometry(rect.adjusted(0, 0, 0, -gap - text_px(_NOTE_HEIGHT) if has_room else -px(2)))

    def eventFilter(self, editor: QObject, event: QEvent) -> bool:
        if (
            isinstance(event, QKeyEvent)
            and event.type() == QEvent.Type.KeyPress
            and isinstance(editor, QLineEdit)
        ):
            key = Qt.Key(event.key())
            if event.text() == "+" and editor.selectedText() == editor.text():
                editor.end(False)  # a number replaces the score, but `+5` adds to it
            if key == Qt.Key.Key_Escape:
                editor.setText(editor.property(_FIRST_TEXT))
            proceeds = event.text().isalpha() and self._proceeds(event) and not is_unreadable(editor.text())
            if key == Qt.Key.Key_Escape or key in _STEPS or proceeds:
                self.commitData.emit(editor)
                self.closeEditor.emit(editor, QStyledItemDelegate.EndEditHint.NoHint)
                self.stepped.emit(_STEPS.get(key, 0))
                if proceeds:
                    self.proceeded.emit()
                return True
        return super().eventFilter(editor, event)


class ScoreHeader(QHeaderView):
    """Players with their faces, or the names of the fields."""

    def __init__(self, orientation: Qt.Orientation, table: ScoreTable) -> None:
        super().__init__(orientation)
        self._table = table
        self.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.setMinimumSectionSize(1)
        FaceWatcher(self.viewport())

    @property
    def _shows_players(self) -> bool:
        return (self.orientation() is Qt.Orientation.Horizontal) == self._table.players_across

    def sizeHint(self) -> QSize:
        """The header is as wide as the longest name or label, within limits."""
        height = text_px(44 if self._shows_players and not self._table.is_long else 30)
        if self.orientation() is Qt.Orientation.Horizontal or not self._table.lanes:
            return QSize(0, height)
        metrics = QFontMetrics(body_font(text_px(18 if self._shows_players else 16), bold=True))
        titles = (str(self._table.headerData(section, self.orientation())) for section in range(self.count()))
        width = max(map(metrics.horizontalAdvance, titles), default=0) + text_px(
            76 if self._shows_players else 20
        )
        return QSize(min(width, px(200)), height)

    def paintSection(self, p: QPainter, rect: QRect, section: int) -> None:
        text = str(self._table.headerData(section, self.orientation()) or "")
        across = self.orientation() is Qt.Orientation.Horizontal
        rect = rect.adjusted(px(4), 0, -px(4), 0)
        if not self._shows_players:
            _write(p, rect, text, body_font(text_px(16), bold=True), GOLD, _CENTRED if across else _LEFT)
            return
        font = body_font(text_px(18), bold=True)
        size = min(rect.height() - px(6), text_px(46))
        spare = rect.width() - size - px(8) - QFontMetrics(font).horizontalAdvance(text) - 2
        if across and spare < -text_px(8):
            _write(p, rect, text, font, CREAM)  # the name matters more than the face
            return
        rect.adjust(max(0, spare // 2) if across else 0, 0, 0, 0)
        p.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        paint_face(p, text, QRectF(rect.left(), rect.center().y() - size // 2, size, size))
        _write(p, rect.adjusted(size + px(8), 0, 0, 0), text, font, CREAM, _LEFT)
