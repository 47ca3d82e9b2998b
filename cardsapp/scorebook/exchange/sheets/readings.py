"""The few ways in which a sheet's columns can be read, shape by shape. Their plays are tested elsewhere."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise
from operator import eq
from typing import NamedTuple

from cardsapp.scorebook.exchange.headings import (
    OPPONENT,
    WINNER,
    heading_number,
    heading_role,
    heading_stem,
    person_in,
    says,
    says_measure,
    says_only_score,
    says_sum,
    says_total,
)
from cardsapp.scorebook.exchange.sheets import figures, words
from cardsapp.scorebook.exchange.sheets.columns import (
    Columns,
    SheetColumn,
    having,
    names_in,
    numbers_runs,
    player_numbers,
)
from cardsapp.scorebook.exchange.sheets.rows import total_row
from cardsapp.scorebook.exchange.table import Table, is_error
from cardsapp.scorebook.sheet_layout import PERSON_ROLES, SCORE_ROLES, WHO_ROLES, Layout, Shape, SheetChoices
from cardsapp.scorebook.sheet_layout import ColumnRole as Role
from engine.scoring.names import fold

_MOST_PARTS = 40
_MOST_OPTIONS = 3

Roles = dict[SheetColumn, Role]


class _Option(NamedTuple):
    shape: Shape
    roles: Roles
    """Who played and what they scored. The other columns keep the role that their heading gives."""
    is_likely: bool = True
    rows_per_play: int = 0


def readings_of(table: Table, columns: Columns, choices: SheetChoices) -> tuple[list[Layout], list[Layout]]:
    """The likely readings, and those that are worth offering if none of them holds. There is at least one."""
    ways = (_by_texts, _by_mirrored_rows, _by_numbers, _by_lists, _by_rows)
    options = [*_by_persons(table, columns), *(option for way in ways for option in way(columns))]
    options = [option for option in options if _suits(option, columns, choices)]
    if not options:
        roles = {each: each.role for each in columns if each.role}
        who = having(columns, *WHO_ROLES)
        fitting = [shape for shape in Shape if who and _suits(_Option(shape, roles), columns, choices)]
        shape = choices.shape or next(iter(fitting), Shape.NUMBERED_COLUMNS)
        options = [_Option(shape, roles, all(each.is_given for each in who))]
    if not any(table.headings) and not having(columns, *WHO_ROLES):
        options = [option._replace(is_likely=False) for option in options]
    if choices.shape and not any(option.is_likely for option in options):
        options = [option._replace(is_likely=True) for option in options]
    likely = dict.fromkeys(_layout(option, columns, choices) for option in options if option.is_likely)
    others = dict.fromkeys(_layout(option, columns, choices) for option in options)
    return list(likely), [layout for layout in others if layout not in likely]


def _suits(option: _Option, columns: Columns, choices: SheetChoices) -> bool:
    given = [each.role for each in columns if each.is_given and each.role]
    one_too_many = option.shape is Shape.ROW_PER_PLAYER and given.count(Role.PLAYER) > 1
    return choices.shape in (None, option.shape) and all(map(option.shape.uses, given)) and not one_too_many


def _layout(option: _Option, columns: Columns, choices: SheetChoices) -> Layout:
    def role_of(column: SheetColumn) -> Role:
        if column.is_given or column in option.roles:
            return choices.roles.get(column.index) or option.roles[column]
        if column.role is Role.ROUND and option.shape is not Shape.SCORE_PAD:
            return Role.IGNORED if having(columns, Role.PLAY) else Role.PLAY
        return (
            Role.IGNORED if column.role in (None, *WHO_ROLES, *SCORE_ROLES) else column.role or Role.IGNORED
        )

    size = choices.rows_per_play or option.rows_per_play
    return Layout(option.shape, tuple(map(role_of, columns)), size, choices.lowest_wins)


def _all(columns: Iterable[SheetColumn], role: Role) -> Roles:
    return dict.fromkeys(columns, role)


def _texts(columns: Columns) -> Columns:
    return [each for each in having(columns, None) if each.holds_words]


def _numbers(columns: Columns) -> Columns:
    return [each for each in having(columns, None) if each.is_numeric]


def _by_rows(columns: Columns) -> Iterator[_Option]:
    named = [each for each in having(columns, Role.PLAYER) if each.is_given or not holds_lists(each, columns)]
    if len([each for each in named if heading_number(each.heading)]) > 1:
        return
    guessed = _texts(columns)
    if not having(columns, Role.PLAYER, Role.PLAYERS):
        winners = names_in(having(columns, Role.WINNER))
        named = [each for each in guessed if each.names & winners] or having(columns, Role.TEAM)
        named, guessed = named if len(named) == 1 else [], player_numbers(columns) + guessed
    elif all(all(each.cells) for each in having(columns, Role.PLAYER)):
        guessed = []
    for player in [*dict.fromkeys(named + guessed)][:_MOST_OPTIONS]:
        rest = [each for each in columns if each is not player]
        for plays in _play_numbers(rest, player):
            for scores in _scores_in_rows([each for each in rest if each not in plays]):
                roles = plays | scores | {player: Role.PLAYER}
                yield _Option(Shape.ROW_PER_PLAYER, roles, player in named)
                has_rounds = Role.ROUND in plays.values()
                owners = [player, *(each for each in plays if has_rounds and plays[each] is Role.PLAY)]
                for score in scores if [*scores.values()] == [Role.SCORE] else ():
                    if figures.only_rises(score, *owners) or (has_rounds and says_total(score.heading)):
                        yield _Option(Shape.ROW_PER_PLAYER, roles | {score: Role.RUNNING}, player in named)


def _by_mirrored_rows(columns: Columns) -> Iterator[_Option]:
    """Each player of a play has a row, which also names the partner and the opponents."""
    players = [each for each in columns if heading_role(each.heading) is Role.PLAYER and each.holds_words]
    if len(players) > 1 and any(says(each.heading, OPPONENT) for each in players):
        own, size = players[0], len(players) + len(_sharing_names(columns, players))
        runs = [slice(start, start + size) for start in range(0, len(own.cells), size)]
        mirrored = sum(
            len(set(own.cells[run])) == size and set(players[-1].cells[run]) == set(own.cells[run])
            for run in runs
        )
        if 2 * mirrored > len(runs):
            numbers = _all(having(columns, Role.PLAY, Role.ROUND), Role.IGNORED)
            for scores in _scores_in_rows(columns):
                yield _Option(Shape.ROW_PER_PLAYER, numbers | scores | {own: Role.PLAYER}, True, size)


def _play_numbers(columns: Columns, player: SheetColumn) -> Iterator[Roles]:
    """The ways to tell which rows make a play: by one column, by all that number something, or by none."""
    numbers = [each for each in having(columns, Role.PLAY, Role.ROUND) if each.values]
    none = _all(numbers, Role.IGNORED)
    plays, rounds = having(numbers, Role.PLAY), having(numbers, Role.ROUND)
    if plays and rounds:
        yield none | {plays[0]: Role.PLAY, rounds[0]: Role.ROUND}
    if any(each.is_given for each in numbers):
        yield _all(numbers, Role.IGNORED)
        return
    unknown = [each for each in having(columns, None) if not numbers and numbers_runs(each, player)]
    for column in (numbers + unknown)[:_MOST_OPTIONS]:
        yield none | {column: Role.PLAY}
    if len(plays) > 1:
        yield none | _all(plays, Role.PLAY)
    yield none


def _scores_in_rows(columns: Columns) -> Iterator[Roles]:
    """Columns of numbers are the rows of a score sheet if they add up to a total, or if there is none."""
    if having(columns, Role.RUNNING):
        yield {}
        return
    scores = [each for each in having(columns, Role.SCORE) if each.values or each.is_given]
    free = [each for each in _numbers(columns) if each.heading or not figures.counts_rows(each)]
    numbers = sorted([*scores, *free], key=lambda each: each.index)[:_MOST_PARTS]
    given = having(columns, Role.PART)
    sums = [each for each in numbers[::-1] if len(numbers + given) > 2 and _parts_of(each, numbers, given)]
    totals = [each for each in scores if each.is_given] or sums[:1] or _plainest(scores)
    places = _all((each for each in scores if heading_role(each.heading) is Role.WINNER), Role.PLACE)
    for total in totals[:_MOST_OPTIONS]:
        yield places | _all(_parts_of(total, numbers, given), Role.PART) | {total: Role.SCORE}
    if not totals:
        yield from (
            [{}] if given else _without_total([each for each in numbers if not says_measure(each.heading)])
        )
    elif totals[0].role is None and totals[0] not in (numbers[0], numbers[-1]):  # stake, payout and gain
        yield {numbers[-1]: Role.SCORE}


def _without_total(numbers: Columns) -> Iterator[Roles]:
    """Their sum is the score, or the last of running totals."""
    yield _all(numbers, Role.SCORE if len(numbers) == 1 else Role.PART)
    rows = figures.rows_of(numbers)
    if (
        len(numbers) > 2
        and heading_number(numbers[-1].heading)
        and len(rows) > 1
        and rows == [*map(sorted, rows)]
    ):
        yield {numbers[-1]: Role.SCORE}


def _parts_of(total: SheetColumn, numbers: Columns, given: Columns) -> Columns:
    others = [each for each in numbers if each is not total and not each.is_given]
    options = [others, *([each for each in others if each is not odd] for odd in others)]
    options.append([each for each in others if not says_measure(each.heading)])
    return next(
        (each + given for each in options if len(each + given) > 1 and figures.adds_up(total, each + given)),
        [],
    )


def _plainest(scores: Columns) -> Columns:
    """Beside "Points", "Bonus points" is not the score. Beside that, "Total after tax" is."""
    plain = [each for each in scores if says_only_score(each.heading)]
    plain = [each for each in plain if heading_role(each.heading) is Role.SCORE] or plain
    return (
        plain or [each for each in scores if says_total(each.heading)] or (scores if len(scores) == 1 else [])
    )


def _by_lists(columns: Columns) -> Iterator[_Option]:
    lists = having(columns, Role.PLAYERS) or [
        each for each in having(columns, Role.PLAYER) if not each.is_given and holds_lists(each, columns)
    ]
    if not having(columns, *WHO_ROLES, Role.LOSER) and len(_person_columns(columns)) < 2:
        lists = [each for each in _texts(columns) if each.mostly(lambda text: words.split_names(text)[1:])]
    scores = _all(having(columns, Role.SCORE), Role.SCORE)
    for column in lists[:_MOST_OPTIONS]:
        if not _repeats_headings(column, columns):
            yield _Option(Shape.LISTS_IN_CELLS, scores | {column: Role.PLAYERS})


def holds_lists(players: SheetColumn, columns: Columns) -> bool:
    """Whether its cells name several players. "Meier, Ada" beside one number is one name."""
    lengths = [len(words.split_names(value)) for value in players.values]
    several = sum(length > 1 for length in lengths)
    numbers = having(columns, Role.SCORE) or _numbers(columns)
    scores = numbers[0].values if numbers else []
    if heading_number(players.heading):
        return False
    if scores and all(re.fullmatch(r"[-−]?\d+([.,]\d+)?", score) for score in scores):
        surnames_first = all(re.fullmatch(r"[^,+&/]+(, [^,+&/]+)?", value) for value in players.values)
        return 2 * several > len(lengths) and (says(players.heading, "players") or not surnames_first)
    return several > 0 and (2 * several >= len(lengths) or says(players.heading, "players|names|namen"))


def _by_numbers(columns: Columns) -> Iterator[_Option]:
    for seats, roles in _seats_in_a_row(columns):
        for scores in _scores_beside(columns, seats):
            for result in _whose_result(columns, seats, scores):
                yield _Option(Shape.NUMBERED_COLUMNS, scores | result | roles)


def _seats_in_a_row(columns: Columns) -> Iterator[tuple[Columns, Roles]]:
    """The columns that may name who played, with the roles that their headings do not give them."""
    players, sides = having(columns, Role.PLAYER), []
    if not any(each.is_given for each in players):
        players = _without_repeats(players, players)
        sides = _sharing_names(columns, players)
    results = having(columns, Role.WINNER, Role.LOSER)
    winners = [each for each in having(columns, Role.WINNER) if each.holds_words]
    are_places = bool(players) and all(heading_role(each.heading) is Role.PLACE for each in players)
    if len(players + sides) == 1 == len(winners) and not are_places and not having(columns, Role.LOSER):
        (other,), (winner,) = players + sides, winners
        if not other.is_given and other.names & winner.names and not any(map(eq, other.cells, winner.cells)):
            yield [winner, other], {other: Role.LOSER}  # never the winner, and so the loser
    if players:
        choices = [players, players + sides]
    else:
        are_persons = any(_repeats_headings(each, columns) for each in having(columns, Role.WINNER))
        ids = [each for each in _numbers(columns) if heading_role(each.heading) in (Role.PLAYER, Role.TEAM)]
        choices = [sides or ([] if are_persons else having(columns, Role.TEAM))]
        choices += [ids] * bool(having(columns, Role.WINNER, Role.SCORE))
    for seats in choices:
        if len(seats) > 1 or (are_places and results):
            yield seats, _all(seats, Role.PLAYER)
    if not players and len(results) > 1 and not any(each.holds_flags for each in results):
        yield results, {}


def _whose_result(columns: Columns, seats: Columns, scores: Roles) -> Iterator[Roles]:
    """One "won" beside two sides is the first one's, or that of all in a game that they play together."""
    marks = [each for each in having(columns, Role.WINNER) if each.values and each.holds_flags]
    are_doubles = len(seats) == 4 and (Role.TEAM_SCORE in scores.values() or all(seats[-1].cells))
    if (len(seats) == 2 or are_doubles) and len(marks) == 1 and not says(marks[0].heading, WINNER):
        number = heading_number(marks[0].heading)
        if number in (None, 1):
            yield {marks[0]: Role.FIRST_RESULT}
        if number == 1:
            return
    yield {}


