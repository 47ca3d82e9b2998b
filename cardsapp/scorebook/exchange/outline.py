"""A play as the visible columns of an export show it, and laying that over what is known of it."""

from datetime import date
from decimal import Decimal
from functools import partial

from attrs import evolve, frozen

from cardsapp.scorebook.exchange.cell_values import (
    play_number,
)
from cardsapp.scorebook.exchange.export_rows import shown_name
from cardsapp.scorebook.exchange.formula_guard import guarded
from cardsapp.scorebook.exchange.table import BLANKS
from engine.scoring.names import Named, fold
from engine.scoring.play import FIRST_TEAM, Play, PlayResult, Seat, seat_total
from engine.scoring.results import proposal_of, results_of, with_recorded
from engine.scoring.score import plain
from engine.scoring.template import Participants, Rules, Scoring, Template, WinBy


@frozen
class SeatOutline:
    """One player's row."""

    player: str
    team: str
    score: Decimal | None
    place: Decimal | None
    result: PlayResult
    proposed: PlayResult | None

    @property
    def total(self) -> Decimal | None:
        return self.place if self.score is None else self.score


@frozen
class Outline:
    """What the visible columns say about a play. A column that the file lacks has no key."""

    game: str
    date: date | None
    lines: list[SeatOutline]
    texts: dict[str, str]
    counts: dict[str, int]
    columns: frozenset[str]


def as_outlined(outline: Outline, play: Play) -> Play:
    """The play with whatever the visible columns have otherwise."""
    scoring = play.rules.scoring
    if any(
        (line.score is not None and not scoring.has_points)
        or (line.score is None and line.place is not None and scoring is not Scoring.PLACEMENT)
        or (line.team and not play.rules.has_teams)
        for line in outline.lines
    ):
        return with_likely_rules(outline, play)
    return _overlaid(outline, play)


def with_likely_rules(outline: Outline, play: Play) -> Play:
    """The simplest rules under which the scores give the file's `proposed` column."""
    lines = outline.lines
    only_places = all(line.score is None for line in lines) and any(line.place for line in lines)
    scoring = Scoring.PLACEMENT if only_places else Scoring.POINTS
    kinds = [Participants.INDIVIDUAL]
    if any(line.team for line in lines):
        one_score_a_team = len({(line.team, line.total) for line in lines}) == len(
            {line.team for line in lines}
        )
        kinds = [Participants.SHARED] if only_places else [Participants.SHARED, Participants.SUMMED]
        kinds = kinds if one_score_a_team else kinds[::-1]
    options = (
        _overlaid(outline, evolve(play, seats=(), template=Template(rules)))
        for win_by in WinBy
        for ties in (True, False)
        for kind in kinds
        for rules in [
            Rules(scoring, win_by, kind, multiple_winners=win_by is WinBy.MANUAL, ties_possible=ties)
        ]
    )
    simplest = next(options)
    proposed = [line.proposed for line in lines]
    if "proposed" not in outline.columns or proposal_of(simplest) == proposed:
        return simplest
    return next((option for option in options if proposal_of(option) == proposed), simplest)


def _overlaid(outline: Outline, play: Play) -> Play:
    paired = _paired(outline.lines, play)
    seats = []
    for line, seat in paired:
        if (
            "team" in outline.columns
            and play.rules.has_teams
            and not reads_as(line.team, seat.team or FIRST_TEAM)
        ):
            seat = evolve(seat, team=line.team)
        shown = ("score" if play.rules.scoring.has_points else "place") in outline.columns
        total = line.score if play.rules.scoring.has_points else line.place
        if shown and total != seat_total(play.rules, seat):
            seat = evolve(seat, entries=() if total is None else (plain(total),))
        seats.append(seat)
    location, notes = (
        kept if reads_as(outline.texts.get(column, kept), kept) else outline.texts[column]
        for column, kept in (("location", play.location), ("notes", play.notes))
    )
    revised = evolve(
        play,
        game=play.game if reads_as(outline.game, play.game.name) else Named(outline.game),
        date=outline.date,
        seats=tuple(seats),
        location=location,
        notes=notes,
        minutes=outline.counts.get("minutes", play.minutes),
        quantity=outline.counts.get("quantity", play.quantity),
    )
    results = [line.result for line, _ in paired]
    return revised if results_of(revised) == results else with_recorded(revised, results)


def _paired(lines: list[SeatOutline], play: Play) -> list[tuple[SeatOutline, Seat]]:
    """Pairs each line with its seat, in the order of the seats, however the sheet was sorted."""
    results = results_of(play)
    free = list(lines)
    paired = []
    for seat, result in zip(play.seats, results, strict=True):
        state = (seat_total(play.rules, seat), result, seat.team)
        namesakes = [line for line in free if reads_as(line.player, seat.player.name)]
        if namesakes:
            line = max(namesakes, key=partial(_likeness, seat.player.name, state))
            free.remove(line)
            paired.append((line, seat))
    return paired + [(line, Seat(Named(line.player))) for line in free]


def _likeness(
    name: str, state: tuple[Decimal | None, PlayResult, str], line: SeatOutline
) -> tuple[bool, ...]:
    return (line.player == name, line.total == state[0], line.result is state[1], line.team == state[2])


def reads_as(cell: str, text: str) -> bool:
    """Whether a spreadsheet could have made the cell of the text, by losing characters or leading zeros."""
    forms = {
        text,
        shown_name(text),
        guarded(text),
        play_number(text),
        text.strip(BLANKS),
        text.encode("cp1252", "replace").decode("cp1252"),
        text.lstrip("0") if text.isdigit() else text,
    }
    return cell == text or fold(cell) in map(fold, forms)
