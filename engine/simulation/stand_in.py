"""What the stand-in for a player does between duels: skills, boosters, the workshop and the deck."""

from engine.cards.card import Card
from engine.cards.elements import Element, has_advantage
from engine.progress import workshop
from engine.progress.boosters import affordable_boosters, buy_boosters, mark_boosters_seen
from engine.progress.campaign import Stage, is_workshop_open, open_elements
from engine.progress.curve import mana_curve, might
from engine.progress.decks import deck_cards, set_cards
from engine.progress.profile import Profile
from engine.progress.refusal import why_not
from engine.progress.skill_tree import Skill
from engine.progress.skills import learn

_SKILLS_WANTED = (
    Skill.STRONG,
    Skill.TOUGH,
    Skill.FREE_DRAW,
    Skill.STRONG_START,
    Skill.THRIFTY,
    Skill.GUARANTEE,
    Skill.PACK_LUCK,
    Skill.MERCHANT,
    Skill.WINDFALL,
    Skill.DUST_COLLECTOR,
)


def prepare(profile: Profile, stage: Stage) -> Profile:
    """Spends the points, the coins and the dust, and builds a deck against the stage's element."""
    rival = stage.chapter.element
    profile = _build_deck(_buy_boosters(_learn_skills(profile), rival), rival)
    return _upgrade_deck(profile) if is_workshop_open(profile) else profile


def _learn_skills(profile: Profile) -> Profile:
    while skill := next((each for each in _SKILLS_WANTED if not why_not(learn, profile, each)), None):
        profile = learn(profile, skill)
    return profile


def _standing(elements: tuple[Element, ...], rival: Element) -> int:
    return has_advantage(elements, (rival,)) - has_advantage((rival,), elements)


def _buy_boosters(profile: Profile, rival: Element) -> Profile:
    """Of the element that stands best against the rival; among equals the cheap neutral one."""
    element = max(open_elements(profile), key=lambda each: _standing((each,), rival))
    count = affordable_boosters(profile, element)
    return mark_boosters_seen(buy_boosters(profile, element, count), count)


def _build_deck(profile: Profile, rival: Element) -> Profile:
    """Fills each place of the mana curve with the mightiest card that costs no more."""

    def appeal(card: Card) -> float:
        return might(card) * (1, 3, 1 / 3)[_standing(card.elements, rival)]

    left = sorted(profile.collection, key=appeal, reverse=True)
    deck = []
    for cost in sorted(mana_curve().elements()):
        deck.append(left.pop(next((i for i, card in enumerate(left) if card.cost <= cost), 0)))
    return set_cards(profile, deck)


def _upgrade_deck(profile: Profile) -> Profile:
    """The cheapest upgrade first, and among those the cheapest card, which gains the most."""
    while True:
        card = min(deck_cards(profile), key=lambda card: (card.rarity, card.cost))
        if why_not(workshop.upgrade, profile, card):
            return profile
        profile = workshop.upgrade(profile, card)
