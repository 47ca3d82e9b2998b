"""How a player has fared against earlier estimates, and the correction that follows for the next."""

from functools import lru_cache
from math import exp, log

from attrs import frozen

from engine.ai.network import logistic
from engine.progress import tuning

DUELS_KEPT = 120

_CORRECTIONS = tuple(step / 5 for step in range(-30, 26))
_FLUKE = 0.01  # of results say nothing, such as a duel that was given up to start another


@frozen
class EstimatedDuel:
    """`estimate` is the log odds with which the `normal` computer would have won in the player's seat."""

    challenge: int
    estimate: float
    won: bool


TrackRecord = tuple[EstimatedDuel, ...]  # the newest last


def with_result(record: TrackRecord, result: EstimatedDuel) -> TrackRecord:
    return (*record, result)[-DUELS_KEPT:]


@lru_cache(maxsize=8)
def correction(record: TrackRecord) -> float:
    """How much better than `normal` the player plays, in log odds. Newer duels count more."""
    weights = [exp(_log_belief(each, record)) for each in _CORRECTIONS]
    return sum(each * weight for each, weight in zip(_CORRECTIONS, weights, strict=True)) / sum(weights)


def _log_belief(candidate: float, record: TrackRecord) -> float:
    belief = -(((candidate - tuning.NEWCOMER_CORRECTION) / tuning.CORRECTION_SPREAD) ** 2) / 2
    for age, duel in enumerate(reversed(record)):
        chance = _FLUKE + (1 - 2 * _FLUKE) * logistic(duel.estimate + candidate)
        belief += tuning.RESULT_FADING**age * log(chance if duel.won else 1 - chance)
    return belief
