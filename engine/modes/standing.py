"""What the modes know of a player."""

from collections.abc import Mapping
from typing import TypeVar

from attrs import field, frozen

from engine.modes.expedition.run import Run
from engine.modes.track_record import TrackRecord
from engine.progress.holdings import Holdings


@frozen(kw_only=True)
class Standing(Holdings):
    """The holdings, and what each mode keeps between its duels."""

    quick_duels_started: int = 0

    expedition: Run | None = None
    past_runs: tuple[Run, ...] = ()  # the newest last
    expedition_level_won: int = 0  # the highest

    challenges_won: Mapping[str, int] = field(factory=dict)  # the highest of each stage, by its id
    track_record: TrackRecord = ()
    # What the campaign's briefing starts with while its proposal is switched off.
    fixed_challenge: int | None = None


AnyStanding = TypeVar("AnyStanding", bound=Standing)
