"""Proposing each column's role from its heading and its values."""

import re
from collections.abc import Callable, Mapping
from decimal import Decimal
from itertools import islice, pairwise

from attrs import define

from cardsapp.scorebook.exchange.cell_values import is_number, read_time
from cardsapp.scorebook.exchange.headings import heading_number, heading_role, person_in, says, says_total
from cardsapp.scorebook.exchange.sheets import words
from cardsapp.scorebook.exchange.sheets.rows import is_no_play
from cardsapp.scorebook.exchange.table import Row, Table, looks_like_date
from cardsapp.scorebook.sheet_layout import SINGLE_ROLES, ColumnRole
from engine.scoring.names import fold
from engine.scoring.score import parse_score

_SAMPLE = 200
_MOST_PARTS = 40


@define
class _Column:
    index: int
    heading: str
    values: list[str]
    """The first that are not blank."""
    role: ColumnRole | None = None
    is_given: bool = False

    def mostly(self, test: Callable[[str], object]) -> bool:
        values = [value for value in self.values if fold(value) not in words.NOBODY]
        return bool(values) and 2 * sum(map(bool, map(test, values))) >= len(values)

    @property
    def is_numeric(self) -> bool:
        return self.mostly(_is_score)

    @property
    def holds_flags(self) -> bool:
        return all(fold(value) in words.YES | words.NO or words.result_in(value) for value in self.values)


def propose(table: Table, given: Mapping[int, ColumnRole]) -> tuple[ColumnRole, ...]:
    """The roles that are `given` hold, and the others are chosen to suit them."""
    rows = [row for row in table.rows[:_SAMPLE] if not is_no_play(table, row)]
    columns = [_column(table, index, rows) for index in range(len(table.headings))]
    for column in columns:
        column.is_given = column.index in given
        column.role = given.get(column.index) or _by_heading(column)
    _drop_rivals(columns)
    _find_date_and_game(columns)
    _prefer_columns_of_persons(columns)
    if not _having(columns, ColumnRole.PLAYER, ColumnRole.PLAYERS):
        _find_players(columns)
    players = _having(columns, ColumnRole.PLAYER)
    if len(players) == 1 and not players[0].is_given and _holds_lists(players[0], columns):
        players[0].role = ColumnRole.PLAYERS
    elif len(players) == 1:
        _find_score_and_parts(columns, rows)
        _drop_row_numbers(columns, rows)
    elif players and not _having(columns, ColumnRole.SCORE):
        _find_numbered_scores(columns)
    return tuple(column.role or ColumnRole.IGNORED for column in columns)


def refined(table: Table, named: Mapping[int, ColumnRole]) -> dict[int, ColumnRole]:
    """The command knows only `player` and `score`. The values tell which kind of column is meant."""
    rows = [row for row in table.rows[:_SAMPLE] if not is_no_play(table, row)]
    columns = [_column(table, index, rows) for index in range(len(table.headings))]
    for column in columns:
        column.role = named.get(column.index) or _by_heading(column)
    roles = dict(named)
    players = [column for column in _having(columns, ColumnRole.PLAYER) if column.index in named]
    for column in players:
        if column.is_numeric:
            roles[column.index] = ColumnRole.PERSON
        elif len(players) == 1 and _holds_lists(column, columns):
            roles[column.index] = ColumnRole.PLAYERS
    scores = [index for index, role in named.items() if role is ColumnRole.SCORE]
    proposed = propose(table, {index: role for index, role in roles.items() if index not in scores})
    if ColumnRole.PERSON in proposed:
        roles |= dict.fromkeys(scores, ColumnRole.PERSON)
    elif len(scores) > 1 and proposed.count(ColumnRole.PLAYER) == 1:
        roles |= {index: ColumnRole.PART for index in scores if not says_total(table.headings[index])}
    return roles


def _column(table: Table, index: int, rows: list[Row]) -> _Column:
    """A player who joined late has no value in the first rows."""
    values = [row.cells[index] for row in rows if row.cells[index]]
    later = (
        row for row in islice(table.rows, _SAMPLE, None) if row.cells[index] and not is_no_play(table, row)
    )
    return _Column(
        index, table.headings[index], values or [row.cells[index] for row in islice(later, _SAMPLE)]
    )


def _number(text: str) -> Decimal | None:
    return parse_score(words.without_unit(text))


def _is_score(text: str) -> bool:
    return is_number(words.without_unit(text)) and not looks_like_date(text)


def _having(columns: list[_Column], *roles: ColumnRole | None) -> list[_Column]:
    return [column for column in columns if column.role in roles]


