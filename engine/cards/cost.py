"""What attack, life, keywords, effects and further elements cost in mana."""

from engine.cards.effects import CardEffects
from engine.cards.elements import Elements
from engine.cards.keywords import Keyword, Keywords


def stat_cost(attack: int, life: int) -> int:
    return (2 * attack + life) // 3


def keyword_cost(keyword: Keyword, attack: int, life: int) -> int:
    thirds = {
        Keyword.TAUNT: 3,
        Keyword.SWIFT: attack,
        Keyword.REGENERATION: life,
        Keyword.DOUBLE_STRIKE: 2 * attack,
    }[keyword]
    return max(1, thirds // 3)


def elements_cost(elements: Elements) -> int:
    """1 for the second element, 2 more for the third, and so on."""
    return sum(range(len(elements)))


def full_cost(
    attack: int, life: int, elements: Elements, keywords: Keywords, effects: CardEffects = ()
) -> int:
    surcharges = sum(keyword_cost(keyword, attack, life) for keyword in keywords)
    surcharges += sum(effect.surcharge for effect in effects)
    return stat_cost(attack, life) + surcharges + elements_cost(elements)
