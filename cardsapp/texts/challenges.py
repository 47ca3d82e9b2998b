"""What the player reads about challenges and stars, and about the recipe of a mage's deck."""

from collections.abc import Sequence

from cardsapp.system.language import number, translate
from cardsapp.texts.cards import card_name, rarity_name
from cardsapp.texts.effects import effect_sentence
from cardsapp.texts.progress import ai_level_name, mage_skill_effect, skill_name
from cardsapp.texts.traits import trait_explanation, trait_name
from engine.cards.card import Card
from engine.cards.rarity import Rarity
from engine.duel.ai_level import AiLevel
from engine.duel.perks import DuelSkill
from engine.duel.traits import Trait
from engine.modes.opponent import Challenge, Opponent
from engine.modes.standing import Standing
from engine.progress.campaign import Lean, Stage
from engine.progress.ladder import Advance
from engine.progress.skill_tree import Skill


def stars_text(count: int) -> str:
    return translate("Stars", "%n star(s)", "", int(count))


def cards_text(count: int) -> str:
    return translate("Challenge", "%n card(s)", "", count)


def challenge_text(challenge: int) -> str:
    return translate("Challenge", "Challenge {number}").format(number=number(challenge))


def highest_won_text(challenge: int, top: int) -> str:
    text = translate("Challenge", "Highest won: {challenge} of {top}")
    return text.format(challenge=number(challenge), top=number(top))


def climbed_text(standing: Standing, stages: Sequence[Stage]) -> str:
    """The sum of the highest challenges won, beside that of the ladders' tops."""
    climbed = sum(min(standing.challenges_won.get(stage.id, 0), len(stage.ladder)) for stage in stages)
    return f"{number(climbed)} / {number(sum(len(stage.ladder) for stage in stages))}"


def legend_sentence(legend: Card) -> str:
    return " ".join(map(effect_sentence, legend.effects))


def step_texts(challenge: Challenge) -> tuple[str, str]:
    """The name of what the challenge adds, and a sentence that explains it."""
    step, opponent = challenge.step, challenge.opponent
    match step:
        case None:
            name = translate("Challenge", "The plain mage")
            return name, translate("Challenge", "Each further challenge adds one thing.")
        case Trait():
            return trait_name(step), trait_explanation(step)
        case DuelSkill():
            rank = opponent.perks.rank(step)
            return f"{skill_name(Skill(step))} {number(rank)}", mage_skill_effect(Skill(step), rank)
        case Advance():
            return _advance_texts(step, opponent)


def _advance_texts(advance: Advance, opponent: Opponent) -> tuple[str, str]:
    recipe = opponent.recipe
    match advance:
        case Advance.PICKS:
            name = translate("Challenge", "Better picks")
            return name, translate("Challenge", "The mage picks stronger cards of each cost.")
        case Advance.RARER_THIRD | Advance.RARER_SIXTH:
            rarity = rarity_name(Rarity(recipe.lowest_rarity + bool(recipe.rarer_cards)))
            some = translate("Challenge", "{count} cards are {rarity}.")
            text = some if recipe.rarer_cards else translate("Challenge", "All cards are {rarity}.")
            return translate("Challenge", "Rarer cards"), text.format(count=recipe.rarer_cards, rarity=rarity)
        case Advance.NEUTRAL_SIDE:
            text = translate("Challenge", "{count} cards come fused with neutral, which no element beats.")
            if recipe.keywords_per_card:
                text += " " + translate("Challenge", "Their keywords cost no mana.")
            return translate("Challenge", "Neutral side"), text.format(count=recipe.neutral_cards)
        case Advance.AI:
            name = translate("Challenge", "Playing strength: {strength}")
            return name.format(strength=ai_level_name(opponent.ai)), play_text(opponent.ai)
        case Advance.FIRST_TURN:
            return translate("Challenge", "First turn"), translate("Challenge", "The mage begins the duel.")
        case Advance.LEGEND:
            assert opponent.legend, "a ladder has this step only with a legend"
            waits = translate("Challenge", "Legend in waiting: {name}")
            name = waits if opponent.waits else translate("Challenge", "Legend: {name}")
            return name.format(name=card_name(opponent.legend)), legend_sentence(opponent.legend)


def play_text(ai: AiLevel) -> str:
    return {
        AiLevel.EASY: translate("Briefing", "Makes a beginner’s mistakes."),
        AiLevel.NORMAL: translate("Briefing", "Plays a sound game."),
        AiLevel.HARD: translate("Briefing", "Plans the whole turn."),
        AiLevel.MASTER: translate("Briefing", "Plays for the best win chance, and can wait for it."),
    }[ai]


def lean_name(lean: Lean) -> str:
    return {
        Lean.BALANCED: translate("Recipe", "Balanced"),
        Lean.WALLS: translate("Recipe", "Walls"),
        Lean.STRIKERS: translate("Recipe", "Strikers"),
        Lean.SWARM: translate("Recipe", "Swarm"),
        Lean.FUSION: translate("Recipe", "Fusion"),
    }[lean]


def quality_name(quality: float) -> str:
    if quality >= 0.85:
        return translate("Recipe", "The best")
    if quality >= 0.45:
        return translate("Recipe", "Good")
    return translate("Recipe", "Mixed")