def _without_repeats(candidates: Columns, seats: Columns) -> Columns:
    """Without those that always name someone who is in another of the row's columns too, as a dealer is."""
    kept = list(seats)
    numbers = [heading_number(each.heading) for each in seats]
    for column in candidates[::-1]:
        if (number := heading_number(column.heading)) and numbers.count(number) == 1:
            continue  # "Player 3" is a seat, whoever sits there
        others = [each for each in kept if each is not column and len(each.values) >= len(column.values)]
        rows = zip(column.cells, *(each.cells for each in others), strict=True)
        if len(others) > 1 and column.values and all(own in beside for own, *beside in rows if own):
            kept.remove(column)
    return [each for each in candidates if each in kept]


def _sharing_names(columns: Columns, players: Columns) -> Columns:
    """Columns such as "White" and "Black", whose names also stand in other columns."""
    has_headings = any(each.heading for each in columns)
    short = [each for each in columns if len(each.heading) == 2 and not players and not each.is_given]  # "WO"
    unknown = [each for each in columns if each.role is None or each in short]
    texts = [each for each in unknown if each.holds_words and (each.heading or not has_headings)]
    del texts[_MOST_PARTS:]
    known = [*texts, *players, *having(columns, Role.WINNER)]
    sides = [each for each in texts if any(each.names & other.names for other in known if other is not each)]
    if len(sides) == 1 and not players:  # its rival has not won yet
        sides += [each for each in texts if abs(each.index - sides[0].index) == 1][-1:]
    return _without_repeats(sides, sides + players)


