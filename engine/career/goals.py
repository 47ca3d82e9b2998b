"""What each achievement asks for. It is read from the profile, so an older save has what it proves."""

from collections.abc import Callable

from attrs import evolve, frozen

from engine.cards.card import all_base_cards, base_cards
from engine.cards.elements import BEATS, Element
from engine.cards.fusion import FusionKind
from engine.cards.rarity import Rarity
from engine.career.achievement import Achievement
from engine.career.feats import Feat
from engine.career.profile import Profile
from engine.modes.campaign.stars import Stars, earned_stars, total_stars
from engine.modes.expedition.handicaps import LEVELS
from engine.progress.decks import MIN_DECK_SIZE, deck_cards

_Measure = Callable[[Profile], int]

# The goals name these counts, so a mage who is added takes no achievement away.
_CHAPTER_STAGES = 10
_CAMPAIGN_STAGES = 100


@frozen
class Goal:
    target: int
    measure: _Measure


def _feat(feat: Feat) -> _Measure:
    return lambda profile: profile.feats.get(feat, 0)


def _stages_won(profile: Profile) -> int:
    return profile.stages_won


def _expedition_level(profile: Profile) -> int:
    return profile.expedition_level_won


def _puzzles(profile: Profile) -> int:
    return len(profile.solved_puzzles)


def _three_star_stages_in_a_chapter(profile: Profile) -> int:
    return max(
        sum(earned_stars(profile, stage) == Stars.THREE for stage in profile.campaign.stages_of(chapter))
        for chapter in profile.campaign.chapters
    )


def _has_primal_force(profile: Profile) -> int:
    return any(discovery.kind is FusionKind.PRIMAL_FORCE for discovery in profile.discoveries)


def _has_ultimate_card(profile: Profile) -> int:
    return any(card.rarity is Rarity.ULTIMATE for card in profile.collection)


def _ultimate_cards_in_a_deck(profile: Profile) -> int:
    return max(
        sum(card.rarity is Rarity.ULTIMATE for card in deck_cards(profile, deck)) for deck in profile.decks
    )


def _cards_of_an_element(profile: Profile) -> int:
    """The most cards owned of one element other than neutral, which everyone begins with."""
    return max(profile.collection.base_count(element) for element in BEATS)


GOALS = {
    Achievement.FIRST_WIN: Goal(1, lambda profile: profile.duels_won),
    Achievement.MANY_WINS: Goal(200, lambda profile: profile.duels_won),
    Achievement.FIRST_CHAPTER: Goal(_CHAPTER_STAGES, _stages_won),
    Achievement.HALF_THE_CAMPAIGN: Goal(_CAMPAIGN_STAGES // 2, _stages_won),
    Achievement.WHOLE_CAMPAIGN: Goal(_CAMPAIGN_STAGES, _stages_won),
    Achievement.THREE_STAR_CHAPTER: Goal(_CHAPTER_STAGES, _three_star_stages_in_a_chapter),
    Achievement.MANY_STARS: Goal(150, total_stars),
    Achievement.ALL_STARS: Goal(_CAMPAIGN_STAGES * Stars.THREE, total_stars),
    Achievement.WIN_FROM_ONE_LIFE: Goal(1, _feat(Feat.WINS_FROM_ONE_LIFE)),
    Achievement.WIN_UNHURT: Goal(1, _feat(Feat.WINS_UNHURT)),
    Achievement.QUICK_WIN: Goal(1, _feat(Feat.QUICK_WINS)),
    Achievement.COMEBACK: Goal(20, _feat(Feat.LIFE_BEHIND_IN_A_WIN)),
    Achievement.WIN_BY_FATIGUE: Goal(1, _feat(Feat.WINS_BY_FATIGUE)),
    Achievement.BIG_TURN: Goal(30, _feat(Feat.DAMAGE_IN_A_TURN)),
    Achievement.KILLS_WITH_ADVANTAGE: Goal(100, _feat(Feat.KILLS_WITH_ADVANTAGE)),
    Achievement.KILLS_FROM_HIDING: Goal(10, _feat(Feat.KILLS_FROM_HIDING)),
    Achievement.FIRST_FUSION: Goal(1, lambda profile: len(profile.discoveries)),
    Achievement.PRIMAL_FORCE: Goal(1, _has_primal_force),
    Achievement.EVERY_FUSION: Goal(len(FusionKind), lambda profile: len(profile.discoveries)),
    Achievement.MANY_FUSIONS_IN_A_DUEL: Goal(8, _feat(Feat.FUSIONS_IN_A_DUEL)),
    Achievement.MANY_PAIRS: Goal(3, _feat(Feat.PAIRS_AT_ONCE)),
    Achievement.MANY_CREATURES: Goal(8, _feat(Feat.CREATURES_AT_ONCE)),
    Achievement.SOME_PUZZLES: Goal(10, _puzzles),
    Achievement.MANY_PUZZLES: Goal(100, _puzzles),
    Achievement.ULTIMATE_CARD: Goal(1, _has_ultimate_card),
    Achievement.OWN_DESIGN: Goal(1, lambda profile: len(profile.collection.designs())),
    Achievement.WHOLE_ELEMENT: Goal(len(base_cards(Element.FIRE)), _cards_of_an_element),
    Achievement.ULTIMATE_DECK: Goal(MIN_DECK_SIZE, _ultimate_cards_in_a_deck),
    Achievement.WHOLE_COLLECTION: Goal(
        len(all_base_cards()), lambda profile: profile.collection.base_count()
    ),
    Achievement.FIRST_EXPEDITION: Goal(1, _expedition_level),
    Achievement.MIDDLE_EXPEDITION: Goal(len(LEVELS) // 2, _expedition_level),
    Achievement.LAST_EXPEDITION: Goal(len(LEVELS), _expedition_level),
}


def progress(profile: Profile, achievement: Achievement) -> int:
    """Progress from 0 to the target. One that has been awarded stays there."""
    goal = GOALS[achievement]
    return (
        goal.target if achievement in profile.achievements else min(int(goal.measure(profile)), goal.target)
    )


def is_earned(profile: Profile, achievement: Achievement) -> bool:
    return progress(profile, achievement) == GOALS[achievement].target


def due_achievements(profile: Profile) -> tuple[Achievement, ...]:
    """The achievements that are earned, but not yet awarded."""
    return tuple(
        each for each in Achievement if each not in profile.achievements and is_earned(profile, each)
    )


def award(profile: Profile) -> tuple[Profile, tuple[Achievement, ...]]:
    due = due_achievements(profile)
    return evolve(profile, achievements=profile.achievements + due), due
