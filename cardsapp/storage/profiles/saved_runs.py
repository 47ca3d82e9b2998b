"""An expedition's run as the save has it, with its map and its pools."""

from datetime import date
from typing import Self

from attrs import field, frozen
from attrs.validators import in_, or_

from cardsapp.storage.campaign import is_mage_id, shipped_campaign
from cardsapp.storage.profiles.conversion import converted
from engine.cards.card import Card
from engine.cards.elements import Element
from engine.duel.state import HERO_LIFE
from engine.duel.traits import Trait
from engine.modes.expedition.lands import STEPS_PER_LAND, Land, Place, PlaceKind, Pools, RunEvent
from engine.modes.expedition.run import Fitness, Phase, Run


@frozen
class SavedPlace:
    """A place of a saved map.

    Its step and its lane are its position in the land. `mage` is an id, and empty at a site.
    """

    kind: PlaceKind
    exits: tuple[int, ...]
    mage: str = field(default="", validator=or_(in_([""]), is_mage_id))
    traits: tuple[Trait, ...] = ()
    ally: Element = Element.NEUTRAL
    tier: float = 0
    legend: Card | None = None

    @classmethod
    def of(cls, place: Place) -> Self:
        mage = place.mage.id if place.mage else ""
        return converted(place, cls, without=("step", "lane"), mage=mage)

    def load(self, step: int, lane: int) -> Place:
        return converted(self, Place, step=step, lane=lane, mage=shipped_campaign().mages.get(self.mage))


@frozen
class SavedLand:
    chapter: int = field()
    steps: tuple[tuple[SavedPlace, ...], ...]

    @chapter.validator
    def _is_a_chapter(self, _: object, chapter: int) -> None:
        if not 1 <= chapter <= len(shipped_campaign().chapters):
            raise ValueError(f"there is no chapter {chapter}")

    @classmethod
    def of(cls, land: Land) -> Self:
        return cls(land.chapter.number, tuple(tuple(map(SavedPlace.of, places)) for places in land.steps))

    def load(self, number: int) -> Land:
        steps = tuple(
            tuple(place.load(step, lane) for lane, place in enumerate(places))
            for step, places in enumerate(self.steps, start=number * STEPS_PER_LAND)
        )
        return Land(shipped_campaign().chapters[self.chapter - 1], steps)


@frozen
class SavedPools:
    traits: tuple[Trait, ...] = ()
    all_traits: tuple[Trait, ...] = ()
    legends: tuple[Card, ...] = ()
    events: tuple[RunEvent, ...] = ()


@frozen
class SavedRun:
    seed: str
    level: int
    day: str = field()
    phase: Phase
    deck: tuple[Card, ...]
    traits: tuple[Trait, ...]
    boss_traits: tuple[Trait, ...]
    condition: Fitness
    path: tuple[int, ...]
    lost_at: tuple[int, ...]
    duels_won: int
    life: int = HERO_LIFE
    lands: tuple[SavedLand, ...] = ()
    pools: SavedPools = SavedPools()

    @day.validator
    def _is_a_date(self, _: object, day: str) -> None:
        date.fromisoformat(day)

    @classmethod
    def of(cls, run: Run) -> Self:
        lands, pools = tuple(map(SavedLand.of, run.lands)), converted(run.pools, SavedPools)
        return converted(run, cls, day=run.day.isoformat(), lands=lands, pools=pools)

    def load(self) -> Run:
        lands = tuple(land.load(number) for number, land in enumerate(self.lands))
        pools = converted(self.pools, Pools)
        return converted(self, Run, day=date.fromisoformat(self.day), lands=lands, pools=pools)
