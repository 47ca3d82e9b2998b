"""A table of figures, sorted by a click on a title, with shares drawn as bars."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QStyledItemDelegate, QStyleOptionViewItem

from cardsapp.art.geometry import rounded
from cardsapp.art.paint import faded, fill
from cardsapp.art.palette import GOLD
from cardsapp.scorebook.models.report import TableContent
from cardsapp.scorebook.models.score_table import Index
from cardsapp.scorebook.models.sortable_table import BAR_ROLE, Line, SortableTable
from cardsapp.scorebook.ui.widgets import RowTable, paint_face
from cardsapp.ui.theme import px, text_px

_ROWS_MEASURED = 40


class _Delegate(QStyledItemDelegate):
    def __init__(self, view: "SortableView") -> None:
        super().__init__(view)
        self._view = view

    def paint(self, p: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        if self._view.shows_faces and index.column() == 0:
            size = option.rect.height() - px(4)
            paint_face(
                p, index.data(), QRectF(option.rect.left() + px(2), option.rect.top() + px(2), size, size)
            )
            option.rect = option.rect.adjusted(size + px(4), 0, 0, 0)
        super().paint(p, option, index)
        share = index.data(BAR_ROLE)
        if share is not None:
            track = QRectF(option.rect).adjusted(px(10), option.rect.height() - px(7), -px(6), -px(3))
            fill(p, rounded(track, px(2)), faded(GOLD, 0.18))
            track.setWidth(track.width() * share)
            fill(p, rounded(track, px(2)), GOLD)


class SortableView(RowTable):
    def __init__(self, name: str, hint: str) -> None:
        super().__init__(name, hint)
        self.table = SortableTable()
        self.table.setParent(self)
        self.setModel(self.table)
        self.setItemDelegate(_Delegate(self))
        self.shows_faces = False
        header = self.horizontalHeader()
        header.setResizeContentsPrecision(_ROWS_MEASURED)
        header.sectionClicked.connect(self.sort_by)

    @property
    def line(self) -> Line | None:
        row = self.currentIndex().row()
        return self.table.lines[row] if row >= 0 else None

    def show_table(self, content: TableContent) -> None:
        self.table.show(*content)
        header = self.horizontalHeader()
        header.setMinimumSectionSize(text_px(56))
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Fixed)
        self._widen_names()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._widen_names()

    def _widen_names(self) -> None:
        """They take what the figures leave, but stay readable where that is little."""
        figures = sum(map(self.columnWidth, range(1, self.table.columnCount())))
        self.setColumnWidth(0, max(text_px(130), self.viewport().width() - figures))

    def sort_by(self, column: int) -> None:
        """Names from A to Z, figures from the highest."""
        self.table.sort(column, Qt.SortOrder.DescendingOrder if column else Qt.SortOrder.AscendingOrder)
        self.selectRow(0)
