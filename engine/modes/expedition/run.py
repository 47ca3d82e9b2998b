"""What is kept of a run. Its offers and its opponents' decks follow from this, and are not kept."""

from datetime import date
from enum import StrEnum, auto
from random import Random

from attrs import frozen

from engine.cards.card import Card
from engine.duel.state import HERO_LIFE
from engine.duel.traits import Trait
from engine.modes.expedition.handicaps import Handicap
from engine.modes.expedition.lands import Land, Pools

DRAFT_PICKS = 10
BUNDLE_SIZE = 3
MOST_DEFEATS = 3
LEAST_LIFE = 12


class Phase(StrEnum):
    CALLING = auto()  # the choice of the first trait
    DRAFT = auto()
    TRAVEL = auto()
    CHOICE = auto()  # at a site, or of a prize
    DUEL = auto()
    WON = auto()
    LOST = auto()
    GIVEN_UP = auto()


class Fitness(StrEnum):
    """How the player goes into the next duel."""

    FIT = auto()
    RESTED = auto()
    WEARY = auto()


@frozen
class Run:
    """`path` has the lane taken at each step so far, and `lost_at` the step of each defeat."""

    seed: str
    level: int
    day: date
    lands: tuple[Land, ...]  # none in a past run, which is shown without its map
    pools: Pools
    phase: Phase = Phase.CALLING
    deck: tuple[Card, ...] = ()
    traits: tuple[Trait, ...] = ()
    boss_traits: tuple[Trait, ...] = ()  # those that the player's bargains gave the boss
    condition: Fitness = Fitness.FIT
    path: tuple[int, ...] = ()
    lost_at: tuple[int, ...] = ()
    duels_won: int = 0
    life: int = HERO_LIFE  # at the start of each duel

    @property
    def step(self) -> int:
        """Where the player stands: -1 before the first place."""
        return len(self.path) - 1

    @property
    def picks(self) -> int:
        """The picks made so far, while the draft lasts."""
        return len(self.deck) // BUNDLE_SIZE

    @property
    def defeats_left(self) -> int:
        return MOST_DEFEATS - len(self.lost_at)

    @property
    def is_choosing(self) -> bool:
        return self.phase in (Phase.CALLING, Phase.DRAFT, Phase.CHOICE)

    @property
    def won(self) -> bool:
        return self.phase is Phase.WON

    @property
    def is_over(self) -> bool:
        return self.phase in (Phase.WON, Phase.LOST, Phase.GIVEN_UP)

    @property
    def is_daily(self) -> bool:
        return self.seed == self.day.isoformat()

    def has(self, handicap: Handicap) -> bool:
        return self.level >= handicap.value

    def random(self, purpose: str) -> Random:
        """The same chances for the same seed, place and purpose, so that quitting rerolls nothing."""
        return Random(f"{self.seed} {purpose} {self.step} {self.path[-1:]}")
