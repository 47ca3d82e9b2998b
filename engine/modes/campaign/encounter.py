"""The duel for a stage."""

from functools import cache
from random import Random

from attrs import evolve, frozen

from engine.duel.perks import Perks
from engine.duel.setup import Computer, DuelSetup, SeatSetup
from engine.modes.campaign.stages import Stage, is_beaten, is_open
from engine.modes.encounter import Encounter, Prizes, own_seat
from engine.modes.mage import Mage, mage_cards
from engine.modes.standing import AnyStanding, Standing
from engine.progress.chapters import Unlock, unlocked_by
from engine.progress.curve import pick_by_curve
from engine.progress.refusal import ProgressRefusal
from engine.progress.rewards import CoinSource, RewardLine, Tally, pay, reward_lines


@frozen
class StageEncounter(Encounter):
    mode = "campaign"

    stage: Stage

    @property
    def mage(self) -> Mage:
        return self.stage.mage

    def setup(self, standing: Standing) -> DuelSetup:
        return DuelSetup((own_seat(standing), mage_seat(self.stage)), self.stage.plan.first)

    def why_not(self, standing: Standing) -> ProgressRefusal | None:
        return super().why_not(standing) if is_open(standing, self.stage) else ProgressRefusal.STAGE_CLOSED

    def settle(self, standing: AnyStanding, tally: Tally) -> tuple[AnyStanding, Prizes]:
        stage, lines = self.stage, reward_lines(standing, tally)
        unlocks: tuple[Unlock, ...] = ()
        if tally.won and not is_beaten(standing, stage):
            lines += (RewardLine(CoinSource.FIRST_WIN, stage.reward),)
            unlocks = unlocked_by(stage.chapter) if stage.is_boss else ()
            standing = evolve(standing, stages_won=standing.stages_won + 1)
        following = StageEncounter(stage.following) if tally.won and stage.following else None
        return pay(standing, lines), Prizes(lines, unlocks, following)


@cache
def mage_seat(stage: Stage) -> SeatSetup:
    """It is always the same, for every player."""
    chapter, plan = stage.chapter, stage.plan
    pool = mage_cards(chapter.element, chapter.rarity, chapter.keywords_per_card)
    deck = pick_by_curve(pool, stage.cost_cap, plan.quality, Random(stage.index))
    return SeatSetup(Computer(plan.ai), deck, Perks.of(traits=plan.traits))
