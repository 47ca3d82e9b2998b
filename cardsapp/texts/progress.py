"""What the player reads about skills, chapters, mages and refused changes."""

from fractions import Fraction
from functools import singledispatch

from PySide6.QtCore import QLocale

from cardsapp.system.language import translate
from engine.duel.ai_level import AiLevel
from engine.duel.perks import THRIFTY_FROM
from engine.modes.quick_duel import Difficulty
from engine.progress.campaign import Chapter, Stage
from engine.progress.chapters import WORKSHOP_CHAPTER
from engine.progress.deck_text import LineFault, LineProblem
from engine.progress.decks import MAX_DECK_SIZE, MIN_DECK_SIZE, MOST_LEGENDS
from engine.progress.names import LONGEST_NAME
from engine.progress.refusal import ProgressRefusal, Refusal
from engine.progress.skill_tree import Branch, Skill, effect

_LONGEST_EXCERPT = 60


@singledispatch
def refusal_text(reason: Refusal) -> str:
    """A mode with reasons of its own registers their texts beside its other texts."""
    raise NotImplementedError(reason)


@refusal_text.register
def _progress_refusal_text(reason: ProgressRefusal) -> str:
    text = {
        ProgressRefusal.NOT_ENOUGH_COINS: translate("Progress", "You do not have enough coins."),
        ProgressRefusal.NOT_ENOUGH_DUST: translate("Progress", "You do not have enough dust."),
        ProgressRefusal.CHAPTER_CLOSED: translate(
            "Progress", "Reach this element’s chapter in the campaign first."
        ),
        ProgressRefusal.STAGE_CLOSED: translate("Progress", "Beat the mage before this one first."),
        ProgressRefusal.WORKSHOP_CLOSED: translate(
            "Progress", "The workshop opens when you beat the boss of chapter {chapter}."
        ),
        ProgressRefusal.NOT_OWNED: translate("Progress", "You do not own this card."),
        ProgressRefusal.ALREADY_OWNED: translate("Progress", "You own this card already."),
        ProgressRefusal.NOT_A_BASE_CARD: translate("Progress", "Only base cards can be crafted."),
        ProgressRefusal.HIGHEST_RARITY: translate("Progress", "This card has the highest rarity already."),
        ProgressRefusal.DECK_NEEDS_CARD: translate(
            "Progress", "Without this card your deck would have fewer than {fewest} cards."
        ),
        ProgressRefusal.COLLECTION_TOO_SMALL: translate(
            "Progress", "You must keep at least {fewest} cards to build a deck from."
        ),
        ProgressRefusal.VALUES_OUT_OF_RANGE: translate(
            "Progress", "Attack goes from 0 to 10, and life from 1 to 10."
        ),
        ProgressRefusal.DESIGN_EXISTS: translate(
            "Progress", "You have a design with these elements, values and keywords already."
        ),
        ProgressRefusal.NAME_MISSING: translate("Progress", "Enter a name."),
        ProgressRefusal.NAME_TOO_LONG: translate("Progress", "A name can have up to {letters} characters."),
        ProgressRefusal.NAME_TAKEN: translate("Progress", "This name is taken."),
        ProgressRefusal.ALREADY_IN_DECK: translate("Progress", "This card is in the deck already."),
        ProgressRefusal.NOT_IN_DECK: translate("Progress", "This card is not in the deck."),
        ProgressRefusal.LAST_DECK: translate("Progress", "You need at least one deck."),
        ProgressRefusal.DECK_TOO_SMALL: translate("Progress", "A deck needs at least {fewest} cards."),
        ProgressRefusal.DECK_TOO_LARGE: translate("Progress", "A deck can have up to {most} cards."),
        ProgressRefusal.TOO_MANY_LEGENDS: translate("Progress", "A deck can have up to {legends} legends."),
        ProgressRefusal.LEGEND_STAYS: translate("Progress", "A legend never leaves your collection."),
        ProgressRefusal.NO_SKILL_POINT: translate(
            "Progress", "You have no skill point. Each level gives one."
        ),
        ProgressRefusal.HIGHEST_RANK: translate("Progress", "This skill has its highest rank."),
        ProgressRefusal.EARLIER_SKILL_NEEDED: translate("Progress", "Learn the skill before this one first."),
        ProgressRefusal.LEVEL_TOO_LOW: translate("Progress", "The next rank needs a higher player level."),
        ProgressRefusal.NOTHING_TO_RESET: translate("Progress", "You have not spent any points."),
        ProgressRefusal.DUEL_IN_PROGRESS: translate("Progress", "Finish your duel first."),
        ProgressRefusal.NO_DUEL: translate("Progress", "No duel is in progress."),
    }[reason]
    return text.format(
        chapter=WORKSHOP_CHAPTER,
        fewest=MIN_DECK_SIZE,
        most=MAX_DECK_SIZE,
        legends=MOST_LEGENDS,
        letters=LONGEST_NAME,
    )


