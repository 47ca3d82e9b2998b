"""The standings for one choice of game and span, ready to show."""

from collections.abc import Callable
from itertools import zip_longest

from PySide6.QtCore import QLocale

from cardsapp.scorebook import texts
from cardsapp.scorebook.models.plot import MOST_LINES, Plot
from cardsapp.scorebook.models.report import with_progress
from cardsapp.scorebook.models.scorebook import ScorebookModel
from cardsapp.scorebook.models.sortable_table import Column, Kind, TableContent, TableLine
from cardsapp.scorebook.models.spans import Span
from cardsapp.scorebook.store.book import Scorebook
from cardsapp.scorebook.store.queries import play_ids
from cardsapp.scorebook.store.summaries import summaries
from cardsapp.system.language import number, translate
from engine.scoring.duels import is_duel
from engine.scoring.names import distinct_names
from engine.scoring.play import Counting, Play, seat_points
from engine.scoring.score import parse_score
from engine.scoring.standings import Measure, Standings, standings_of
from engine.scoring.template import Scoring

_MOST_PLAYS_AN_EVENING = 200


class StandingsReport:
    """The table of one game and span. `count` fills it, on a thread."""

    def __init__(self, scorebook: ScorebookModel, game: str, span: Span) -> None:
        self.span, self._wanted = span, span.narrowed(game)
        self._games = {game.id: name for game, name in distinct_names(scorebook.recents.games).items()}
        players = distinct_names(scorebook.recents.players)
        self._players = {player.id: name for player, name in players.items()}
        self._guests = {player.id for player in players if player.guest}
        self.standings: Standings = standings_of([])
        self.evening_plays: list[Play] = []
        """The earliest first. Empty unless the span is an evening."""

    def count(self, book: Scorebook, progress: Callable[[int], None]) -> None:
        plays = list(with_progress(summaries(book, self._wanted), progress))
        self.standings = standings_of(plays, self._guests, self._place_points)
        if self.span.evening:
            stored = map(book.stored, play_ids(book, self._wanted)[_MOST_PLAYS_AN_EVENING - 1 :: -1])
            self.evening_plays = [each.play for each in stored if each and self._is_listed(each.play)]

    @property
    def _place_points(self) -> tuple[int, ...]:
        return self.span.season.place_points if self.span.season else ()

    def _is_listed(self, play: Play) -> bool:
        return bool(self._wanted.game) or not (
            is_duel(play) and any(seat.player.guest for seat in play.seats)
        )

    @property
    def game_name(self) -> str:
        return self._games.get(self._wanted.game or self.standings.game) or translate(
            "Scorebook", "All games"
        )

    @property
    def leaders(self) -> list[str]:
        return [self._name(total.player) for total in self.standings.leaders]

    def lead_text(self) -> str:
        """Who leads and with what, such as "Ada leads · 41 points"."""
        if not (leaders := self.standings.leaders):
            return ""
        points = leaders[0].points
        if points is None:
            figure = translate("Scorebook", "%Ln win(s)", "", leaders[0].wins)
        else:
            one_point, more = (
                translate("Scorebook", "{total} point"),
                translate("Scorebook", "{total} points"),
            )
            figure = (one_point if abs(points) == 1 else more).format(total=texts.exact(points))
        one, several = translate("Scorebook", "{name} leads"), translate("Scorebook", "{name} lead")
        names = QLocale().createSeparatedList([texts.shortened(name, 30) for name in self.leaders])
        return texts.dotted((one if len(leaders) == 1 else several).format(name=names), figure)

    def table(self) -> TableContent:
        standings = self.standings
        columns = [
            Column(translate("Scorebook", "Player")),
            Column(translate("Scorebook", "Plays"), number),
            Column(translate("Scorebook", "Wins"), number),
        ]
        if standings.measure is not Measure.WINS:
            columns.append(Column(translate("Scorebook", "Average"), texts.average_text, Kind.SCORE))
            columns.append(
                Column(translate("Scorebook", "Points"), texts.score_text, Kind.SCORE, is_main=True)
            )
        else:
            columns[-1] = columns[-1]._replace(is_main=True)
        lines = []
        for total in standings.totals:
            average = None if total.points is None else total.points / total.plays
            values = [self._name(total.player), total.plays, total.wins, average, total.points]
            lines.append(
                TableLine(total.player, values[: len(columns)], standings.lowest_wins, rank=total.rank)
            )
        return columns, lines

    def plot(self) -> Plot:
        """The running totals of the best. An evening of one game is followed round by round."""
        standings = self.standings
        best = [total.player for total in standings.totals[:MOST_LINES]]
        steps = self._rounds() or standings.steps
        if len(steps) < 2:
            return Plot()
        by_number = self.span.evening and (len(steps) >= standings.plays)
        labels = [str(at) if by_number else texts.day_text(day) for at, (day, _) in enumerate(steps, start=1)]
        lines = {self._name(player): [totals.get(player) for _, totals in steps] for player in best}
        return Plot(labels, lines, texts.average_text, smallest_step=1)

    def note(self) -> str:
        """How the table is counted."""
        standings = self.standings
        places = translate("Scorebook", "Points for places: {points}.")
        how = {
            Measure.SCORES: translate("Scorebook", "The lowest total leads.") * standings.lowest_wins,
            Measure.PLACES: places.format(points=" · ".join(map(number, self._place_points))),
            Measure.WINS: translate("Scorebook", "Ranked by wins, as scores add up only within one game.")
            * (standings.plays > 0 and not standings.game),
        }[standings.measure]
        left_out = translate("Scorebook", "Not counted: {plays}.").format(
            plays=texts.plays_text(standings.left_out)
        )
        return " ".join(filter(None, [how, left_out * bool(standings.left_out)]))

    def _rounds(self) -> list[tuple[str, dict[str, float]]]:
        plays = [play for play in self.evening_plays if play.counting is Counting.COUNTS]
        in_rounds = all(play.rules.scoring is Scoring.ROUNDS and play.quantity == 1 for play in plays)
        if self.standings.measure is not Measure.SCORES or not in_rounds:
            return []
        totals: dict[str, float] = {}
        steps = []
        for play in plays:
            seats = [seat for seat in play.seats if seat_points(play.rules, seat) is not None]
            for scores in zip_longest(*(seat.entries for seat in seats), fillvalue=""):
                for seat, score in zip(seats, scores, strict=True):
                    totals[seat.player.id] = totals.get(seat.player.id, 0) + float(parse_score(score) or 0)
                steps.append(("", dict(totals)))
        return steps

    def _name(self, player: str) -> str:
        return self._players.get(player, texts.NOTHING)
