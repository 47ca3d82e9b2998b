"""How strong each player is, by Weng and Lin's full Bradley-Terry update. Plays come oldest first.

The figures are those of OpenSkill's `BradleyTerryFull`, which the tests compare them with. That library
spends most of its time on copying its arguments, and would double the wait for the statistics.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import cycle, islice
from math import sqrt, tanh
from operator import itemgetter
from typing import NamedTuple

from engine.scoring.statistics import Finish, PlaySummary, finishes_of

FIRST_RATING, _POINTS_A_MEAN = 1000, 20

_LUCK = 2 * (25 / 6) ** 2
"""The variance of a contest between two known skills."""
_DRIFT = (25 / 300) ** 2
"""The variance that each play adds, so that a rating never freezes."""
_LEAST_VARIANCE_LEFT = 0.0001


class _Skill(NamedTuple):
    mean: float
    variance: float

    @property
    def rating(self) -> float:
        """The skill that the player very likely has at least: μ − 3σ, scaled."""
        return FIRST_RATING + _POINTS_A_MEAN * (self.mean - 3 * sqrt(self.variance))


_NEWCOMER = _Skill(25, (25 / 3) ** 2)


class Ratings:
    """A guest plays as a newcomer each time, and a play counts if two sides have someone who is none."""

    def __init__(self, guests: Iterable[str]) -> None:
        self._guests = frozenset(guests)
        self._skills: dict[str, _Skill] = {}
        self.plays: Counter[str] = Counter()
        self.history: dict[str, dict[str, float]] = defaultdict(dict)
        """Each player's rating at the end of each day on which it changed."""

    def of(self, player: str) -> float | None:
        return self._skills[player].rating if player in self._skills else None

    def add(self, summary: PlaySummary) -> None:
        sides, finishes = self._sides(summary)
        if not summary.rated or sum(not self._guests.issuperset(side) for side in sides) < 2:
            return
        size = max(map(len, sides))
        teams = [self._team(side, size) for side in sides]
        for at, side in enumerate(sides):
            gain, certainty = _lesson(at, teams, finishes)
            for player in set(side) - self._guests:
                mean, variance = self._skills.get(player, _NEWCOMER)
                variance += _DRIFT
                left = max(1 - variance * certainty, _LEAST_VARIANCE_LEFT)
                skill = self._skills[player] = _Skill(mean + variance * gain, variance * left)
                self.plays[player] += 1
                if summary.date:
                    self.history[player][summary.date] = skill.rating

    def _sides(self, summary: PlaySummary) -> tuple[list[list[str]], list[Finish]]:
        """The sides' players and finishes, the best first. A player with two seats has the better."""
        sides: dict[int, list[str]] = {}
        order = []
        seated = set()
        for finish, seat in sorted(zip(finishes_of(summary), summary.seats, strict=True), key=itemgetter(0)):
            if seat.player in self._guests or seat.player not in seated:
                seated.add(seat.player)
                if seat.side not in sides:
                    sides[seat.side] = []
                    order.append(finish)
                sides[seat.side].append(seat.player)
        return list(sides.values()), order

    def _team(self, side: list[str], size: int) -> _Skill:
        """The sum of the members' skills. Filling up a smaller team keeps mere numbers from counting."""
        mean = variance = 0.0
        for player in islice(cycle(side), size):
            skill = self._skills.get(player, _NEWCOMER)
            mean, variance = mean + skill.mean, variance + skill.variance + _DRIFT
        return _Skill(mean, variance)


def _lesson(own: int, teams: list[_Skill], finishes: list[Finish]) -> tuple[float, float]:
    """How far a member's mean moves and its variance shrinks, each for one unit of that variance."""
    (mean, variance), finish = teams[own], finishes[own]
    gain = certainty = 0.0
    for at, (their_mean, their_variance) in enumerate(teams):
        if at != own:
            spread = sqrt(variance + their_variance + _LUCK)
            expected = (1 + tanh((mean - their_mean) / spread / 2)) / 2
            outcome = 1 if finish < finishes[at] else 0.5 if finish == finishes[at] else 0
            gain += (outcome - expected) / spread
            certainty += sqrt(variance) * expected * (1 - expected) / spread**3
    return gain, certainty
