"""What a run's map is made of. It is made once and saved, so later content never changes it."""

from enum import StrEnum, auto

from attrs import frozen

from engine.cards.card import Card
from engine.cards.elements import Element
from engine.duel.traits import Trait
from engine.progress.campaign import Chapter, Mage

LANDS = 3
STEPS_PER_LAND = 6  # a site and a duel, three times
STEPS = LANDS * STEPS_PER_LAND
DUELS = STEPS // 2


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


class RunEvent(StrEnum):
    """The stories that a stranger can bring."""

    FERRY = auto()
    MIRROR_POOL = auto()
    SLEEPING_DRAGON = auto()
    ALCHEMIST = auto()
    ASH_GATHERER = auto()
    MASQUERADE = auto()
    WOLF_PACK = auto()
    BALLAD = auto()
    HOT_SPRING = auto()
    PAWNBROKER = auto()
    DYER = auto()
    FALLEN_STAR = auto()
    STRAYS = auto()
    DESERTER = auto()
    BARROW = auto()


DUEL_KINDS = (PlaceKind.MAGE, PlaceKind.ELITE, PlaceKind.GATEKEEPER, PlaceKind.BOSS)


@frozen(cache_hash=True)
class Place:
    """`exits` are lanes of the next step. A part of a mage's deck is of the element `ally`.

    How many of `traits` the mage has is up to `opponents`. `tier` is the mean rarity of the mage's cards.
    """

    step: int
    lane: int
    kind: PlaceKind
    exits: tuple[int, ...]
    mage: Mage | None = None
    traits: tuple[Trait, ...] = ()
    ally: Element = Element.NEUTRAL
    tier: float = 0
    legend: Card | None = None  # in the mage's deck

    @property
    def land(self) -> int:
        return self.step // STEPS_PER_LAND

    @property
    def ends_land(self) -> bool:
        return self.kind in (PlaceKind.GATEKEEPER, PlaceKind.BOSS)


@frozen(cache_hash=True)
class Land:
    """The chapter lends its scenery and its boss."""

    chapter: Chapter
    steps: tuple[tuple[Place, ...], ...]

    @property
    def end(self) -> Place:
        return self.steps[-1][0]


@frozen
class Pools:
    """What a run's offers are drawn from.

    `traits` are those that occur in it. Of `all_traits` the others are for a player who has all of these.
    """

    traits: tuple[Trait, ...] = ()
    all_traits: tuple[Trait, ...] = ()
    legends: tuple[Card, ...] = ()
    events: tuple[RunEvent, ...] = ()  # the first for the first step with sites, and so on
