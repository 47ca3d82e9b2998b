"""What the modes know of a player."""

from collections.abc import Mapping
from typing import TypeVar

from attrs import field, frozen

from engine.modes.campaign.stars import Form, Stars
from engine.modes.expedition.run import Run
from engine.progress.holdings import Holdings


@frozen(kw_only=True)
class Standing(Holdings):
    """The holdings, and what each mode keeps between its duels."""

    quick_duels_started: int = 0

    expedition: Run | None = None
    past_runs: tuple[Run, ...] = ()  # the newest last
    expedition_level_won: int = 0  # the highest

    # The campaign. A beaten stage that `stage_stars` lacks, by its index, has one star.
    stage_stars: Mapping[int, Stars] = field(factory=dict)
    form: Form = field(factory=Form)
    # What the briefing starts with while its proposal is switched off.
    fixed_stars: Stars | None = None


AnyStanding = TypeVar("AnyStanding", bound=Standing)
