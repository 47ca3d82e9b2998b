"""The map and the pools of a new run, drawn from its seed and the game's present content."""

from collections.abc import Iterator
from random import Random

from attrs import evolve

from engine.cards.elements import BEATS, Element
from engine.duel.traits import BUILD_TRAITS, FIGURES, MAGE_TRAITS, Trait, TraitFamily, suits
from engine.modes.expedition import tuning
from engine.modes.expedition.lands import (
    LANDS,
    STEPS,
    STEPS_PER_LAND,
    Land,
    Place,
    PlaceKind,
    Pools,
    RunEvent,
)
from engine.progress.campaign import Campaign, Mage, Stage

_COMMON_SITES = (PlaceKind.MARKET, PlaceKind.FORGE, PlaceKind.ALTAR, PlaceKind.STRANGER)
_LANES = (3, 3, 4, 3, 3, 1)  # at each step of a land
_DRAWN_TRAITS = 2


def draw_pools(campaign: Campaign, seed: str) -> Pools:
    """Draws a run's pools. Each run lacks other traits and other builds, so that none can be counted on."""
    random = Random(f"{seed} traits")
    plain = random.sample(MAGE_TRAITS, tuning.TRAITS_PER_RUN)
    families = random.sample(list(TraitFamily), tuning.BUILDS_PER_RUN)
    return Pools(
        (*plain, *(trait for trait in BUILD_TRAITS if FIGURES[trait].family in families)),
        (*MAGE_TRAITS, *BUILD_TRAITS),
        tuple(stage.legend for stage in campaign.stages if stage.legend),
        tuple(random.sample(list(RunEvent), len(RunEvent))),
    )


def draw_lands(campaign: Campaign, seed: str, pools: Pools) -> tuple[Land, ...]:
    random = Random(f"{seed} map")
    mages = [stage.mage for stage in campaign.stages if not stage.is_boss]
    random.shuffle(mages)
    lands = []
    for number, element in enumerate(random.sample(list(Element), LANDS)):
        early, late = (chapter for chapter in campaign.chapters if chapter.element is element)
        chapter = (early, random.choice((early, late)), late)[number]
        boss = campaign.stages_of(chapter)[-1]
        lands.append(Land(chapter, tuple(_steps(pools, number, boss, mages, random))))
    return tuple(lands)


def _steps(
    pools: Pools, land: int, boss: Stage, mages: list[Mage], random: Random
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
            yield (_with_mage(Place(step, 0, kind, exits[0], legend=boss.legend), boss.mage, pools, random),)
        else:
            elite = random.randrange(lanes) if within > 1 or land == LANDS - 1 else None
            places = []
            for lane, element in enumerate(random.sample(list(Element), lanes)):
                mages.remove(mage := next(each for each in mages if each.element is element))
                kind = PlaceKind.ELITE if lane == elite else PlaceKind.MAGE
                places.append(_with_mage(Place(step, lane, kind, exits[lane]), mage, pools, random))
            yield tuple(places)


def _with_mage(place: Place, mage: Mage, pools: Pools, random: Random) -> Place:
    barred = (*tuning.MIGHTY_TRAITS, Trait.NO_DISADVANTAGE, *BUILD_TRAITS)
    usable = [trait for trait in pools.traits if trait not in barred and suits(trait, mage.element)]
    tier = tuning.MAGE_TIERS[place.step // 2] + tuning.ELITE_TIER * (place.kind is PlaceKind.ELITE)
    return evolve(
        place,
        mage=mage,
        traits=tuple(random.sample(usable, _DRAWN_TRAITS)),
        ally=random.choice([element for element in BEATS if element is not mage.element]),
        tier=round(tier + tuning.NEUTRAL_MAGE_TIER * (mage.element is Element.NEUTRAL), 2),
    )


def _sites(within: int, lanes: int, random: Random) -> list[PlaceKind]:
    """A land's sites.

    Each land has a shrine on one path through its middle, and a camp on one path to its end.
    """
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
