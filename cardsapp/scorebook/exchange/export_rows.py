"""Plays as the rows of a table: one for each player."""

from collections.abc import Iterator

from cardsapp.scorebook.exchange.lenient_values import UNNAMED
from cardsapp.scorebook.store.book import Scorebook, StoredPlay
from cardsapp.scorebook.store.codec import compact, unstructure
from engine.scoring.names import tidy
from engine.scoring.play import FIRST_TEAM, seat_total
from engine.scoring.results import proposal_of, results_of

COLUMNS = (
    *("play_id", "date", "game", "player", "team", "score", "place", "result", "proposed"),
    *("location", "minutes", "quantity", "notes", "details"),
)
DETAILS_VERSION = 2


def export_rows(book: Scorebook) -> Iterator[dict[str, object]]:
    """Texts, dates and numbers by their columns, and None for an empty cell."""
    entries = list(book.all_stored())
    for number, entry in enumerate(entries, start=1):
        yield from _rows(entry, number, len(entries))


def shown_name(name: str) -> str:
    """Version 1 accepted names that show nothing, and an empty cell would mean that there is none."""
    return name if tidy(name) else UNNAMED


def _rows(entry: StoredPlay, number: int, count: int) -> Iterator[dict[str, object]]:
    play = entry.play
    shared = {
        "play_id": play.id,
        "date": play.date,
        "game": shown_name(play.game.name),
        "location": play.location,
        "minutes": play.minutes or None,
        "quantity": play.quantity,
        "notes": play.notes,
    }
    details = compact({"version": DETAILS_VERSION, "number": number, "of": count, **unstructure(entry)})
    if not play.seats:
        yield {**shared, "details": details}
    for seat, result, proposed in zip(play.seats, results_of(play), proposal_of(play), strict=True):
        yield {
            **shared,
            "player": shown_name(seat.player.name),
            "team": (seat.team or FIRST_TEAM) if play.rules.has_teams else "",
            "score" if play.rules.scoring.has_points else "place": seat_total(play.rules, seat),
            "result": result.value,
            "proposed": proposed and proposed.value,
            "details": details,
        }
        details = ""
