"""What the stand-in for a player does between duels: skills, boosters, the workshop and the deck."""

from enum import StrEnum

from engine.cards.card import Card
from engine.cards.elements import Element, has_advantage
from engine.career.profile import Profile
from engine.modes.campaign.stages import Stage
from engine.progress import workshop
from engine.progress.boosters import affordable_boosters, buy_boosters, mark_boosters_seen
from engine.progress.chapters import is_workshop_open, open_elements
from engine.progress.curve import fighting_power, mana_curve
from engine.progress.decks import deck_cards, fill, set_cards
from engine.progress.refusal import why_not
from engine.progress.skill_tree import Skill
from engine.progress.skills import learn

_DUEL_SKILLS_FIRST = (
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


class Habit(StrEnum):
    """How well the stand-in looks after its collection. Both play their duels alike."""

    # Takes the duel skills first, collects the element that beats the chapter's, and builds its best deck
    # before every duel.
    PLANNER = "planner"
    # Spreads its points over all skills and collects the chapter's own element. It has Fill build a deck for
    # each chapter and after a defeat, and in between lets new cards join it.
    CASUAL = "casual"


def prepare(profile: Profile, stage: Stage, habit: Habit, has_lost: bool = False) -> Profile:
    """Spends the points, the coins and the dust, and picks a deck for the stage."""
    rival = stage.chapter.element
    profile = _learn_skills(profile, habit)
    if habit is Habit.PLANNER:
        # Among equals, the neutral booster is the cheapest.
        best = max(
            open_elements(profile), key=lambda each: (_standing((each,), rival), each is Element.NEUTRAL)
        )
        profile = _build_deck(_buy_boosters(profile, best), rival)
    else:
        profile = _buy_boosters(profile, rival)
        if has_lost or stage.number == 1:
            profile = fill(set_cards(profile, ()), profile.collection)
    return _upgrade_deck(profile) if is_workshop_open(profile) else profile


def _learn_skills(profile: Profile, habit: Habit) -> Profile:
    while profile.skill_points:
        wanted = _DUEL_SKILLS_FIRST if habit is Habit.PLANNER else sorted(Skill, key=profile.rank)
        skill = next((each for each in wanted if not why_not(learn, profile, each)), None)
        if skill is None:
            break
        profile = learn(profile, skill)
    return profile


def _standing(elements: tuple[Element, ...], rival: Element) -> int:
    return has_advantage(elements, (rival,)) - has_advantage((rival,), elements)


def _buy_boosters(profile: Profile, element: Element) -> Profile:
    count = affordable_boosters(profile, element)
    return mark_boosters_seen(buy_boosters(profile, element, count), count)


def _build_deck(profile: Profile, rival: Element) -> Profile:
    """Fills each place of the mana curve with the mightiest card that costs no more."""

    def appeal(card: Card) -> float:
        return fighting_power(card) * (1, 3, 1 / 3)[_standing(card.elements, rival)]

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
