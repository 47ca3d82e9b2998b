"""The opponent of a quick duel, matched to the player's deck."""

from fractions import Fraction
from math import floor

from engine.cards.elements import Element
from engine.cards.rarity import Rarity
from engine.duel.ai_level import AiLevel
from engine.duel.traits import Trait
from engine.progress import tuning
from engine.progress.campaign import mage_cards, open_chapters, open_elements
from engine.progress.curve import HIGHEST_CURVE_COST, pick_by_curve
from engine.progress.decks import deck_cards, deck_strength
from engine.progress.encounter import Encounter
from engine.progress.profile import Profile

TIER_OFFSETS = {AiLevel.EASY: -1, AiLevel.NORMAL: 0, AiLevel.HARD: 1}


def player_rarity(profile: Profile, offset: int = 0) -> Rarity:
    """The tier that the active deck's strength stands for, or one near it."""
    tier = floor(deck_strength(deck_cards(profile)) / 100 + Fraction(1, 2)) - 1
    return Rarity(min(max(tier + offset, Rarity.COMMON), Rarity.ULTIMATE))


def quick_encounter(profile: Profile, difficulty: AiLevel) -> Encounter:
    """Element, trait and coin toss stay the same until a quick duel has been started."""
    element = profile.random("quick element", profile.quick_duels_started).choice(open_elements(profile))
    random = profile.random(f"quick {difficulty}", profile.quick_duels_started)
    chapters = (chapter for chapter in open_chapters(profile) if chapter.element is element)
    mages = [stage.index for chapter in chapters for stage in chapter.stages if not stage.is_boss]
    third = list(AiLevel).index(difficulty)
    mage = random.choice(mages[third :: len(AiLevel)])  # so that each difficulty shows another face

    usable = [
        trait for trait in Trait if trait is not Trait.NO_DISADVANTAGE or element is not Element.NEUTRAL
    ]
    traits = (random.choice(usable),) if difficulty is AiLevel.HARD else ()
    player_starts = {
        AiLevel.EASY: True,
        AiLevel.NORMAL: random.random() < 0.5,
        AiLevel.HARD: tuning.PLAYER_STARTS_HARD_QUICK_DUEL,
    }[difficulty]

    rarity = player_rarity(profile, TIER_OFFSETS[difficulty])
    pool = mage_cards(element, rarity)
    deck = pick_by_curve(pool, HIGHEST_CURVE_COST, tuning.QUICK_DUEL_QUALITY[difficulty], random)
    return Encounter(mage, element, rarity, deck, traits, difficulty, player_starts, quick=True)
