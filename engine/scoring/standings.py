"""A table over many plays: each player's plays, wins and points, and how the points grew."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterator, Sequence
from decimal import Decimal, localcontext
from enum import Enum, auto
from math import inf

from attrs import evolve, frozen

from engine.scoring.play import PlayResult, best_result
from engine.scoring.score import EXACT, exact_sum
from engine.scoring.statistics import Finish, PlaySummary, SeatSummary, finishes_of

_MOST_STEPS = 60


class Measure(Enum):
    """What a table is ranked by."""

    SCORES = auto()
    PLACES = auto()
    WINS = auto()


@frozen
class PlayerTotal:
    player: str
    plays: int
    wins: int
    points: Decimal | None
    """The exact sum. None without any score, and in a table of wins."""
    rank: int = 0
    """The place in the table, from 1. Players who are level share one."""


@frozen
class Standings:
    measure: Measure
    lowest_wins: bool
    totals: list[PlayerTotal]
    """The best first."""
    plays: int
    left_out: int
    """Plays that do not count."""
    game: str
    """The one game of all the plays, or empty."""
    steps: list[tuple[str, dict[str, float]]]
    """The date and everyone's running total after each play, or after a sample if the plays are many."""

    @property
    def leaders(self) -> list[PlayerTotal]:
        return [
            total for total in self.totals if total.rank == 1 and (total.wins or total.points is not None)
        ]


def standings_of(
    plays: Sequence[PlaySummary],
    guests: Container[str] = (),
    place_points: Sequence[int] = (),
    *,
    adds_scores: bool = True,
) -> Standings:
    """Plays come oldest first. Scores add up only within one game; across games the wins rank."""
    if len({play.game for play in plays}) > 1:
        plays = [play for play in plays if not _is_against_computer(play, guests)]
    counted = [play for play in plays if play.rated]
    games = {play.game for play in counted}
    scored = (play for play in reversed(counted) if any(seat.score is not None for seat in play.seats))
    latest_scored = next(scored, None) if adds_scores and len(games) == 1 else None
    measure = Measure.PLACES if place_points else Measure.SCORES if latest_scored else Measure.WINS
    lowest_wins = measure is Measure.SCORES and latest_scored is not None and latest_scored.lowest_wins
    played: Counter[str] = Counter()
    wins: Counter[str] = Counter()
    points: dict[str, Decimal] = {}
    steps = []
    every = -(-len(counted) // _MOST_STEPS) or 1
    with localcontext(EXACT):
        for remaining, play in zip(range(len(counted) - 1, -1, -1), counted, strict=True):
            for player in {seat.player for seat in play.seats}:
                played[player] += play.quantity
            for player in {seat.player for seat in play.seats if seat.result is PlayResult.WON}:
                wins[player] += play.quantity
            for player, earned in _earnings(play, measure, place_points):
                points[player] = points.get(player, 0) + earned * play.quantity
            if remaining % every == 0:
                running = {key: wins[key] for key in played} if measure is Measure.WINS else points
                steps.append((play.date, {key: float(total) for key, total in running.items()}))
        if measure is Measure.PLACES:  # split points, such as thirds, are rounded once they are added up
            points = {player: round(total, 2) for player, total in points.items()}
        totals = [
            PlayerTotal(player, count, wins[player], points.get(player))
            for player, count in played.items()
            if player not in guests
        ]
    total_plays = sum(play.quantity for play in counted)
    left_out = sum(play.quantity for play in plays) - total_plays
    game = games.pop() if len(games) == 1 else ""
    return Standings(measure, lowest_wins, _ranked(totals, lowest_wins), total_plays, left_out, game, steps)


def _is_against_computer(play: PlaySummary, guests: Container[str]) -> bool:
    return play.is_duel and any(seat.player in guests for seat in play.seats)


def _earnings(
    play: PlaySummary, measure: Measure, place_points: Sequence[int]
) -> Iterator[tuple[str, Decimal]]:
    if measure is Measure.SCORES:
        yield from ((seat.player, seat.score) for seat in play.seats if seat.score is not None)
    elif measure is Measure.PLACES:
        yield from _points_for_places(play, place_points).items()


def _points_for_places(play: PlaySummary, place_points: Sequence[int]) -> dict[str, Decimal]:
    """Sides that are level split the points of their places. Where all lost, nobody gets any."""
    if all(seat.result is PlayResult.LOST for seat in play.seats):
        return {seat.player: Decimal(0) for seat in play.seats}
    finishes = _finishes_of_sides(play)
    order = sorted(finishes.values())
    earned: dict[str, Decimal] = {}
    for seat in play.seats:
        first, level = order.index(finishes[seat.side]), order.count(finishes[seat.side])
        share = Decimal(sum(place_points[first : first + level])) / level
        earned[seat.player] = max(share, earned.get(seat.player, share))  # of two seats the better counts
    return earned


def _finishes_of_sides(play: PlaySummary) -> dict[int, Finish]:
    """A team's result is its best member's. Teams that lost are ordered by their totals."""
    members = defaultdict(list)
    for seat in play.seats:
        members[seat.side].append(seat)
    if len(members) < len(play.seats):
        play = play._replace(seats=[_as_one_seat(play, team) for team in members.values()])
    return dict(zip(members, finishes_of(play), strict=True))


def _as_one_seat(play: PlaySummary, team: Sequence[SeatSummary]) -> SeatSummary:
    figures = [
        figure for seat in team if (figure := seat.place if seat.score is None else seat.score) is not None
    ]
    best = (min if play.lowest_wins else max)(figures, default=None)
    total = exact_sum(figures) if play.sums_teams and figures else best
    return SeatSummary("", team[0].side, best_result(seat.result for seat in team), total)


def _ranked(totals: list[PlayerTotal], lowest_wins: bool) -> list[PlayerTotal]:
    """The totals ranked by points, then by wins. Among those still level, fewer plays are listed first."""

    def merit(total: PlayerTotal) -> tuple[Decimal | float, int]:
        if total.points is None:
            return inf, -total.wins
        return total.points if lowest_wins else total.points.copy_negate(), -total.wins

    ranks: dict[object, int] = {}
    return [
        evolve(total, rank=ranks.setdefault(merit(total), place))
        for place, total in enumerate(sorted(totals, key=lambda each: (merit(each), each.plays)), start=1)
    ]