def _scores_beside(columns: Columns, seats: Columns) -> Iterator[Roles]:
    scores = [each for each in having(columns, Role.SCORE, Role.TEAM_SCORE) if each not in seats]
    sets = [each for each in having(columns, None) if len(seats) == 2 and each.mostly(words.pairs_in)]
    if sets and not scores:
        yield from (_all(sets, role) for role in (Role.SCORE, Role.PART))  # sets to count, or rounds to add
        return
    plain = [each for each in scores if each.is_given or each in _plainest(scores)] or scores
    families = [plain] if plain else _numbers_beside(columns, seats) or [[]]
    for family in families[:_MOST_OPTIONS]:
        is_pair = len(family) == 1 and family[0].mostly(words.pairs_in)
        teams = 2 if is_pair else len(family)
        are_teams = 1 < teams < len(seats) and len(seats) % teams == 0
        if are_teams:
            yield _all(family, Role.TEAM_SCORE)
        is_said = is_pair or all(
            says(each.heading, r"team|t \d") or not heading_number(each.heading) for each in family
        )
        if not (are_teams and is_said):
            yield _all(family, Role.SCORE)


def _numbers_beside(columns: Columns, seats: Columns) -> list[Columns]:
    """The families of columns like "Goals 1" and "Goals 2", or of those that each follow a name."""
    numbers = {heading_number(each.heading) for each in seats} - {None}
    by_stem: defaultdict[str, Columns] = defaultdict(list)
    for before, column in pairwise(columns):
        if (
            column.role is None
            and column.is_numeric
            and column not in seats
            and not says_measure(column.heading)
        ):
            if heading_number(column.heading) in numbers:
                by_stem[heading_stem(column.heading)].append(column)
            elif before in seats:
                by_stem["after a name"].append(column)
    return [family for family in by_stem.values() if len(family) > 1]


