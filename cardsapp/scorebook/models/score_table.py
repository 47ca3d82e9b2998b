"""The table in which a play is scored: one lane a player, crossed by the template's fields."""

from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt, Signal

from cardsapp.scorebook import texts
from cardsapp.scorebook.models.editor import PlayEditor
from cardsapp.system.language import translate
from engine.scoring import editing
from engine.scoring.play import (
    PlayResult,
    Side,
    is_cooperative,
    is_unscorable,
    scorer_of,
    seat_total,
    sides_of,
)
from engine.scoring.results import changed_by_hand, needs_pick, proposal_of, results_of
from engine.scoring.score import is_unreadable, join_entries, parse_score
from engine.scoring.template import Attribute, Participants, Scoring, WinBy

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_ROOMY_FIELDS = 10


class FieldKind(Enum):
    TEAM = auto()
    ATTRIBUTE = auto()
    LINE = auto()
    """All of a player's points, or the place, in one cell."""
    ENTRY = auto()
    """One round or row."""
    TOTAL = auto()
    TEAM_TOTAL = auto()
    RESULT = auto()


SCORES = (FieldKind.LINE, FieldKind.ENTRY)
SUMMARY = (FieldKind.TOTAL, FieldKind.TEAM_TOTAL, FieldKind.RESULT)


class Field(NamedTuple):
    part: FieldKind
    number: int = 0


class ScoreCell(NamedTuple):
    part: FieldKind
    text: str
    note: str = ""
    """Shown beneath the text: a sum's total, or what is wrong."""
    wrong: bool = False
    result: PlayResult | None = None


