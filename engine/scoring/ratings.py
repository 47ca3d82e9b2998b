"""How strong each player is, by OpenSkill's Bradley-Terry model. Plays come oldest first."""

from collections import Counter, defaultdict
from collections.abc import Container
from decimal import Decimal
from itertools import cycle, islice

from openskill.models import BradleyTerryFull, BradleyTerryFullRating

from engine.scoring.statistics import PlaySummary, finishing_order

FIRST_RATING, _POINTS_A_MU = 1000, 20

# Plackett-Luce would rate two who tie for second below the fourth.
_MODEL = BradleyTerryFull()


class Ratings:
    """A guest plays as a newcomer each time, and a play counts if two sides have someone who is none."""

    def __init__(self, guests: Container[str]) -> None:
        self._guests = guests
        self._skills: dict[str, BradleyTerryFullRating] = {}
        self.plays: Counter[str] = Counter()
        self.history: dict[str, dict[str, float]] = defaultdict(dict)
        """Each player's rating at the end of each day on which it changed."""

    def of(self, player: str) -> float | None:
        """The skill that the player very likely has at least: μ − 3σ, scaled."""
        skill = self._skills.get(player)
        return None if skill is None else FIRST_RATING + _POINTS_A_MU * skill.ordinal()

    def add(self, summary: PlaySummary) -> None:
        sides, order = self._sides(summary)
        opposed = sum(any(player not in self._guests for player in side) for side in sides) > 1
        if not (summary.rated and opposed):
            return
        # The model adds up a team's skills. Filling up the smaller teams keeps mere numbers from counting.
        size = max(map(len, sides))
        teams = [[self._skill(player) for player in islice(cycle(side), size)] for side in sides]
        ranks = [float(sum(other < own for other in order)) for own in order]
        for side, skills in zip(sides, _MODEL.rate(teams, ranks=ranks), strict=True):
            for player, skill in zip(side, skills, strict=False):
                if player not in self._guests:
                    self._skills[player] = skill
                    self.plays[player] += 1
                    if summary.date and (rating := self.of(player)) is not None:
                        self.history[player][summary.date] = rating

    def _sides(self, summary: PlaySummary) -> tuple[list[list[str]], list[tuple[int, Decimal]]]:
        """Each side's players, and how it finished. Whoever holds two seats counts with the better one."""
        sides: dict[int, list[str]] = defaultdict(list)
        order: dict[int, tuple[int, Decimal]] = {}
        seated = set()
        finishes = [(finishing_order(summary, seat), seat.side, seat.player) for seat in summary.seats]
        for finish, side, player in sorted(finishes):
            if player in self._guests or player not in seated:
                seated.add(player)
                sides[side].append(player)
                order.setdefault(side, finish)
        return list(sides.values()), list(order.values())

    def _skill(self, player: str) -> BradleyTerryFullRating:
        known = self._skills.get(player)
        return _MODEL.rating() if known is None else _MODEL.rating(known.mu, known.sigma)
