"""A profile's runs: starting and ending one, and mending them after a load."""

from datetime import date

from attrs import evolve

from engine.career.damage import Damage, Part, Repairs
from engine.career.dueling import start_duel
from engine.career.profile import Profile, with_running_duel
from engine.modes.expedition.encounter import (
    ExpeditionEncounter,
    current_run,
    open_levels,
    waiting_encounter,
    with_run,
)
from engine.modes.expedition.handicaps import LEVELS
from engine.modes.expedition.moves import new_run
from engine.modes.expedition.refusal import RunRefusal
from engine.modes.expedition.run import Phase
from engine.modes.expedition.validation import follows_the_map, is_valid
from engine.progress.refusal import ProgressRefusal, RefusedError, require


def start_run(profile: Profile, seed: str, level: int, day: date) -> Profile:
    require(profile.expedition is None or profile.expedition.is_over, RunRefusal.EXPEDITION_IN_PROGRESS)
    require(level in open_levels(profile), RunRefusal.LEVEL_CLOSED)
    return evolve(profile, expedition=new_run(profile.campaign, seed, level, day))


def deal_run_duel(profile: Profile) -> Profile:
    """Deals the duel at which the run stands, unless it is under way."""
    if (encounter := waiting_encounter(profile)) is None:
        raise RefusedError(ProgressRefusal.NO_DUEL)
    return profile if encounter.slot in profile.running_duels else start_duel(profile, encounter)


def give_up_run(profile: Profile) -> Profile:
    ended = with_run(profile, evolve(current_run(profile), phase=Phase.GIVEN_UP))
    return with_running_duel(ended, ExpeditionEncounter.slot, None)


def put_away_run(profile: Profile) -> Profile:
    """Removes a finished run from the profile, once the player has seen its end."""
    require(profile.expedition and profile.expedition.is_over, RunRefusal.EXPEDITION_IN_PROGRESS)
    return evolve(profile, expedition=None)


def check_runs(profile: Profile) -> Repairs:
    """A run that cannot go on takes its duel with it."""
    run, slot = profile.expedition, ExpeditionEncounter.slot
    if not (is_valid(run) and follows_the_map(run)) if run else slot in profile.running_duels:
        others = with_running_duel(profile, slot, None).running_duels
        yield Damage(Part.EXPEDITION), {"expedition": None, "running_duels": others}
    past = tuple(each for each in profile.past_runs if each.is_over and is_valid(each))
    noted = profile.expedition_level_won * (profile.expedition_level_won in LEVELS)
    level = max([noted, *(each.level for each in past if each.won)])
    if (past, level) != (profile.past_runs, profile.expedition_level_won):
        yield Damage(Part.PAST_RUNS), {"past_runs": past, "expedition_level_won": level}


def with_earlier_run(profile: Profile, earlier: Profile) -> Profile | None:
    """The run and its duel as they were, unless a duel has begun or been won since, or a run has ended."""
    if len({(each.duels_started, each.duels_won, len(each.past_runs)) for each in (profile, earlier)}) > 1:
        return None
    slot = ExpeditionEncounter.slot
    return with_running_duel(
        evolve(profile, expedition=earlier.expedition), slot, earlier.running_duels.get(slot)
    )


def with_earlier_past_runs(profile: Profile, earlier: Profile) -> Profile | None:
    """The past runs as they were, unless a run has ended since."""
    if _is_on_a_run(earlier) and not _is_on_a_run(profile):
        return None
    return evolve(profile, past_runs=earlier.past_runs, expedition_level_won=earlier.expedition_level_won)


def _is_on_a_run(profile: Profile) -> bool:
    return profile.expedition is not None and not profile.expedition.is_over