class ScoreTable(QAbstractTableModel):
    """Players are columns for rounds and sheets, like on paper, and rows where each has a single cell."""

    laid_out = Signal()
    score_entered = Signal()

    def __init__(self, editor: PlayEditor) -> None:
        super().__init__()
        self._editor = editor
        self.fields: list[Field] = []
        self.lanes: list[int] = []
        self.players_across = False
        self._shape: object = None
        self._rounds = 0
        self._follow()
        editor.loaded.connect(self._forget_shape)
        editor.changed.connect(self._follow)

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.fields if self.players_across else self.lanes)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.lanes if self.players_across else self.fields)

    @property
    def is_long(self) -> bool:
        """Whether it has more rounds or rows than fit the window at their full height."""
        return self.players_across and len(self.fields) > _ROOMY_FIELDS

    @property
    def is_finished(self) -> bool:
        return self._editor.original is not None

    def index_of(self, field: Field, lane: int) -> QModelIndex:
        at = self.fields.index(field)
        return self.index(at, lane) if self.players_across else self.index(lane, at)

    def place_of(self, index: Index) -> tuple[Field, int]:
        """The cell's field and seat."""
        at, lane = (index.row(), index.column()) if self.players_across else (index.column(), index.row())
        return self.fields[at], self.lanes[lane]

    def seats_of(self, field: Field, seat: int) -> Side:
        """A cell that belongs to a whole team spans its members, whose lanes are adjacent."""
        play = self._editor.play
        shared = play.rules.participants is Participants.SHARED and field.part in (*SCORES, FieldKind.TOTAL)
        if shared or field.part is FieldKind.TEAM_TOTAL:
            return next(side for side in sides_of(play) if seat in side)
        return (seat,)

    def attribute(self, field: Field) -> Attribute:
        return self._editor.play.rules.attributes[field.number]

    def flags(self, index: Index) -> Qt.ItemFlag:
        if not index.isValid():
            return Qt.ItemFlag.NoItemFlags
        flags = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
        return flags | Qt.ItemFlag.ItemIsEditable if self.place_of(index)[0].part in SCORES else flags

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> object:
        of_players = (orientation is Qt.Orientation.Horizontal) == self.players_across
        if role != Qt.ItemDataRole.DisplayRole or not 0 <= section < len(
            self.lanes if of_players else self.fields
        ):
            return None
        if of_players:
            return self._editor.play.seats[self.lanes[section]].player.name
        return self.label(self.fields[section])

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if not index.isValid():
            return None
        if role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.EditRole):
            return self.cell(index).text
        if role == Qt.ItemDataRole.AccessibleTextRole:
            cell = self.cell(index)
            content = ", ".join(filter(None, [cell.text, cell.note])) or translate("Scorebook", "empty")
            return f"{self.cell_name(index)}: {content}"
        return None

    def cell_name(self, index: Index) -> str:
        """A cell's player and field, such as "Ada, Round 3"."""
        field, seat = self.place_of(index)
        return f"{texts.members_text(self._editor.play, self.seats_of(field, seat))}, {self.label(field)}"

    def setData(self, index: Index, value: object, role: int = Qt.ItemDataRole.EditRole) -> bool:
        if role != Qt.ItemDataRole.EditRole or not self.flags(index) & Qt.ItemFlag.ItemIsEditable:
            return False
        field, seat = self.place_of(index)
        if field.part is FieldKind.LINE:
            self._editor.apply(editing.with_line, self.seats_of(field, seat), str(value))
        else:
            self._editor.apply(editing.with_entry, self.seats_of(field, seat), field.number, str(value))
        self.score_entered.emit()
        return True

    def label(self, field: Field) -> str:
        rules = self._editor.play.rules
        if field.part is FieldKind.ATTRIBUTE:
            return texts.attribute_name(self.attribute(field).name)
        if field.part is FieldKind.ENTRY:
            return texts.entry_name(rules, field.number)
        places = rules.scoring is Scoring.PLACEMENT
        return {
            FieldKind.TEAM: translate("Scorebook", "Team"),
            FieldKind.LINE: translate("Scorebook", "Place") if places else translate("Scorebook", "Points"),
            FieldKind.TOTAL: translate("Scorebook", "Total"),
            FieldKind.TEAM_TOTAL: translate("Scorebook", "Team total"),
            FieldKind.RESULT: translate("Scorebook", "Result"),
        }[field.part]

    def cell(self, index: Index) -> ScoreCell:
        play = self._editor.play
        field, number = self.place_of(index)
        side = self.seats_of(field, number)
        seat = scorer_of(play, side)
        match field.part:
            case FieldKind.TEAM:
                return ScoreCell(field.part, texts.team_name(seat.team))
            case FieldKind.ATTRIBUTE:
                name = self.attribute(field).name
                return ScoreCell(field.part, texts.attribute_value(play, name, seat.attributes.get(name, "")))
            case FieldKind.LINE:
                return self._score_cell(
                    field.part, join_entries(seat.entries), is_unscorable(play.rules, seat)
                )
            case FieldKind.ENTRY:
                text = seat.entries[field.number] if field.number < len(seat.entries) else ""
                return self._score_cell(field.part, text, is_unreadable(text))
            case FieldKind.TOTAL:
                text = texts.total_text(play.rules, seat_total(play.rules, seat))
                return ScoreCell(field.part, text, wrong=is_unscorable(play.rules, seat))
            case FieldKind.TEAM_TOTAL:
                return ScoreCell(field.part, texts.side_total_text(play, side))
            case FieldKind.RESULT:
                return self._result_cell(number)

    def wrong_cells(self) -> list[QModelIndex]:
        return [index for index in self.score_cells() if self.cell(index).wrong]

    def score_cells(self) -> list[QModelIndex]:
        """The score cells as they are filled in: all players, and then the next round."""
        return [
            self.index_of(field, lane)
            for field in self.fields
            if field.part in SCORES
            for lane, seat in enumerate(self.lanes)
            if self.seats_of(field, seat)[0] == seat
        ]

    def _score_cell(self, part: FieldKind, text: str, wrong: bool) -> ScoreCell:
        if wrong and self._editor.play.rules.scoring is Scoring.PLACEMENT:
            return ScoreCell(part, text, translate("Scorebook", "not a place"), wrong=True)
        if wrong:
            return ScoreCell(part, text, translate("Scorebook", "not a number"), wrong=True)
        total = parse_score(text)
        if total is None or text.lstrip("-−").isdigit():
            return ScoreCell(part, text)
        return ScoreCell(part, text, f"= {texts.exact(total)}")

    def _result_cell(self, number: int) -> ScoreCell:
        play = self._editor.play
        proposed, result = proposal_of(play)[number], results_of(play)[number]
        if changed_by_hand(play)[number]:
            return ScoreCell(
                FieldKind.RESULT,
                texts.result_name(result),
                translate("Scorebook", "changed by hand"),
                result=result,
            )
        if self._awaits_correction():
            return ScoreCell(FieldKind.RESULT, "", translate("Scorebook", "still open"))
        if proposed is None and needs_pick(play):
            return ScoreCell(FieldKind.RESULT, "", translate("Scorebook", "to be picked"))
        side = next(side for side in sides_of(play) if number in side)
        if proposed and self._editor.original is None and not any(play.seats[i].entries for i in side):
            return ScoreCell(FieldKind.RESULT, "", translate("Scorebook", "No score"))
        return ScoreCell(FieldKind.RESULT, texts.result_name(result), result=result)

    def _awaits_correction(self) -> bool:
        """Whether a wrong cell leaves the winner in doubt. Text that was saved as a score does not."""
        play, original = self._editor.play, self._editor.original
        saved = {seat.entries for seat in original.seats} if original else set()
        wrong = (seat.entries not in saved and is_unscorable(play.rules, seat) for seat in play.seats)
        return play.rules.decided_by is not WinBy.MANUAL and not is_cooperative(play) and any(wrong)

    def _forget_shape(self) -> None:
        self._shape = None

    def _follow(self) -> None:
        """Follows the play's changes.

        While someone types, rounds are only added: a reset would close the cell's editor.
        """
        play = self._editor.play
        rules = play.rules
        shape = (rules.scoring, rules.participants, len(rules.rows), len(rules.attributes), sides_of(play))
        needed = editing.entry_count(play)
        if shape != self._shape:
            self.beginResetModel()
            self._shape, self._rounds = shape, needed
            self.players_across = rules.scoring in (Scoring.ROUNDS, Scoring.SHEET)
            self.lanes = [seat for side in sides_of(play) for seat in side]
            self.fields = self._fields()
            self.endResetModel()
            self.laid_out.emit()
            return
        if self.players_across and needed > self._rounds:
            first = self.fields.index(Field(FieldKind.TOTAL))
            self.beginInsertRows(_ROOT, first, first + needed - self._rounds - 1)
            self._rounds = needed
            self.fields = self._fields()
            self.endInsertRows()
            self.laid_out.emit()
        if self.lanes:
            self.dataChanged.emit(self.index(0, 0), self.index(self.rowCount() - 1, self.columnCount() - 1))
            self.headerDataChanged.emit(Qt.Orientation.Horizontal, 0, self.columnCount() - 1)
            self.headerDataChanged.emit(Qt.Orientation.Vertical, 0, self.rowCount() - 1)

    def _fields(self) -> list[Field]:
        rules = self._editor.play.rules
        fields = [Field(FieldKind.TEAM)] if rules.has_teams else []
        fields += [Field(FieldKind.ATTRIBUTE, number) for number in range(len(rules.attributes))]
        if self.players_across:
            fields += [
                *(Field(FieldKind.ENTRY, number) for number in range(self._rounds)),
                Field(FieldKind.TOTAL),
            ]
        elif rules.scoring is not Scoring.BINARY:
            fields.append(Field(FieldKind.LINE))
        if rules.participants is Participants.SUMMED:
            fields.append(Field(FieldKind.TEAM_TOTAL))
        return [*fields, Field(FieldKind.RESULT)]
