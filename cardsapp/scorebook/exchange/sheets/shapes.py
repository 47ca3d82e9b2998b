"""Which cells of a sheet make up each play and each of its seats, in each of the five shapes."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import date
from decimal import Decimal

from attrs import define, field

from cardsapp.scorebook.exchange.batch import check_players
from cardsapp.scorebook.exchange.cell_values import (
    decimal_marks,
    is_date,
    play_number,
    read_dates,
    read_number,
    unmistakable,
)
from cardsapp.scorebook.exchange.headings import (
    OPPONENT,
    WINNER,
    heading_number,
    heading_role,
    owners_and_parts,
    person_in,
    says,
    says_sum,
    says_total,
    words_of,
)
from cardsapp.scorebook.exchange.lenient_values import UNNAMED
from cardsapp.scorebook.exchange.sheets import words
from cardsapp.scorebook.exchange.sheets.rows import is_no_play
from cardsapp.scorebook.exchange.table import Cell, Row, Table, is_error
from cardsapp.scorebook.import_summary import NoticeKind
from cardsapp.scorebook.problems import Problem, ScorebookError
from cardsapp.scorebook.sheet_layout import PERSON_ROLES, SCORE_ROLES, SINGLE_ROLES, DateOrder, Layout, Shape
from cardsapp.scorebook.sheet_layout import ColumnRole as Role
from engine.scoring.names import fold, tidy
from engine.scoring.play import PlayResult

VALUE_ROLES = (Role.SCORE, Role.PART, Role.PLACE, Role.TEAM, Role.ATTRIBUTE)
_NAMING_ROLES = (Role.WINNER, Role.LOSER, Role.STARTER)
_SEAT_ROLES = (*VALUE_ROLES, *_NAMING_ROLES)

_DASHES = ("-", "–", "—", "/")
_CHESS_DRAW = re.compile(r"^(½|1/2) ?[-–:] ?(½|1/2)$")
_VAGUE = re.compile(r"\D*|.*\?.*|\d\d?[./-] ?\d\d?\.?|\d\d?[-. ]+[^\W\d]+\.?|[^\W\d]+[-. ]+\d\d?", re.DOTALL)

Cells = dict[Role, list[Cell]]
Findings = defaultdict[NoticeKind, list[Cell]]


@define
class WrittenSeat:
    name: str
    cells: Cells = field(factory=dict)
    """Its cells that are filled."""
    result: PlayResult | None = None
    """What its column or its cell says, without a column of winners."""
    number: int | None = None
    side: str = ""
    """The heading of its column, such as "White"."""

    def texts(self, role: Role) -> list[str]:
        return [cell.text for cell in self.cells.get(role, ())]


@define
class WrittenPlay:
    date: date | None
    game: str
    rows: list[Row]
    carried: frozenset[Role] = frozenset()
    """Its date or its game, if that stands only in a row above."""
    seats: list[WrittenSeat] = field(factory=list)
    cells: Cells = field(factory=dict)
    """The filled ones that belong to no seat."""
    rounds: list[str] = field(factory=list)
    """What its rounds or categories are called, where they go down the page."""

    def first(self, role: Role) -> Cell | None:
        return next(iter(self.cells.get(role, ())), None)


class ShapeReader:
    """Gathers the cells of each play. Whatever it does not pass on, it names in `found`."""

    def __init__(self, table: Table, layout: Layout, date_order: DateOrder | None, found: Findings) -> None:
        self._table, self._layout, self._found = table, layout, found
        self._used: set[int] = set()
        self._left_out = {row.line: row for row in table.titles}
        self._single = {role: columns[0] for role in SINGLE_ROLES if (columns := layout.columns(role))}
        self._numbers = layout.columns(Role.PLAY)
        self._shared = [*self._single.values(), *self._numbers, *layout.columns(Role.NOTES)]
        self._rows: list[Row] = []
        for row in table.rows:
            if is_no_play(table, row) or self._is_remark(row):
                self._left_out[row.line] = row
            else:
                self._rows.append(row)
        self._dates = self._read_dates(date_order)
        scores = layout.columns(*SCORE_ROLES, *PERSON_ROLES)
        self.marks = decimal_marks((row.cells[at] for row in self._rows for at in scores), table.decimal_mark)
        self._totals_so_far: dict[object, Decimal] = {}

    def plays(self) -> Iterator[WrittenPlay]:
        read, who = {
            Shape.ROW_PER_PLAYER: (self._from_rows, [Role.PLAYER]),
            Shape.COLUMN_PER_PLAYER: (self._from_person_columns, [*PERSON_ROLES]),
            Shape.NUMBERED_COLUMNS: (
                self._from_numbered_columns,
                [Role.PLAYER, Role.WINNER, Role.LOSER, Role.GAME],
            ),
            Shape.LISTS_IN_CELLS: (self._from_lists, [Role.PLAYERS]),
            Shape.SCORE_PAD: (self._from_pad, [*PERSON_ROLES]),
        }[self._layout.shape]
        if not self._layout.columns(*who):
            raise ScorebookError(Problem.NO_PLAYERS)
        for play in read():
            check_players(play.seats)
            if play.seats or self._stands_alone(play):
                yield play
            else:
                self._left_out |= {row.line: row for row in play.rows}
        self._found[NoticeKind.ROWS_LEFT_OUT] += map(Row.as_cell, sorted(self._left_out.values()))
        self._found[NoticeKind.COLUMNS_LEFT_OUT] += (
            Cell(0, "", self._table.label(column))
            for column in range(len(self._layout.roles))
            if column not in {*self._used, *self._shared} and any(row.cells[column] for row in self._rows)
        )

    def _from_rows(self) -> list[WrittenPlay]:
        player, own = self._layout.columns(Role.PLAYER)[0], self._take(*_SEAT_ROLES)
        self._used.add(player)
        running = self._take(Role.RUNNING)
        size, has_rounds = self._layout.rows_per_play, Role.ROUND in self._single
        plays: list[WrittenPlay] = []
        numbered: dict[object, WrittenPlay] = {}
        play, last_number = WrittenPlay(None, "", []), ""
        seats: dict[str, WrittenSeat] = {}
        for row, new in self._play_a_row():
            name, number = self._name(row, player), self._number(row)
            goes_on = bool(plays) and (new.date, fold(new.game)) == (play.date, fold(play.game))
            is_new_name = fold(name) not in seats
            if number and number == last_number and not goes_on and len(seats) == 1 and is_new_name:
                raise self._table.cell(row, self._numbers[0]).fault(Problem.ROWS_DISAGREE)
            has_room = len(play.seats) < size if size else has_rounds or is_new_name
            if number:
                holder = numbered.setdefault((number, new.date, fold(new.game)), new)
            else:
                holder = play if goes_on and has_room else new
            if holder is new:
                plays.append(new)
            else:
                self._extend(holder, row)
            if holder is not play:
                play, seats = holder, {fold(seat.name): seat for seat in holder.seats}
            last_number = number
            if not name:
                if any(row.cells[column] for column in own + running):
                    self._left_out[row.line] = row
                continue
            if not (has_rounds and fold(name) in seats):
                play.seats.append(WrittenSeat(name))
                seats[fold(name)] = play.seats[-1]
                check_players(play.seats)
            cells = self._gather(seats[fold(name)].cells, row, own)
            whose = (fold(name), play.rows[0].line * has_rounds)  # totals run over rounds, or else over plays
            if gains := [self._score(row, column, whose) for column in running if row.cells[column]]:
                cells[Role.SCORE] = gains
            for cell in cells.pop(Role.SCORE, ()) if has_rounds else ():
                self._add_round(play, seats[fold(name)], self._text(row, Role.ROUND), cell)
        return plays

    def _from_person_columns(self) -> Iterator[WrittenPlay]:
        names = self._persons()
        numbers = {column: heading_number(name) for column, name in names.items()}
        own = self._columns_by_person(names)
        parts = dict(zip(names, owners_and_parts([self._table.label(at) for at in names]), strict=False))
        for row, play in self._play_a_row():
            for column, name in names.items():
                text = fold(row.cells[column])
                if not text or text in _DASHES:
                    continue
                if column in parts:
                    owner, label = parts[column]
                    if owner not in (seat.name for seat in play.seats):
                        play.seats.append(WrittenSeat(owner))
                    seat = next(seat for seat in play.seats if seat.name == owner)
                    self._add_round(play, seat, label, self._score(row, column))
                    continue
                seat = WrittenSeat(
                    name, self._gather({}, row, own[column]), words.result_in(text), numbers[column]
                )
                if not seat.result and text not in words.TOOK_PART:
                    seat.cells[Role.SCORE] = [self._score(row, column)]
                play.seats.append(seat)
            yield play

    def _from_pad(self) -> Iterator[WrittenPlay]:
        """A pad ends where the date, game or play number changes, or its first round comes again."""
        names = self._persons()
        self._shared += self._take(*_NAMING_ROLES)
        pads: list[WrittenPlay] = []
        seats: dict[int, WrittenSeat] = {}
        for row, new in self._play_a_row():
            label = self._text(row, Role.ROUND)
            if says_sum(label):
                self._left_out[row.line] = row
                continue
            pad = pads[-1] if pads else None
            if (
                pad is None
                or (new.date, new.game) != (pad.date, pad.game)
                or self._number(row) not in ("", self._number(pad.rows[0]))
                or (label and [label] == pad.rounds[:1] and len(pad.rounds) > 1)
            ):
                pads.append(pad := new)
                seats = {
                    column: WrittenSeat(name, number=heading_number(name)) for column, name in names.items()
                }
                pad.seats += seats.values()
                self._totals_so_far.clear()
            else:
                self._extend(pad, row)
            label = label if label and not label[0].isdigit() else str(len(pad.rounds) + 1)
            pad.rounds += [label] * (label not in pad.rounds)
            for column in names:
                if row.cells[column]:
                    self._add_round(pad, seats[column], label, self._score(row, column))
        for pad in pads:
            pad.seats[:] = [seat for seat in pad.seats if seat.cells]
            yield pad

    def _from_numbered_columns(self) -> Iterator[WrittenPlay]:
        seats = self._seat_columns()
        teams = self._take(Role.TEAM_SCORE)
        headings, roles = self._table.headings, self._layout.roles
        self._shared += self._take(Role.FIRST_RESULT)
        own, team_of = self._columns_by_seat(seats), _teams(headings, seats, teams)
        is_log = any(says(headings[seat], OPPONENT) for seat in seats[1:])
        results = {Role.WINNER: PlayResult.WON, Role.LOSER: PlayResult.LOST}
        for row, play in self._play_a_row():
            for position, column in enumerate(seats, start=1):
                text, number = self._name(row, column), heading_number(headings[column])
                names = words.split_names(text) if roles[column] in results else [text]
                names = [name for name in names if name and fold(name) not in words.NOBODY]
                if roles[column] in results and fold(text) in ("true", "false", "wahr", "falsch"):
                    names = []
                    self._leave_out([self._table.cell(row, column)])
                cells = self._gather({}, row, own[column])
                if not names:
                    self._leave_out(cell for each in cells.values() for cell in each)
                if number and heading_role(headings[column]) is Role.PLACE:
                    cells[Role.PLACE] = [Cell(row.line, headings[column], str(number), column)]
                if teams:
                    cells |= self._team_cells(row, teams, *team_of[column])
                result = results.get(roles[column])
                play.seats += (
                    WrittenSeat(name, dict(cells), result, number or position, headings[column])
                    for name in names
                )
            if is_log and (said := play.first(Role.WINNER)) and not says(said.heading, WINNER):
                play.cells[Role.FIRST_RESULT] = play.cells.pop(Role.WINNER)
            scores = play.cells.get(Role.SCORE, [])
            if len(seats) == 2 and scores and words.pairs_in(sets := " ".join(each.text for each in scores)):
                scores[:] = [scores[0]._replace(text=words.sets_won(sets))]
            self._spread(play)
            yield play

    def _from_lists(self) -> Iterator[WrittenPlay]:
        self._shared += self._take(*_SEAT_ROLES)
        players = self._single[Role.PLAYERS]
        for row, play in self._play_a_row():
            listed = [UNNAMED] if self._is_error(row, players) else words.split_names(row.cells[players])
            check_players(listed)
            for number, (name, score) in enumerate(map(words.name_and_score, listed), start=1):
                cells = {Role.SCORE: [self._table.cell(row, players)._replace(text=score)]}
                play.seats.append(WrittenSeat(name, cells if score else {}, number=number))
                if " > " in row.cells[players]:  # from first to last
                    play.seats[-1].cells[Role.PLACE] = [Cell(row.line, "", str(number), players)]
            self._spread(play)
            yield play

    def _extend(self, play: WrittenPlay, row: Row) -> None:
        play.rows.append(row)
        self._gather(play.cells, row, self._shared)

    def _persons(self) -> dict[int, str]:
        labels = {column: self._table.label(column) for column in self._take(*PERSON_ROLES)}
        return {column: tidy(person_in(label)) or label for column, label in labels.items()}

    def _columns_by_person(self, names: dict[int, str]) -> dict[int, list[int]]:
        """ "Ada place" belongs to Ada. A column of results that names nobody is shared."""
        own: dict[int, list[int]] = {column: [] for column in names}
        for column in self._layout.columns(Role.PLACE, Role.TEAM, Role.ATTRIBUTE, *_NAMING_ROLES):
            heading = f" {words_of(self._table.headings[column])} "
            if owners := [at for at, name in names.items() if f" {words_of(name)} " in heading]:
                own[owners[0]].append(column)
                self._used.add(column)
            elif self._layout.roles[column] in _NAMING_ROLES:
                self._shared.append(column)
        return own

    def _score(self, row: Row, column: int, whose: object = None) -> Cell:
        """A person's cell. Of a running total, that is what the row adds."""
        cell = self._table.cell(row, column)
        if self._layout.roles[column] is Role.PERSON:
            return cell
        total = read_number(cell._replace(text=words.without_unit(cell.text)), self.marks)
        if total is None:
            return cell
        gain = total - self._totals_so_far.get((column, whose), 0)
        self._totals_so_far[column, whose] = total
        return cell._replace(text=unmistakable(gain))

    def _add_round(self, play: WrittenPlay, seat: WrittenSeat, label: str, cell: Cell) -> None:
        if play.rounds[-1:] != [label] and label not in play.rounds:
            play.rounds.append(label)
        seat.cells.setdefault(Role.PART, []).append(cell._replace(heading=label))

    def _team_cells(self, row: Row, scores: list[int], team: int, name: str) -> Cells:
        """One column holds both teams' scores as `10:7`."""
        cell = self._table.cell(row, scores[min(team, len(scores) - 1)])
        if len(scores) == 1 and (pair := words.values_for(["", ""], words.sets_won(cell.text))):
            cell = cell._replace(text=pair[team])
        return {Role.TEAM: [cell._replace(text=name)]} | ({Role.SCORE: [cell]} if cell.text else {})

    def _seat_columns(self) -> list[int]:
        """Winners and losers take seats where no column names them as players."""
        players = self._take(Role.PLAYER)
        headings = [self._table.headings[column] for column in players]
        if all(heading_role(each) is Role.PLACE and heading_number(each) != 1 for each in headings):
            return sorted(players + self._take(Role.WINNER, Role.LOSER))
        return players

    def _columns_by_seat(self, seats: list[int]) -> dict[int, list[int]]:
        """Each seat's columns: by the heading's number, by order, or by the player to the left."""
        headings = self._table.headings
        by_number = {heading_number(headings[column]): column for column in seats}
        own: dict[int, list[int]] = {column: [] for column in seats}
        for role in _SEAT_ROLES:
            columns = [column for column in self._take(role) if column not in seats]
            for position, column in enumerate(columns):
                if role in SCORE_ROLES and len(seats) == 2 and self._holds_pairs(column):
                    self._shared.append(column)
                elif (number := heading_number(headings[column])) and number in by_number:
                    own[by_number[number]].append(column)
                elif len(columns) == len(seats):
                    own[seats[position]].append(column)
                elif len(columns) > 1 and (left := [seat for seat in seats if seat < column]):
                    own[left[-1]].append(column)
                else:
                    self._shared.append(column)
        return own

    def _holds_pairs(self, column: int) -> bool:
        """Whether it is like "Set 1". Under "Score 1", `50-3` is a sum."""
        is_own = heading_role(self._table.headings[column]) is Role.SCORE
        return not is_own and all(
            words.pairs_in(row.cells[column]) for row in self._rows if row.cells[column]
        )

    def _spread(self, play: WrittenPlay) -> None:
        """Hands each seat its item of the lists. One score for all stays with the play."""
        names = [seat.name for seat in play.seats]
        for role in VALUE_ROLES:
            for cell in play.cells.pop(role, ()):
                values = words.values_for(names, _CHESS_DRAW.sub("0.5-0.5", cell.text))
                if values is None:
                    play.cells.setdefault(role, []).append(cell)
                for seat, value in zip(play.seats, values or (), strict=False):
                    if value:
                        seat.cells[role] = [*seat.cells.get(role, ()), cell._replace(text=value)]

    def _play_a_row(self) -> Iterator[tuple[Row, WrittenPlay]]:
        """A date or a game that is typed once holds for the rows below it."""
        day, game = None if self._dates else date_in(self._table.name), ""
        for row in self._rows:
            if written := self._text(row, Role.DATE):
                day = self._dates.get(written)
            if written := self._text(row, Role.GAME):
                game = "" if self._is_error(row, self._single[Role.GAME]) else tidy(written)
            carried = frozenset(
                role
                for role in (Role.DATE, Role.GAME)
                if not self._text(row, role) or (row.line, self._single[role]) in self._table.merged
            )
            yield row, WrittenPlay(day, game, [row], carried, cells=self._gather({}, row, self._shared))

    def _stands_alone(self, play: WrittenPlay) -> bool:
        """Whether a row is a play even without players."""
        row = play.rows[0]
        dated = self._dates.get(self._text(row, Role.DATE)) or self._number(row)
        return bool(dated and self._text(row, Role.GAME)) and row.line not in self._left_out

    def _is_remark(self, row: Row) -> bool:
        """Whether other words stand in the place of the date, with nothing but figures beside them."""
        text = self._text(row, Role.DATE)
        if not text or is_date(text):
            return False
        return says_total(text) or sum(map(bool, row.cells)) == 1

    def _read_dates(self, order: DateOrder | None) -> dict[str, date | None]:
        """A cell such as "?" or one without a year is no date. Any other has to be one."""
        if Role.DATE not in self._single:
            return {}
        cells = [self._table.cell(row, self._single[Role.DATE]) for row in self._rows]
        texts = {cell.text for cell in cells if cell.text}
        vague = {text for text in texts if is_error(text) or (_VAGUE.fullmatch(text) and not is_date(text))}
        self._leave_out(cell for cell in cells if cell.text in vague)
        return read_dates([cell for cell in cells if cell.text not in vague], chosen=order)

    def _number(self, row: Row) -> str:
        return " ".join([fold(play_number(row.cells[column])) for column in self._numbers]).strip()

    def _name(self, row: Row, column: int) -> str:
        return UNNAMED if self._is_error(row, column) else tidy(row.cells[column])

    def _is_error(self, row: Row, column: int) -> bool:
        if broken := is_error(row.cells[column]):
            self._leave_out([self._table.cell(row, column)])
        return broken

    def _take(self, *roles: Role) -> list[int]:
        columns = self._layout.columns(*roles)
        self._used.update(columns)
        return columns

    def _text(self, row: Row, role: Role) -> str:
        return row.cells[self._single[role]] if role in self._single else ""

    def _gather(self, cells: Cells, row: Row, columns: list[int]) -> Cells:
        for column in columns:
            if row.cells[column]:
                cells.setdefault(self._layout.roles[column], []).append(self._table.cell(row, column))
        return cells

    def _leave_out(self, cells: Iterable[Cell]) -> None:
        self._found[NoticeKind.CELLS_LEFT_OUT] += cells


