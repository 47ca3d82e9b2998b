"""Questions across many plays, for the history, the statistics and suggestions."""

from collections import defaultdict
from sys import intern

from cardsapp.scorebook.problems import Problem, ScorebookError
from cardsapp.scorebook.store.book import Scorebook
from engine.scoring.duels import DECK, DUEL_PREFIX, ELEMENT, MODE
from engine.scoring.names import search_form
from engine.scoring.play import PlayResult
from engine.scoring.play_filter import PlayFilter
from engine.scoring.statistics import DuelSummary, PlaySummary, SeatSummary

_MAX_WORDS = 20
_SUGGESTIONS = 200
_RESULTS = {result.value: result for result in PlayResult}
_HAS_WORD = """(instr(search, ?)
    OR game IN (SELECT id FROM names WHERE kind = 'game' AND instr(search_form(folded), ?))
    OR number IN (SELECT play FROM names JOIN seats ON player = id
        WHERE kind = 'player' AND instr(search_form(folded), ?)))"""


def play_ids(book: Scorebook, wanted: PlayFilter) -> list[str]:
    """The newest first."""
    where, values = _where(wanted)
    return book.database.column(
        f"SELECT id FROM plays WHERE {where} ORDER BY date DESC, time DESC, number DESC", values
    )


def summaries(book: Scorebook, wanted: PlayFilter) -> list[PlaySummary]:
    """The oldest first."""
    where, values = _where(wanted)
    chosen = f"WHERE play IN (SELECT number FROM plays WHERE {where})" if values else ""
    seats = defaultdict(list)
    rows = book.database.run(f"SELECT play, player, side, result, score FROM seats {chosen}", values)
    for play, player, side, result, score in rows:
        seats[play].append(SeatSummary(intern(player), side, _result(book, result), score))
    rows = book.database.run(
        "SELECT number, game, substr(date, 1, 7), quantity, rated, lowest_wins FROM plays"
        f" WHERE {where} ORDER BY date, time, number",
        values,
    )
    return [
        PlaySummary(game, month, quantity, bool(rated), bool(lowest_wins), seats[number])
        for number, game, month, quantity, rated, lowest_wins in rows
    ]


def duel_summaries(book: Scorebook, wanted: PlayFilter) -> list[DuelSummary]:
    """The oldest first, as they ended for the player."""
    where, values = _where(wanted)
    attributes = ", ".join(
        f"coalesce(json_extract(body, '$.seats[{seat}].attributes.{name}'), '')"
        for seat, name in ((0, MODE), (0, DECK), (1, ELEMENT))
    )
    rows = book.database.run(
        f"SELECT {attributes}, result FROM plays JOIN seats ON play = number AND position = 0"
        f" WHERE id GLOB '{DUEL_PREFIX}*' AND rated AND {where} ORDER BY date, time, number",
        values,
    )
    return [DuelSummary(mode, deck, element, _result(book, result)) for mode, deck, element, result in rows]


def places(book: Scorebook) -> list[str]:
    return _used_before(book, "location")


def notes(book: Scorebook) -> list[str]:
    return _used_before(book, "notes")


def _used_before(book: Scorebook, column: str) -> list[str]:
    return book.database.column(
        f"SELECT {column} FROM plays WHERE {column} != '' GROUP BY {column}"
        f" ORDER BY count(*) DESC, max(date) DESC LIMIT {_SUGGESTIONS}"
    )


def _result(book: Scorebook, text: str) -> PlayResult:
    if text not in _RESULTS:
        raise ScorebookError(Problem.DAMAGED_BOOK, book.database.path)
    return _RESULTS[text]


def _where(wanted: PlayFilter) -> tuple[str, list[str]]:
    conditions = {
        "game = ?": wanted.game,
        "number IN (SELECT play FROM seats WHERE player = ?)": wanted.player,
        "date >= ?": wanted.since.isoformat() if wanted.since else "",
        "date != '' AND date <= ?": wanted.until.isoformat() if wanted.until else "",
    }
    clauses = [clause for clause, value in conditions.items() if value]
    values = [value for value in conditions.values() if value]
    for word in search_form(wanted.text).split()[:_MAX_WORDS]:
        clauses.append(_HAS_WORD)
        values += [word] * _HAS_WORD.count("?")
    return " AND ".join(clauses) or "1", values
