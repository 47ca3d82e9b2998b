"""The map: three lands of branching paths, which follow from the seed alone."""

from collections.abc import Iterator
from enum import StrEnum, auto
from functools import lru_cache
from random import Random

from attrs import frozen

from engine.cards.elements import BEATS, Element
from engine.duel.traits import Trait, suits
from engine.modes.campaign.stages import STAGES
from engine.modes.expedition import tuning
from engine.modes.expedition.handicaps import FOG_SIGHT, Handicap
from engine.modes.expedition.run import LANDS, STEPS, STEPS_PER_LAND, Phase, Run
from engine.modes.mage import Mage
from engine.progress.chapters import CHAPTERS, Chapter


class PlaceKind(StrEnum):
    MARKET = auto()
    FORGE = auto()
    ALTAR = auto()
    SHRINE = auto()
    CAMP = auto()
    STRANGER = auto()
    MAGE = auto()
    ELITE = auto()
    GATEKEEPER = auto()
    BOSS = auto()


_COMMON_SITES = (PlaceKind.MARKET, PlaceKind.FORGE, PlaceKind.ALTAR, PlaceKind.STRANGER)
_LANES = (3, 3, 4, 3, 3, 1)  # at each step of a land
_DRAWN_TRAITS = 2


@frozen
class Place:
    """`exits` are lanes of the next step. A part of a mage's deck is of the element `ally`.

    How many of `traits` the mage has is up to `opponents`.
    """

    step: int
    lane: int
    kind: PlaceKind
    exits: tuple[int, ...]
    mage: Mage | None = None
    traits: tuple[Trait, ...] = ()
    ally: Element = Element.NEUTRAL

    @property
    def land(self) -> int:
        return self.step // STEPS_PER_LAND

    @property
    def ends_land(self) -> bool:
        return self.kind in (PlaceKind.GATEKEEPER, PlaceKind.BOSS)


@frozen
class Land:
    """The chapter lends its scenery and its boss."""

    chapter: Chapter
    steps: tuple[tuple[Place, ...], ...]

    @property
    def end(self) -> Place:
        return self.steps[-1][0]


@lru_cache(maxsize=64)
def lands_of(seed: str) -> tuple[Land, ...]:
    random = Random(f"{seed} map")
    mages = [stage.mage for stage in STAGES if not stage.is_boss]
    random.shuffle(mages)
    lands = []
    for number, element in enumerate(random.sample(list(Element), LANDS)):
        early, late = (chapter for chapter in CHAPTERS if chapter.element is element)
        chapter = (early, random.choice((early, late)), late)[number]
        lands.append(Land(chapter, tuple(_steps(seed, number, chapter, mages, random))))
    return tuple(lands)


@lru_cache(maxsize=64)
def traits_of(seed: str) -> tuple[Trait, ...]:
    """Those that occur in the run. Each run lacks others, so that no trait can be counted on."""
    return tuple(Random(f"{seed} traits").sample(list(Trait), tuning.TRAITS_PER_RUN))


def places_at(seed: str, step: int) -> tuple[Place, ...]:
    land, within = divmod(step, STEPS_PER_LAND)
    return lands_of(seed)[land].steps[within]


def here(run: Run) -> Place:
    return places_at(run.seed, run.step)[run.path[-1]]


def next_places(run: Run) -> tuple[Place, ...]:
    """Where the path can lead from here."""
    if len(run.path) == STEPS:
        return ()
    places = places_at(run.seed, run.step + 1)
    return tuple(places[lane] for lane in here(run).exits) if run.path else places


def open_places(run: Run) -> tuple[Place, ...]:
    """Where the player can act now: the next places, or the duel at which they stand."""
    if run.phase is Phase.DUEL:
        return (here(run),)
    return next_places(run) if run.phase is Phase.TRAVEL else ()


def places_ahead(run: Run) -> set[Place]:
    """All that can still be reached."""
    found, front = set(), set(next_places(run))
    while front:
        found |= front
        front = {places_at(run.seed, each.step + 1)[lane] for each in front for lane in each.exits}
    return found


def is_in_sight(run: Run, place: Place) -> bool:
    return not run.has(Handicap.FOG) or place.ends_land or place.step <= run.step + FOG_SIGHT


def _steps(
    seed: str, land: int, chapter: Chapter, mages: list[Mage], random: Random
) -> Iterator[tuple[Place, ...]]:
    """Takes the mages that it places out of `mages`."""
    for within, lanes in enumerate(_LANES):
        step = land * STEPS_PER_LAND + within
        exits = _exits(lanes, _LANES[(within + 1) % len(_LANES)], random) if step < STEPS - 1 else [()]
        if within % 2 == 0:
            kinds = _sites(within, lanes, random)
            yield tuple(Place(step, lane, kind, exits[lane]) for lane, kind in enumerate(kinds))
        elif lanes == 1:
            kind = PlaceKind.BOSS if land == LANDS - 1 else PlaceKind.GATEKEEPER
            boss = next(stage.mage for stage in STAGES if stage.chapter == chapter and stage.is_boss)
            yield (Place(step, 0, kind, exits[0], boss, _traits(seed, boss, random), _ally(boss, random)),)
        else:
            elite = random.randrange(lanes) if within > 1 or land == LANDS - 1 else None
            places = []
            for lane, element in enumerate(random.sample(list(Element), lanes)):
                mages.remove(mage := next(each for each in mages if each.element is element))
                kind = PlaceKind.ELITE if lane == elite else PlaceKind.MAGE
                places.append(
                    Place(
                        step, lane, kind, exits[lane], mage, _traits(seed, mage, random), _ally(mage, random)
                    )
                )
            yield tuple(places)


def _sites(within: int, lanes: int, random: Random) -> list[PlaceKind]:
    """Each land has a shrine on one path through its middle, and a camp on one path to its end."""
    certain = {2: [PlaceKind.SHRINE], 4: [PlaceKind.CAMP]}.get(within, [])
    return random.sample([*certain, *random.sample(_COMMON_SITES, lanes - len(certain))], lanes)


def _exits(lanes: int, next_lanes: int, random: Random) -> list[tuple[int, ...]]:
    """Every place has a way in and a way out, and no two ways cross."""
    lane = target = 0
    ways = [(0, 0)]
    while (lane, target) != (lanes - 1, next_lanes - 1):
        lead = (target + 0.5) / next_lanes - (lane + 0.5) / lanes + random.uniform(-0.3, 0.3)
        if target == next_lanes - 1 or (lane < lanes - 1 and lead > 0):
            lane += 1
        else:
            target += 1
        ways.append((lane, target))
    return [tuple(end for start, end in ways if start == lane) for lane in range(lanes)]


def _ally(mage: Mage, random: Random) -> Element:
    return random.choice([element for element in BEATS if element is not mage.element])


def _traits(seed: str, mage: Mage, random: Random) -> tuple[Trait, ...]:
    barred = (*tuning.MIGHTY_TRAITS, Trait.NO_DISADVANTAGE)
    usable = [trait for trait in traits_of(seed) if trait not in barred and suits(trait, mage.element)]
    return tuple(random.sample(usable, _DRAWN_TRAITS))