def _by_heading(column: _Column) -> ColumnRole | None:
    """Many a heading has two meanings, such as "Place" and "Result"."""
    role, heading = heading_role(column.heading), column.heading
    if not column.values:
        return role
    match role:
        case ColumnRole.TIME if column.mostly(looks_like_date):
            return ColumnRole.DATE
        case ColumnRole.TIME if not column.mostly(read_time):
            is_length = column.is_numeric and says(heading, "time|zeit")
            return ColumnRole.MINUTES if is_length else ColumnRole.IGNORED
        case ColumnRole.STARTER if column.mostly(looks_like_date):
            return None
        case ColumnRole.STARTER if column.mostly(read_time):
            return ColumnRole.TIME
        case ColumnRole.PLACE if not column.mostly(words.place_in) and not column.is_numeric:
            return ColumnRole.PLAYER if heading_number(heading) else ColumnRole.LOCATION
        case ColumnRole.WINNER if says(heading, "result|ergebnis|resultat") and not column.holds_flags:
            return ColumnRole.SCORE if column.mostly(lambda value: re.match(r"[-−]?\d", value)) else role
        case ColumnRole.GAME if all(re.fullmatch(r"#?\d{1,3}\.?", value) for value in column.values):
            return ColumnRole.PLAY if says(heading, "^(game|spiel)$") else ColumnRole.IGNORED
        case ColumnRole.PLAYER if column.is_numeric:
            return None if heading_number(heading) else ColumnRole.IGNORED
        case ColumnRole.PLAYER if says(heading, "first") and column.holds_flags:
            return ColumnRole.STARTER
    return role


def _drop_rivals(columns: list[_Column]) -> None:
    """Of two columns for one date, the given one holds, or else the first that is no form's timestamp."""
    for role in SINGLE_ROLES:
        rivals = _having(columns, role)
        rivals.sort(
            key=lambda each: (not each.is_given, not each.values, says(each.heading, r"\w*stamp|\w*stempel"))
        )
        for column in rivals[1:]:
            column.role = column.role if column.is_given else ColumnRole.IGNORED
    for roles in ((ColumnRole.PLAYER, ColumnRole.PLAYERS), (ColumnRole.WINNER,), (ColumnRole.TEAM,)):
        rivals = _having(columns, *roles)
        if any(column.is_given for column in rivals):
            for column in rivals:
                if not column.is_given and not heading_number(column.heading):
                    column.role = ColumnRole.IGNORED


def _find_date_and_game(columns: list[_Column]) -> None:
    if not _having(columns, ColumnRole.DATE):
        for column in [each for each in _having(columns, None) if each.mostly(looks_like_date)][:1]:
            column.role = ColumnRole.DATE
    if not _having(columns, ColumnRole.GAME):
        players = _having(columns, ColumnRole.PLAYER, ColumnRole.PLAYERS)
        names = [each for each in players if says(each.heading, "^name$")]
        titles = names if len(names) == 1 < len(players) else []
        titles += [
            each for each in _having(columns, ColumnRole.PLAY) if each.mostly(re.compile(r"\D{3,}$").match)
        ]
        for column in [each for each in titles if not each.is_given][:1]:
            column.role = ColumnRole.GAME


def _prefer_columns_of_persons(columns: list[_Column]) -> None:
    """A list of who took part says less than the scores under their names."""
    for players in _having(columns, ColumnRole.PLAYER):
        names = {fold(name) for value in players.values for name in words.split_names(value)}
        persons = [each for each in _having(columns, None) if fold(each.heading) in names and each.is_numeric]
        if len(persons) > 1 and not players.is_given:
            players.role = ColumnRole.IGNORED


def _find_players(columns: list[_Column]) -> None:
    """Where no heading says "player"."""
    if _having(columns, ColumnRole.LOSER) and not _having(columns, ColumnRole.PERSON):
        return
    unknown = [column for column in _having(columns, None) if column.values]
    persons = [column for column in unknown if _holds_scores(column)]
    persons += [
        column
        for column in _having(columns, ColumnRole.SCORE)
        if not column.is_given and person_in(column.heading) and not heading_role(person_in(column.heading))
    ]
    winners = {fold(value) for column in _having(columns, ColumnRole.WINNER) for value in column.values}
    texts = [column for column in unknown if not column.is_numeric and not column.holds_flags]
    lists = [column for column in texts if column.mostly(lambda value: len(words.split_names(value)) > 1)]
    named = [column for column in texts if winners & set(map(fold, column.values))]
    if len(named) == 1:  # its rival has not won yet
        named += [column for column in texts if abs(column.index - named[0].index) == 1][-1:]
    if not _having(columns, ColumnRole.PERSON) and (players := named or _having(columns, ColumnRole.TEAM)):
        for column in players:
            column.role = column.role if column.is_given else ColumnRole.PLAYER
    elif len(persons) > 1 or _having(columns, ColumnRole.PERSON) or (persons and not lists and not winners):
        for column in persons:
            column.role = ColumnRole.PERSON
        for column in _having(columns, ColumnRole.SCORE):
            column.role = column.role if column.is_given else ColumnRole.IGNORED
    elif lists:
        lists[0].role = ColumnRole.PLAYERS


