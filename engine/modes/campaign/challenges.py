"""A stage's mage at each challenge."""

from functools import cache

from engine.duel.perks import Perks
from engine.modes.mage_deck import DeckRecipe
from engine.modes.opponent import Challenge, Opponent, climb
from engine.progress.campaign import Stage
from engine.progress.ladder import Advance


@cache
def stage_challenges(stage: Stage) -> tuple[Challenge, ...]:
    """The stage's challenges, which are always the same for every player."""
    chapter, plan = stage.chapter, stage.deck
    recipe = DeckRecipe(
        chapter.element,
        chapter.rarity,
        plan.quality,
        chapter.keywords_per_card,
        plan.cost_cap,
        plan.lean,
        slow_opening=stage.starts or Advance.FIRST_TURN in stage.ladder,
        favourites=plan.favourites,
    )
    perks = Perks.of(traits=stage.traits)
    plain = Opponent(
        recipe, plan.seed, stage.ai, stage.life, perks, stage.starts, stage.legend, stage.is_boss
    )
    return climb(plain, stage.ladder)
