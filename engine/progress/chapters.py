"""How far a player has come in the campaign, and the boosters and the workshop that this opens."""

from enum import Enum, auto

from engine.cards.elements import Element
from engine.progress.campaign import Campaign, Chapter, Stage
from engine.progress.holdings import Holdings

WORKSHOP_CHAPTER = 5


class Unlock(Enum):
    """`CHAPTER` and `BOOSTER` are those of the chapter after the beaten boss."""

    CHAPTER = auto()
    BOOSTER = auto()
    WORKSHOP = auto()
    CAMPAIGN_WON = auto()


def is_beaten(holdings: Holdings, stage: Stage) -> bool:
    return stage.id in holdings.stars


def is_open(holdings: Holdings, stage: Stage) -> bool:
    return holdings.campaign.places[stage.id] <= _frontier(holdings)


def next_stage(holdings: Holdings) -> Stage | None:
    """The stage after the furthest that is beaten."""
    return next(iter(holdings.campaign.stages[_frontier(holdings) :]), None)


def furthest_stage(holdings: Holdings) -> Stage:
    """The last stage that is open."""
    return next_stage(holdings) or holdings.campaign.stages[-1]


def _frontier(holdings: Holdings) -> int:
    """The place after the furthest win, so that a mage who is added before it bars nothing."""
    return max(map(holdings.campaign.places.__getitem__, holdings.stars), default=-1) + 1


def open_chapters(holdings: Holdings) -> tuple[Chapter, ...]:
    return holdings.campaign.chapters[: furthest_stage(holdings).chapter.number]


def open_elements(holdings: Holdings) -> tuple[Element, ...]:
    return tuple(dict.fromkeys(chapter.element for chapter in open_chapters(holdings)))


def is_workshop_open(holdings: Holdings) -> bool:
    return furthest_stage(holdings).chapter.number > WORKSHOP_CHAPTER


def stages_to_workshop(campaign: Campaign) -> int:
    return sum(stage.chapter.number <= WORKSHOP_CHAPTER for stage in campaign.stages)


def unlocked_by(campaign: Campaign, chapter: Chapter) -> tuple[Unlock, ...]:
    """What the first win against the chapter's boss opens."""
    if chapter == campaign.chapters[-1]:
        return (Unlock.CAMPAIGN_WON,)
    following = campaign.chapters[chapter.number]
    unlocks = [Unlock.CHAPTER]
    if campaign.first_chapter(following.element) == following:
        unlocks.append(Unlock.BOOSTER)
    if chapter.number == WORKSHOP_CHAPTER:
        unlocks.append(Unlock.WORKSHOP)
    return tuple(unlocks)
