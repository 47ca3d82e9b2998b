"""The log odds of a win at each challenge, from trial duels at only a few of them.

No step helps the player, so the odds fall along the ladder, by an amount that is known only on average.
That is a hidden Markov chain, and one pass up and one down weigh every duel for every challenge.
"""

from collections.abc import Sequence
from math import exp
from operator import mul
from typing import NamedTuple

from engine.ai.network import logistic

_GRAIN = 0.25
_LOG_ODDS = tuple(30 - place * _GRAIN for place in range(161))  # falling
_CHANCES = tuple(map(logistic, _LOG_ODDS))
_START_SPREAD = 4


class TrialScore(NamedTuple):
    wins: int = 0
    defeats: int = 0

    @property
    def duels(self) -> int:
        return self.wins + self.defeats


def fit_curve(scores: Sequence[TrialScore], drops: Sequence[float], start: float) -> tuple[float, ...]:
    """`drops` are what each step takes on average, and `start` is a guess for challenge 0."""
    fits = [[each**wins * (1 - each) ** defeats for each in _CHANCES] for wins, defeats in scores]
    from_below = [[exp(-(((each - start) / _START_SPREAD) ** 2) / 2) for each in _LOG_ODDS]]
    for fit, drop in zip(fits[:-1], drops, strict=True):
        from_below.append(_smeared(_joined(from_below[-1], fit), drop))
    from_above = [fits[-1]]
    for fit, drop in zip(fits[-2::-1], reversed(drops), strict=True):
        from_above.append(_joined(_smeared(from_above[-1][::-1], drop, open_end=True)[::-1], fit))
    beliefs = map(_joined, from_below, reversed(from_above))
    return tuple(sum(map(mul, belief, _LOG_ODDS)) for belief in beliefs)


def _joined(one: Sequence[float], other: Sequence[float]) -> list[float]:
    product = list(map(mul, one, other))
    total = sum(product)
    return [each / total for each in product]


def _smeared(belief: Sequence[float], drop: float, open_end: bool = False) -> list[float]:
    """Moves each weight on by a geometric number of places, of `drop` on average. The grid's end holds."""
    onward = drop / (drop + _GRAIN)
    moving, smeared = belief[0] * open_end, []
    for weight in belief:
        moving = moving * onward + weight * (1 - onward)
        smeared.append(moving)
    if not open_end:
        smeared[-1] /= 1 - onward
    return smeared