def _holds_scores(column: _Column) -> bool:
    """Numbers, results or crosses under a name. TRUE and FALSE answer some other question."""
    is_name = any(map(str.isalpha, column.heading))
    return is_name and column.mostly(
        lambda value: fold(value) == "x" or words.result_in(value) or _is_score(value)
    )


def _holds_lists(players: _Column, columns: list[_Column]) -> bool:
    """ "Meier, Ada" beside one number is one name."""
    lengths = [len(words.split_names(value)) for value in players.values]
    several = sum(length > 1 for length in lengths)
    numbers = _having(columns, ColumnRole.SCORE) or [
        each for each in _having(columns, None) if each.is_numeric
    ]
    scores = numbers[0].values if numbers else []
    if scores and all(re.fullmatch(r"[-−]?\d+([.,]\d+)?", score) for score in scores):
        surnames_first = all(re.fullmatch(r"[^,+&/]+(, [^,+&/]+)?", value) for value in players.values)
        return 2 * several > len(lengths) and (says(players.heading, "players") or not surnames_first)
    return several > 0 and (2 * several >= len(lengths) or says(players.heading, "players|names|namen"))


def _find_score_and_parts(columns: list[_Column], rows: list[Row]) -> None:
    """Columns of numbers are the rows of a score sheet if they add up to the total, or if there is none."""
    scores = _having(columns, ColumnRole.SCORE)
    free = [each for each in _having(columns, None) if each.is_numeric and not _counts_rows(each, rows)]
    numbers = sorted([*scores, *free], key=lambda column: column.index)[:_MOST_PARTS]
    total = (
        next((each for each in scores if each.is_given), None)
        or next((each for each in numbers[::-1] if len(numbers) > 2 and _adds_up(each, numbers, rows)), None)
        or next((each for each in scores[::-1] if says_total(each.heading)), None)
        or next((each for each in scores if not person_in(each.heading)), None)
    )
    if total is None and len(numbers) == 1 and not _having(columns, ColumnRole.PART):
        total = numbers[0]
    others = [column for column in numbers if column is not total and not column.is_given]
    parts = others
    if total:
        total.role = ColumnRole.SCORE
        given = _having(columns, ColumnRole.PART)
        options = [others, *([each for each in others if each is not odd] for odd in others)]
        parts = next(
            (each for each in options if len(each + given) > 1 and _adds_up(total, each + given, rows)), []
        )
    for column in others:
        column.role = ColumnRole.PART if column in parts else ColumnRole.IGNORED
        if column not in parts and heading_role(column.heading) is ColumnRole.WINNER:
            column.role = ColumnRole.PLACE  # a "Result" of 1, 2, 3 beside the points


def _adds_up(total: _Column, parts: list[_Column], rows: list[Row]) -> bool:
    sums = [
        value == sum(_number(row.cells[part.index]) or 0 for part in parts if part is not total)
        for row in rows[:30]
        if (value := _number(row.cells[total.index])) is not None
    ]
    return 2 * sum(sums) > len(sums)


def _counts_rows(column: _Column, rows: list[Row]) -> bool:
    numbers = [_number(value) or 0 for value in column.values]
    return (
        not column.heading and len(numbers) == len(rows) > 2 and all(b == a + 1 for a, b in pairwise(numbers))
    )


def _drop_row_numbers(columns: list[_Column], rows: list[Row]) -> None:
    """A number that no two rows share counts the rows, and would give each player a play alone."""
    for column in _having(columns, ColumnRole.PLAY):
        is_unique = len(set(column.values)) == len(rows) > 1
        if (
            is_unique
            and not column.is_given
            and not says(column.heading, r"play|game|match|partie\w*|spiel\w*")
        ):
            column.role = ColumnRole.IGNORED


def _find_numbered_scores(columns: list[_Column]) -> None:
    numbers = {heading_number(column.heading) for column in _having(columns, ColumnRole.PLAYER)} - {None}
    for before, column in pairwise(columns):
        belongs = heading_number(column.heading) in numbers or before.role is ColumnRole.PLAYER
        if column.role is None and column.is_numeric and belongs:
            column.role = ColumnRole.SCORE
