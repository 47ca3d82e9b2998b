"""The statistics for one choice of game and player, ready to show. Each part is computed when asked for."""

from collections.abc import Callable
from functools import cached_property
from operator import attrgetter
from typing import NamedTuple

from cardsapp.scorebook import texts
from cardsapp.scorebook.models.sortable_table import Column, Line
from cardsapp.scorebook.store import queries
from cardsapp.scorebook.store.book import Scorebook
from cardsapp.system.language import number, translate
from engine.scoring import statistics
from engine.scoring.duels import DECK, ELEMENT, MODE
from engine.scoring.names import NameKind
from engine.scoring.play_filter import PlayFilter
from engine.scoring.statistics import DuelSummary, PlaySummary, ResultTally

TableContent = tuple[list[Column], list[Line]]

_MOST_MONTHS = 36


class Period(NamedTuple):
    year: int
    month: int
    """0 for a whole year."""
    tally: ResultTally


class Report:
    def __init__(self, book: Scorebook, wanted: PlayFilter) -> None:
        self.wanted = wanted
        self._summaries = queries.summaries(book, wanted)
        self._duels = queries.duel_summaries(book, wanted)
        self._games = {
            game.id: name for game, name in texts.distinct_names(book.roster.in_use(NameKind.GAME)).items()
        }
        players = texts.distinct_names(book.roster.in_use(NameKind.PLAYER))
        self._players = {player.id: name for player, name in players.items() if not player.guest}
        self._guests = {player.id: name for player, name in players.items() if player.guest}

    @cached_property
    def _by_player(self) -> dict[str, ResultTally]:
        tallies = statistics.player_tallies(self._summaries)
        return {
            key: tally for key, tally in tallies.items() if key in self._players or key == self.wanted.player
        }

    def highlights(self) -> list[tuple[str, str]]:
        """Four figures, each with its caption."""
        plays = statistics.plays_by(attrgetter("game"), self._summaries)
        counts = [tally.plays for tally in self._by_player.values()] if self.wanted.game else plays.values()
        total = (number(plays.total()), translate("Scorebook", "Plays"))
        h_index = (number(statistics.h_index(counts)), translate("Scorebook", "H-index"))
        if self.wanted.player:
            tally = self._by_player.get(self.wanted.player, ResultTally())
            rate = (texts.percent(tally.win_rate), translate("Scorebook", "Win rate"))
            streak = (number(tally.longest_streak), translate("Scorebook", "Best streak"))
            return [total, rate, streak, _best(tally) if self.wanted.game else h_index]
        players = (number(len(self._by_player)), translate("Scorebook", "Players"))
        if self.wanted.game:
            tally = statistics.tallies_by(attrgetter("game"), self._summaries).get(
                self.wanted.game, ResultTally()
            )
            return [total, players, _best(tally), h_index]
        return [total, (number(len(plays)), translate("Scorebook", "Games")), players, h_index]

    def periods(self) -> list[Period]:
        """Without gaps: by month, or by year if the plays span many."""
        dated = [summary for summary in self._summaries if summary.month]
        if not dated:
            return []
        first, last = (int(each.month[:4]) * 12 + int(each.month[5:]) - 1 for each in (dated[0], dated[-1]))
        length = len("2025-03") if last - first < _MOST_MONTHS else len("2025")
        tallies = self._tallies_by(lambda summary: summary.month[:length], dated)
        if last - first < _MOST_MONTHS:
            months = [(index // 12, index % 12 + 1) for index in range(min(first, last - 5), last + 1)]
            return [
                Period(year, month, tallies.get(f"{year:04}-{month:02}", ResultTally()))
                for year, month in months
            ]
        years = range(max(first // 12, last // 12 - _MOST_MONTHS), last // 12 + 1)
        return [Period(year, 0, tallies.get(f"{year:04}", ResultTally())) for year in years]

    def _tallies_by(
        self, key: Callable[[PlaySummary], str], summaries: list[PlaySummary]
    ) -> dict[str, ResultTally]:
        """Across all games and players only the number of plays means anything."""
        if self.wanted.game or self.wanted.player:
            return statistics.tallies_by(key, summaries, self.wanted.player)
        return {name: ResultTally(plays) for name, plays in statistics.plays_by(key, summaries).items()}

    def leaders(self) -> list[tuple[str, ResultTally]]:
        """The players with the most wins first."""
        named = [(self._players[key], tally) for key, tally in self._by_player.items()]
        return sorted(named, key=lambda each: (-each[1].wins, each[1].rated))

    def players(self) -> TableContent:
        """Scores compare only within one game, and the H-index only across games."""
        names = self._guests | self._players
        columns = [Column(translate("Scorebook", "Player")), *_result_columns()]
        if self.wanted.game:
            lines = [
                Line(key, [names[key], *_results(r), r.best, r.average]) for key, r in self._by_player.items()
            ]
            return _most_played([*columns, *_score_columns()], lines)
        h_indexes = statistics.player_h_indexes(self._summaries)
        lines = [Line(key, [names[key], *_results(r), h_indexes[key]]) for key, r in self._by_player.items()]
        return _most_played([*columns, Column(translate("Scorebook", "H-index"), number)], lines)

    def games(self) -> TableContent:
        """With wins only if they are one player's."""
        own = bool(self.wanted.player)
        tallies = statistics.tallies_by(attrgetter("game"), self._summaries, self.wanted.player)
        columns = [
            Column(translate("Scorebook", "Game")),
            *_result_columns()[: None if own else 1],
            *_score_columns(),
        ]
        lines = [
            Line(key, [self._games[key], *_results(r)[: None if own else 1], r.best, r.average])
            for key, r in tallies.items()
        ]
        return _most_played(columns, lines)

    def head_to_head(self) -> TableContent:
        names = self._guests | self._players
        tallies = statistics.head_to_head(self._summaries, self.wanted.player)
        titles = (
            translate("Scorebook", "Opponent"),
            translate("Scorebook", "Ahead"),
            translate("Scorebook", "Behind"),
            translate("Scorebook", "Share ahead"),
        )
        columns, lines = _results_table(titles, tallies, names.__getitem__)
        even = Column(translate("Scorebook", "Even"), number)
        return [*columns, even], [Line(key, [*values, tallies[str(key)].draws]) for key, values in lines]

    def duels(self, attribute: str) -> TableContent:
        """By MODE, DECK or the opposing ELEMENT."""
        titles = {
            MODE: translate("Scorebook", "Mode"),
            DECK: translate("Scorebook", "Deck"),
            ELEMENT: translate("Scorebook", "Opposing element"),
        }
        field = dict(zip(titles, DuelSummary._fields, strict=False))[attribute]
        tallies = statistics.duel_tallies(self._duels, attrgetter(field))
        rest = (
            translate("Scorebook", "Wins"),
            translate("Scorebook", "Losses"),
            translate("Scorebook", "Win rate"),
        )
        return _results_table(
            (titles[attribute], *rest), tallies, lambda key: texts.duel_value(attribute, key) or texts.NOTHING
        )


def _best(tally: ResultTally) -> tuple[str, str]:
    return texts.rounded(tally.best, 2), translate("Scorebook", "Best score")


def _result_columns() -> list[Column]:
    return [
        Column(translate("Scorebook", "Plays"), number),
        Column(translate("Scorebook", "Wins"), number),
        Column(translate("Scorebook", "Win rate"), texts.percent, is_share=True),
        Column(translate("Scorebook", "Streak"), number),
        Column(translate("Scorebook", "Best streak"), number),
    ]


def _results(tally: ResultTally) -> list[float | None]:
    return [tally.plays, tally.wins, tally.win_rate, tally.streak, tally.longest_streak]


def _score_columns() -> list[Column]:
    return [
        Column(translate("Scorebook", "Best score"), lambda value: texts.rounded(value, 2)),
        Column(translate("Scorebook", "Average"), texts.rounded),
    ]


def _results_table(
    titles: tuple[str, str, str, str], tallies: dict[str, ResultTally], name: Callable[[str], str]
) -> TableContent:
    """`titles` are those of the name, the wins, the losses and the rate."""
    subject, wins, losses, rate = titles
    columns = [
        Column(subject),
        *(Column(title, number) for title in (translate("Scorebook", "Plays"), wins, losses)),
        Column(rate, texts.percent, is_share=True),
    ]
    lines = [Line(key, [name(key), r.plays, r.wins, r.losses, r.win_rate]) for key, r in tallies.items()]
    return _most_played(columns, lines)


def _most_played(columns: list[Column], lines: list[Line]) -> TableContent:
    return columns, sorted(lines, key=lambda line: (-line.values[1], line.values[0]))
