"""The quick duel: one opponent, matched to the player's deck."""

from collections import Counter
from enum import StrEnum
from fractions import Fraction
from math import floor
from random import Random

from attrs import evolve, frozen

from engine.cards.elements import Element
from engine.cards.keywords import PAIR_ELEMENT
from engine.cards.rarity import Rarity
from engine.duel.ai_level import AiLevel
from engine.duel.perks import DuelSkill, Perks
from engine.duel.setup import Computer, DuelSetup, SeatSetup
from engine.duel.state import PAIR_SIZE
from engine.duel.traits import MAGE_TRAITS, suits
from engine.modes.briefing import BriefedEncounter
from engine.modes.encounter import MAGE, PLAYER, Prizes, own_seat
from engine.modes.mage_deck import DeckRecipe
from engine.modes.standing import AnyStanding, Standing
from engine.progress import tuning
from engine.progress.campaign import Lean, Mage
from engine.progress.chapters import open_chapters, open_elements
from engine.progress.decks import deck_cards, deck_strength
from engine.progress.rewards import Tally, pay, reward_lines
from engine.progress.skill_tree import MAX_RANKS, Skill
from engine.progress.skills import duel_skills


class Difficulty(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


@frozen
class DifficultyRules:
    """Without a `first` seat a coin toss decides who starts."""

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
        # A mage who is ahead even without any Might makes up for that with cards that die soon.
        ahead = max(0, -self._even_might(standing))
        quality = max(-1, tuning.QUICK_QUALITY[self.difficulty] - ahead)
        return DeckRecipe(
            self.mage.element, rarity, quality, lean=Lean.WALLS if quality < 0 else Lean.BALANCED
        )

    def _even_might(self, standing: Standing) -> int:
        """The points in Might that make the duel as hard as it should be. A tier of rarity is worth two."""
        rules, cards = DIFFICULTY_RULES[self.difficulty], deck_cards(standing)
        rarity = player_rarity(standing, rules.tier_offset)
        might = (
            standing.rank(Skill.TOUGH) + standing.rank(Skill.STRONG) + round(2 * (_tier(standing) - rarity))
        )
        counts = Counter(element for card in cards for element in card.elements)
        pairs = sum(counts[element] > PAIR_SIZE for element in PAIR_ELEMENT.values())
        if pairs or self.mage.element is not Element.NEUTRAL:
            might += tuning.QUICK_MIGHT_BY_PAIRS[pairs]
        # Among small cards a trait and the stronger play weigh more.
        return might - (rules.has_trait and rarity < Rarity.ULTIMATE)

    def _skills(self, standing: Standing) -> dict[DuelSkill, int]:
        """The player's Wisdom, and the Might that evens out the rarities."""
        if not DIFFICULTY_RULES[self.difficulty].has_skills:
            return {}
        might = max(0, self._even_might(standing))
        tough, strong = (
            min((might + 1) // 2, MAX_RANKS[Skill.TOUGH]),
            min(might // 2, MAX_RANKS[Skill.STRONG]),
        )
        return duel_skills(standing) | {DuelSkill.TOUGH: tough, DuelSkill.STRONG: strong}

    def setup(self, standing: Standing) -> DuelSetup:
        rules, element = DIFFICULTY_RULES[self.difficulty], self.mage.element
        _, random = _draw_mage(standing, self.difficulty)
        usable = [trait for trait in MAGE_TRAITS if suits(trait, element)]
        traits = (random.choice(usable),) if rules.has_trait else ()
        toss = PLAYER if random.random() < 0.5 else MAGE
        deck, life = self.recipe(standing).pick(random), tuning.QUICK_LIFE_BY_TIER[player_rarity(standing)]
        perks = Perks.of(self._skills(standing), traits)
        mage = SeatSetup(Computer(rules.ai), deck, perks, life)
        return DuelSetup((own_seat(standing, life), mage), toss if rules.first is None else rules.first)

    def note_start(self, standing: AnyStanding) -> AnyStanding:
        return evolve(standing, quick_duels_started=standing.quick_duels_started + 1)

    def settle(self, standing: AnyStanding, tally: Tally) -> tuple[AnyStanding, Prizes]:
        lines = reward_lines(standing, tally, DIFFICULTY_RULES[self.difficulty].coin_factor)
        return pay(standing, lines), Prizes(lines)


def _tier(standing: Standing) -> Fraction:
    """Not rounded. Designs can take it past the ultimate rare."""
    return deck_strength(deck_cards(standing)) / 100 - 1


def player_rarity(standing: Standing, offset: int = 0) -> Rarity:
    """The tier that the active deck's strength stands for, or one near it."""
    tier = floor(_tier(standing) + Fraction(1, 2))
    return Rarity(min(max(tier + offset, Rarity.COMMON), Rarity.ULTIMATE))


def quick_encounter(standing: Standing, difficulty: Difficulty) -> QuickEncounter:
    """Element, trait and coin toss stay the same until a quick duel has been started."""
    return QuickEncounter(difficulty, _draw_mage(standing, difficulty)[0])


def _draw_mage(standing: Standing, difficulty: Difficulty) -> tuple[Mage, Random]:
    """Also returns the generator, from which the rest of the set-up is drawn."""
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
