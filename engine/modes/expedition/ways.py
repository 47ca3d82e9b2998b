"""Where a run stands on its map, and where it can go."""

from engine.modes.expedition.handicaps import FOG_SIGHT, Handicap
from engine.modes.expedition.lands import STEPS, STEPS_PER_LAND, Place
from engine.modes.expedition.run import Phase, Run


def places_at(run: Run, step: int) -> tuple[Place, ...]:
    land, within = divmod(step, STEPS_PER_LAND)
    return run.lands[land].steps[within]


def here(run: Run) -> Place:
    return places_at(run, run.step)[run.path[-1]]


def next_places(run: Run) -> tuple[Place, ...]:
    """The places to which the path can lead from where the run stands."""
    if len(run.path) == STEPS:
        return ()
    places = places_at(run, run.step + 1)
    return tuple(places[lane] for lane in here(run).exits) if run.path else places


def open_places(run: Run) -> tuple[Place, ...]:
    """Where the player can act now: the next places, or the duel at which they stand."""
    if run.phase is Phase.DUEL:
        return (here(run),)
    return next_places(run) if run.phase is Phase.TRAVEL else ()


def places_ahead(run: Run) -> set[Place]:
    """The places that can still be reached."""
    found, front = set(), set(next_places(run))
    while front:
        found |= front
        front = {places_at(run, each.step + 1)[lane] for each in front for lane in each.exits}
    return found


def is_in_sight(run: Run, place: Place) -> bool:
    return not run.has(Handicap.FOG) or place.ends_land or place.step <= run.step + FOG_SIGHT
