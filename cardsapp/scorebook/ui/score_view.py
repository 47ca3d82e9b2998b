"""The score table on screen. Its totals stay in sight while the rounds scroll."""

from PySide6.QtCore import QModelIndex, Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractItemView, QWidget

from cardsapp.art.palette import NIGHT
from cardsapp.input.actions import Action, Device
from cardsapp.input.focus import give_focus
from cardsapp.scorebook.models.score_table import SCORES, SUMMARY, FieldKind, ScoreTable
from cardsapp.scorebook.ui.score_cells import ScoreDelegate, ScoreHeader
from cardsapp.scorebook.ui.widgets import HintedTable
from cardsapp.shell.shell import Shell
from cardsapp.system.language import translate
from cardsapp.ui.layout import column
from cardsapp.ui.pad_editing import use_number_pad
from cardsapp.ui.theme import text_px, theme

# The least width of a column. What is left over is shared in the same proportions.
_WIDTHS = {FieldKind.LINE: 150, FieldKind.RESULT: 140, FieldKind.TEAM: 90}
_LANE_WIDTH, _ROW_HEIGHT, _LEAST_ROW_HEIGHT, _LOW_TOTALS_HEIGHT = 90, 46, 27, 31
_STYLE = f"""
QHeaderView, QTableCornerButton::section {{ background: transparent; border: none; }}
QLineEdit {{ background: {NIGHT}; border: none; font-weight: 800; }}
"""


