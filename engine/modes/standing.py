"""What the modes know of a player."""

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

    # The campaign.
    form: Form = field(factory=Form)
    # What the briefing starts with while its proposal is switched off.
    fixed_stars: Stars | None = None


AnyStanding = TypeVar("AnyStanding", bound=Standing)
