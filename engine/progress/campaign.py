"""Ten chapters of ten mages, and what beating them opens."""

from enum import Enum, auto
from functools import cache
from itertools import combinations
from random import Random

from attrs import evolve, frozen

from engine.cards.card import Card, base_cards
from engine.cards.elements import Element
from engine.cards.keywords import Keyword
from engine.cards.rarity import Rarity
from engine.duel.ai_level import AiLevel
from engine.duel.traits import Trait
from engine.progress import tuning
from engine.progress.curve import pick_by_curve
from engine.progress.encounter import Encounter
from engine.progress.mages import MAGE_NAMES
from engine.progress.profile import Profile

COST_CAPS = (3, 4, 5, 5, 6, 7, 8, 8, 9, 10)
STAGES_PER_CHAPTER = len(COST_CAPS)
WORKSHOP_CHAPTER = 5

_LEVELS = {level[0]: level for level in AiLevel}


@frozen
class Chapter:
    number: int
    element: Element
    rarity: Rarity
    keywords_per_card: int

    @property
    def stages(self) -> tuple["Stage", ...]:
        return STAGES[(self.number - 1) * STAGES_PER_CHAPTER : self.number * STAGES_PER_CHAPTER]


@frozen
class Stage:
    chapter: Chapter
    number: int

    @property
    def index(self) -> int:
        """Its place in `STAGES`, which is also its mage's number."""
        return (self.chapter.number - 1) * STAGES_PER_CHAPTER + self.number - 1

    @property
    def name(self) -> str:
        return MAGE_NAMES[self.index]

    @property
    def is_boss(self) -> bool:
        return self.number == STAGES_PER_CHAPTER

    @property
    def cost_cap(self) -> int:
        return COST_CAPS[self.number - 1]

    @property
    def traits(self) -> tuple[Trait, ...]:
        return tuning.BOSS_TRAITS[self.chapter.number - 1] if self.is_boss else ()

    @property
    def level(self) -> AiLevel:
        return _LEVELS[tuning.STAGE_LEVELS[self.chapter.number - 1][self.number - 1]]

    @property
    def player_starts(self) -> bool:
        return tuning.STAGE_STARTERS[self.chapter.number - 1][self.number - 1] == "p"

    @property
    def reward(self) -> int:
        """Coins for the first win."""
        coins = tuning.REWARD_PER_CHAPTER * self.chapter.number + tuning.REWARD_PER_STAGE * self.number
        return coins * tuning.BOSS_REWARD_FACTOR if self.is_boss else coins


CHAPTERS = (
    Chapter(1, Element.NEUTRAL, Rarity.COMMON, 0),
    Chapter(2, Element.FIRE, Rarity.COMMON, 0),
    Chapter(3, Element.WATER, Rarity.RARE, 0),
    Chapter(4, Element.AIR, Rarity.SUPER, 0),
    Chapter(5, Element.EARTH, Rarity.ULTRA, 0),
    Chapter(6, Element.NEUTRAL, Rarity.ULTRA, 1),
    Chapter(7, Element.FIRE, Rarity.ULTRA, 1),
    Chapter(8, Element.WATER, Rarity.ULTRA, 2),
    Chapter(9, Element.AIR, Rarity.ULTRA, 2),
    Chapter(10, Element.EARTH, Rarity.ULTIMATE, 2),
)
STAGES = tuple(Stage(chapter, number) for chapter in CHAPTERS for number in range(1, STAGES_PER_CHAPTER + 1))


class Unlock(Enum):
    """`CHAPTER` and `BOOSTER` are those of the chapter after the beaten boss."""

    CHAPTER = auto()
    BOOSTER = auto()
    WORKSHOP = auto()
    CAMPAIGN_WON = auto()


@cache
def mage_cards(element: Element, rarity: Rarity, keywords_per_card: int = 0) -> tuple[Card, ...]:
    """All that a mage's deck is picked from."""
    return tuple(
        evolve(card, rarity=rarity, keywords=keywords)
        for card in base_cards(element)
        for keywords in combinations(Keyword, keywords_per_card)
    )


@cache
def stage_encounter(stage: Stage) -> Encounter:
    """A stage's deck is always the same, for every player."""
    chapter = stage.chapter
    pool = mage_cards(chapter.element, chapter.rarity, chapter.keywords_per_card)
    quality = tuning.STAGE_QUALITY[chapter.number - 1][stage.number - 1]
    deck = pick_by_curve(pool, stage.cost_cap, quality, Random(stage.index))
    return Encounter(
        stage.index, chapter.element, chapter.rarity, deck, stage.traits, stage.level, stage.player_starts
    )


def is_beaten(profile: Profile, stage: Stage) -> bool:
    return stage.index < profile.stages_won


def is_open(profile: Profile, stage: Stage) -> bool:
    return stage.index <= profile.stages_won


def next_stage(profile: Profile) -> Stage | None:
    """The first stage not yet beaten."""
    return STAGES[profile.stages_won] if profile.stages_won < len(STAGES) else None


def open_chapters(profile: Profile) -> tuple[Chapter, ...]:
    return CHAPTERS[: profile.stages_won // STAGES_PER_CHAPTER + 1]


def open_elements(profile: Profile) -> tuple[Element, ...]:
    return tuple(dict.fromkeys(chapter.element for chapter in open_chapters(profile)))


def first_chapter(element: Element) -> Chapter:
    """The chapter that opens the element's booster and its crafting."""
    return next(chapter for chapter in CHAPTERS if chapter.element is element)


def is_workshop_open(profile: Profile) -> bool:
    return is_beaten(profile, CHAPTERS[WORKSHOP_CHAPTER - 1].stages[-1])


def unlocked_by(stage: Stage) -> tuple[Unlock, ...]:
    """What the first win of the stage opens, besides the next stage."""
    if not stage.is_boss:
        return ()
    if stage == STAGES[-1]:
        return (Unlock.CAMPAIGN_WON,)
    following = STAGES[stage.index + 1].chapter
    unlocks = [Unlock.CHAPTER]
    if first_chapter(following.element) == following:
        unlocks.append(Unlock.BOOSTER)
    if stage.chapter.number == WORKSHOP_CHAPTER:
        unlocks.append(Unlock.WORKSHOP)
    return tuple(unlocks)