class _Cells(HintedTable):
    chosen = Signal(QModelIndex)
    """A cell that is not typed into was clicked or selected."""
    filled = Signal()
    """The last score was entered."""
    resized = Signal()

    def __init__(self, shell: Shell, table: ScoreTable, name: str, hint: str = "") -> None:
        super().__init__(name, hint)
        self._shell, self._table = shell, table
        self.setHorizontalHeader(ScoreHeader(Qt.Orientation.Horizontal, table))
        self.setVerticalHeader(ScoreHeader(Qt.Orientation.Vertical, table))
        self.setModel(table)
        delegate = ScoreDelegate(table, self, lambda key: self._action_of(key) is Action.END_TURN)
        delegate.proceeded.connect(lambda: shell.input.triggered.emit(Action.END_TURN))
        delegate.stepped.connect(self.advance)
        self.setItemDelegate(delegate)
        self.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
        self.setEditTriggers(QAbstractItemView.EditTrigger.AnyKeyPressed)
        self.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setStyleSheet(_STYLE)
        self.clicked.connect(self._open)
        use_number_pad(self)

    def handle_action(self, action: Action) -> bool:
        index = self.currentIndex()
        if not index.isValid():
            return False
        is_score = self._table.place_of(index)[0].part in SCORES
        if action is Action.OPTIONS and is_score:
            return self._table.setData(index, "")
        if action is not Action.SELECT or (is_score and self._shell.input.device is Device.GAMEPAD):
            return False  # a pad gets the number pad from the shell
        if is_score and not self._table.cell(index).text:
            self.advance(1)
        else:
            self._open(index)
        return True

    def advance(self, step: int) -> None:
        if not self._step(step) and step > 0:
            self.filled.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Letters keep their actions rather than overwrite a cell, because no score starts with one."""
        if not event.text().isalpha():
            super().keyPressEvent(event)
        elif action := self._action_of(event):
            self._shell.input.triggered.emit(action)

    def focusNextPrevChild(self, forward: bool) -> bool:
        if self.hasFocus() and forward and self._table.lanes:
            self.advance(1)
            return True
        return (self.hasFocus() and self._step(-1)) or super().focusNextPrevChild(forward)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.resized.emit()

    def _action_of(self, event: QKeyEvent) -> Action | None:
        return self._shell.input.action_of(event)

    def _step(self, step: int) -> bool:
        """Moves to the next score cell, or the one before. False at the end."""
        here = self.currentIndex()
        cells = [cell for cell in self._table.score_cells() if not self.isRowHidden(cell.row())]
        later = (
            [cell for cell in cells if here < cell]
            if step > 0
            else [cell for cell in cells if cell < here][::-1]
        )
        if step and later:
            self.setCurrentIndex(later[0])
        return bool(later)

    def _open(self, index: QModelIndex) -> None:
        if self._table.place_of(index)[0].part not in SCORES:
            self.chosen.emit(index)
        elif self.state() != QAbstractItemView.State.EditingState:
            self.edit(index)


class ScoreView(QWidget):
    def __init__(self, shell: Shell, table: ScoreTable) -> None:
        super().__init__()
        self._table = table
        self.cells = _Cells(
            shell, table, translate("Scorebook", "Scores"), translate("Scorebook", "Add who is playing.")
        )
        self.totals = _Cells(shell, table, translate("Scorebook", "Totals"))
        self.totals.horizontalHeader().hide()
        self.totals.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.totals.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.cells.horizontalScrollBar().valueChanged.connect(self.totals.horizontalScrollBar().setValue)
        self.totals.horizontalScrollBar().valueChanged.connect(self.cells.horizontalScrollBar().setValue)
        self.setLayout(column((self.cells, 1), self.totals, spacing=4))
        table.laid_out.connect(self._arrange)
        table.headerDataChanged.connect(self._fit_headers)
        table.score_entered.connect(self._after_number_pad)
        theme.changed.connect(self._arrange)
        self.cells.resized.connect(self._fit)
        self._arrange()

    def point_at(self, index: QModelIndex) -> None:
        self.cells.setCurrentIndex(index)
        give_focus(self.cells)

    def _after_number_pad(self) -> None:
        typing = self.cells.state() == QAbstractItemView.State.EditingState
        if not typing and self._table.cell(self.cells.currentIndex()).text:
            self.cells.advance(1)

    def _arrange(self) -> None:
        table = self._table
        pinned = [
            row for row, field in enumerate(table.fields) if table.players_across and field.part in SUMMARY
        ]
        for row in range(table.rowCount()):
            self.cells.setRowHidden(row, row in pinned)
            self.totals.setRowHidden(row, row not in pinned)
        self.totals.setVisible(bool(pinned and table.lanes))
        self.cells.setMinimumHeight(text_px(4 * _ROW_HEIGHT))
        for view in (self.cells, self.totals):
            self._span_teams(view)
        for header in (self.cells.horizontalHeader(), self.cells.verticalHeader()):
            header.setVisible(bool(table.lanes))
        self._fit_headers()
        if table.lanes and not self.cells.currentIndex().isValid():
            self.cells.setCurrentIndex(next(iter(table.score_cells()), table.index(0, 0)))
            self.totals.setCurrentIndex(table.index(table.rowCount() - 1, 0))

    def _span_teams(self, view: _Cells) -> None:
        table = self._table
        view.clearSpans()
        for field in table.fields:
            for lane, seat in enumerate(table.lanes):
                team = table.seats_of(field, seat)
                if len(team) > 1 and team[0] == seat:
                    index = table.index_of(field, lane)
                    rows, columns = (1, len(team)) if table.players_across else (len(team), 1)
                    view.setSpan(index.row(), index.column(), rows, columns)

    def _fit_headers(self) -> None:
        for view in (self.cells, self.totals):
            view.updateGeometries()
        self._fit()

    def _fit(self) -> None:
        """The columns share the width. A few rows grow to fill the height."""
        table, room = self._table, self.cells.viewport().size()
        fields = [_WIDTHS.get(field.part, _LANE_WIDTH) for field in table.fields]
        least = [_LANE_WIDTH] * len(table.lanes) if table.players_across else fields
        for number, share in enumerate(least):
            width = max(text_px(share), room.width() * share // sum(least))
            self.cells.setColumnWidth(number, width)
            self.totals.setColumnWidth(number, width)
        if table.players_across:
            self._fit_rounds()
        else:
            height = max(text_px(_ROW_HEIGHT), min(text_px(84), room.height() // max(1, table.rowCount())))
            for row in range(table.rowCount()):
                self.cells.setRowHeight(row, height)

    def _fit_rounds(self) -> None:
        """Many rows get lower, to be seen at once, except those with a sum's total beneath."""
        table = self._table
        noted = {
            row
            for row in range(table.rowCount())
            if any(table.cell(table.index(row, lane)).note for lane in range(len(table.lanes)))
        }
        pinned = [row for row, field in enumerate(table.fields) if field.part in SUMMARY]
        for row in pinned:
            has_two_lines = row in noted and table.is_finished
            low = table.is_long and not has_two_lines
            self.totals.setRowHeight(row, text_px(_LOW_TOTALS_HEIGHT if low else _ROW_HEIGHT))
        self.totals.setFixedHeight(sum(map(self.totals.rowHeight, pinned)))
        rows = {*range(table.rowCount())}.difference(pinned)
        tall = text_px(_ROW_HEIGHT)
        share = (self.cells.viewport().height() - tall * len(rows & noted)) // max(1, len(rows - noted))
        for row in rows:
            self.cells.setRowHeight(
                row, tall if row in noted else max(text_px(_LEAST_ROW_HEIGHT), min(tall, share))
            )
