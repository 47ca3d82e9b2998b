"""A mage as the player meets them at one challenge, and what each step of a ladder changes."""

from collections.abc import Iterable
from functools import lru_cache
from random import Random

from attrs import evolve, frozen

from engine.cards.card import Card
from engine.duel.ai_level import AiLevel
from engine.duel.perks import NO_PERKS, DuelSkill, Perks
from engine.duel.setup import Computer, SeatSetup
from engine.duel.state import WaitingLegend
from engine.duel.traits import Trait
from engine.modes.mage_deck import DeckRecipe
from engine.progress import tuning
from engine.progress.ladder import Advance, LadderStep
from engine.progress.skill_tree import MAX_RANKS, Skill


@frozen
class Opponent:
    """`legend` is the mage's own, as a common. A boss's `waits` in sight, and any other is in the deck."""

    recipe: DeckRecipe
    deck_seed: int | str
    ai: AiLevel
    life: int
    perks: Perks = NO_PERKS
    starts: bool = False
    legend: Card | None = None
    waits: bool = False
    plays_legend: bool = False
    even: bool = False  # the duel, as in `DuelSetup`

    @property
    def played_legend(self) -> Card | None:
        """The legend at the rarity that the whole deck has reached, once the mage plays it."""
        return (
            self.legend.with_rarity(self.recipe.lowest_rarity) if self.legend and self.plays_legend else None
        )

    def after(self, step: LadderStep) -> "Opponent":
        """The opponent one challenge higher. A step that has nothing left to add changes nothing."""
        skills = dict(self.perks.skills)
        match step:
            case Trait():
                return evolve(self, perks=Perks.of(skills, (*self.perks.traits, step)))
            case DuelSkill():
                rank = min(self.perks.rank(step) + 1, MAX_RANKS[Skill(step)])
                return evolve(self, perks=Perks.of(skills | {step: rank}, self.perks.traits))
            case Advance.PICKS:
                return evolve(self, recipe=self.recipe.with_better_picks())
            case Advance.RARER_THIRD:
                return evolve(self, recipe=self.recipe.with_rarer_sixths(2))
            case Advance.RARER_SIXTH:
                return evolve(self, recipe=self.recipe.with_rarer_sixths(1))
            case Advance.NEUTRAL_SIDE:
                return evolve(self, recipe=self.recipe.with_a_fifth_neutral())
            case Advance.AI:
                levels = list(AiLevel)
                return evolve(self, ai=levels[min(levels.index(self.ai) + 1, len(levels) - 1)])
            case Advance.FIRST_TURN:
                return evolve(self, starts=True)
            case Advance.LEGEND:
                return evolve(self, plays_legend=self.legend is not None)

    def guessed(self, number: int) -> "Opponent":
        """The opponent with another deck by the same recipe."""
        return evolve(self, deck_seed=f"guess {number}")

    def seat(self) -> SeatSetup:
        deck, legend = _deck(self.recipe, self.deck_seed), self.played_legend
        seat = SeatSetup(Computer(self.ai), deck, self.perks, self.life)
        if legend is None:
            return seat
        if self.waits:
            return evolve(seat, waiting=WaitingLegend(legend, tuning.WAITING_LEGEND_ROUND))
        place = min(range(len(deck)), key=lambda place: abs(deck[place].cost - legend.cost))
        return evolve(seat, deck=(*deck[:place], legend, *deck[place + 1 :]))


@lru_cache(maxsize=256)
def _deck(recipe: DeckRecipe, seed: int | str) -> tuple[Card, ...]:
    return recipe.pick(Random(seed))


@frozen
class Challenge:
    """`step` is what it adds to the challenge below it. Challenge 0 has none."""

    step: LadderStep | None
    opponent: Opponent


def climb(plain: Opponent, steps: Iterable[LadderStep]) -> tuple[Challenge, ...]:
    """The challenges from 0, without the steps that would add nothing."""
    challenges = [Challenge(None, plain)]
    for step in steps:
        if (opponent := challenges[-1].opponent.after(step)) != challenges[-1].opponent:
            challenges.append(Challenge(step, opponent))
    return tuple(challenges)
