"""Figures over many plays. Plays come oldest first, and a quantity of 3 counts three times."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from attrs import define

from engine.scoring.play import Result, best_result


class Finish(NamedTuple):
    """How a play ended for one player. A tuple, because statistics make these by the ten thousand."""

    player: str
    side: int
    result: Result
    score: float | None


class Outcome(NamedTuple):
    game: str
    month: str
    """As `2025-03`, or empty for a play without a date."""
    quantity: int
    rated: bool
    lowest_wins: bool
    finishes: Sequence[Finish]


class DuelOutcome(NamedTuple):
    mode: str
    deck: str
    opposing_element: str
    result: Result


@define
class Record:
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

    def add_result(self, result: Result, quantity: int = 1) -> None:
        self.rated += quantity
        if result is Result.WON:
            self.wins += quantity
            self.streak += quantity
            self.longest_streak = max(self.longest_streak, self.streak)
        else:
            self.streak = 0
            self.draws += quantity if result is Result.DRAWN else 0

    def add_play(self, outcome: Outcome, finishes: Sequence[Finish]) -> None:
        """The play counts once, with the best result among `finishes` and all their scores."""
        quantity = outcome.quantity
        self.plays += quantity
        if outcome.rated and finishes:
            result = finishes[0].result if len(finishes) == 1 else best_result(f.result for f in finishes)
            self.add_result(result, quantity)
        for finish in finishes:
            if (score := finish.score) is not None:
                self.scored += quantity
                self.score_sum += score * quantity
                self.lowest = score if score < self.lowest else self.lowest
                self.highest = score if score > self.highest else self.highest
                self.lowest_wins = outcome.lowest_wins


def plays_by(key: Callable[[Outcome], str], outcomes: Iterable[Outcome]) -> Counter[str]:
    counts: Counter[str] = Counter()
    for outcome in outcomes:
        counts[key(outcome)] += outcome.quantity
    return counts


def records_by(
    key: Callable[[Outcome], str], outcomes: Iterable[Outcome], player: str = ""
) -> dict[str, Record]:
    """One player's record, or everyone's together, for each game, month or other key."""
    records: dict[str, Record] = defaultdict(Record)
    for outcome in outcomes:
        finishes = (
            [each for each in outcome.finishes if each.player == player] if player else outcome.finishes
        )
        if finishes or not player:
            records[key(outcome)].add_play(outcome, finishes)
    return dict(records)


def player_records(outcomes: Iterable[Outcome]) -> dict[str, Record]:
    records: dict[str, Record] = defaultdict(Record)
    for outcome in outcomes:
        for player, finishes in _by_player(outcome).items():
            records[player].add_play(outcome, finishes)
    return dict(records)


def head_to_head(outcomes: Iterable[Outcome], player: str) -> dict[str, Record]:
    """Against each opponent: ahead counts as a win, behind as a loss, and even as a draw."""
    records: dict[str, Record] = defaultdict(Record)
    for outcome in outcomes:
        for own, other in _opposed(outcome, player):
            record = records[other.player]
            record.plays += outcome.quantity
            if outcome.rated:
                record.add_result(_between(outcome, own, other), outcome.quantity)
    return dict(records)


def duel_records(duels: Iterable[DuelOutcome], key: Callable[[DuelOutcome], str]) -> dict[str, Record]:
    records: dict[str, Record] = defaultdict(Record)
    for duel in duels:
        records[key(duel)].plays += 1
        records[key(duel)].add_result(duel.result)
    return dict(records)


def h_index(play_counts: Iterable[int]) -> int:
    """The largest h for which h of the counts are at least h."""
    return sum(count >= rank for rank, count in enumerate(sorted(play_counts, reverse=True), start=1))


def player_h_indexes(outcomes: Iterable[Outcome]) -> dict[str, int]:
    games: dict[str, dict[str, int]] = defaultdict(lambda: defaultdict(int))
    for game, _, quantity, _, _, finishes in outcomes:
        for player in {finish.player for finish in finishes}:
            games[player][game] += quantity
    return {player: h_index(counts.values()) for player, counts in games.items()}


def _by_player(outcome: Outcome) -> dict[str, list[Finish]]:
    """One player can hold several seats, after a merge or as the anonymous player."""
    seats: dict[str, list[Finish]] = {}
    for finish in outcome.finishes:
        seats.setdefault(finish.player, []).append(finish)
    return seats


def _opposed(outcome: Outcome, player: str) -> Iterator[tuple[Finish, Finish]]:
    own = next((finish for finish in outcome.finishes if finish.player == player), None)
    if own is not None:
        yield from (
            (own, other) for other in outcome.finishes if other.side != own.side and other.player != player
        )


def _between(outcome: Outcome, own: Finish, other: Finish) -> Result:
    """The better result is ahead. Between two who lost on their own, the better score is."""
    if own.result is not other.result:
        return Result.WON if best_result([own.result, other.result]) is own.result else Result.LOST
    has_teams = len({finish.side for finish in outcome.finishes}) < len(outcome.finishes)
    if own.result is not Result.LOST or has_teams or own.score is None or other.score in (None, own.score):
        return Result.DRAWN
    return Result.WON if (own.score < (other.score or 0)) == outcome.lowest_wins else Result.LOST
