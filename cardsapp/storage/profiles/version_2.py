"""The content of 1.1.0, and how it drew a run's map. Its saves held only indexes and seeds.

Nothing here may change, or use the engine: each draw has to come out as it did then.
"""

from collections.abc import Iterator
from random import Random
from typing import Any

_MAGES_BY_CHAPTER = (
    "pim odda tobbin merle jorun hesper wendel runa corvin aldemar",
    "sindri embla brandt fiamma kokel azara tizian pyrrha scorren ignar",
    "nilo marisa tjark ondra lachlan perla fjorn sirrah kelvo nerissa",
    "fips aurelie zefiro wenke boras livia tamino skadi cirrus aeolan",
    "mosk tilia gorm petrana ulmar hedda basalk jaspis eibhe thurgrim",
    "vesper quirin nocta ansgar isolde mordek sabeth lazlo yrsa umbriel",
    "cendra vulko rubina kaldor sefira drakan ashka helior brenna surtan",
    "isbjorn thalassa murin coralie nivor sedna abyron glacia triton okeana",
    "volta sturmin halcyone raiko nimbra tarannis elektra vayun sirocca fulgora",
    "onyra krag beryll tellus obsidia granok smaragda orogen adamanta terramor",
)
MAGES_BY_STAGE = tuple(mage for chapter in _MAGES_BY_CHAPTER for mage in chapter.split())

_BOSSES = MAGES_BY_STAGE[9::10]
_CHAPTER_ELEMENTS = ("neutral", "fire", "water", "air", "earth")  # and once more from chapter 6
_ELEMENT_OF = {mage: _CHAPTER_ELEMENTS[stage // 10 % 5] for stage, mage in enumerate(MAGES_BY_STAGE)}
_ELEMENTS = ("fire", "water", "air", "earth", "neutral")
_ALLIES = ("water", "fire", "air", "earth")
_TRAITS = (
    *("no-disadvantage", "bulwark", "wellspring", "prepared", "echo", "guardian", "ward", "thorns"),
    *("harvest", "alchemy", "champion", "swarm", "last-stand", "frenzy", "ambush", "overrun", "sturdy"),
    "kinship",
)
_NOT_FOR_MAGES = ("wellspring", "swarm", "frenzy", "no-disadvantage")
_SITES = ("market", "forge", "altar", "stranger")
_LANES = (3, 3, 4, 3, 3, 1)
_TIERS = (0.5, 0.8, 1.1, 2.0, 2.3, 2.5, 3.2, 3.4, 3.6)  # of the mages' cards, by duel


def map_and_pools(seed: str) -> dict[str, Any]:
    """The fields that version 3 adds to a run."""
    traits = Random(f"{seed} traits").sample(_TRAITS, 8)
    lands = list(_MapOfSeed(seed, traits).lands())
    return {"lands": lands, "pools": {"traits": traits, "all_traits": list(_TRAITS)}}


class _MapOfSeed:
    def __init__(self, seed: str, traits: list[str]) -> None:
        self._random = Random(f"{seed} map")
        self._traits = [trait for trait in traits if trait not in _NOT_FOR_MAGES]
        self._mages = [mage for mage in MAGES_BY_STAGE if mage not in _BOSSES]
        self._random.shuffle(self._mages)

    def lands(self) -> Iterator[dict[str, Any]]:
        for land, element in enumerate(self._random.sample(_ELEMENTS, 3)):
            early = _CHAPTER_ELEMENTS.index(element) + 1
            chapter = (early, self._random.choice((early, early + 5)), early + 5)[land]
            yield {"chapter": chapter, "steps": [self._step(land, within, chapter) for within in range(6)]}

    def _step(self, land: int, within: int, chapter: int) -> list[dict[str, Any]]:
        random, lanes, tier = self._random, _LANES[within], _TIERS[land * 3 + within // 2]
        exits = [[]] if (land, within) == (2, 5) else self._exits(lanes, _LANES[(within + 1) % 6])
        places: list[dict[str, Any]]
        if within % 2 == 0:
            certain = {2: ["shrine"], 4: ["camp"]}.get(within, [])
            kinds = random.sample(certain + random.sample(_SITES, lanes - len(certain)), lanes)
            places = [{"kind": kind} for kind in kinds]
        elif lanes == 1:
            places = [self._duel("boss" if land == 2 else "gatekeeper", _BOSSES[chapter - 1], tier)]
        else:
            elite = random.randrange(lanes) if within > 1 or land == 2 else None
            places = [
                self._duel("elite" if lane == elite else "mage", self._take_mage(element), tier)
                for lane, element in enumerate(random.sample(_ELEMENTS, lanes))
            ]
        return [place | {"exits": ways} for place, ways in zip(places, exits, strict=True)]

    def _take_mage(self, element: str) -> str:
        self._mages.remove(mage := next(each for each in self._mages if _ELEMENT_OF[each] == element))
        return mage

    def _duel(self, kind: str, mage: str, tier: float) -> dict[str, Any]:
        element = _ELEMENT_OF[mage]
        usable = [trait for trait in self._traits if (trait, element) != ("kinship", "neutral")]
        traits = self._random.sample(usable, 2)
        ally = self._random.choice([other for other in _ALLIES if other != element])
        tier = tier + 0.3 * (kind == "elite") - 0.2 * (element == "neutral")
        return {"kind": kind, "mage": mage, "traits": traits, "ally": ally, "tier": tier}

    def _exits(self, lanes: int, next_lanes: int) -> list[list[int]]:
        exits, target = [[0]], 0
        while (len(exits), target + 1) != (lanes, next_lanes):
            lead = (target + 0.5) / next_lanes - (len(exits) - 0.5) / lanes + self._random.uniform(-0.3, 0.3)
            if target == next_lanes - 1 or (len(exits) < lanes and lead > 0):
                exits.append([])
            else:
                target += 1
            exits[-1].append(target)
        return exits
