"""A table of figures that sorts by value, not by text."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractTableModel, QModelIndex, Qt

from cardsapp.scorebook.models.score_table import Index
from engine.scoring.names import fold

BAR_ROLE = Qt.ItemDataRole.UserRole
_ROOT = QModelIndex()


class Column(NamedTuple):
    title: str
    text: Callable[[Any], str] = str
    is_share: bool = False
    """Its values run from 0 to 1, and are also drawn as a bar."""


class Line(NamedTuple):
    """The first value is a name; the others are numbers, or None where there is none."""

    key: object
    values: Sequence[Any]


class SortableTable(QAbstractTableModel):
    def __init__(self) -> None:
        super().__init__()
        self.columns: Sequence[Column] = ()
        self.lines: list[Line] = []

    def show(self, columns: Sequence[Column], lines: Sequence[Line]) -> None:
        self.beginResetModel()
        self.columns, self.lines = columns, list(lines)
        self.endResetModel()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.lines)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.columns)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> object:
        if orientation is not Qt.Orientation.Horizontal or not 0 <= section < len(self.columns):
            return None
        if role == Qt.ItemDataRole.TextAlignmentRole:
            return _alignment(section)
        return self.columns[section].title if role == Qt.ItemDataRole.DisplayRole else None

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if not index.isValid():
            return None
        column, value = self.columns[index.column()], self.lines[index.row()].values[index.column()]
        if role == Qt.ItemDataRole.DisplayRole:
            return column.text(value)
        if role == Qt.ItemDataRole.TextAlignmentRole:
            return _alignment(index.column())
        return value if role == BAR_ROLE and column.is_share else None

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        """Lines without a value come last either way."""
        if not 0 <= column < len(self.columns):
            return
        valued = [line for line in self.lines if line.values[column] is not None]
        valued.sort(
            key=lambda line: line.values[column] if column else fold(line.values[0]),
            reverse=order is Qt.SortOrder.DescendingOrder,
        )
        self.show(self.columns, valued + [line for line in self.lines if line.values[column] is None])


def _alignment(column: int) -> Qt.AlignmentFlag:
    return (
        Qt.AlignmentFlag.AlignRight if column else Qt.AlignmentFlag.AlignLeft
    ) | Qt.AlignmentFlag.AlignVCenter
