"""Profiles at several points of a career."""

from functools import cache

from attrs import evolve

from cardsapp.storage.legends import shipped_legends
from engine.cards.elements import Element
from engine.cards.keywords import Keyword
from engine.cards.notation import parse_card
from engine.cards.rarity import Rarity
from engine.career.profile import Discovery, new_profile
from engine.duel.state import Duel, Player
from engine.progress import workshop
from engine.progress.boosters import buy_boosters, mark_boosters_seen
from engine.progress.decks import create_deck, fill, set_cards
from engine.progress.gaining import gain_card, mark_seen
from engine.progress.skill_tree import Skill
from engine.progress.skills import learn
from engine.progress.tuning import BOOSTER_SIZE
from tests.support.campaign import CAMPAIGN, beaten


def beginner(*owned, stages_won=0, **changes):
    """A new profile that has also gained the cards written in `owned`."""
    profile = new_profile(CAMPAIGN, "Mira", seed=1)
    for text in owned:
        profile = gain_card(profile, parse_card(text))
    return evolve(profile, **{"tutorial_offered": True, "stars": beaten(stages_won), **changes})


def with_legends(profile, *names, rarity=Rarity.COMMON):
    for name in names:
        profile = gain_card(profile, shipped_legends()[name].with_rarity(rarity))
    return profile


def veteran(stages_won=53, **changes):
    """In chapter 6: cards of every element and rarity, a design, two decks, skills, and plenty to spend."""
    return evolve(_veteran(), **{"stars": beaten(stages_won), **changes})


@cache
def _veteran():
    profile = beginner(coins=99_000, experience=21_600, stages_won=53, duels_started=71, duels_won=58)
    for element in Element:
        profile = buy_boosters(profile, element, 80 // BOOSTER_SIZE)
    profile = mark_boosters_seen(evolve(profile, coins=5600), len(profile.unseen_boosters))
    profile = mark_seen(profile, list(profile.collection)[:-12])
    sketch = workshop.sketch([Element.FIRE, Element.WATER], 4, 5, [Keyword.TAUNT], "Kettle Drake")
    profile = workshop.design(profile, sketch)
    profile = fill(set_cards(profile, []), profile.collection)
    water = [card for card in profile.collection if Element.WATER in card.elements]
    profile = fill(create_deck(profile, "Tide"), water)
    for skill in (
        Skill.PACK_LUCK,
        Skill.PACK_LUCK,
        Skill.MERCHANT,
        Skill.WINDFALL,
        Skill.TOUGH,
        Skill.STRONG,
    ):
        profile = learn(profile, skill)
    fusions = (("fire 3/2", "water 2/4 rare"), ("fire 1/1", "fire 5/5"), ("air 2/2", "neutral 4/3"))
    discoveries = tuple(Discovery(parse_card(first), parse_card(second)) for first, second in fusions)
    return evolve(profile, discoveries=discoveries)


WINNING_COMMANDS = ("play h1", "end", "end", "attack b1 hero")


def short_duel(own_life=30, other_life=2):
    """The first turn of a duel with empty decks, which `WINNING_COMMANDS` win in two turns."""

    def hand():
        return [parse_card(text) for text in ("fire 2/1", "water 1/1", "air 1/1")]

    return Duel((Player(own_life, turn=1, mana=1, hand=hand()), Player(other_life, hand=hand())))
