"""Figures over many plays. Plays come oldest first, and a quantity of 3 counts three times."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from attrs import define

from engine.scoring.play import PlayResult, best_result


class SeatSummary(NamedTuple):
    """How a play ended for one player. A tuple, because statistics make these by the ten thousand."""

    player: str
    side: int
    result: PlayResult
    score: float | None


class PlaySummary(NamedTuple):
    game: str
    month: str
    """As `2025-03`, or empty for a play without a date."""
    quantity: int
    rated: bool
    lowest_wins: bool
    seats: Sequence[SeatSummary]


class DuelSummary(NamedTuple):
    mode: str
    deck: str
    opposing_element: str
    result: PlayResult


@define
class ResultTally:
    """A running tally."""

    plays: int = 0
    rated: int = 0
    wins: int = 0
    draws: int = 0
    streak: int = 0
    longest_streak: int = 0
    scored: int = 0
    score_sum: float = 0
    lowest: float = float("inf")
    highest: float = float("-inf")
    lowest_wins: bool = False

    @property
    def losses(self) -> int:
        return self.rated - self.wins - self.draws

    @property
    def win_rate(self) -> float | None:
        return self.wins / self.rated if self.rated else None

    @property
    def average(self) -> float | None:
        return self.score_sum / self.scored if self.scored else None

    @property
    def best(self) -> float | None:
        """In the direction of the latest play."""
        if not self.scored:
            return None
        return self.lowest if self.lowest_wins else self.highest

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
        """The play counts once, with the best result among `finishes` and all their scores."""
        quantity = summary.quantity
        self.plays += quantity
        if summary.rated and seats:
            result = seats[0].result if len(seats) == 1 else best_result(f.result for f in seats)
            self.add_result(result, quantity)
        for finish in seats:
            if (score := finish.score) is not None:
                self.scored += quantity
                self.score_sum += score * quantity
                self.lowest = score if score < self.lowest else self.lowest
                self.highest = score if score > self.highest else self.highest
                self.lowest_wins = summary.lowest_wins


def plays_by(key: Callable[[PlaySummary], str], summaries: Iterable[PlaySummary]) -> Counter[str]:
    counts: Counter[str] = Counter()
    for summary in summaries:
        counts[key(summary)] += summary.quantity
    return counts


def tallies_by(
    key: Callable[[PlaySummary], str], summaries: Iterable[PlaySummary], player: str = ""
) -> dict[str, ResultTally]:
    """One player's tally, or everyone's together, for each game, month or other key."""
    tallies: dict[str, ResultTally] = defaultdict(ResultTally)
    for summary in summaries:
        seats = [each for each in summary.seats if each.player == player] if player else summary.seats
        if seats or not player:
            tallies[key(summary)].add_play(summary, seats)
    return dict(tallies)


def player_tallies(summaries: Iterable[PlaySummary]) -> dict[str, ResultTally]:
    tallies: dict[str, ResultTally] = defaultdict(ResultTally)
    for summary in summaries:
        for player, seats in _by_player(summary).items():
            tallies[player].add_play(summary, seats)
    return dict(tallies)


def head_to_head(summaries: Iterable[PlaySummary], player: str) -> dict[str, ResultTally]:
    """Against each opponent: ahead counts as a win, behind as a loss, and even as a draw."""
    tallies: dict[str, ResultTally] = defaultdict(ResultTally)
    for summary in summaries:
        for own, other in _opposed(summary, player):
            tally = tallies[other.player]
            tally.plays += summary.quantity
            if summary.rated:
                tally.add_result(_between(summary, own, other), summary.quantity)
    return dict(tallies)


def duel_tallies(duels: Iterable[DuelSummary], key: Callable[[DuelSummary], str]) -> dict[str, ResultTally]:
    tallies: dict[str, ResultTally] = defaultdict(ResultTally)
    for duel in duels:
        tallies[key(duel)].plays += 1
        tallies[key(duel)].add_result(duel.result)
    return dict(tallies)


def h_index(play_counts: Iterable[int]) -> int:
    """The largest h for which h of the counts are at least h."""
    return sum(count >= rank for rank, count in enumerate(sorted(play_counts, reverse=True), start=1))


def player_h_indexes(summaries: Iterable[PlaySummary]) -> dict[str, int]:
    games: dict[str, dict[str, int]] = defaultdict(lambda: defaultdict(int))
    for game, _, quantity, _, _, seats in summaries:
        for player in {finish.player for finish in seats}:
            games[player][game] += quantity
    return {player: h_index(counts.values()) for player, counts in games.items()}


def _by_player(summary: PlaySummary) -> dict[str, list[SeatSummary]]:
    """One player can hold several seats, after a merge or as the anonymous player."""
    seats: dict[str, list[SeatSummary]] = {}
    for finish in summary.seats:
        seats.setdefault(finish.player, []).append(finish)
    return seats


def _opposed(summary: PlaySummary, player: str) -> Iterator[tuple[SeatSummary, SeatSummary]]:
    own = next((finish for finish in summary.seats if finish.player == player), None)
    if own is not None:
        yield from (
            (own, other) for other in summary.seats if other.side != own.side and other.player != player
        )


def _between(summary: PlaySummary, own: SeatSummary, other: SeatSummary) -> PlayResult:
    """The better result is ahead. Between two who lost on their own, the better score is."""
    if own.result is not other.result:
        return PlayResult.WON if best_result([own.result, other.result]) is own.result else PlayResult.LOST
    has_teams = len({finish.side for finish in summary.seats}) < len(summary.seats)
    if (
        own.result is not PlayResult.LOST
        or has_teams
        or own.score is None
        or other.score in (None, own.score)
    ):
        return PlayResult.DRAWN
    return PlayResult.WON if (own.score < (other.score or 0)) == summary.lowest_wins else PlayResult.LOST
