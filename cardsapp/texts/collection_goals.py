"""What the collection's goals are called and ask for, and where a legend is won."""

from cardsapp.system.language import translate
from cardsapp.texts.cards import element_name, rarity_name
from cardsapp.texts.progress import stage_text
from engine.cards.rarity import Rarity
from engine.career.collection_goals import CollectionGoal, RarityGoal
from engine.progress.campaign import Stage


def goal_name(goal: CollectionGoal) -> str:
    return f"{element_name(goal.element)}: {goal_heading(goal)}" if goal.element else goal_heading(goal)


def goal_heading(goal: CollectionGoal) -> str:
    """The goal's name within its element."""
    if isinstance(goal, RarityGoal):
        return rarity_name(goal.rarity)
    return translate("Browser", "Legends") if goal.element else translate("Goals", "All legends")


def goal_task(goal: CollectionGoal, total: int) -> str:
    if not isinstance(goal, RarityGoal):
        text = (
            translate("Goals", "Win the {total} legends of this element.")
            if goal.element
            else translate("Goals", "Win all {total} legends.")
        )
        return text.format(total=total)
    if goal.rarity is Rarity.COMMON:
        text = translate("Goals", "Own all {total} base cards of this element.")
    elif goal.rarity is Rarity.ULTIMATE:
        text = translate("Goals", "Own all {total} base cards of this element as {rarity}.")
    else:
        text = translate("Goals", "Own all {total} base cards of this element as {rarity} or better.")
    return text.format(total=total, rarity=rarity_name(goal.rarity))


def holder_text(holder: Stage) -> str:
    return translate("Browser", "{mage} has it").format(mage=holder.mage.name)


def way_to_win_text(holder: Stage) -> str:
    return translate("Browser", "{stage}: the second star wins it.").format(stage=stage_text(holder))
