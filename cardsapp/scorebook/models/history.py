"""The list of plays. Only the rows that are shown get loaded."""

from PySide6.QtCore import QAbstractTableModel, QModelIndex, Qt

from cardsapp.scorebook import texts
from cardsapp.scorebook.models.score_table import Index
from cardsapp.scorebook.problems import ScorebookError
from cardsapp.scorebook.store.book import Scorebook
from cardsapp.scorebook.store.queries import play_ids
from cardsapp.system.language import translate
from engine.scoring.play import Counting, Play
from engine.scoring.play_filter import PlayFilter
from engine.scoring.results import changed_by_hand

_ROOT = QModelIndex()
_KEPT_PLAYS = 500


class History(QAbstractTableModel):
    def __init__(self, book: Scorebook) -> None:
        super().__init__()
        self._book = book
        self._ids: list[str] = []
        self._loaded: dict[str, tuple[Play | None, list[str]]] = {}
        self._titles = [
            translate("Scorebook", "Date"),
            translate("Scorebook", "Game"),
            translate("Scorebook", "Won by"),
            translate("Scorebook", "Players"),
        ]

    def show(self, wanted: PlayFilter) -> None:
        ids = play_ids(self._book, wanted)
        self.beginResetModel()
        self._ids, self._loaded = ids, {}
        self.endResetModel()

    def row_of(self, play_id: str) -> int | None:
        return self._ids.index(play_id) if play_id in self._ids else None

    def play(self, row: int) -> Play | None:
        return self._row(row)[0] if 0 <= row < len(self._ids) else None

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._ids)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._titles)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> object:
        shown = role == Qt.ItemDataRole.DisplayRole and orientation is Qt.Orientation.Horizontal
        return self._titles[section] if shown else None

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if role == Qt.ItemDataRole.AccessibleTextRole and index.isValid():  # the focus moves by whole rows
            cells = zip(self._titles, self._row(index.row())[1], strict=True)
            return "; ".join(f"{title} {text}" for title, text in cells if text)
        shown = role == Qt.ItemDataRole.DisplayRole and index.isValid()
        return self._row(index.row())[1][index.column()] if shown else None

    def _row(self, row: int) -> tuple[Play | None, list[str]]:
        play_id = self._ids[row]
        if play_id not in self._loaded:
            if len(self._loaded) > _KEPT_PLAYS:
                self._loaded.clear()
            self._loaded[play_id] = self._load(play_id)
        return self._loaded[play_id]

    def _load(self, play_id: str) -> tuple[Play | None, list[str]]:
        try:
            entry = self._book.stored(play_id)
        except ScorebookError:
            entry = None
        if entry is None:
            return None, ["", translate("Scorebook", "This play cannot be read."), "", ""]
        play = entry.play
        game = texts.game_title(play) + ("" if play.quantity == 1 else f" ×{play.quantity}")
        winners = (
            texts.NOTHING
            if play.counting is Counting.NO_RESULT or not play.seats
            else texts.winners_text(play)
        )
        mark = " *" if any(changed_by_hand(play)) and play.counting is not Counting.NO_RESULT else ""
        return play, [
            texts.date_text(play.date),
            game,
            winners + mark,
            ", ".join(s.player.name for s in play.seats),
        ]
