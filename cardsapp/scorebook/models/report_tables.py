"""The tables of the statistics. Scores compare only within one game, and wins only for one player or seat."""

from collections.abc import Callable, Mapping, Sequence
from decimal import Decimal
from typing import NamedTuple

from cardsapp.scorebook import texts
from cardsapp.scorebook.models.report import Report
from cardsapp.scorebook.models.sortable_table import Column, Kind, TableContent, TableLine
from cardsapp.system.language import number, translate
from engine.scoring.duels import ELEMENT
from engine.scoring.statistics import STARTED, TEAM, Aspect, Breakdown, ResultTally, h_index, telling_plays


class _Figure(NamedTuple):
    column: Column
    value: Callable[[str, ResultTally], object]


def players_table(report: Report) -> TableContent:
    game = report.wanted.game
    index = _Figure(
        Column(translate("Scorebook", "H-index"), number),
        lambda key, _: h_index(report.figures.games_of[key].values()),
    )
    figures = [
        *_wins(),
        _rating(report.ratings.of),
        _streak(),
        *(_scores(report, game) if game else [index, _time()]),
        _last_played(),
    ]
    return _table(report, translate("Scorebook", "Player"), report.ranked, report.players.get, figures)


def games_table(report: Report) -> TableContent:
    def rating(game: str) -> float | None:
        ratings = report.ratings_by_game.get(game)
        return ratings.of(report.wanted.player) if ratings else None

    best, average = _scores(report, "")
    holder = _Figure(
        Column(translate("Scorebook", "Record holder"), _short_name, Kind.NAME),
        lambda game, _: report.record_holders(game),
    )
    if report.wanted.player:
        figures = [*_wins(), _rating(rating), _streak(), best, average, _last_played()]
    else:
        figures = [best, holder, average, _time(), _last_played()]
    columns, lines = _table(
        report, translate("Scorebook", "Game"), report.figures.by_game, report.games.get, figures
    )
    return columns, [line._replace(lowest_wins=report.lowest_wins(str(line.key))) for line in lines]


def opponents_table(report: Report) -> TableContent:
    share = Column(translate("Scorebook", "Share ahead"), texts.percent, Kind.SHARE, needs_plays=True)
    figures = [
        _Figure(Column(translate("Scorebook", "Ahead"), number), lambda _, tally: tally.wins),
        _Figure(Column(translate("Scorebook", "Behind"), number), lambda _, tally: tally.losses),
        _Figure(share, lambda _, tally: tally.win_rate),
        _Figure(Column(translate("Scorebook", "Even"), number), lambda _, tally: tally.draws),
    ]
    return _table(
        report, translate("Scorebook", "Opponent"), report.figures.opponents, report.players.get, figures
    )


def breakdown_table(report: Report, breakdown: Breakdown) -> TableContent:
    aspect, game = breakdown.aspect, report.wanted.game
    figures = _wins() if report.wanted.player or aspect.is_of_seats else []
    if aspect is Aspect.DUEL:
        figures.insert(1, _Figure(Column(translate("Scorebook", "Losses"), number), lambda _, t: t.losses))
    else:
        figures += [*(_scores(report, game) if game else []), *([] if aspect.is_of_seats else [_time()])]
        figures.append(_last_played())
    tallies = report.figures.breakdowns.get(breakdown, {})
    return _table(
        report, breakdown_name(breakdown), tallies, lambda key: _value_name(breakdown, key), figures
    )


def sheet_table(report: Report) -> TableContent:
    """A line for each row of the game's score sheet, in the sheet's order."""
    lowest_wins, is_one = report.lowest_wins(report.wanted.game), bool(report.wanted.player)
    columns = [
        Column(translate("Scorebook", "Row")),
        Column(translate("Scorebook", "Average"), texts.average_text, Kind.SCORE),
        Column(translate("Scorebook", "Best score"), texts.score_text, Kind.SCORE),
        Column(
            translate("Scorebook", "In wins") if is_one else translate("Scorebook", "Winners"),
            texts.average_text,
            Kind.SCORE,
        ),
        Column(
            translate("Scorebook", "Otherwise") if is_one else translate("Scorebook", "The others"),
            texts.average_text,
            Kind.SCORE,
        ),
        Column(translate("Scorebook", "Difference"), _signed, Kind.SCORE),
    ]
    lines = [
        TableLine(
            row.label,
            [
                row.label,
                row.everyone.average,
                row.everyone.best(lowest_wins),
                row.winners.average,
                row.others.average,
                row.winners_lead,
            ],
            lowest_wins,
        )
        for row in report.sheets.rows
    ]
    return columns, lines


