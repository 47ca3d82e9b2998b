"""What a player who has lost can change, with what they own now."""

from enum import Enum, auto

from attrs import frozen

from engine.cards.card import Card
from engine.cards.elements import Element, Elements
from engine.career.profile import Profile
from engine.progress.chapters import open_elements
from engine.progress.decks import MIN_DECK_SIZE, deck_cards
from engine.progress.refusal import why_not
from engine.progress.skill_tree import Skill
from engine.progress.skills import learn

_WORTH_A_CHANGE = 4  # cards
_SMALL, _BIG = 3, range(5, 9)  # costs
_USEFUL_SMALL = 8  # cards in a deck


class Remedy(Enum):
    USE_ELEMENT = auto()
    USE_RARER_CARDS = auto()
    SPEND_SKILL_POINTS = auto()
    USE_BIG_CARDS = auto()
    TRIM_DECK = auto()
    COLLECT_ELEMENT = auto()
    ASK_ADVISER = auto()


@frozen
class Advice:
    remedy: Remedy
    count: int = 0
    element: Element | None = None


def advice_after_defeat(profile: Profile, stronger: Elements) -> Advice:
    """`stronger` are the elements that had the advantage over the mage."""
    deck = deck_cards(profile)
    spare = [card for card in profile.collection if card not in deck]
    for element in stronger:
        owned = sum(element in card.elements for card in spare)
        if min(owned, sum(element not in card.elements for card in deck)) >= _WORTH_A_CHANGE:
            return Advice(Remedy.USE_ELEMENT, owned, element)
    if (rarer := _rarer_replacements(deck, spare)) >= _WORTH_A_CHANGE:
        return Advice(Remedy.USE_RARER_CARDS, rarer)
    if any(why_not(learn, profile, skill) is None for skill in Skill):
        return Advice(Remedy.SPEND_SKILL_POINTS, profile.skill_points)
    small = sum(card.cost <= _SMALL for card in deck)
    if min(small - _USEFUL_SMALL, sum(card.cost in _BIG for card in spare)) >= _WORTH_A_CHANGE:
        return Advice(Remedy.USE_BIG_CARDS, small)
    if len(deck) >= MIN_DECK_SIZE + _WORTH_A_CHANGE:
        return Advice(Remedy.TRIM_DECK, len(deck))
    for element in stronger:
        if (
            element in open_elements(profile)
            and sum(element in card.elements for card in deck) < len(deck) / 2
        ):
            return Advice(Remedy.COLLECT_ELEMENT, element=element)
    return Advice(Remedy.ASK_ADVISER)


def _rarer_replacements(deck: tuple[Card, ...], spare: list[Card]) -> int:
    """How many cards of the deck could give way to a rarer one of the same cost and elements."""
    left, count = sorted(spare, key=lambda card: card.rarity), 0
    for card in deck:
        alike = (each for each in left if (each.cost, each.elements) == (card.cost, card.elements))
        if better := next((each for each in alike if each.rarity > card.rarity), None):
            left.remove(better)
            count += 1
    return count
