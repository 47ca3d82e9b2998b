"""The quick duel: one opponent, matched to the player's deck."""

from enum import StrEnum
from fractions import Fraction
from math import floor
from random import Random

from attrs import evolve, frozen

from engine.cards.rarity import Rarity
from engine.duel.ai_level import AiLevel
from engine.duel.perks import Perks
from engine.duel.setup import Computer, DuelSetup, SeatSetup
from engine.duel.traits import Trait, suits
from engine.modes.briefing import BriefedEncounter
from engine.modes.campaign.stages import stages_of
from engine.modes.encounter import MAGE, PLAYER, Prizes, own_seat
from engine.modes.mage import Mage
from engine.modes.mage_deck import DeckRecipe
from engine.modes.standing import AnyStanding, Standing
from engine.progress import tuning
from engine.progress.chapters import open_chapters, open_elements
from engine.progress.decks import deck_cards, deck_strength
from engine.progress.rewards import Tally, pay, reward_lines
from engine.progress.skills import duel_skills


class Difficulty(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


@frozen
class DifficultyRules:
    """Without a `first` seat a coin toss decides who starts. A mage who `has_skills` has the player's."""

    tier_offset: int
    ai: AiLevel
    has_trait: bool
    has_skills: bool
    first: int | None
    coin_factor: Fraction


DIFFICULTY_RULES = {
    Difficulty.EASY: DifficultyRules(-1, AiLevel.EASY, False, False, PLAYER, Fraction(1)),
    Difficulty.NORMAL: DifficultyRules(0, AiLevel.NORMAL, False, True, None, Fraction(3, 2)),
    Difficulty.HARD: DifficultyRules(1, AiLevel.HARD, True, True, PLAYER, Fraction(2)),
}


@frozen
class QuickEncounter(BriefedEncounter):
    """The mage lends only a name, a portrait and an element."""

    mode = "quick"

    difficulty: Difficulty
    _mage: Mage

    @property
    def mage(self) -> Mage:
        return self._mage

    def recipe(self, standing: Standing) -> DeckRecipe:
        rarity = player_rarity(standing, DIFFICULTY_RULES[self.difficulty].tier_offset)
        quality = tuning.QUICK_QUALITY_BY_TIER[self.difficulty][player_rarity(standing)]
        return DeckRecipe(self.mage.element, rarity, quality)

    def setup(self, standing: Standing) -> DuelSetup:
        rules, element = DIFFICULTY_RULES[self.difficulty], self.mage.element
        _, random = _draw_mage(standing, self.difficulty)
        usable = [trait for trait in Trait if suits(trait, element)]
        traits = (random.choice(usable),) if rules.has_trait else ()
        toss = PLAYER if random.random() < 0.5 else MAGE
        deck, life = self.recipe(standing).pick(random), tuning.QUICK_LIFE_BY_TIER[player_rarity(standing)]
        perks = Perks.of(duel_skills(standing) if rules.has_skills else None, traits)
        mage = SeatSetup(Computer(rules.ai), deck, perks, life)
        return DuelSetup((own_seat(standing, life), mage), toss if rules.first is None else rules.first)

    def note_start(self, standing: AnyStanding) -> AnyStanding:
        return evolve(standing, quick_duels_started=standing.quick_duels_started + 1)

    def settle(self, standing: AnyStanding, tally: Tally) -> tuple[AnyStanding, Prizes]:
        lines = reward_lines(standing, tally, DIFFICULTY_RULES[self.difficulty].coin_factor)
        return pay(standing, lines), Prizes(lines)


def player_rarity(standing: Standing, offset: int = 0) -> Rarity:
    """The tier that the active deck's strength stands for, or one near it."""
    tier = floor(deck_strength(deck_cards(standing)) / 100 + Fraction(1, 2)) - 1
    return Rarity(min(max(tier + offset, Rarity.COMMON), Rarity.ULTIMATE))


def quick_encounter(standing: Standing, difficulty: Difficulty) -> QuickEncounter:
    """Element, trait and coin toss stay the same until a quick duel has been started."""
    return QuickEncounter(difficulty, _draw_mage(standing, difficulty)[0])


def _draw_mage(standing: Standing, difficulty: Difficulty) -> tuple[Mage, Random]:
    """Also returns the generator, from which the rest of the set-up is drawn."""
    element = standing.random("quick element", standing.quick_duels_started).choice(open_elements(standing))
    random = standing.random(f"quick {difficulty}", standing.quick_duels_started)
    chapters = (chapter for chapter in open_chapters(standing) if chapter.element is element)
    mages = [stage.mage for chapter in chapters for stage in stages_of(chapter) if not stage.is_boss]
    # Each difficulty has a third of the mages, so that the three on offer differ.
    return random.choice(mages[list(Difficulty).index(difficulty) :: len(Difficulty)]), random