def date_in(title: str) -> date | None:
    """The date that a sheet is named after, unless it is ambiguous."""
    match = re.search(r"\d{4}-\d\d-\d\d|\d\d?\.\d\d?\.(\d{4}|\d\d)\b", title)
    return read_dates([Cell(0, "", match[0])])[match[0]] if match and is_date(match[0]) else None


def _teams(headings: list[str], seats: list[int], scores: list[int]) -> dict[int, tuple[int, str]]:
    """Each seat's team and its name: by a word that their headings share, by position, or in equal runs."""
    tags = [re.sub(r"^(team|t) ", "", words_of(person_in(headings[column]))) for column in scores]
    names = [tag.title() for tag in tags] if len(set(tags) - {""}) == len(tags) > 1 else None
    names = names or [str(team + 1) for team in range(max(2, len(scores)))]
    tagged = [
        [team for team, tag in enumerate(tags) if says(headings[seat], rf"^((team|t) )?{tag}")]
        for seat in seats
    ]
    if len(scores) > 1 and all(len(each) == 1 for each in tagged):
        teams = [each[0] for each in tagged]
    elif len(scores) > 1 and seats[0] < scores[0] < seats[-1] < scores[-1]:
        teams = [sum(column < seat for column in scores) for seat in seats]
    else:
        teams = [index * len(names) // len(seats) for index in range(len(seats))]
    return {seat: (team, names[team]) for seat, team in zip(seats, teams, strict=True)}
