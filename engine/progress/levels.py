"""Experience and levels."""

from math import isqrt


def experience_for(level: int) -> int:
    """The total that the level needs."""
    return 50 * level * (level + 1)


def level_at(experience: int) -> int:
    # The largest n with n(n + 1) ≤ experience / 50.
    return (isqrt(4 * (experience // 50) + 1) - 1) // 2


def level_progress(experience: int) -> tuple[int, int]:
    """Experience gained within the present level, and what the whole level takes."""
    level = level_at(experience)
    return experience - experience_for(level), experience_for(level + 1) - experience_for(level)
