"""Figures over many plays. Plays come oldest first, and a quantity of 3 counts three times."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from decimal import Decimal
from enum import StrEnum, auto
from typing import NamedTuple

from attrs import define, field

from engine.scoring.duels import DECK, ELEMENT, MODE
from engine.scoring.names import fold
from engine.scoring.play import PlayResult, best_result

TEAM = "team"
"""The attribute under which a player's team is counted."""
STARTED, DID_NOT_START = "started", "did not start"
TELLING_PLAYS = 3

Finish = tuple[int, Decimal]
"""How a seat ended. Lower is ahead."""

_INFINITY = Decimal("Infinity")
_BY_RESULT_ALONE = {result: (order, _INFINITY) for order, result in enumerate(PlayResult)}


class SeatSummary(NamedTuple):
    """How a play ended for one player. A tuple, because statistics make these by the ten thousand."""

    player: str
    side: int
    result: PlayResult
    score: Decimal | None
    place: Decimal | None = None
    started: bool = False
    attributes: Mapping[str, str] = {}
    cells: tuple[Decimal, ...] = ()
    """The score in each of the play's `sheet_rows`, up to the last one filled."""


class PlaySummary(NamedTuple):
    game: str
    date: str
    """As `2025-03-31`, or empty."""
    quantity: int
    rated: bool
    lowest_wins: bool
    seats: Sequence[SeatSummary]
    minutes: int = 0
    location: str = ""
    variant: str = ""
    is_duel: bool = False
    sums_teams: bool = False
    sheet_rows: tuple[str, ...] = ()


class Aspect(StrEnum):
    LOCATION = auto()
    PLAYER_COUNT = auto()
    VARIANT = auto()
    START = auto()
    ATTRIBUTE = auto()
    DUEL = auto()

    @property
    def is_of_seats(self) -> bool:
        """Whether it has winners and losers even when no player is chosen."""
        return self in (Aspect.START, Aspect.ATTRIBUTE, Aspect.DUEL)


class Breakdown(NamedTuple):
    aspect: Aspect
    attribute: str = ""


@define
class ResultTally:
    """The plays, results and scores of one player, game or group of plays so far."""

    plays: int = 0
    rated: int = 0
    wins: int = 0
    draws: int = 0
    streak: int = 0
    longest_streak: int = 0
    scored: int = 0
    score_sum: Decimal = Decimal(0)
    lowest: Decimal = _INFINITY
    highest: Decimal = -_INFINITY
    minutes: int = 0
    last_played: str = ""

    @property
    def losses(self) -> int:
        return self.rated - self.wins - self.draws

    @property
    def win_rate(self) -> float | None:
        return self.wins / self.rated if self.rated else None

    @property
    def average(self) -> Decimal | None:
        return self.score_sum / self.scored if self.scored else None

    def best(self, lowest_wins: bool) -> Decimal | None:
        if not self.scored:
            return None
        return self.lowest if lowest_wins else self.highest

    def add_result(self, result: PlayResult, quantity: int = 1) -> None:
        self.rated += quantity
        if result is PlayResult.WON:
            self.wins += quantity
            self.streak += quantity
            self.longest_streak = max(self.longest_streak, self.streak)
        else:
            self.streak = 0
            self.draws += quantity if result is PlayResult.DRAWN else 0

    def add_play(self, summary: PlaySummary, seats: Sequence[SeatSummary]) -> None:
        """The play counts once, with the best result among `seats` and all their scores."""
        quantity = summary.quantity
        self.plays += quantity
        self.minutes += summary.minutes
        self.last_played = summary.date
        if summary.rated and seats:
            result = seats[0].result if len(seats) == 1 else best_result(f.result for f in seats)
            self.add_result(result, quantity)
        for seat in seats:
            if seat.score is not None:
                self.add_score(seat.score, quantity)

    def add_score(self, score: Decimal, quantity: int) -> None:
        self.scored += quantity
        self.score_sum += score if quantity == 1 else score * quantity
        if score < self.lowest:
            self.lowest = score
        if score > self.highest:
            self.highest = score


@define
class ScoreRecord:
    """A game's extreme scores and who reached them. Which is the best follows the latest play with scores."""

    lowest_wins: bool = False
    lowest: Decimal = _INFINITY
    highest: Decimal = -_INFINITY
    _lowest_by: list[str] = field(factory=list)
    _highest_by: list[str] = field(factory=list)

    @property
    def holders(self) -> list[str]:
        """The first to reach it comes first."""
        return list(dict.fromkeys(self._lowest_by if self.lowest_wins else self._highest_by))

    def add(self, summary: PlaySummary) -> None:
        for seat in summary.seats:
            if (score := seat.score) is None:
                continue
            self.lowest_wins = summary.lowest_wins
            if score <= self.lowest:
                self._lowest_by = [*self._lowest_by * (score == self.lowest), seat.player]
                self.lowest = score
            if score >= self.highest:
                self._highest_by = [*self._highest_by * (score == self.highest), seat.player]
                self.highest = score


Tallies = dict[str, ResultTally]


