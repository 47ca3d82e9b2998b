"""A result, an evening or a table as it is shared: the content of the picture, the PDF and the text."""

from collections.abc import Sequence
from pathlib import Path

from attrs import field, frozen

from cardsapp.scorebook import texts
from cardsapp.scorebook.exchange.exporting import write_file
from cardsapp.scorebook.models.plot import Plot
from cardsapp.scorebook.models.standings_report import StandingsReport
from cardsapp.system.language import translate
from engine.scoring.editing import score_columns
from engine.scoring.play import Counting, Play, PlayResult, Side, best_result, scorer_of, side_total
from engine.scoring.results import ranking, results_of
from engine.scoring.score import total_of
from engine.scoring.standings import Measure
from engine.scoring.template import Participants

_MOST_SCORERS = 10


@frozen
class RankedLine:
    rank: int
    """0 for none."""
    name: str
    figures: Sequence[str]
    """The last is the one that ranks."""
    faces: Sequence[str]
    text: str
    """The figures in words, for plain text."""
    remark: str = ""


@frozen
class Handout:
    title: str
    subtitle: str
    headline: str
    crowned: Sequence[str]
    headings: Sequence[str]
    """One for each of a line's figures, or none."""
    lines: Sequence[RankedLine]
    plot: Plot = field(factory=Plot)
    grid: Sequence[Sequence[str]] = ()
    """The rounds or rows behind a result. The first has the names."""
    plays: Sequence[tuple[str, str]] = ()
    """An evening's games, each with how it ended."""
    note: str = ""

    def as_text(self) -> str:
        """Plain lines for a chat. No line begins with a name, so no spreadsheet runs one."""
        blocks = [
            [f"🏆 {texts.dotted(self.title, self.subtitle)}"],
            [
                texts.dotted(f"{f'{line.rank}.' if line.rank else '•'} {line.name}", line.text, line.remark)
                for line in self.lines
            ],
            [f"• {game}: {outcome}" for game, outcome in self.plays],
            [f"({self.note})"] * bool(self.note),
        ]
        return "\n\n".join("\n".join(" ".join(line.split()) for line in block) for block in blocks if block)


def result_handout(play: Play) -> Handout:
    results, has_result = results_of(play), play.counting is not Counting.NO_RESULT
    winners = [
        seat.player.name for seat, result in zip(play.seats, results, strict=True) if result is PlayResult.WON
    ]
    ranks: dict[object, int] = {}
    lines = []
    for place, side in enumerate(ranking(play), start=1):
        result = best_result(results[index] for index in side)
        finish = result, side_total(play, side) if result is PlayResult.LOST else None
        rank = ranks.setdefault(finish, place) if has_result and winners else 0
        figure = texts.side_total_text(play, side) or (texts.result_name(result) if has_result else "")
        names = [play.seats[index].player.name for index in side]
        lines.append(
            RankedLine(rank, texts.members_text(play, side), [figure], names, figure, _remark(play, side))
        )
    minutes = texts.duration_text(play.minutes) if play.minutes else ""
    return Handout(
        play.game.name,
        texts.dotted(texts.date_text(play.date) if play.date else "", play.location, minutes),
        texts.verdict_text(play) if play.seats else "",
        winners if has_result else [],
        [],
        lines,
        grid=score_grid(play, _MOST_SCORERS),
        note=texts.edition_text(play),
    )


def standings_handout(report: StandingsReport) -> Handout:
    columns, lines = report.table()
    ranked = []
    for line, total in zip(lines, report.standings.totals, strict=True):
        figures = [column.text(value) for column, value in zip(columns[1:], line.values[1:], strict=True)]
        counts = f"{translate('Scorebook', '%Ln win(s)', '', total.wins)}, {texts.plays_text(total.plays)}"
        text = counts if total.points is None else f"{texts.exact(total.points)} ({counts})"
        ranked.append(RankedLine(line.rank, line.values[0], figures, line.values[:1], text))
    title, when = report.game_name, report.span.name
    if report.span.season:
        title, when = when, title
    elif report.span.evening and not report.standings.game:
        title, when = translate("Scorebook", "Game night"), texts.date_text(report.span.evening)
    places = dict.fromkeys(play.location for play in report.evening_plays if play.location)
    return Handout(
        title,
        texts.dotted(when, *places, texts.plays_text(report.standings.plays)),
        report.lead_text(),
        report.leaders,
        [column.title for column in columns[1:]],
        ranked,
        Plot() if report.span.evening and report.standings.measure is Measure.WINS else report.plot(),
        plays=[(texts.game_title(play), outcome_text(play)) for play in report.evening_plays],
        note=report.note(),
    )


def save_handout(path: Path, content: bytes) -> None:
    write_file(path, content)


def outcome_text(play: Play) -> str:
    """Who won, and with what."""
    results = results_of(play)
    totals = {side_total(play, side) for side in ranking(play) if results[side[0]] is PlayResult.WON}
    total = totals.pop() if len(totals) == 1 and play.rules.scoring.has_points else None
    winners = texts.winners_text(play) if play.seats else texts.NOTHING
    return (
        winners
        if total is None or play.counting is Counting.NO_RESULT
        else f"{winners} ({texts.exact(total)})"
    )


def score_grid(play: Play, most_scorers: int) -> list[list[str]]:
    """The rounds or rows behind the totals, under a line of names. Empty if the names are too many."""
    scorers = [scorer_of(play, side) for side in score_columns(play)]
    count = max((len(seat.entries) for seat in scorers), default=0)
    if count < 2 or len(scorers) > most_scorers or not play.rules.scoring.has_points:
        return []
    shared = play.rules.participants is Participants.SHARED
    lines = [["", *(texts.team_name(seat.team) if shared else seat.player.name for seat in scorers)]]
    for number in range(count):
        values = (total_of(seat.entries[number : number + 1]) for seat in scorers)
        lines.append(
            [texts.entry_name(play.rules, number), *("" if v is None else texts.exact(v) for v in values)]
        )
    return lines


def _remark(play: Play, side: Side) -> str:
    """The team's name, or what a lone player's attributes say."""
    seat = play.seats[side[0]]
    if play.rules.has_teams:
        return texts.team_name(seat.team) if len(side) < len(play.seats) else ""
    values = (
        texts.attribute_value(play, each.name, seat.attributes.get(each.name, ""))
        for each in play.rules.attributes
    )
    return texts.dotted(*values)