def _by_persons(table: Table, columns: Columns) -> Iterator[_Option]:
    persons = _person_columns(columns)
    players = [each for each in having(columns, Role.PLAYER, Role.PLAYERS) if each.values]
    has_seats = any(not _repeats_headings(each, columns) for each in players)
    has_seats |= bool(having(columns, Role.LOSER) or _sharing_names(columns, [])) and not any(
        fold(person_in(each.heading)) in other.names for each in persons for other in columns
    )
    if not persons or (len(persons) == 1 and not persons[0].is_given and having(columns, Role.WINNER)):
        return
    is_likely = not has_seats or any(each.is_given for each in persons)
    if not is_likely and (len(persons) < 2 or len(players) > 1):
        return
    strays = figures.strays(persons)
    core = [each for each in persons if each not in strays]
    fewer = [[each for each in persons if each not in strays[:count]] for count in (len(strays) - 1, 0)]
    for seats in (core, *fewer):
        for option in _plays_or_pad(table, columns, seats) if seats else ():
            yield option._replace(is_likely=option.is_likely and is_likely)


def _by_texts(columns: Columns) -> Iterator[_Option]:
    """Each person's column holds a deck, of which one is the winner, or a time. Seats would have no gaps."""
    texts = [each for each in _texts(columns) if figures.is_name(each.heading)]
    rows = zip(*(each.cells for each in texts), strict=True)
    winners = names_in(having(columns, Role.WINNER))
    has_gaps = any(right and not left for row in rows for left, right in pairwise(row))
    if has_gaps and sum(bool(each.names & winners) for each in texts) > 1:
        yield _Option(Shape.COLUMN_PER_PLAYER, _all(texts, Role.PERSON))
    figured = [each for each in having(columns, None) if each.holds_figures and not each.is_numeric]
    if len(figured) > 1 and not having(columns, *WHO_ROLES):
        yield _Option(Shape.COLUMN_PER_PLAYER, _all(figured, Role.PERSON), is_likely=False)


