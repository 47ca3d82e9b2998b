"""The words of the deck adviser, and of the advice after a defeat."""

from cardsapp.system.language import translate
from cardsapp.texts.cards import element_name, keyword_name
from engine.cards.elements import Element
from engine.cards.keywords import PAIR_ELEMENT
from engine.career.advice import Advice, Remedy
from engine.simulation.deck_adviser import Merit


def merit_text(merit: Merit, element: Element, rival: Element) -> str:
    keyword = next((keyword_name(each) for each, paired in PAIR_ELEMENT.items() if paired is element), "")
    return {
        Merit.ADVANTAGE: translate("Adviser", "{element} beats {rival}"),
        Merit.LESS_DISADVANTAGE: translate("Adviser", "Less {element}, which {rival} beats"),
        Merit.MORE_PAIRS: translate("Adviser", "More pairs for {keyword}"),
        Merit.RARER: translate("Adviser", "Rarer cards"),
        Merit.CHEAPER: translate("Adviser", "More cheap cards"),
        Merit.BIGGER: translate("Adviser", "More big creatures"),
        Merit.LEANER: translate("Adviser", "Only your best 30 cards"),
        Merit.BETTER_VALUES: translate("Adviser", "Better values for the mana"),
        Merit.OTHER_MIX: translate("Adviser", "Another mix of attack and life"),
    }[merit].format(element=element_name(element), rival=element_name(rival), keyword=keyword)


def advice_text(advice: Advice, rival: Element) -> str:
    count = advice.count
    return {
        Remedy.USE_ELEMENT: translate(
            "Advice", "{element} beats {rival}, and you own %n such card(s) outside your deck.", "", count
        ),
        Remedy.USE_RARER_CARDS: translate(
            "Advice", "For %n card(s) of your deck you own a rarer one of the same cost.", "", count
        ),
        Remedy.SPEND_SKILL_POINTS: translate("Advice", "You have %n skill point(s) to spend.", "", count),
        Remedy.USE_BIG_CARDS: translate(
            "Advice", "Swap some of your small creatures for big ones that you own. Discards pay for them."
        ),
        Remedy.TRIM_DECK: translate(
            "Advice", "Trim your deck to 30 cards, and you draw your best more often."
        ),
        Remedy.COLLECT_ELEMENT: translate(
            "Advice", "{element} beats {rival}, and its booster is open to you."
        ),
        Remedy.ASK_ADVISER: translate(
            "Advice", "“Advise” in the briefing tries other decks from your own cards."
        ),
    }[advice.remedy].format(
        element=advice.element and element_name(advice.element), rival=element_name(rival)
    )
