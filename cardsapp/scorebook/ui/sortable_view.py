"""A table of figures, sorted by a click on a title, with shares drawn as bars."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from cardsapp.art.fonts import body_font
from cardsapp.art.geometry import polygon, rounded
from cardsapp.art.paint import faded, fill
from cardsapp.art.palette import CREAM, GOLD
from cardsapp.input.actions import Action
from cardsapp.scorebook.models.score_table import Index
from cardsapp.scorebook.models.sortable_table import Kind, SortableTable, TableContent, TableLine
from cardsapp.scorebook.ui.widgets import FaceWatcher, RowTable, paint_face, paint_rank
from cardsapp.ui.labels import painting
from cardsapp.ui.theme import px, text_px, theme

_INK, _MAIN_INK = QColor(CREAM), QColor(GOLD)


class _Delegate(QStyledItemDelegate):
    def __init__(self, view: "SortableView") -> None:
        super().__init__(view)
        self._view = view

    def paint(self, p: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        """Paints a cell without the style, which is slow over a table of a hundred figures."""
        table, rect = self._view.table, option.rect
        number, line = index.column(), table.lines[index.row()]
        column = table.columns[number]
        if option.state & QStyle.StateFlag.State_Selected:
            p.fillRect(rect, option.palette.highlight())
        if line.rank and number == 0:
            paint_rank(
                p, line.rank, rect.left() + rect.height() / 2, rect.center().y() + 1, text_px(13), CREAM
            )
            rect = rect.adjusted(rect.height(), 0, 0, 0)
        if self._view.shows_faces and number == 0:
            size = rect.height() - px(4)
            paint_face(p, table.text(line, 0), QRectF(rect.left() + px(2), rect.top() + px(2), size, size))
            rect = rect.adjusted(size + px(4), 0, 0, 0)
        room = rect.adjusted(px(9), 0, -px(9), 0)
        font = body_font(text_px(20), bold=True) if column.is_main else option.font
        text = QFontMetrics(font).elidedText(
            table.text(line, number), Qt.TextElideMode.ElideRight, room.width()
        )
        p.setOpacity(0.55 if column.needs_plays and line.has_few_plays else 1)
        p.setFont(font)
        p.setPen(_MAIN_INK if column.is_main else _INK)
        p.drawText(room, table.alignment(number), text)
        if column.kind is Kind.SHARE and (share := line.values[number]) is not None:
            track = QRectF(rect).adjusted(px(10), rect.height() - px(7), -px(6), -px(3))
            fill(p, rounded(track, px(2)), faded(GOLD, 0.18))
            track.setWidth(track.width() * share)
            fill(p, rounded(track, px(2)), GOLD)
        p.setOpacity(1)


class _Header(QHeaderView):
    """Marks the sorted column with an arrow on its lower edge, which takes no room from the title."""

    def __init__(self) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.setSectionsClickable(True)
        self.sorted_by: tuple[int, Qt.SortOrder] | None = None

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.sorted_by:
            column, order = self.sorted_by
            x = self.sectionViewportPosition(column) + min(self.sectionSize(column) / 2, text_px(45))
            edges = self.height() - px(6), self.height() - px(1)
            base, tip = edges if order is Qt.SortOrder.DescendingOrder else edges[::-1]
            with painting(self.viewport()) as p:
                fill(p, polygon([(x - px(6), base), (x + px(6), base), (x, tip)]), CREAM)


class SortableView(RowTable):
    def __init__(self, name: str, hint: str) -> None:
        super().__init__(name, hint)
        self.table = SortableTable()
        self.table.setParent(self)
        self.setModel(self.table)
        self.setItemDelegate(_Delegate(self))
        self.shows_faces = False
        FaceWatcher(self.viewport())
        self._sorting: tuple[str, bool] = ("", False)
        self.setHorizontalHeader(header := _Header())
        self._header = header
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        theme.changed.connect(self._fit_figures)
        header.sectionClicked.connect(self.sort_by)

    @property
    def line(self) -> TableLine | None:
        row = self.currentIndex().row()
        return self.table.lines[row] if row >= 0 else None

    def show_table(self, content: TableContent) -> None:
        """Shows the table sorted as before, if it has that column, and with the same line chosen."""
        line = self.line
        self.table.show(*content)
        self._sort()
        keys = [each.key for each in self.table.lines]
        if line and line.key in keys:
            self.selectRow(keys.index(line.key))
        self._fit_figures()

    def _fit_figures(self) -> None:
        """Fits each column to its title or longest text. Qt's own fitting is too slow for that."""
        titles = QFontMetrics(body_font(text_px(15), bold=True))
        for number, column in enumerate(self.table.columns[1:], start=1):
            cells = QFontMetrics(body_font(text_px(20 if column.is_main else 17), bold=column.is_main))
            text = cells.horizontalAdvance(self.table.longest_text(number))
            self.setColumnWidth(number, max(titles.horizontalAdvance(column.title), text) + px(22))
        self._widen_names()

    def handle_action(self, action: Action) -> bool:
        """Left and right bring in the columns that do not fit, before they leave the table."""
        bar = self.horizontalScrollBar()
        before = bar.value()
        bar.setValue(before + {Action.LEFT: -1, Action.RIGHT: 1}.get(action, 0) * bar.pageStep() // 2)
        return bar.value() != before

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._widen_names()

    def _widen_names(self) -> None:
        """Names take what the figures leave, but stay readable where that is little."""
        figures = sum(map(self.columnWidth, range(1, self.table.columnCount())))
        self.setColumnWidth(0, max(text_px(130), self.viewport().width() - figures))

    def sort_by(self, column: int) -> None:
        """The best first, and the other way round if it is sorted so already."""
        title = self.table.columns[column].title
        self._sorting = title, self._sorting == (title, False)
        self._sort()
        self.selectRow(0)
        self.scrollTo(self.table.index(0, column))

    def sort_at_first_by(self, title: str) -> None:
        self._sorting = title, False

    def _sort(self) -> None:
        title, reverse = self._sorting
        titles = [column.title for column in self.table.columns]
        self._header.sorted_by = None
        if title in titles:
            column = titles.index(title)
            rising = (self.table.best_first(column) is Qt.SortOrder.AscendingOrder) != reverse
            order = Qt.SortOrder.AscendingOrder if rising else Qt.SortOrder.DescendingOrder
            self.table.sort(column, order)
            self._header.sorted_by = column, order
        self._header.viewport().update()
