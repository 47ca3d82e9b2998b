"""The score sheet inside a BG Stats play."""

from collections.abc import Iterable

from attrs import evolve

from cardsapp.scorebook.exchange.lenient_values import Fields, as_fields, as_flag, as_records, as_text
from engine.scoring.play import Play, Seat
from engine.scoring.score import negated, total_of
from engine.scoring.template import Scoring, Template

_ROW_NUMBER = "{row}"
_NOT_IN_TOTAL = "ignoredForTotal"


def with_sheet(play: Play, value: object, results: list[Fields]) -> Play:
    """The play with the sheet's rows if they add up to every score, and else as it was."""
    rows = _rows(value)
    if not rows or play.rules.scoring is not Scoring.POINTS:
        return play
    columns = _columns(rows)
    totals = {key: total_of(entries) for key, entries in columns.items()}
    seats = []
    for seat, result in zip(play.seats, results, strict=True):
        keys = [key for key in _keys(seat, result, columns) if key in columns]
        total = total_of(seat.entries)
        fitting = [key for key in keys if total is not None and totals[key] == total]
        if fitting:
            seats.append(evolve(seat, entries=columns[fitting[0]]))
        elif not seat.entries:
            seats.append(seat)
        elif total == 0 and (seat.team or not keys):
            seats.append(evolve(seat, entries=("0",)))
        else:
            return play
    labels = [as_text(row.get("label")) for row in rows]
    if all(_ROW_NUMBER in label or not label for label in labels):
        rules = evolve(play.rules, scoring=Scoring.ROUNDS)
    else:
        numbered = (label.replace(_ROW_NUMBER, str(number)) for number, label in enumerate(labels, start=1))
        rules = evolve(play.rules, scoring=Scoring.SHEET, rows=tuple(numbered))
    return evolve(play, template=Template(rules), seats=tuple(seats))


def is_filled(value: object) -> bool:
    return bool(_columns(_rows(value)))


def _rows(value: object) -> list[Fields]:
    sheet = as_fields(value)
    groups = as_records(sheet.get("groups")) + as_records(sheet.get("rounds"))
    rows = [row for group in groups for row in as_records(group.get("rows"))]
    return [row for row in rows if row.get("type") != _NOT_IN_TOTAL]


def _columns(rows: list[Fields]) -> dict[str, tuple[str, ...]]:
    """The entries under each key that the rows have scores for."""
    columns: dict[str, list[str]] = {}
    for index, row in enumerate(rows):
        for key, value in as_fields(row.get("scores")).items():
            if text := as_text(value):
                entries = columns.setdefault(key.lower(), [])
                entries += [""] * (index - len(entries))
                entries.append(negated(text) if as_flag(row.get("negative")) else text)
    return {key: tuple(entries) for key, entries in columns.items()}


def _keys(seat: Seat, result: Fields, present: Iterable[str]) -> list[str]:
    """Where a player's column may be, the likeliest first. How a team's is named is not documented."""
    own = as_text(as_fields(result.get("metaData")).get("scoreUuid")).lower() or seat.player.id
    if not seat.team:
        return [own]
    team = as_text(result.get("team")).lower()
    return [own, *sorted(present, key=lambda key: (not key.endswith(team), len(key)))]
