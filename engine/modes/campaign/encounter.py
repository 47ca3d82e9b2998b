"""The duel for a stage, at one of its challenges."""

from attrs import evolve, frozen

from engine.modes.briefing import BriefedEncounter
from engine.modes.campaign.challenges import stage_challenges
from engine.modes.campaign.stars import Stars, earned_stars, legend_won_at, stars_at
from engine.modes.encounter import Prizes
from engine.modes.opponent import Challenge
from engine.modes.standing import AnyStanding, Standing
from engine.progress.campaign import Mage, Stage
from engine.progress.chapters import Unlock, is_beaten, is_open, unlocked_by
from engine.progress.gaining import gain_legend
from engine.progress.refusal import ProgressRefusal
from engine.progress.rewards import CoinSource, RewardLine, Tally, pay, reward_lines


@frozen
class StageEncounter(BriefedEncounter):
    """A duel that `predates_ladder` was dealt for stars. It earns those of `challenge`, and no more."""

    mode = "campaign"

    stage: Stage
    predates_ladder: bool = False

    @property
    def mage(self) -> Mage:
        return self.stage.mage

    @property
    def stars(self) -> Stars:
        return stars_at(self.stage, self.challenge)

    def challenges(self, standing: Standing) -> tuple[Challenge, ...]:
        return stage_challenges(self.stage)

    def why_not(self, standing: Standing) -> ProgressRefusal | None:
        return super().why_not(standing) if is_open(standing, self.stage) else ProgressRefusal.STAGE_CLOSED

    def settle(self, standing: AnyStanding, tally: Tally) -> tuple[AnyStanding, Prizes]:
        stage, lines = self.stage, reward_lines(standing, tally)
        standing = self.note_result(standing, tally)
        if not tally.won:
            return pay(standing, lines), Prizes(lines)
        unlocks: tuple[Unlock, ...] = ()
        if not is_beaten(standing, stage):
            lines += (RewardLine(CoinSource.FIRST_WIN, stage.reward),)
            unlocks = unlocked_by(standing.campaign, stage.chapter) if stage.is_boss else ()
        if new_stars := max(0, self.stars - earned_stars(standing, stage)):
            standing = evolve(standing, stars={**standing.stars, stage.id: int(self.stars)})
        if not self.predates_ladder and self.challenge > standing.challenges_won.get(stage.id, -1):
            standing = evolve(standing, challenges_won={**standing.challenges_won, stage.id: self.challenge})
        legend = legend_won_at(stage, self.challenge)
        if legend is None or legend in standing.collection:
            return pay(standing, lines), Prizes(lines, unlocks, new_stars)
        return pay(gain_legend(standing, legend), lines), Prizes(lines, unlocks, new_stars, legend)
