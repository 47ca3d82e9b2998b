"""A play's row in the database. One checksum covers all of it, so a row that passes needs no other."""

import json
import zlib
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar

from cardsapp.scorebook.problems import ScorebookError
from cardsapp.scorebook.store.codec import compact, structure, unstructure
from cardsapp.scorebook.store.database import Database
from cardsapp.scorebook.store.schema import PLAY_COLUMNS, PLAY_IS_INTACT, SEPARATOR
from engine.scoring.names import search_form
from engine.scoring.play import Counting, Play, seat_points, sides_of
from engine.scoring.results import results_of
from engine.scoring.score import plain
from engine.scoring.template import Template, WinBy

_Value = TypeVar("_Value")
PlayRow = dict[str, Any]


class Holder(NamedTuple):
    """The game of a play, or the player of a seat."""

    id: str
    merged_from: str = ""
    """Whose it was before any merge."""


class SeatRow(NamedTuple):
    """An item of the `seating` column."""

    player: str
    merged_from: str
    side: int
    result: str
    points: str | None


def columns_of(play: Play, game: Holder, players: Sequence[Holder]) -> PlayRow:
    """The columns that follow from the play itself."""
    sides = {at: side for side, seats in enumerate(sides_of(play)) for at in seats}
    points = (seat_points(play.rules, seat) for seat in play.seats)
    seating = [
        SeatRow(*player, sides[at], result.value, None if total is None else plain(total))
        for at, (player, result, total) in enumerate(zip(players, results_of(play), points, strict=True))
    ]
    return {
        "id": play.id,
        "game": game.id,
        "game_merged_from": game.merged_from,
        "date": play.date.isoformat() if play.date else "",
        "time": play.time,
        "quantity": play.quantity,
        "rated": int(play.counting is Counting.COUNTS),
        "lowest_wins": int(play.rules.decided_by is WinBy.LOWEST),
        "location": play.location,
        "notes": play.notes,
        "minutes": play.minutes,
        "search": _search_text(play),
        "template": _template_text(play.template),
        "body": compact(body_of(play)),
        "seating": compact(seating),
    }


def seating_of(row: PlayRow) -> list[SeatRow]:
    return [SeatRow(*seat) for seat in json.loads(row["seating"])]


def read_row(database: Database, play_id: str) -> PlayRow | None:
    sql = f"SELECT {PLAY_IS_INTACT}, {', '.join(PLAY_COLUMNS)} FROM plays WHERE id = ?"
    for is_intact, *values in database.run(sql, [play_id]):
        if not is_intact:
            raise database.damaged()
        return dict(zip(PLAY_COLUMNS, values, strict=True))
    return None


def write_row(database: Database, row: PlayRow) -> None:
    """Adds or replaces the play, inside the caller's transaction."""
    values = [row[column] for column in PLAY_COLUMNS]
    database.run(
        f"REPLACE INTO plays (number, checksum, {', '.join(PLAY_COLUMNS)})"
        f" VALUES ((SELECT number FROM plays WHERE id = ?), ?{', ?' * len(values)})",
        [row["id"], zlib.crc32(SEPARATOR.join(map(str, values)).encode()), *values],
    )
    (number,) = database.column("SELECT last_insert_rowid()")
    database.run("DELETE FROM seats WHERE play = ?", [number])
    database.run(
        "INSERT INTO seats SELECT ?, key, json_extract(value, '$[0]') FROM json_each(?)",
        [number, row["seating"]],
    )


def body_of(play: Play) -> dict[str, Any]:
    """The play without its template, and with blanks for the names, which can change without it."""
    body: dict[str, Any] = unstructure(play)
    body.pop("template", None)
    body["game"] = {"name": ""}
    for seat in body.get("seats", ()):
        seat["player"] = {"name": ""}
    return body


def decoded(database: Database, text: str, kind: type[_Value]) -> _Value:
    """A stored JSON text as a value."""
    try:
        return structure(json.loads(text), kind)
    except (ScorebookError, TypeError, ValueError) as error:
        raise database.damaged() from error


@lru_cache(maxsize=256)
def _template_text(template: Template) -> str:
    return compact(unstructure(template))


def _search_text(play: Play) -> str:
    values = (value for seat in play.seats for value in seat.attributes.values())
    return search_form(" ".join([play.location, play.notes, play.variant, *play.expansions, *values]))
