"""The ten chapters, and the boosters and the workshop that they open."""

from enum import Enum, auto

from attrs import frozen

from engine.cards.elements import Element
from engine.cards.rarity import Rarity
from engine.progress.holdings import Holdings

STAGES_PER_CHAPTER = 10
WORKSHOP_CHAPTER = 5


@frozen
class Chapter:
    number: int
    element: Element
    rarity: Rarity
    keywords_per_card: int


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
STAGES_TO_WORKSHOP = WORKSHOP_CHAPTER * STAGES_PER_CHAPTER


class Unlock(Enum):
    """`CHAPTER` and `BOOSTER` are those of the chapter after the beaten boss."""

    CHAPTER = auto()
    BOOSTER = auto()
    WORKSHOP = auto()
    CAMPAIGN_WON = auto()


def open_chapters(holdings: Holdings) -> tuple[Chapter, ...]:
    return CHAPTERS[: holdings.stages_won // STAGES_PER_CHAPTER + 1]


def open_elements(holdings: Holdings) -> tuple[Element, ...]:
    return tuple(dict.fromkeys(chapter.element for chapter in open_chapters(holdings)))


def first_chapter(element: Element) -> Chapter:
    """The chapter that opens the element's booster and its crafting."""
    return next(chapter for chapter in CHAPTERS if chapter.element is element)


def is_workshop_open(holdings: Holdings) -> bool:
    return holdings.stages_won >= STAGES_TO_WORKSHOP


def unlocked_by(chapter: Chapter) -> tuple[Unlock, ...]:
    """What the first win against the chapter's boss opens."""
    if chapter == CHAPTERS[-1]:
        return (Unlock.CAMPAIGN_WON,)
    following = CHAPTERS[chapter.number]
    unlocks = [Unlock.CHAPTER]
    if first_chapter(following.element) == following:
        unlocks.append(Unlock.BOOSTER)
    if chapter.number == WORKSHOP_CHAPTER:
        unlocks.append(Unlock.WORKSHOP)
    return tuple(unlocks)