def _person_columns(columns: Columns) -> Columns:
    """Numbers, results or crosses under a name. TRUE and FALSE answer some other question."""
    bare = [
        each
        for each in having(columns, None)
        if any(map(str.isalpha, each.heading)) and not says_measure(each.heading)
        if each.is_numeric
        or each.mostly(words.is_persons_mark)
        or (each.values and all(map(is_error, each.values)))
    ]
    scored = [
        each
        for each in having(columns, Role.SCORE)
        if not each.is_given
        and any(map(str.isalpha, person_in(each.heading)))
        and not heading_role(person_in(each.heading))
    ]
    single = {fold(person_in(each.heading)) for each in bare + scored if not says_total(each.heading)}
    scored = [
        each for each in scored if not (says_total(each.heading) and fold(person_in(each.heading)) in single)
    ]
    persons = scored if len(scored) > 1 else bare + scored
    return sorted(persons + having(columns, *PERSON_ROLES), key=lambda each: each.index)


def _repeats_headings(players: SheetColumn, columns: Columns) -> bool:
    """Whether it names people who have columns of their own, which say more."""
    named = [each for each in _person_columns(columns) if fold(person_in(each.heading)) in players.names]
    return len(named) >= min(2, len(players.names) or 2) and not players.is_given


def _plays_or_pad(table: Table, columns: Columns, persons: Columns) -> Iterator[_Option]:
    def kinds(role: Role) -> int:
        values = (value for each in having(columns, role) for value in each.values)
        return len({re.sub(r"\d\d?:\d\d.*", "", value) for value in values})  # a day, whatever the time

    rounds = having(columns, Role.ROUND)
    texts = _texts(columns[: persons[0].index])
    labels = rounds or [each for each in texts if len(set(each.values)) == len(each.cells) > 1][:1]
    total, rows = total_row(table), figures.rows_of(persons)
    is_summed = total is not None and all(
        words.number_in(total.cells[each.index]) == sum(filter(None, each.numbers)) for each in persons
    )
    is_summed |= any(map(says_sum, labels[0].values if labels else ()))
    is_running = not is_summed and kinds(Role.GAME) < 2 and figures.looks_running(persons)
    is_running |= not kinds(Role.DATE) and all(says_total(each.heading) for each in persons)
    one_at_a_time = len(rows) > 2 and all(len(row) == 1 for row in rows) and len(persons) > 1
    is_one_play = max(kinds(Role.DATE), kinds(Role.GAME)) < 2 and not kinds(Role.WINNER) and len(rows) > 1
    is_pad = is_one_play and bool(rounds) and len(set(rounds[0].values)) == len(rounds[0].values)
    may_be_pad = (
        is_pad or one_at_a_time or (bool(rounds) and not kinds(Role.WINNER) and kinds(Role.DATE) < len(rows))
    )
    if is_one_play and not kinds(Role.GAME):
        may_be_pad |= bool(labels) or (
            not kinds(Role.DATE) and bool(total or is_running or figures.is_zero_sum(persons))
        )
    person_roles = [Role.RUNNING] * (is_running or (one_at_a_time and not is_summed)) + [Role.PERSON]
    counters = [each for each in having(columns, Role.PLAY) if len(set(each.values)) == len(each.cells)]
    titles = [each for each in having(columns, Role.PLAYER) if says(each.heading, "^name$")]
    titles = [] if kinds(Role.GAME) else titles or (labels if is_one_play and not rounds else [])
    for role in person_roles:
        seats = _all(persons, role)
        pad = _Option(
            Shape.SCORE_PAD, _all(counters, Role.IGNORED) | seats | _all(labels, Role.ROUND), may_be_pad
        )
        are_plays = not is_pad and (role is Role.PERSON or not is_one_play)
        plays = _Option(Shape.COLUMN_PER_PLAYER, seats | _all(titles, Role.GAME), are_plays)
        yield from (pad, plays) if may_be_pad else (plays, pad)
        yield _Option(Shape.COLUMN_PER_PLAYER, seats, is_likely=False)