def winning_row_text(report: Report) -> str:
    """Names the row in which the winners gain the most."""
    direction = -1 if report.lowest_wins(report.wanted.game) else 1
    leads = {
        row.label: lead for row in report.sheets.rows if (lead := row.winners_lead) and lead * direction > 0
    }
    if not leads:
        return ""
    label = max(leads, key=lambda each: abs(leads[each]))
    text = translate("Scorebook", "Wins are made most of all in “{row}”: {difference} on average.")
    return text.format(row=texts.shortened(label, 40), difference=_signed(leads[label]))


def _signed(value: Decimal | None) -> str:
    return "+" * (value is not None and round(value, 2) > 0) + texts.average_text(value)


def breakdowns_of(report: Report) -> list[Breakdown]:
    """Location and number of players always, and the rest where plays have it."""
    found = {Breakdown(Aspect.PLAYER_COUNT), Breakdown(Aspect.LOCATION), *report.figures.breakdowns}
    offered = (each for each in found if each.aspect is not Aspect.DUEL)
    return sorted(offered, key=lambda each: (each.aspect is not Aspect.ATTRIBUTE, breakdown_name(each)))


def breakdown_name(breakdown: Breakdown) -> str:
    if breakdown == Breakdown(Aspect.DUEL, ELEMENT):
        return translate("Scorebook", "Opposing element")
    return {
        Aspect.LOCATION: translate("Scorebook", "Location"),
        Aspect.PLAYER_COUNT: translate("Scorebook", "Number of players"),
        Aspect.VARIANT: translate("Scorebook", "Variant or board"),
        Aspect.START: translate("Scorebook", "Start player"),
    }.get(breakdown.aspect) or texts.attribute_name(breakdown.attribute)


def _value_name(breakdown: Breakdown, value: str) -> str | int:
    match breakdown.aspect:
        case Aspect.DUEL:
            return texts.duel_value(breakdown.attribute, value) or texts.NOTHING
        case Aspect.PLAYER_COUNT:
            return int(value)
        case Aspect.START:
            return (
                translate("Scorebook", "Started")
                if value == STARTED
                else translate("Scorebook", "Did not start")
            )
    return texts.team_name(value) if breakdown.attribute == TEAM else value


def _table(
    report: Report,
    subject: str,
    tallies: Mapping[str, ResultTally],
    name: Callable[[str], object],
    figures: Sequence[_Figure],
) -> TableContent:
    """The name, the plays and the `figures`, with the most played first."""
    telling = telling_plays(tally.rated for tally in tallies.values())
    lines = [
        TableLine(
            key,
            [name(key) or texts.NOTHING, tally.plays, *(figure.value(key, tally) for figure in figures)],
            report.lowest_wins(report.wanted.game),
            tally.rated < telling,
        )
        for key, tally in tallies.items()
    ]
    columns = [Column(subject), Column(translate("Scorebook", "Plays"), number)]
    lines.sort(key=lambda line: (-line.values[1], str(line.values[0])))
    return [*columns, *(figure.column for figure in figures)], lines


def _wins() -> list[_Figure]:
    rate = Column(translate("Scorebook", "Win rate"), texts.percent, Kind.SHARE, needs_plays=True)
    return [
        _Figure(Column(translate("Scorebook", "Wins"), number), lambda _, tally: tally.wins),
        _Figure(rate, lambda _, tally: tally.win_rate),
    ]


def _rating(of: Callable[[str], float | None]) -> _Figure:
    return _Figure(
        Column(translate("Scorebook", "Rating"), texts.rating_text, needs_plays=True), lambda key, _: of(key)
    )


def _streak() -> _Figure:
    """The present streak and the best one."""
    column = Column(translate("Scorebook", "Streak"), lambda both: f"{number(both[1])} / {number(both[0])}")
    return _Figure(column, lambda _, tally: (tally.longest_streak, tally.streak))


def _scores(report: Report, game: str) -> list[_Figure]:
    """The columns for best and average score. Without a `game`, each line is a game."""
    best = Column(translate("Scorebook", "Best score"), texts.score_text, Kind.SCORE)
    average = Column(translate("Scorebook", "Average"), texts.average_text, Kind.SCORE, needs_plays=True)
    return [
        _Figure(best, lambda key, tally: tally.best(report.lowest_wins(game or key))),
        _Figure(average, lambda _, tally: tally.average),
    ]


def _time() -> _Figure:
    return _Figure(
        Column(translate("Scorebook", "Time"), texts.duration_text), lambda _, tally: tally.minutes
    )


def _last_played() -> _Figure:
    column = Column(translate("Scorebook", "Last played"), texts.day_text)
    return _Figure(column, lambda _, tally: tally.last_played or None)


def _short_name(names: str | None) -> str:
    return texts.shortened(names, 18) if names else texts.NOTHING
