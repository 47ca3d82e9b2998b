"""The statistics for one choice of game and player, ready to show. Each part is computed when asked for."""

from collections.abc import Callable
from functools import cached_property
from operator import attrgetter
from typing import NamedTuple

from cardsapp.scorebook import texts as texts
from cardsapp.scorebook.models.figures import Column, Line
from cardsapp.scorebook.store import queries
from cardsapp.scorebook.store.book import Scorebook
from cardsapp.scorebook.store.queries import Filter
from cardsapp.scorebook.store.roster import Kind
from cardsapp.system.language import number, translate
from engine.scoring import statistics
from engine.scoring.duels import DECK, ELEMENT, MODE
from engine.scoring.statistics import DuelOutcome, Outcome, Record

Table = tuple[list[Column], list[Line]]

_MOST_MONTHS = 36


class Period(NamedTuple):
    year: int
    month: int
    """0 for a whole year."""
    record: Record


class Report:
    def __init__(self, book: Scorebook, wanted: Filter) -> None:
        self.wanted = wanted
        self._outcomes = queries.outcomes(book, wanted)
        self._duels = queries.duel_outcomes(book, wanted)
        self._games = {
            game.id: name for game, name in texts.distinct_names(book.roster.in_use(Kind.GAME)).items()
        }
        players = texts.distinct_names(book.roster.in_use(Kind.PLAYER))
        self._players = {player.id: name for player, name in players.items() if not player.guest}
        self._guests = {player.id: name for player, name in players.items() if player.guest}

    @cached_property
    def _by_player(self) -> dict[str, Record]:
        records = statistics.player_records(self._outcomes)
        return {
            key: record
            for key, record in records.items()
            if key in self._players or key == self.wanted.player
        }

    def highlights(self) -> list[tuple[str, str]]:
        """Four figures, each with its caption."""
        plays = statistics.plays_by(attrgetter("game"), self._outcomes)
        counts = [record.plays for record in self._by_player.values()] if self.wanted.game else plays.values()
        total = (number(plays.total()), translate("Scorebook", "Plays"))
        h_index = (number(statistics.h_index(counts)), translate("Scorebook", "H-index"))
        if self.wanted.player:
            record = self._by_player.get(self.wanted.player, Record())
            rate = (texts.percent(record.win_rate), translate("Scorebook", "Win rate"))
            streak = (number(record.longest_streak), translate("Scorebook", "Best streak"))
            return [total, rate, streak, _best(record) if self.wanted.game else h_index]
        players = (number(len(self._by_player)), translate("Scorebook", "Players"))
        if self.wanted.game:
            record = statistics.records_by(attrgetter("game"), self._outcomes).get(self.wanted.game, Record())
            return [total, players, _best(record), h_index]
        return [total, (number(len(plays)), translate("Scorebook", "Games")), players, h_index]

    def periods(self) -> list[Period]:
        """Without gaps: by month, or by year if the plays span many."""
        dated = [outcome for outcome in self._outcomes if outcome.month]
        if not dated:
            return []
        first, last = (int(each.month[:4]) * 12 + int(each.month[5:]) - 1 for each in (dated[0], dated[-1]))
        length = len("2025-03") if last - first < _MOST_MONTHS else len("2025")
        records = self._records_by(lambda outcome: outcome.month[:length], dated)
        if last - first < _MOST_MONTHS:
            months = [(index // 12, index % 12 + 1) for index in range(min(first, last - 5), last + 1)]
            return [
                Period(year, month, records.get(f"{year:04}-{month:02}", Record())) for year, month in months
            ]
        years = range(max(first // 12, last // 12 - _MOST_MONTHS), last // 12 + 1)
        return [Period(year, 0, records.get(f"{year:04}", Record())) for year in years]

    def _records_by(self, key: Callable[[Outcome], str], outcomes: list[Outcome]) -> dict[str, Record]:
        """Across all games and players only the number of plays means anything."""
        if self.wanted.game or self.wanted.player:
            return statistics.records_by(key, outcomes, self.wanted.player)
        return {name: Record(plays) for name, plays in statistics.plays_by(key, outcomes).items()}

    def leaders(self) -> list[tuple[str, Record]]:
        """The players with the most wins first."""
        named = [(self._players[key], record) for key, record in self._by_player.items()]
        return sorted(named, key=lambda each: (-each[1].wins, each[1].rated))

    def players(self) -> Table:
        """Scores compare only within one game, and the H-index only across games."""
        names = self._guests | self._players
        columns = [Column(translate("Scorebook", "Player")), *_result_columns()]
        if self.wanted.game:
            lines = [
                Line(key, [names[key], *_results(r), r.best, r.average]) for key, r in self._by_player.items()
            ]
            return _most_played([*columns, *_score_columns()], lines)
        h_indexes = statistics.player_h_indexes(self._outcomes)
        lines = [Line(key, [names[key], *_results(r), h_indexes[key]]) for key, r in self._by_player.items()]
        return _most_played([*columns, Column(translate("Scorebook", "H-index"), number)], lines)

    def games(self) -> Table:
        """With wins only if they are one player's."""
        own = bool(self.wanted.player)
        records = statistics.records_by(attrgetter("game"), self._outcomes, self.wanted.player)
        columns = [
            Column(translate("Scorebook", "Game")),
            *_result_columns()[: None if own else 1],
            *_score_columns(),
        ]
        lines = [
            Line(key, [self._games[key], *_results(r)[: None if own else 1], r.best, r.average])
            for key, r in records.items()
        ]
        return _most_played(columns, lines)

    def head_to_head(self) -> Table:
        names = self._guests | self._players
        records = statistics.head_to_head(self._outcomes, self.wanted.player)
        titles = (
            translate("Scorebook", "Opponent"),
            translate("Scorebook", "Ahead"),
            translate("Scorebook", "Behind"),
            translate("Scorebook", "Share ahead"),
        )
        columns, lines = _tally(titles, records, names.__getitem__)
        even = Column(translate("Scorebook", "Even"), number)
        return [*columns, even], [Line(key, [*values, records[str(key)].draws]) for key, values in lines]

    def duels(self, attribute: str) -> Table:
        """By MODE, DECK or the opposing ELEMENT."""
        titles = {
            MODE: translate("Scorebook", "Mode"),
            DECK: translate("Scorebook", "Deck"),
            ELEMENT: translate("Scorebook", "Opposing element"),
        }
        field = dict(zip(titles, DuelOutcome._fields, strict=False))[attribute]
        records = statistics.duel_records(self._duels, attrgetter(field))
        rest = (
            translate("Scorebook", "Wins"),
            translate("Scorebook", "Losses"),
            translate("Scorebook", "Win rate"),
        )
        return _tally(
            (titles[attribute], *rest), records, lambda key: texts.duel_value(attribute, key) or texts.NOTHING
        )


def _best(record: Record) -> tuple[str, str]:
    return texts.rounded(record.best, 2), translate("Scorebook", "Best score")


def _result_columns() -> list[Column]:
    return [
        Column(translate("Scorebook", "Plays"), number),
        Column(translate("Scorebook", "Wins"), number),
        Column(translate("Scorebook", "Win rate"), texts.percent, is_share=True),
        Column(translate("Scorebook", "Streak"), number),
        Column(translate("Scorebook", "Best streak"), number),
    ]


def _results(record: Record) -> list[float | None]:
    return [record.plays, record.wins, record.win_rate, record.streak, record.longest_streak]


def _score_columns() -> list[Column]:
    return [
        Column(translate("Scorebook", "Best score"), lambda value: texts.rounded(value, 2)),
        Column(translate("Scorebook", "Average"), texts.rounded),
    ]


def _tally(
    titles: tuple[str, str, str, str], records: dict[str, Record], name: Callable[[str], str]
) -> Table:
    """`titles` are those of the name, the wins, the losses and the rate."""
    subject, wins, losses, rate = titles
    columns = [
        Column(subject),
        *(Column(title, number) for title in (translate("Scorebook", "Plays"), wins, losses)),
        Column(rate, texts.percent, is_share=True),
    ]
    lines = [Line(key, [name(key), r.plays, r.wins, r.losses, r.win_rate]) for key, r in records.items()]
    return _most_played(columns, lines)


def _most_played(columns: list[Column], lines: list[Line]) -> Table:
    return columns, sorted(lines, key=lambda line: (-line.values[1], line.values[0]))
