"""A profile's run and its duel, which is kept beside any other duel in progress."""

from collections.abc import Iterable
from datetime import date

from attrs import evolve

from engine.career.dueling import settle_duel
from engine.career.profile import CareerDuel, Profile
from engine.duel.record import Record
from engine.modes.encounter import mage_ai
from engine.modes.expedition.encounter import current_run, open_levels, waiting_encounter, with_run
from engine.modes.expedition.moves import new_run
from engine.modes.expedition.opponents import shuffle_random
from engine.modes.expedition.run import Phase
from engine.progress.refusal import ProgressRefusal, RefusedError, require


def start_run(profile: Profile, seed: str, level: int, day: date) -> Profile:
    require(profile.expedition is None or profile.expedition.is_over, ProgressRefusal.EXPEDITION_IN_PROGRESS)
    require(level in open_levels(profile), ProgressRefusal.LEVEL_CLOSED)
    return evolve(profile, expedition=new_run(profile.campaign, seed, level, day))


def deal_run_duel(profile: Profile) -> Profile:
    """Deals the duel at which the run stands, unless it is under way."""
    run, encounter = current_run(profile), waiting_encounter(profile)
    if encounter is None:
        raise RefusedError(ProgressRefusal.NO_DUEL)
    if profile.expedition_duel:
        return profile
    number, setup = profile.duels_started + 1, encounter.setup(profile)
    duel = CareerDuel(number, encounter, mage_ai(setup), run.seed, Record(setup.deal(shuffle_random(run))))
    return evolve(profile, expedition_duel=duel, duels_started=number)


def save_run_duel(profile: Profile, record: Record, turn_seconds: Iterable[float]) -> Profile:
    duel = evolve(run_duel(profile), record=record, turn_seconds=tuple(map(float, turn_seconds)))
    return evolve(profile, expedition_duel=duel)


def finish_run_duel(profile: Profile) -> Profile:
    return settle_duel(evolve(profile, expedition_duel=None), run_duel(profile))[0]


def give_up_run(profile: Profile) -> Profile:
    return with_run(evolve(profile, expedition_duel=None), evolve(current_run(profile), phase=Phase.GIVEN_UP))


def put_away_run(profile: Profile) -> Profile:
    """Once the player has seen its end."""
    require(profile.expedition and profile.expedition.is_over, ProgressRefusal.EXPEDITION_IN_PROGRESS)
    return evolve(profile, expedition=None)


def run_duel(profile: Profile) -> CareerDuel:
    if profile.expedition_duel is None:
        raise RefusedError(ProgressRefusal.NO_DUEL)
    return profile.expedition_duel
