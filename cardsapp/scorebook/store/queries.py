"""Questions across many plays, for the history and for suggestions."""

import json
from datetime import date
from typing import Any, NamedTuple

from cardsapp.scorebook.store.book import Scorebook
from cardsapp.scorebook.store.play_rows import SeatRow
from engine.scoring.duels import DUEL_GAME
from engine.scoring.names import search_form
from engine.scoring.play_filter import PlayFilter

_MAX_WORDS = 20
_SUGGESTIONS = 200
_RECENT_PLAYS = 200
_HAS_WORD = """(instr(search, ?)
    OR game IN (SELECT id FROM names WHERE kind = 'game' AND instr(search_form(folded), ?))
    OR number IN (SELECT play FROM names JOIN seats ON player = id
        WHERE kind = 'player' AND instr(search_form(folded), ?)))"""

# A play in the small hours belongs to the evening before, if that had plays. Midnight itself means no time.
_EVENING = """CASE WHEN time > '00:00:00' AND time < '05' AND EXISTS (
        SELECT 1 FROM plays AS earlier
        WHERE earlier.date = date(plays.date, '-1 day') AND earlier.time >= '17'
    ) THEN date(date, '-1 day') ELSE date END"""


class RecentPlay(NamedTuple):
    game: str
    date: str
    location: str
    players: list[str]


class Seating(NamedTuple):
    play_id: str
    date: str
    game: str
    is_typed: bool
    seats: list[SeatRow]


def play_ids(book: Scorebook, wanted: PlayFilter) -> list[str]:
    """The newest first."""
    where, values = sql_for(wanted)
    return listed(
        book, f"SELECT id AS it FROM plays WHERE {where} ORDER BY date DESC, time DESC, number DESC", values
    )


def listed(book: Scorebook, sql: str, values: list[str]) -> list[Any]:
    """The column `it`, fetched as one text, which for thousands of rows is several times quicker."""
    (text,) = book.database.column(f"SELECT json_group_array(it) FROM ({sql})", values)
    return list(json.loads(text))


def recent_plays(book: Scorebook) -> list[RecentPlay]:
    """The latest first, without duels."""
    rows = book.database.run(
        "SELECT number, game, date, location, player FROM ("
        " SELECT number, game, date, time, location FROM plays WHERE +game != ?"
        f" ORDER BY date DESC, time DESC, number DESC LIMIT {_RECENT_PLAYS}"
        ") LEFT JOIN seats ON play = number ORDER BY date DESC, time DESC, number DESC, position",
        [DUEL_GAME.id],
    )
    plays: dict[int, RecentPlay] = {}
    for number, game, day, location, player in rows:
        plays.setdefault(number, RecentPlay(game, day, location, [])).players.append(player)
    return list(plays.values())


def years(book: Scorebook) -> list[int]:
    """The years that have plays, the latest first."""
    year = "CAST(substr(date, 1, 4) AS INTEGER)"
    return book.database.column(f"SELECT DISTINCT {year} FROM plays WHERE {year} > 0 ORDER BY 1 DESC")


def evenings(book: Scorebook, game: str = "") -> list[date]:
    """The days that have plays of the game, or of any but duels. The earliest comes first."""
    of_game = "game = ?" if game else "+game != ?"
    sql = f"SELECT DISTINCT {_EVENING} AS it FROM plays WHERE date != '' AND {of_game} ORDER BY it"
    try:
        return [date.fromisoformat(day) for day in listed(book, sql, [game or DUEL_GAME.id])]
    except (TypeError, ValueError) as error:
        raise book.database.damaged() from error


def seatings(book: Scorebook) -> list[Seating]:
    """The date, game and seats of every play that has players."""
    sql = "SELECT id, date, game, entered != '', seating FROM plays WHERE seating != '[]'"
    try:
        return [
            Seating(key, day, game, bool(is_typed), [SeatRow(*seat) for seat in json.loads(seating)])
            for key, day, game, is_typed, seating in book.database.run(sql)
        ]
    except (TypeError, ValueError) as error:
        raise book.database.damaged() from error


def variants(book: Scorebook, game: str | None) -> list[str]:
    return _used_in_game(book, game, "variant")


def expansions(book: Scorebook, game: str | None) -> list[str]:
    return _used_in_game(book, game, "expansions")


def _used_in_game(book: Scorebook, game: str | None, field: str) -> list[str]:
    return book.database.column(
        f"SELECT value FROM plays, json_each(body, '$.{field}') WHERE game = ?"
        f" GROUP BY value ORDER BY max(date || time) DESC LIMIT {_SUGGESTIONS}",
        [game],
    )


def places(book: Scorebook) -> list[str]:
    return _used_before(book, "location")


def notes(book: Scorebook) -> list[str]:
    return _used_before(book, "notes")


def _used_before(book: Scorebook, column: str) -> list[str]:
    return book.database.column(
        f"SELECT {column} FROM plays WHERE {column} != '' GROUP BY {column}"
        f" ORDER BY max(date || time) DESC LIMIT {_SUGGESTIONS}"
    )


def sql_for(wanted: PlayFilter) -> tuple[str, list[str]]:
    """A condition on `plays`, and its values."""
    conditions = {
        "game = ?": wanted.game,
        "number IN (SELECT play FROM seats WHERE player = ?)": wanted.player,
        "date >= ?": wanted.since.isoformat() if wanted.since else "",
        "date != '' AND date <= ?": wanted.until.isoformat() if wanted.until else "",
    }
    clauses = [clause for clause, value in conditions.items() if value]
    values = [value for value in conditions.values() if value]
    if wanted.evening:
        clauses.append(f"date BETWEEN ? AND date(?, '+1 day') AND {_EVENING} = ?")
        values += [wanted.evening.isoformat()] * 3
    for word in search_form(wanted.text).split()[:_MAX_WORDS]:
        clauses.append(_HAS_WORD)
        values += [word] * _HAS_WORD.count("?")
    return " AND ".join(clauses) or "1", values
