"""What the modes know of a player."""

from typing import TypeVar

from attrs import frozen

from engine.progress.holdings import Holdings


@frozen(kw_only=True)
class Standing(Holdings):
    """The holdings, and what each mode keeps between its duels."""

    quick_duels_started: int = 0


AnyStanding = TypeVar("AnyStanding", bound=Standing)