class Figures:
    """The tallies for everyone, or for one `player`, gathered in one pass over the plays."""

    def __init__(self, player: str = "", *, of_one_game: bool = True) -> None:
        self.player = player
        self._compares = bool(player) or of_one_game
        self.total = ResultTally()
        self.by_player: Tallies = defaultdict(ResultTally)
        self.by_game: Tallies = defaultdict(ResultTally)
        self.by_month: Tallies = defaultdict(ResultTally)
        self.by_year: Tallies = defaultdict(ResultTally)
        self.opponents: Tallies = defaultdict(ResultTally)
        """The player's results against each opponent: ahead is a win, behind a loss, and even a draw."""
        self.breakdowns: dict[Breakdown, Tallies] = defaultdict(lambda: defaultdict(ResultTally))
        self.records: dict[str, ScoreRecord] = defaultdict(ScoreRecord)
        self.games_of: dict[str, Counter[str]] = defaultdict(Counter)
        self._spellings: dict[object, str] = {}

    def add(self, summary: PlaySummary) -> None:
        by_player = _by_player(summary)
        if self.player and self.player not in by_player:
            return
        own = by_player[self.player] if self.player else summary.seats
        for player, seats in by_player.items():
            self.by_player[player].add_play(summary, seats)
            self.games_of[player][summary.game] += summary.quantity
        self.records[summary.game].add(summary)
        self.by_game[summary.game].add_play(summary, own)
        for tally in self._tallies_of(summary):
            tally.add_play(summary, own if self._compares else ())  # else only the plays mean anything
        if summary.is_duel:
            self._add_duel(summary, own)
        else:
            self._add_seats(summary, own)
        for opponent, result in _head_to_head(summary, self.player) if self.player else ():
            self.opponents[opponent].plays += summary.quantity
            if summary.rated:
                self.opponents[opponent].add_result(result, summary.quantity)

    def _tallies_of(self, summary: PlaySummary) -> Iterator[ResultTally]:
        yield self.total
        if summary.date:
            yield self.by_month[summary.date[:7]]
            yield self.by_year[summary.date[:4]]
        if summary.location:
            yield self._tally(Aspect.LOCATION, summary.location)
        if summary.variant:
            yield self._tally(Aspect.VARIANT, summary.variant)
        if summary.seats:
            yield self._tally(Aspect.PLAYER_COUNT, str(len(summary.seats)))

    def _add_seats(self, summary: PlaySummary, seats: Sequence[SeatSummary]) -> None:
        has_starter = any(seat.started for seat in summary.seats)
        for seat in seats:
            if has_starter:
                self._tally(Aspect.START, STARTED if seat.started else DID_NOT_START).add_play(
                    summary, [seat]
                )
            for name, value in seat.attributes.items():
                self._tally(Aspect.ATTRIBUTE, value, self._spelling(name)).add_play(summary, [seat])

    def _add_duel(self, summary: PlaySummary, seats: Sequence[SeatSummary]) -> None:
        """Counts a duel for the player, or else for the first seat. The element is the opponent's."""
        for own in seats[:1]:
            other = next((seat for seat in summary.seats if seat is not own), own)
            for name, seat in ((MODE, summary.seats[0]), (DECK, own), (ELEMENT, other)):
                value = seat.attributes.get(name, "")
                self.breakdowns[Breakdown(Aspect.DUEL, name)][value].add_play(summary, [own])

    def _tally(self, aspect: Aspect, value: str, attribute: str = "") -> ResultTally:
        return self.breakdowns[Breakdown(aspect, attribute)][self._spelling(value, aspect, attribute)]

    def _spelling(self, text: str, *where: object) -> str:
        """Texts that differ only in case or spaces count together, as they were first written."""
        return self._spellings.setdefault((fold(text), *where), text)


def telling_plays(play_counts: Iterable[int]) -> int:
    """The number of plays below which a rate is luck, and ranks below the others."""
    return min(TELLING_PLAYS, max(play_counts, default=0))


def h_index(play_counts: Iterable[int]) -> int:
    """The largest h for which h of the counts are at least h."""
    return sum(count >= rank for rank, count in enumerate(sorted(play_counts, reverse=True), start=1))


def _by_player(summary: PlaySummary) -> dict[str, list[SeatSummary]]:
    """One player can hold several seats, after a merge or as the anonymous player."""
    seats: dict[str, list[SeatSummary]] = {}
    for finish in summary.seats:
        seats.setdefault(finish.player, []).append(finish)
    return seats


def _head_to_head(summary: PlaySummary, player: str) -> Iterator[tuple[str, PlayResult]]:
    """The opponents, and how the player did against them. A loser without a score is level with any loser."""
    seats = list(zip(summary.seats, finishes_of(summary), strict=True))
    own, mine = next((seat, finish) for seat, finish in seats if seat.player == player)
    for other, theirs in seats:
        if other.side == own.side or other.player == player:
            continue
        if mine == theirs or (own.result is other.result and _INFINITY in (mine[1], theirs[1])):
            yield other.player, PlayResult.DRAWN
        else:
            yield other.player, PlayResult.WON if mine < theirs else PlayResult.LOST


def finishes_of(summary: PlaySummary) -> list[Finish]:
    """Ranks the seats: by result, and among those who lost alone by score or place."""
    has_teams = len({seat.side for seat in summary.seats}) < len(summary.seats)
    finishes = []
    for seat in summary.seats:
        figure = seat.place if seat.score is None else seat.score
        if seat.result is not PlayResult.LOST or figure is None or has_teams:
            finishes.append(_BY_RESULT_ALONE[seat.result])
        else:
            finishes.append((2, figure if summary.lowest_wins else -figure))
    return finishes
