"""The statistics for one choice of game, player and period, ready to show."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from attrs import evolve

from cardsapp.scorebook import texts
from cardsapp.scorebook.models.scorebook import ScorebookModel
from cardsapp.scorebook.store.book import Scorebook
from cardsapp.scorebook.store.summaries import summaries
from cardsapp.system.language import number, translate
from engine.scoring.names import distinct_names
from engine.scoring.play_filter import PlayFilter
from engine.scoring.ratings import Ratings
from engine.scoring.sheet_figures import SheetFigures
from engine.scoring.statistics import Figures, PlaySummary, ResultTally, h_index, telling_plays

_MOST_MONTHS, _MOST_DAYS, _MOST_LINES = 36, 60, 5


_PLAYS_A_REPORT = 500
_Progress = Callable[[int], None]
"""Is told how many plays are done."""


def with_progress(plays: Iterable[PlaySummary], progress: _Progress) -> Iterator[PlaySummary]:
    for count, summary in enumerate(plays, start=1):
        yield summary
        if count % _PLAYS_A_REPORT == 0:
            progress(count)


def count_figures(wanted: PlayFilter, book: Scorebook, progress: _Progress) -> Figures:
    figures = Figures(wanted.player, of_one_game=bool(wanted.game))
    for summary in with_progress(summaries(book, wanted), progress):
        figures.add(summary)
    return figures


class Period(NamedTuple):
    year: int
    month: int
    """0 for a whole year."""
    tally: ResultTally


class Report:
    """The statistics of one filter. `count` fills it and `rate` adds the ratings, both on a thread."""

    def __init__(
        self, scorebook: ScorebookModel, wanted: PlayFilter, earlier: "Report | None" = None
    ) -> None:
        """The ratings of an `earlier` report on the same plays are taken over, whoever it was for."""
        self.wanted = wanted
        is_alike = earlier is not None and evolve(earlier.wanted, player=wanted.player) == wanted
        self._overall: Ratings | None = earlier._overall if earlier and is_alike else None
        self.figures = Figures(wanted.player, of_one_game=bool(wanted.game))
        self.sheets = SheetFigures(wanted.player)
        self.games = {game.id: name for game, name in distinct_names(scorebook.recents.games).items()}
        players = distinct_names(scorebook.recents.players)
        self.players = {player.id: name for player, name in players.items()}
        self._guests = {player.id for player in players if player.guest}
        self._plays: list[PlaySummary] = []
        self.ratings = Ratings(self._guests)
        self.ratings_by_game: dict[str, Ratings] = {}

    def count(self, book: Scorebook, progress: _Progress) -> None:
        for summary in with_progress(
            summaries(book, self.wanted, with_sheets=bool(self.wanted.game)), progress
        ):
            self._plays.append(summary)
            self.figures.add(summary)
            if self.wanted.game:
                self.sheets.add(summary)

    def rate(self, book: Scorebook, progress: _Progress) -> None:
        """Works out the ratings over everyone's plays, since a rating depends on how the opponents did
        elsewhere.
        """
        overall = self._overall or Ratings(self._guests)
        by_game: dict[str, Ratings] = defaultdict(lambda: Ratings(self._guests))
        own_games = set(self.figures.by_game) if self.wanted.player and not self.wanted.game else set()
        plays = summaries(book, evolve(self.wanted, player="")) if self.wanted.player else self._plays
        for summary in with_progress(plays, progress):
            if self._overall is None:
                overall.add(summary)
            if summary.game in own_games:
                by_game[summary.game].add(summary)
        self._plays = []
        self.ratings = self._overall = overall
        self.ratings_by_game = {self.wanted.game: overall} if self.wanted.game else by_game

    @property
    def ranked(self) -> dict[str, ResultTally]:
        """The players' tallies, without anonymous and computer players."""
        return {
            key: tally
            for key, tally in self.figures.by_player.items()
            if key in self.players and (key not in self._guests or key == self.wanted.player)
        }

    def lowest_wins(self, game: str) -> bool:
        return self.figures.records[game].lowest_wins

    def record_holders(self, game: str) -> str | None:
        return ", ".join(self.players.get(key, "") for key in self.figures.records[game].holders) or None

    def highlights(self) -> list[tuple[str, str]]:
        """Six figures, each with its caption."""
        total, game = self.figures.total, self.wanted.game
        counts = (self.ranked if game else self.figures.by_game).values()
        index = number(h_index(tally.plays for tally in counts)), translate("Scorebook", "H-index")
        players = number(len(self.ranked)), translate("Scorebook", "Players")
        best = texts.score_text(total.best(self.lowest_wins(game)))
        if self.wanted.player:
            middle = [
                (texts.percent(total.win_rate), translate("Scorebook", "Win rate")),
                (texts.rating_text(self.ratings.of(self.wanted.player)), translate("Scorebook", "Rating")),
                (best, translate("Scorebook", "Best score")) if game else index,
            ]
        elif game:
            record = texts.dotted(translate("Scorebook", "Record"), self.record_holders(game) or "")
            middle = [players, (best, record), index]
        else:
            middle = [(number(len(self.figures.by_game)), translate("Scorebook", "Games")), players, index]
        return [
            (number(total.plays), translate("Scorebook", "Plays")),
            *middle,
            (texts.duration_text(total.minutes), translate("Scorebook", "Time played")),
            (texts.day_text(total.last_played), translate("Scorebook", "Last played")),
        ]

    def periods(self) -> list[Period]:
        """The tallies without gaps: by month, or by year if the plays span many."""
        months, years = self.figures.by_month, self.figures.by_year
        if not months:
            return []
        first, last = (int(each[:4]) * 12 + int(each[5:]) - 1 for each in (min(months), max(months)))
        if last - first < _MOST_MONTHS:
            shown = [(index // 12, index % 12 + 1) for index in range(min(first, last - 5), last + 1)]
            return [
                Period(year, month, months.get(f"{year:04}-{month:02}", ResultTally()))
                for year, month in shown
            ]
        span = range(max(first // 12, last // 12 - _MOST_MONTHS), last // 12 + 1)
        return [Period(year, 0, years.get(f"{year:04}", ResultTally())) for year in span]

    def rating_history(self) -> tuple[list[str], dict[str, list[float | None]]]:
        """Days, and the rating after each: the chosen player's, or else those of the best."""
        ratings = self.ratings
        telling = telling_plays(ratings.plays.values())
        regulars = [key for key in ratings.history if ratings.plays[key] >= telling]
        best = sorted(regulars, key=lambda key: -(ratings.of(key) or 0))[:_MOST_LINES]
        histories = {
            key: ratings.history[key] for key in ([self.wanted.player] if self.wanted.player else best)
        }
        days = sorted({day for history in histories.values() for day in history})
        every = -(-len(days) // _MOST_DAYS) or 1
        lines = {}
        for key, history in histories.items():
            rating = None
            line = [rating := history.get(day, rating) for day in days]
            lines[self.players.get(key, "")] = line[::-every][::-1]
        return days[::-every][::-1], lines
