"""Which cells of a sheet make up each play and each of its seats, in each of the four shapes."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import date

from attrs import define, field

from cardsapp.scorebook.exchange.batch import check_players
from cardsapp.scorebook.exchange.cell_values import is_date, play_number, read_dates
from cardsapp.scorebook.exchange.headings import heading_number, heading_role, person_in, says_total
from cardsapp.scorebook.exchange.sheets import words
from cardsapp.scorebook.exchange.sheets.rows import is_no_play
from cardsapp.scorebook.exchange.table import Cell, Row, Table
from cardsapp.scorebook.import_summary import NoticeKind, Quote
from cardsapp.scorebook.problems import Problem, ScorebookError
from cardsapp.scorebook.sheet_layout import SINGLE_ROLES, ColumnRole, Layout, Shape
from engine.scoring.names import fold, tidy
from engine.scoring.play import PlayResult

_RESULT_ROLES = (ColumnRole.WINNER, ColumnRole.LOSER, ColumnRole.STARTER)
_VALUE_ROLES = (ColumnRole.SCORE, ColumnRole.PART, ColumnRole.PLACE, ColumnRole.TEAM, ColumnRole.ATTRIBUTE)
_SEAT_ROLES = (*_VALUE_ROLES, *_RESULT_ROLES)

Cells = dict[ColumnRole, list[Cell]]
Findings = defaultdict[NoticeKind, list[Quote]]


@define
class WrittenSeat:
    name: str
    cells: Cells = field(factory=dict)
    """Only those that are filled."""
    result: PlayResult | None = None
    """What its column or its cell says, without a column of winners."""
    number: int | None = None


@define
class WrittenPlay:
    date: date | None
    game: str
    seats: list[WrittenSeat] = field(factory=list)
    cells: Cells = field(factory=dict)
    """The filled ones that belong to no seat."""

    def first(self, role: ColumnRole) -> Cell | None:
        return next(iter(self.cells.get(role, ())), None)


class ShapeReader:
    """Whatever it does not pass on, it names in `found`."""

    def __init__(self, table: Table, layout: Layout, found: Findings) -> None:
        self._table, self._layout, self._found = table, layout, found
        self._used: set[int] = set()
        self._left_out = {row.line: row for row in table.titles}
        self._single = {role: columns[0] for role in SINGLE_ROLES if (columns := layout.columns(role))}
        self._shared = [*self._single.values(), *layout.columns(ColumnRole.NOTES)]
        self._rows: list[Row] = []
        for row in table.rows:
            if is_no_play(table, row) or self._is_remark(row):
                self._left_out[row.line] = row
            else:
                self._rows.append(row)
        self._dates = self._read_dates()

    def plays(self) -> list[WrittenPlay]:
        read = {
            Shape.ROW_PER_PLAYER: self._from_rows,
            Shape.COLUMN_PER_PLAYER: self._from_person_columns,
            Shape.NUMBERED_COLUMNS: self._from_numbered_columns,
            Shape.LISTS_IN_CELLS: self._from_lists,
        }[self._layout.shape]
        plays = list(read())
        self._found[NoticeKind.ROWS_LEFT_OUT] += map(Row.quote, sorted(self._left_out.values()))
        self._found[NoticeKind.COLUMNS_LEFT_OUT] += (
            Quote(self._table.label(column))
            for column in range(len(self._layout.roles))
            if column not in {*self._used, *self._shared} and any(row.cells[column] for row in self._rows)
        )
        return plays

    def _from_rows(self) -> Iterator[WrittenPlay]:
        (player,), own = self._take(ColumnRole.PLAYER), self._take(*_SEAT_ROLES)
        groups: list[tuple[WrittenPlay, Row]] = []
        numbered: dict[object, WrittenPlay] = {}
        play, number = WrittenPlay(None, ""), ""
        names: set[str] = set()
        for row in self._rows:
            written = self._text(row, ColumnRole.DATE)
            day = self._dates.get(written) if written else play.date
            game = tidy(self._text(row, ColumnRole.GAME)) or play.game
            name, own_number = tidy(row.cells[player]), fold(play_number(self._text(row, ColumnRole.PLAY)))
            goes_on = bool(groups) and (day, fold(game)) == (play.date, fold(play.game))
            if (
                own_number
                and own_number == number
                and not goes_on
                and len(names) == 1
                and fold(name) not in names
            ):
                raise self._table.cell(row, self._single[ColumnRole.PLAY]).fault(Problem.ROWS_DISAGREE)
            key = (own_number, day, fold(game))
            earlier = (
                numbered.get(key) if own_number else play if goes_on and fold(name) not in names else None
            )
            if earlier is None:
                earlier = numbered[key] = WrittenPlay(day, game)
                groups.append((earlier, row))
            if earlier is not play:
                play, names = earlier, {fold(seat.name) for seat in earlier.seats}
            number = own_number
            self._gather(play.cells, row, self._shared)
            if name:
                names.add(fold(name))
                play.seats.append(WrittenSeat(name, self._gather({}, row, own)))
                check_players(play.seats)
            elif any(row.cells[column] for column in own):
                self._left_out[row.line] = row
        for play, row in groups:
            if play.seats or (self._stands_alone(row) and row.line not in self._left_out):
                yield play
            else:
                self._left_out[row.line] = row

    def _from_person_columns(self) -> Iterator[WrittenPlay]:
        persons = self._take(ColumnRole.PERSON)
        names = {
            column: tidy(person_in(self._table.label(column))) or self._table.label(column)
            for column in persons
        }
        numbers = {column: heading_number(name) for column, name in names.items()}
        self._shared += self._take(*_RESULT_ROLES)
        for row, play in self._play_a_row():
            for column in persons:
                text = fold(row.cells[column])
                if not text or text in ("-", "–", "—", "/"):
                    continue
                seat = WrittenSeat(names[column], result=words.result_in(text), number=numbers[column])
                if not seat.result and text not in words.TOOK_PART:
                    seat.cells[ColumnRole.SCORE] = [self._table.cell(row, column)]
                play.seats.append(seat)
            yield from self._kept(play, row)

    def _from_numbered_columns(self) -> Iterator[WrittenPlay]:
        seats = self._seat_columns()
        if not seats and ColumnRole.GAME not in self._single:
            raise ScorebookError(Problem.NO_PLAYERS)
        own = self._columns_by_seat(seats)
        headings, roles = self._table.headings, self._layout.roles
        results = {ColumnRole.WINNER: PlayResult.WON, ColumnRole.LOSER: PlayResult.LOST}
        for row, play in self._play_a_row():
            for position, column in enumerate(seats, start=1):
                text, number = row.cells[column], heading_number(headings[column])
                names = words.split_names(text) if roles[column] in results else [tidy(text)]
                names = [name for name in names if name and fold(name) not in words.NOBODY]
                cells = self._gather({}, row, own[column])
                if not names:
                    self._leave_out(cell for each in cells.values() for cell in each)
                if number and heading_role(headings[column]) is ColumnRole.PLACE:
                    cells[ColumnRole.PLACE] = [Cell(row.line, headings[column], str(number))]
                result = results.get(roles[column])
                play.seats += (WrittenSeat(name, dict(cells), result, number or position) for name in names)
            self._spread(play)
            yield from self._kept(play, row)

    def _from_lists(self) -> Iterator[WrittenPlay]:
        self._shared += self._take(*_SEAT_ROLES)
        for row, play in self._play_a_row():
            listed = words.split_names(self._text(row, ColumnRole.PLAYERS))
            check_players(listed)
            for number, (name, score) in enumerate(map(words.name_and_score, listed), start=1):
                cell = Cell(row.line, self._table.label(self._single[ColumnRole.PLAYERS]), score)
                play.seats.append(
                    WrittenSeat(name, {ColumnRole.SCORE: [cell]} if score else {}, number=number)
                )
            self._spread(play)
            yield from self._kept(play, row)

    def _seat_columns(self) -> list[int]:
        """Winners and losers take seats where no column names them as players."""
        players = self._take(ColumnRole.PLAYER)
        headings = [self._table.headings[column] for column in players]
        if all(heading_role(each) is ColumnRole.PLACE and heading_number(each) != 1 for each in headings):
            return sorted(players + self._take(ColumnRole.WINNER, ColumnRole.LOSER))
        return players

    def _columns_by_seat(self, seats: list[int]) -> dict[int, list[int]]:
        """By the heading's number, else by order, else by the player to the left. A lone one is shared."""
        headings = self._table.headings
        by_number = {heading_number(headings[column]): column for column in seats}
        own: dict[int, list[int]] = {column: [] for column in seats}
        for role in _SEAT_ROLES:
            columns = [column for column in self._take(role) if column not in seats]
            for position, column in enumerate(columns):
                if (number := heading_number(headings[column])) and number in by_number:
                    own[by_number[number]].append(column)
                elif len(columns) == len(seats):
                    own[seats[position]].append(column)
                elif len(columns) > 1 and (left := [seat for seat in seats if seat < column]):
                    own[left[-1]].append(column)
                else:
                    self._shared.append(column)
        return own

    def _spread(self, play: WrittenPlay) -> None:
        """Hands each seat its item of the lists. One score for all stays with the play."""
        names = [seat.name for seat in play.seats]
        for role in _VALUE_ROLES:
            for cell in play.cells.pop(role, ()):
                values = words.values_for(names, cell.text)
                if values is None:
                    play.cells.setdefault(role, []).append(cell)
                for seat, value in zip(play.seats, values or (), strict=False):
                    if value:
                        seat.cells[role] = [*seat.cells.get(role, ()), cell._replace(text=value)]

    def _play_a_row(self) -> Iterator[tuple[Row, WrittenPlay]]:
        game = ""
        for row in self._rows:
            game = tidy(self._text(row, ColumnRole.GAME)) or ("" if self._layout.game else game)
            day = self._dates.get(self._text(row, ColumnRole.DATE))
            yield row, WrittenPlay(day, game, cells=self._gather({}, row, self._shared))

    def _kept(self, play: WrittenPlay, row: Row) -> Iterator[WrittenPlay]:
        check_players(play.seats)
        if play.seats or self._stands_alone(row):
            yield play
        else:
            self._left_out[row.line] = row

    def _stands_alone(self, row: Row) -> bool:
        """Whether a row is a play even without players."""
        dated = self._dates.get(self._text(row, ColumnRole.DATE)) or self._text(row, ColumnRole.PLAY)
        return bool(dated and self._text(row, ColumnRole.GAME))

    def _is_remark(self, row: Row) -> bool:
        """Other words in the place of the date, with nothing but figures beside them."""
        text = self._text(row, ColumnRole.DATE)
        if not text or is_date(text):
            return False
        return says_total(text) or sum(map(bool, row.cells)) == 1

    def _read_dates(self) -> dict[str, date | None]:
        """A cell without a digit, such as "?", is no date. Any other has to be one."""
        if ColumnRole.DATE not in self._single:
            return {}
        cells = [self._table.cell(row, self._single[ColumnRole.DATE]) for row in self._rows]
        vague = {text for text in {cell.text for cell in cells} if text and not any(map(str.isdigit, text))}
        self._leave_out(cell for cell in cells if cell.text in vague)
        return read_dates([cell for cell in cells if cell.text not in vague], chosen=self._layout.date_order)

    def _take(self, *roles: ColumnRole) -> list[int]:
        columns = self._layout.columns(*roles)
        self._used.update(columns)
        return columns

    def _text(self, row: Row, role: ColumnRole) -> str:
        return row.cells[self._single[role]] if role in self._single else ""

    def _gather(self, cells: Cells, row: Row, columns: list[int]) -> Cells:
        for column in columns:
            if row.cells[column]:
                cells.setdefault(self._layout.roles[column], []).append(self._table.cell(row, column))
        return cells

    def _leave_out(self, cells: Iterator[Cell]) -> None:
        self._found[NoticeKind.CELLS_LEFT_OUT] += map(Cell.quote, cells)
