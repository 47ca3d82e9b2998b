"""The plays in the short form that statistics and standings read."""

import json
from collections.abc import Iterator, Sequence
from decimal import Decimal
from functools import lru_cache
from typing import Any

from cardsapp.scorebook.store.book import Scorebook
from cardsapp.scorebook.store.codec import structure
from cardsapp.scorebook.store.queries import listed, sql_for
from cardsapp.scorebook.store.schema import PLAY_IS_INTACT
from engine.scoring.duels import DUEL_PREFIX
from engine.scoring.play import FIRST_TEAM, PlayResult
from engine.scoring.play_filter import PlayFilter
from engine.scoring.score import parse_score, total_of
from engine.scoring.statistics import TEAM, PlaySummary, SeatSummary
from engine.scoring.template import Participants, Rules, Scoring, Template

_PAGE = 500
_RESULTS = {result.value: result for result in PlayResult}
# Most plays have none of these, and their JSON need not be read.
_HAS_DETAILS = """instr(body, '"attributes"') OR instr(body, '"started"') OR instr(body, '"variant"')
    OR instr(template, '"participants"') OR instr(template, '"placement"')"""
_HAS_SHEET = """instr(template, '"sheet"')"""


def summaries(book: Scorebook, wanted: PlayFilter, *, with_sheets: bool = False) -> Iterator[PlaySummary]:
    """The oldest first. They are read a page at a time, and no lock is held between pages."""
    where, values = sql_for(wanted)
    numbers = listed(
        book, f"SELECT number AS it FROM plays WHERE {where} ORDER BY date, time, number", values
    )
    needs_body = f"{_HAS_DETAILS} OR {_HAS_SHEET}" if with_sheets else _HAS_DETAILS
    for start in range(0, len(numbers), _PAGE):
        rows = book.database.run(
            f"SELECT {PLAY_IS_INTACT}, game, date, quantity, rated, lowest_wins, seating, minutes, location,"
            f" id GLOB '{DUEL_PREFIX}*', template, CASE WHEN {needs_body} THEN body END"
            " FROM (SELECT key, value FROM json_each(?)) CROSS JOIN plays ON number = value ORDER BY key",
            [json.dumps(numbers[start : start + _PAGE])],
        )
        if not all(row[0] for row in rows):
            raise book.database.damaged()
        yield from map(_summary, rows)


def _summary(row: Sequence[Any]) -> PlaySummary:
    _, game, day, quantity, rated, lowest, seating, minutes, location, is_duel, template, body = row
    seats = [
        SeatSummary(player, side, _RESULTS[result], points and Decimal(points))
        for player, _, side, result, points in json.loads(seating)
    ]
    summary = PlaySummary(
        game, day, quantity, bool(rated), bool(lowest), seats, minutes, location, "", bool(is_duel)
    )
    return _detailed(summary, json.loads(body), _rules(template)) if body else summary


def _detailed(summary: PlaySummary, body: dict[str, Any], rules: Rules) -> PlaySummary:
    seats = []
    for seat, stored in zip(summary.seats, body.get("seats", ()), strict=True):
        values, entries = stored.get("attributes", {}), stored.get("entries", ())
        attributes = {each.name: values[each.name] for each in rules.attributes if each.name in values}
        if rules.has_teams:
            attributes[TEAM] = stored.get("team", FIRST_TEAM)
        place = total_of(entries) if rules.scoring is Scoring.PLACEMENT else None
        is_on_sheet = rules.scoring is Scoring.SHEET and seat.score is not None
        cells = tuple(parse_score(entry) or Decimal(0) for entry in entries) if is_on_sheet else ()
        seats.append(SeatSummary(*seat[:4], place, stored.get("started", False), attributes, cells))
    return summary._replace(
        seats=seats,
        variant=body.get("variant", ""),
        sums_teams=rules.participants is Participants.SUMMED,
        sheet_rows=rules.rows,
    )


@lru_cache(maxsize=512)
def _rules(template: str) -> Rules:
    return structure(json.loads(template), Template).rules