def line_problem_text(problem: LineProblem) -> str:
    text = {
        LineFault.NOT_A_CARD: translate("Progress", "Line {line} is not a card: {text}"),
        LineFault.NOT_OWNED: translate("Progress", "Line {line} is a card that you do not own: {text}"),
        LineFault.REPEATED: translate("Progress", "Line {line} repeats a card: {text}"),
        LineFault.TOO_MANY_LEGENDS: translate("Progress", "Line {line} is one legend too many: {text}"),
    }[problem.fault]
    excerpt = problem.text[:_LONGEST_EXCERPT] + ("…" if len(problem.text) > _LONGEST_EXCERPT else "")
    return text.format(line=problem.line, text=excerpt)


def skill_name(skill: Skill) -> str:
    return {
        Skill.PACK_LUCK: translate("Skill", "Pack Luck"),
        Skill.GUARANTEE: translate("Skill", "Guarantee"),
        Skill.MERCHANT: translate("Skill", "Merchant"),
        Skill.WINDFALL: translate("Skill", "Windfall"),
        Skill.DUST_COLLECTOR: translate("Skill", "Dust Collector"),
        Skill.TOUGH: translate("Skill", "Tough"),
        Skill.STRONG: translate("Skill", "Strong"),
        Skill.FREE_DRAW: translate("Skill", "Free Draw"),
        Skill.STRONG_START: translate("Skill", "Strong Start"),
        Skill.THRIFTY: translate("Skill", "Thrifty"),
    }[skill]


def skill_effect(skill: Skill, rank: int) -> str:
    """What the skill does at a rank of 1 or more."""
    text = {
        Skill.PACK_LUCK: translate("Skill", "Each rarity above Common: +{amount}% chance."),
        Skill.GUARANTEE: translate("Skill", "Every booster has a Super Rare or better."),
        Skill.MERCHANT: translate("Skill", "Boosters cost {amount}% less."),
        Skill.WINDFALL: translate("Skill", "Duels earn {amount}% more coins."),
        Skill.DUST_COLLECTOR: translate("Skill", "Boosters give {amount}% more dust."),
        Skill.TOUGH: translate("Skill", "Your creatures have +{amount} life."),
        Skill.STRONG: translate("Skill", "Your creatures have +{amount} attack."),
        Skill.FREE_DRAW: translate("Skill", "Your first {amount} draws of a turn are free."),
        Skill.STRONG_START: translate("Skill", "You have {amount} more mana in your first turn."),
        Skill.THRIFTY: translate("Skill", "Cards that cost {amount} or more cost 1 less."),
    }[skill]
    return text.format(amount=_amount(skill, rank))


def mage_skill_effect(skill: Skill, rank: int) -> str:
    text = {
        Skill.TOUGH: translate("Skill", "This mage’s creatures have +{amount} life."),
        Skill.STRONG: translate("Skill", "This mage’s creatures have +{amount} attack."),
        Skill.FREE_DRAW: translate("Skill", "The first {amount} draws of a turn are free."),
        Skill.STRONG_START: translate("Skill", "{amount} more mana in the first turn."),
        Skill.THRIFTY: translate("Skill", "Cards that cost {amount} or more cost 1 less."),
    }[skill]
    return text.format(amount=_amount(skill, rank))


def _amount(skill: Skill, rank: int) -> int:
    if skill is Skill.THRIFTY:
        return THRIFTY_FROM[rank - 1]
    # The turn's first draw is free without the skill.
    return effect(skill, rank) + (skill is Skill.FREE_DRAW)


def branch_name(branch: Branch) -> str:
    return {
        Branch.LUCK: translate("Skill", "Luck"),
        Branch.ECONOMY: translate("Skill", "Economy"),
        Branch.MIGHT: translate("Skill", "Might"),
        Branch.WISDOM: translate("Skill", "Wisdom"),
    }[branch]


def ai_level_name(level: AiLevel) -> str:
    return {
        AiLevel.EASY: translate("Progress", "Easy"),
        AiLevel.NORMAL: translate("Progress", "Normal"),
        AiLevel.HARD: translate("Progress", "Hard"),
        AiLevel.MASTER: translate("Progress", "Master"),
    }[level]


def difficulty_name(difficulty: Difficulty) -> str:
    return {
        Difficulty.EASY: translate("Progress", "Easy"),
        Difficulty.NORMAL: translate("Progress", "Normal"),
        Difficulty.HARD: translate("Progress", "Hard"),
    }[difficulty]


def stage_text(stage: Stage) -> str:
    if stage.is_boss:
        return translate("Chapter", "Chapter {chapter} boss").format(chapter=stage.chapter.number)
    text = translate("Chapter", "Stage {chapter}-{stage}")
    return text.format(chapter=stage.chapter.number, stage=stage.number)


def chapter_text(chapter: Chapter) -> str:
    return translate("Chapter", "Chapter {chapter}").format(chapter=chapter.number)


def factor_text(factor: Fraction) -> str:
    return "× " + QLocale().toString(float(factor))
