"""The duel for a stage, at one, two or three stars."""

from functools import cache
from random import Random

from attrs import evolve, frozen

from engine.duel.ai_level import AiLevel
from engine.duel.perks import DuelSkill, Perks
from engine.duel.setup import Computer, DuelSetup, SeatSetup
from engine.duel.traits import Trait
from engine.modes.briefing import BriefedEncounter
from engine.modes.campaign.stages import earned_stars, shows_form
from engine.modes.campaign.stars import Stars
from engine.modes.encounter import MAGE, PLAYER, Prizes, own_seat
from engine.modes.mage_deck import DeckRecipe
from engine.modes.standing import AnyStanding, Standing
from engine.progress import tuning
from engine.progress.campaign import Mage, Stage
from engine.progress.chapters import Unlock, is_beaten, is_open, unlocked_by
from engine.progress.refusal import ProgressRefusal
from engine.progress.rewards import CoinSource, RewardLine, Tally, pay, reward_lines

# The order in which a mage spends skill points.
_MIGHT = (DuelSkill.TOUGH, DuelSkill.STRONG, *[DuelSkill.TOUGH] * 2, *[DuelSkill.STRONG] * 2)
_WISDOM = (DuelSkill.FREE_DRAW, DuelSkill.STRONG_START, *[DuelSkill.THRIFTY] * 3, DuelSkill.STRONG_START)


@frozen
class StageEncounter(BriefedEncounter):
    mode = "campaign"

    stage: Stage
    stars: Stars = Stars.ONE

    @property
    def mage(self) -> Mage:
        return self.stage.mage

    def recipe(self, standing: Standing) -> DeckRecipe:
        return _recipe(self.stage, self.stars)

    def setup(self, standing: Standing) -> DuelSetup:
        seats = own_seat(standing, self.stage.life), mage_seat(self.stage, self.stars)
        return DuelSetup(seats, first_seat(self.stage, self.stars))

    def why_not(self, standing: Standing) -> ProgressRefusal | None:
        return super().why_not(standing) if is_open(standing, self.stage) else ProgressRefusal.STAGE_CLOSED

    def settle(self, standing: AnyStanding, tally: Tally) -> tuple[AnyStanding, Prizes]:
        stage, lines = self.stage, reward_lines(standing, tally)
        if shows_form(standing, stage):
            standing = evolve(standing, form=standing.form.after(self.stars, tally))
        if not tally.won:
            return pay(standing, lines), Prizes(lines)
        new_stars = max(0, self.stars - earned_stars(standing, stage))
        unlocks: tuple[Unlock, ...] = ()
        if not is_beaten(standing, stage):
            lines += (RewardLine(CoinSource.FIRST_WIN, stage.reward),)
            unlocks = unlocked_by(standing.campaign, stage.chapter) if stage.is_boss else ()
        if new_stars:
            standing = evolve(standing, stars={**standing.stars, stage.id: int(self.stars)})
        return pay(standing, lines), Prizes(lines, unlocks, new_stars)


@cache
def mage_seat(stage: Stage, stars: Stars = Stars.ONE) -> SeatSetup:
    """It is always the same, for every player."""
    might, wisdom = stage.skill_points[stars - 1]
    learned = _MIGHT[:might] + _WISDOM[:wisdom]
    perks = Perks.of({skill: learned.count(skill) for skill in DuelSkill}, _traits(stage, stars))
    deck = _recipe(stage, stars).pick(Random(stage.deck.seed))
    return SeatSetup(Computer(mage_level(stage, stars)), deck, perks, stage.life)


def mage_level(stage: Stage, stars: Stars) -> AiLevel:
    return {Stars.ONE: stage.ai, Stars.TWO: AiLevel.NORMAL, Stars.THREE: AiLevel.HARD}[stars]


def first_seat(stage: Stage, stars: Stars) -> int:
    starts_from = stage.starts_from
    return MAGE if starts_from and stars >= starts_from else PLAYER


def _traits(stage: Stage, stars: Stars) -> tuple[Trait, ...]:
    if stars is Stars.THREE:
        return stage.traits
    plain = stage.is_boss * (1 + (stage.chapter.number >= tuning.SECOND_BOSS_TRAIT_FROM_CHAPTER))
    if stars is Stars.ONE:
        return stage.traits[:plain]
    fewest = 1 + (stage.chapter.number >= tuning.SECOND_TRAIT_AT_TWO_STARS_FROM_CHAPTER)
    return stage.traits[: max(plain + 1, fewest)]


def _recipe(stage: Stage, stars: Stars) -> DeckRecipe:
    chapter, plan = stage.chapter, stage.deck
    return DeckRecipe(
        chapter.element,
        chapter.rarity,
        # Each star closes half of the gap between the first star's cards and the best.
        quality=plan.quality + (1 - plan.quality) * (stars - 1) / 2,
        keywords_per_card=chapter.keywords_per_card,
        cost_cap=plan.cost_cap,
        lean=plan.lean,
        slow_opening=first_seat(stage, stars) == MAGE,
    )
