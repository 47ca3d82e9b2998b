"""A table of figures that sorts by value, not by text."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractTableModel, QModelIndex, Qt

from cardsapp.scorebook.models.score_table import Index
from cardsapp.system.language import translate
from engine.scoring.names import search_form

_ROOT = QModelIndex()


class Kind(Enum):
    NAME = auto()
    FIGURE = auto()
    SHARE = auto()
    """A figure from 0 to 1, also drawn as a bar."""
    SCORE = auto()
    """The best one is the lowest in some games."""


class Column(NamedTuple):
    title: str
    text: Callable[[Any], str] = str
    kind: Kind = Kind.FIGURE
    needs_plays: bool = False
    """Its figure says little after a play or two."""
    is_main: bool = False
    """Whether the column decides the ranks, and so stands out."""


class TableLine(NamedTuple):
    """The first value is a name. None stands for no value."""

    key: object
    values: Sequence[Any]
    lowest_wins: bool = False
    has_few_plays: bool = False
    rank: int = 0
    """Shown before the name, unless it is 0."""


TableContent = tuple[list[Column], list[TableLine]]


class SortableTable(QAbstractTableModel):
    def __init__(self) -> None:
        super().__init__()
        self.columns: Sequence[Column] = ()
        self.lines: list[TableLine] = []
        self._has_highest_wins = False

    def show(self, columns: Sequence[Column], lines: Sequence[TableLine]) -> None:
        self.beginResetModel()
        self.columns, self.lines = columns, list(lines)
        self._has_highest_wins = not all(line.lowest_wins for line in lines)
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
            return self.alignment(section)
        return self.columns[section].title if role == Qt.ItemDataRole.DisplayRole else None

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if role == Qt.ItemDataRole.DisplayRole and index.isValid():
            return self.text(self.lines[index.row()], index.column())
        if role == Qt.ItemDataRole.AccessibleTextRole and index.isValid():
            return self._spoken(self.lines[index.row()])
        return None

    def _spoken(self, line: TableLine) -> str:
        """The whole line, since the focus moves by lines."""
        figures = (f"{each.title} {self.text(line, at)}" for at, each in enumerate(self.columns) if at)
        return ", ".join([f"{line.rank}. " * bool(line.rank) + self.text(line, 0), *figures])

    def longest_text(self, column: int) -> str:
        distinct = {(line.values[column], line.lowest_wins): line for line in self.lines}
        return max((self.text(line, column) for line in distinct.values()), key=len, default="")

    def best_first(self, column: int) -> Qt.SortOrder:
        """Names from A to Z, and figures from the highest, unless they are scores and the lowest wins."""
        is_score = self.columns[column].kind is Kind.SCORE
        lowest_wins = is_score and not self._has_highest_wins
        return (
            Qt.SortOrder.AscendingOrder
            if lowest_wins or self._is_name(column)
            else Qt.SortOrder.DescendingOrder
        )

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        """Either way, lines without a value come last, and before them those with too few plays for it.

        Among games that are won both ways, those won by the lowest score follow the others, in reverse.
        """
        if not 0 <= column < len(self.columns):
            return
        figure = self.columns[column]
        mixed = figure.kind is Kind.SCORE and self._has_highest_wins

        def rank(line: TableLine) -> Any:
            value = line.values[column]
            if isinstance(value, str):
                return search_form(value)
            return -value if mixed and line.lowest_wins else value

        valued = [line for line in self.lines if line.values[column] is not None]
        valued.sort(key=rank, reverse=order is Qt.SortOrder.DescendingOrder)
        valued.sort(key=lambda line: (figure.needs_plays and line.has_few_plays, mixed and line.lowest_wins))
        self.show(self.columns, valued + [line for line in self.lines if line.values[column] is None])

    def text(self, line: TableLine, column: int) -> str:
        """A score says so if the lowest wins in its line, but not in the whole table."""
        figure, value = self.columns[column], line.values[column]
        if figure.kind is Kind.SCORE and value is not None and line.lowest_wins and self._has_highest_wins:
            return translate("Scorebook", "{score} (low)").format(score=figure.text(value))
        return figure.text(value)

    def _is_name(self, column: int) -> bool:
        return column == 0 or self.columns[column].kind is Kind.NAME

    def alignment(self, column: int) -> Qt.AlignmentFlag:
        side = Qt.AlignmentFlag.AlignLeft if self._is_name(column) else Qt.AlignmentFlag.AlignRight
        return side | Qt.AlignmentFlag.AlignVCenter
