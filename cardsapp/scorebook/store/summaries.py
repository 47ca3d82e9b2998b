"""The plays in the short form that the statistics read."""

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

from cardsapp.scorebook.store.book import Scorebook
from cardsapp.scorebook.store.codec import structure
from cardsapp.scorebook.store.queries import listed, sql_for
from engine.scoring.duels import DUEL_PREFIX
from engine.scoring.play import FIRST_TEAM, PlayResult
from engine.scoring.play_filter import PlayFilter
from engine.scoring.score import total_of
from engine.scoring.statistics import TEAM, PlaySummary, SeatSummary
from engine.scoring.template import Rules, Scoring, Template

_PAGE = 50
_RESULTS = {result.value: result for result in PlayResult}
# Most plays have none of these, and their JSON need not be read.
_HAS_DETAILS = """instr(body, '"attributes"') OR instr(body, '"started"') OR instr(body, '"variant"')
    OR instr(template, '"participants"') OR instr(template, '"placement"')"""


def summaries(book: Scorebook, wanted: PlayFilter) -> Iterator[PlaySummary]:
    """The oldest first. They are read a page at a time, and no lock is held between pages."""
    where, values = sql_for(wanted)
    numbers = listed(
        book, f"SELECT number AS it FROM plays WHERE {where} ORDER BY date, time, number", values
    )
    for start in range(0, len(numbers), _PAGE):
        try:
            yield from _page(book, ",".join(map(str, numbers[start : start + _PAGE])))
        except (AttributeError, LookupError, TypeError, ValueError) as error:
            raise book.database.damaged() from error


def _page(book: Scorebook, numbers: str) -> list[PlaySummary]:
    with book.database.snapshot():
        seat_rows = book.database.run(
            "SELECT play, player, side, result, score FROM seats"
            f" WHERE play IN ({numbers}) ORDER BY play, position"
        )
        play_rows = book.database.run(
            "SELECT number, game, date, quantity, rated, lowest_wins, minutes, location,"
            f" id GLOB '{DUEL_PREFIX}*', template, CASE WHEN {_HAS_DETAILS} THEN body END"
            f" FROM plays WHERE number IN ({numbers}) ORDER BY date, time, number"
        )
    seats_of = defaultdict(list)
    for play, player, side, result, score in seat_rows:
        seats_of[play].append(SeatSummary(player, side, _RESULTS[result], score))
    page = []
    for number, game, day, quantity, rated, lowest, minutes, location, is_duel, template, body in play_rows:
        details = json.loads(body) if body else {}
        seats = (
            _detailed(seats_of[number], details.get("seats", ()), _rules(template))
            if body
            else seats_of[number]
        )
        variant = details.get("variant", "")
        page.append(
            PlaySummary(
                game,
                day,
                quantity,
                bool(rated),
                bool(lowest),
                seats,
                minutes,
                location,
                variant,
                bool(is_duel),
            )
        )
    return page


def _detailed(
    seats: list[SeatSummary], stored_seats: Sequence[dict[str, Any]], rules: Rules
) -> list[SeatSummary]:
    detailed = []
    for seat, stored in zip(seats, stored_seats, strict=True):
        values = stored.get("attributes", {})
        attributes = {each.name: values[each.name] for each in rules.attributes if each.name in values}
        if rules.has_teams:
            attributes[TEAM] = stored.get("team", FIRST_TEAM)
        total = total_of(stored.get("entries", ())) if rules.scoring is Scoring.PLACEMENT else None
        place = None if total is None else float(total)
        detailed.append(
            seat._replace(place=place, started=stored.get("started", False), attributes=attributes)
        )
    return detailed


@lru_cache(maxsize=512)
def _rules(template: str) -> Rules:
    return structure(json.loads(template), Template).rules
