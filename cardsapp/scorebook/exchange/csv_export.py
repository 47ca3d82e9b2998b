"""Plays as CSV: a row for each player, safe to open in a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterator

from cardsapp.scorebook.store.book import Scorebook, StoredPlay
from cardsapp.scorebook.store.codec import compact, unstructure
from engine.scoring.play import FIRST_TEAM, seat_total
from engine.scoring.results import proposal_of, results_of
from engine.scoring.score import plain

COLUMNS = (
    *("play_id", "date", "game", "player", "team", "score", "place", "result", "proposed"),
    *("location", "minutes", "quantity", "notes", "details"),
)
DETAILS_VERSION = 2
# A spreadsheet drops the needless quotes. While they stand, plays missing at the end were cut off.
UNTOUCHED_HEADER = f'{",".join(COLUMNS[:-1])},"{COLUMNS[-1]}"'

_FORMULA = re.compile(r"'*\s*[-=+@]|'*[\t\r]")


def guarded(text: str) -> str:
    """A spreadsheet would run a cell that starts like a formula. An apostrophe keeps it text."""
    return f"'{text}" if _FORMULA.match(text) else text


def unguarded(text: str) -> str:
    return text[1:] if text.startswith("'") and _FORMULA.match(text) else text


def export_csv(book: Scorebook) -> str:
    output = io.StringIO()
    writer = csv.DictWriter(output, COLUMNS)
    entries = list(book.all_stored())
    if entries:
        output.write(f"{UNTOUCHED_HEADER}\r\n")
    else:
        writer.writeheader()
    for number, entry in enumerate(entries, start=1):
        writer.writerows(_rows(entry, number, len(entries)))
    return output.getvalue()


def _rows(entry: StoredPlay, number: int, count: int) -> Iterator[dict[str, object]]:
    play = entry.play
    shared = {
        "play_id": guarded(play.id),
        "date": play.date,
        "game": guarded(play.game.name),
        "location": guarded(play.location),
        "minutes": play.minutes or "",
        "quantity": play.quantity,
        "notes": guarded(play.notes),
    }
    details = compact({"version": DETAILS_VERSION, "number": number, "of": count, **unstructure(entry)})
    if not play.seats:
        yield {**shared, "details": details}
    for seat, result, proposed in zip(play.seats, results_of(play), proposal_of(play), strict=True):
        total = seat_total(play.rules, seat)
        yield {
            **shared,
            "player": guarded(seat.player.name),
            "team": guarded(seat.team or FIRST_TEAM) if play.rules.has_teams else "",
            "score" if play.rules.scoring.has_points else "place": "" if total is None else plain(total),
            "result": result,
            "proposed": proposed,
            "details": details,
        }
        details = ""
