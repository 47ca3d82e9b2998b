"""What the stand-in for a player does between duels: skills, boosters, the workshop and the deck."""

from enum import StrEnum

from engine.cards.card import Card
from engine.cards.elements import Element, has_advantage
from engine.cards.keywords import Keyword
from engine.cards.rarity import Rarity
from engine.career.profile import Profile
from engine.duel.ai_level import AiLevel
from engine.progress import workshop
from engine.progress.boosters import affordable_boosters, buy_boosters, mark_boosters_seen
from engine.progress.campaign import Stage
from engine.progress.chapters import is_workshop_open, open_elements
from engine.progress.curve import fighting_power, mana_curve
from engine.progress.decks import MIN_DECK_SIZE, deck_cards, fill, set_cards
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
_DESIGNS = tuple(
    workshop.sketch((element,), attack, life, (Keyword.SWIFT, Keyword.DOUBLE_STRIKE), "Design")
    for attack, life in ((2, 1), (0, 2), (1, 3), (0, 1), (1, 2), (1, 1))
    for element in Element
)


class Habit(StrEnum):
    """How well the stand-in looks after its collection, and plays its duels."""

    # Takes the duel skills first, collects the element that beats the chapter's, and builds its best deck
    # before every duel.
    PLANNER = "planner"
    # Spreads its points over all skills and collects the chapter's own element. It has Fill build a deck for
    # each chapter and after a defeat, and in between lets new cards join it.
    CASUAL = "casual"
    # Has the casual player's habits, and makes a beginner's mistakes.
    NOVICE = "novice"
    # A planner who plays well, and spends its dust on cheap designs with swift and double strike.
    DESIGNER = "designer"

    @property
    def plans(self) -> bool:
        return self in (Habit.PLANNER, Habit.DESIGNER)

    @property
    def ai(self) -> AiLevel:
        return {Habit.NOVICE: AiLevel.EASY, Habit.DESIGNER: AiLevel.HARD}.get(self, AiLevel.NORMAL)


def prepare(profile: Profile, stage: Stage, habit: Habit, has_lost: bool = False) -> Profile:
    """Spends the points, the coins and the dust, and picks a deck for the stage."""
    rival = stage.chapter.element
    profile = _learn_skills(profile, habit)
    if habit.plans:
        # Among equals, the neutral booster is the cheapest.
        best = max(open_elements(profile), key=lambda each: (_edge((each,), rival), each is Element.NEUTRAL))
        profile = _buy_boosters(profile, best)
        if habit is Habit.DESIGNER and is_workshop_open(profile):
            return _build_deck(_make_designs(profile), rival)
        profile = _build_deck(profile, rival)
    else:
        profile = _buy_boosters(profile, rival)
        if has_lost or stage.number == 1:
            profile = fill(set_cards(profile, ()), profile.collection)
    return _upgrade_deck(profile) if is_workshop_open(profile) else profile


def _learn_skills(profile: Profile, habit: Habit) -> Profile:
    while profile.skill_points:
        wanted = _DUEL_SKILLS_FIRST if habit.plans else sorted(Skill, key=profile.rank)
        skill = next((each for each in wanted if not why_not(learn, profile, each)), None)
        if skill is None:
            break
        profile = learn(profile, skill)
    return profile


def _edge(elements: tuple[Element, ...], rival: Element) -> int:
    return has_advantage(elements, (rival,)) - has_advantage((rival,), elements)


def _buy_boosters(profile: Profile, element: Element) -> Profile:
    count = affordable_boosters(profile, element)
    return mark_boosters_seen(buy_boosters(profile, element, count), count)


def _build_deck(profile: Profile, rival: Element) -> Profile:
    """Fills each place of the mana curve with the mightiest card that costs no more.

    Designs come first, and take the dearest places.
    """

    def appeal(card: Card) -> float:
        return fighting_power(card) * (1, 3, 1 / 3)[_edge(card.elements, rival)]

    left = sorted((card for card in profile.collection if card.is_base), key=appeal, reverse=True)
    deck = list(profile.collection.designs())
    for cost in sorted(mana_curve().elements())[: MIN_DECK_SIZE - len(deck)]:
        deck.append(left.pop(next((i for i, card in enumerate(left) if card.cost <= cost), 0)))
    return set_cards(profile, deck)


def _upgrade_deck(profile: Profile) -> Profile:
    """The cheapest upgrade first, and among those the cheapest card, which gains the most."""
    while True:
        card = min(deck_cards(profile), key=lambda card: (card.rarity, card.cost))
        if why_not(workshop.upgrade, profile, card):
            return profile
        profile = workshop.upgrade(profile, card)


def _make_designs(profile: Profile) -> Profile:
    """One at a time, each raised to ultimate rare before the next is begun."""
    for card in _DESIGNS:
        if not why_not(workshop.design, profile, card):
            profile = workshop.design(profile, card)
        while not why_not(workshop.upgrade, profile, card):
            profile = workshop.upgrade(profile, card)
        if profile.collection.get(card) != card.with_rarity(Rarity.ULTIMATE):
            break
    return profile
