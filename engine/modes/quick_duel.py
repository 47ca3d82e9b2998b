"""The quick duel behind the "Single player" button: one opponent, matched to the player's deck."""

from enum import StrEnum
from fractions import Fraction
from math import floor
from random import Random

from attrs import evolve, frozen

from engine.cards.rarity import Rarity
from engine.duel.ai_level import AiLevel
from engine.duel.perks import Perks
from engine.duel.traits import MAGE_TRAITS, suits
from engine.modes.briefing import BriefedEncounter
from engine.modes.encounter import Prizes
from engine.modes.mage_deck import DeckRecipe
from engine.modes.opponent import Challenge, Opponent, climb
from engine.modes.standing import AnyStanding, Standing
from engine.progress import tuning
from engine.progress.campaign import Mage
from engine.progress.chapters import open_chapters, open_elements
from engine.progress.decks import deck_cards, deck_strength
from engine.progress.ladder import Advance
from engine.progress.rewards import Tally, pay, reward_lines


class Difficulty(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


@frozen
class DifficultyRules:
    """The player starts, unless a `coin_toss` decides that in an even duel."""

    tier_offset: int
    ai: AiLevel
    has_trait: bool
    coin_toss: bool
    coin_factor: Fraction


DIFFICULTY_RULES = {
    Difficulty.EASY: DifficultyRules(-1, AiLevel.EASY, False, False, Fraction(1)),
    Difficulty.NORMAL: DifficultyRules(0, AiLevel.NORMAL, False, True, Fraction(3, 2)),
    Difficulty.HARD: DifficultyRules(1, AiLevel.NORMAL, True, False, Fraction(2)),
}


@frozen
class QuickEncounter(BriefedEncounter):
    """The mage lends a name, a portrait, an element and the steps of a ladder, but no legend."""

    mode = "quick"

    difficulty: Difficulty
    _mage: Mage

    @property
    def mage(self) -> Mage:
        return self._mage

    def challenges(self, standing: Standing) -> tuple[Challenge, ...]:
        rules, element = DIFFICULTY_RULES[self.difficulty], self.mage.element
        _, random = _draw_mage(standing, self.difficulty)
        usable = [trait for trait in MAGE_TRAITS if suits(trait, element)]
        plain = Opponent(
            DeckRecipe(element, player_rarity(standing, rules.tier_offset), tuning.QUICK_QUALITY),
            random.getrandbits(32),
            rules.ai,
            tuning.QUICK_LIFE_BY_TIER[player_rarity(standing)],
            Perks.of(traits=[random.choice(usable)] if rules.has_trait else ()),
            starts=rules.coin_toss and random.random() < 0.5,
            even=rules.coin_toss,
        )
        ladder = standing.campaign.stage(self.mage.id).ladder
        return climb(plain, (step for step in ladder if step is not Advance.FIRST_TURN))

    def note_start(self, standing: AnyStanding) -> AnyStanding:
        return evolve(standing, quick_duels_started=standing.quick_duels_started + 1)

    def settle(self, standing: AnyStanding, tally: Tally) -> tuple[AnyStanding, Prizes]:
        lines = reward_lines(standing, tally, DIFFICULTY_RULES[self.difficulty].coin_factor)
        return pay(self.note_result(standing, tally), lines), Prizes(lines)


def player_rarity(standing: Standing, offset: int = 0) -> Rarity:
    """The tier that the active deck's strength stands for, or one near it."""
    tier = floor(deck_strength(deck_cards(standing)) / 100 + Fraction(1, 2)) - 1
    return Rarity(min(max(tier + offset, Rarity.COMMON), Rarity.ULTIMATE))


def quick_encounter(standing: Standing, difficulty: Difficulty) -> QuickEncounter:
    """Element, trait and coin toss stay the same until a quick duel has been started."""
    return QuickEncounter(difficulty, _draw_mage(standing, difficulty)[0])


def _draw_mage(standing: Standing, difficulty: Difficulty) -> tuple[Mage, Random]:
    """Draws the mage, and returns the generator from which the rest of the set-up is drawn."""
    element = standing.random("quick element", standing.quick_duels_started).choice(open_elements(standing))
    random = standing.random(f"quick {difficulty}", standing.quick_duels_started)
    chapters = (chapter for chapter in open_chapters(standing) if chapter.element is element)
    mages = [
        stage.mage
        for chapter in chapters
        for stage in standing.campaign.stages_of(chapter)
        if not stage.is_boss
    ]
    # Each difficulty has a third of the mages, so that the three on offer differ.
    return random.choice(mages[list(Difficulty).index(difficulty) :: len(Difficulty)]), random
