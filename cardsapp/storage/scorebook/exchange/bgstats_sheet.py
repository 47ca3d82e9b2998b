"""The score sheet inside a BG Stats play."""

from attrs import evolve

from cardsapp.storage.scorebook.exchange.loose import Fields, as_fields, as_flag, as_records, as_text
from engine.scoring.play import Play
from engine.scoring.score import negated, total_of
from engine.scoring.template import Scoring, Template

_ROW_NUMBER = "{row}"


def with_sheet(play: Play, value: object, results: list[Fields]) -> Play:
    """The play with the sheet's rows if they add up to every score, and else as it was."""
    sheet = as_fields(value)
    groups = as_records(sheet.get("groups")) + as_records(sheet.get("rounds"))
    rows = [row for group in groups for row in as_records(group.get("rows"))]
    if not rows or play.rules.scoring is not Scoring.POINTS:
        return play
    seats = []
    for seat, result in zip(play.seats, results, strict=True):
        entries = _entries(rows, result)
        total = total_of(seat.entries)
        if not entries and total == 0:
            entries = ("0",)
        if total_of(entries) != total or (total is None and (entries or seat.entries)):
            return play
        seats.append(evolve(seat, entries=entries))
    labels = [as_text(row.get("label")) for row in rows]
    if all(_ROW_NUMBER in label or not label for label in labels):
        rules = evolve(play.rules, scoring=Scoring.ROUNDS)
    else:
        numbered = (label.replace(_ROW_NUMBER, str(number)) for number, label in enumerate(labels, start=1))
        rules = evolve(play.rules, scoring=Scoring.SHEET, rows=tuple(numbered))
    return evolve(play, template=Template(rules), seats=tuple(seats))


def _entries(rows: list[Fields], result: Fields) -> tuple[str, ...]:
    scores = [{key.lower(): text for key, text in as_fields(row.get("scores")).items()} for row in rows]
    team = as_text(result.get("team"))
    keys = [as_text(as_fields(result.get("metaData")).get("scoreUuid")), team, f"team{team}"]
    key = next((key.lower() for key in keys if any(key.lower() in cells for cells in scores)), None)
    if key is None:
        return ()
    texts = [as_text(cells.get(key)) for cells in scores]
    entries = [
        negated(text) if as_flag(row.get("negative")) else text for row, text in zip(rows, texts, strict=True)
    ]
    while entries and not entries[-1]:
        entries.pop()
    return tuple(entries)
