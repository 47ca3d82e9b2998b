"""The stages, and which of them a player has reached."""

from collections.abc import Iterable

from attrs import frozen

from engine.modes.campaign.plans import PLANS, StagePlan
from engine.modes.campaign.stars import Stars
from engine.modes.mage import Mage
from engine.modes.standing import Standing
from engine.progress import tuning
from engine.progress.chapters import CHAPTERS, STAGES_PER_CHAPTER, Chapter, open_chapters
from engine.progress.holdings import Holdings

COST_CAPS = (3, 4, 5, 5, 6, 7, 8, 8, 9, 10)


@frozen
class Stage:
    chapter: Chapter
    number: int

    @property
    def index(self) -> int:
        """Its place in `STAGES`."""
        return (self.chapter.number - 1) * STAGES_PER_CHAPTER + self.number - 1

    @property
    def plan(self) -> StagePlan:
        return PLANS[self.index]

    @property
    def mage(self) -> Mage:
        return Mage(self.plan.mage_name, self.chapter.element, self.index, self.is_boss)

    @property
    def is_boss(self) -> bool:
        return self.number == STAGES_PER_CHAPTER

    @property
    def cost_cap(self) -> int:
        return COST_CAPS[self.number - 1]

    @property
    def life(self) -> int:
        """Of both heroes."""
        return tuning.LIFE_BY_CHAPTER[self.chapter.number]

    @property
    def reward(self) -> int:
        """Coins for the first win."""
        coins = tuning.REWARD_PER_CHAPTER * self.chapter.number + tuning.REWARD_PER_STAGE * self.number
        return coins * tuning.BOSS_REWARD_FACTOR if self.is_boss else coins

    @property
    def following(self) -> "Stage | None":
        return STAGES[self.index + 1] if self.index + 1 < len(STAGES) else None


STAGES = tuple(Stage(chapter, number) for chapter in CHAPTERS for number in range(1, STAGES_PER_CHAPTER + 1))
MAGES = {stage.mage.name: stage.mage for stage in STAGES}


def stages_of(chapter: Chapter) -> tuple[Stage, ...]:
    return STAGES[(chapter.number - 1) * STAGES_PER_CHAPTER : chapter.number * STAGES_PER_CHAPTER]


def is_beaten(holdings: Holdings, stage: Stage) -> bool:
    return stage.index < holdings.stages_won


def is_open(holdings: Holdings, stage: Stage) -> bool:
    return stage.index <= holdings.stages_won


def next_stage(holdings: Holdings) -> Stage | None:
    """The first stage not yet beaten."""
    return STAGES[holdings.stages_won] if holdings.stages_won < len(STAGES) else None


def earned_stars(standing: Standing, stage: Stage) -> int:
    return standing.stage_stars.get(stage.index, Stars.ONE) if is_beaten(standing, stage) else 0


def total_stars(standing: Standing, stages: Iterable[Stage] = STAGES) -> int:
    return sum(earned_stars(standing, stage) for stage in stages)


def shows_form(standing: Standing, stage: Stage) -> bool:
    """A chapter that the player has left behind is too easy to judge by."""
    return stage.chapter == open_chapters(standing)[-1]


def proposed_stars(standing: Standing, stage: Stage) -> Stars:
    """By the player's form, or for a beaten stage the next star to earn."""
    if is_beaten(standing, stage):
        return Stars(min(earned_stars(standing, stage) + 1, Stars.THREE))
    return standing.form.stars
