"""The campaign's chapters, stages and mages. The program reads them and hands them to the engine."""

from enum import StrEnum
from functools import cached_property

from attrs import frozen

from engine.cards.card import Card
from engine.cards.elements import Element
from engine.cards.keywords import Keywords
from engine.cards.rarity import Rarity
from engine.duel.ai_level import AiLevel
from engine.duel.traits import Trait
from engine.progress import tuning
from engine.progress.ladder import Ladder


class Lean(StrEnum):
    """Which cards a mage prefers among those of one cost."""

    BALANCED = "balanced"
    WALLS = "walls"
    STRIKERS = "strikers"
    SWARM = "swarm"
    FUSION = "fusion"


@frozen
class Mage:
    """Saves name a mage by `id`, and replays by `portrait`, so neither ever changes."""

    id: str
    name: str
    element: Element
    portrait: int
    is_boss: bool


@frozen
class Chapter:
    """`life` is that of both heroes."""

    number: int
    element: Element
    rarity: Rarity
    keywords_per_card: int
    life: int


@frozen
class DeckPlan:
    """What sets a mage's deck apart within the chapter. `quality` is that of `pick_by_curve`."""

    seed: int
    lean: Lean
    quality: float
    cost_cap: int
    favourites: Keywords = ()


@frozen(cache_hash=True)
class Stage:
    """A mage's place in the campaign. `ai`, `traits` and `starts` are those of challenge 0.

    `star_challenges` are the three that earn the stars, and `legend` is a common.
    """

    chapter: Chapter
    number: int
    mage: Mage
    deck: DeckPlan
    ai: AiLevel
    traits: tuple[Trait, ...]
    starts: bool
    ladder: Ladder
    star_challenges: tuple[int, int, int]
    legend: Card | None

    @property
    def id(self) -> str:
        return self.mage.id

    @property
    def is_boss(self) -> bool:
        return self.mage.is_boss

    @property
    def life(self) -> int:
        return self.chapter.life

    @property
    def reward(self) -> int:
        """Coins for the first win."""
        coins = tuning.REWARD_PER_CHAPTER * self.chapter.number + tuning.REWARD_PER_STAGE * self.number
        return coins * tuning.BOSS_REWARD_FACTOR if self.is_boss else coins


@frozen(eq=False, slots=False)
class Campaign:
    """The stages in the order of play. Each chapter ends with its boss."""

    stages: tuple[Stage, ...]

    @cached_property
    def chapters(self) -> tuple[Chapter, ...]:
        return tuple(dict.fromkeys(stage.chapter for stage in self.stages))

    @cached_property
    def mages(self) -> dict[str, Mage]:
        return {stage.id: stage.mage for stage in self.stages}

    @cached_property
    def places(self) -> dict[str, int]:
        """Where each stage stands in `stages`, by its id. A place moves when a mage is added."""
        return {stage.id: place for place, stage in enumerate(self.stages)}

    def stage(self, stage_id: str) -> Stage:
        return self.stages[self.places[stage_id]]

    def stages_of(self, chapter: Chapter) -> tuple[Stage, ...]:
        return tuple(stage for stage in self.stages if stage.chapter.number == chapter.number)

    def after(self, stage: Stage) -> Stage | None:
        return next(iter(self.stages[self.places[stage.id] + 1 :]), None)

    def first_chapter(self, element: Element) -> Chapter:
        """The chapter that opens the element's booster and its crafting."""
        return next(chapter for chapter in self.chapters if chapter.element is element)
