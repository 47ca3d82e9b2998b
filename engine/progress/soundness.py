"""What is true of every profile that play can reach. A save that breaks any of it is damaged."""

from collections.abc import Iterator

from engine.duel.record import replay
from engine.progress.campaign import STAGES
from engine.progress.collection import plain
from engine.progress.decks import MIN_DECK_SIZE
from engine.progress.names import checked_name, tidy_name
from engine.progress.profile import Profile
from engine.progress.refusal import why_not
from engine.progress.skill_tree import MAX_RANKS, prerequisite

_COUNTS = ("avatar", "coins", "dust", "experience", "stages_won", "boosters_bought", "duels_started")
_LARGEST_COUNT = 2**31 - 1  # what a widget can show


def flaws(profile: Profile) -> Iterator[str]:
    """Ask for the first only: later checks rely on the earlier ones."""
    for name in _COUNTS:
        if not 0 <= getattr(profile, name) <= _LARGEST_COUNT:
            yield f"{name} is out of range"
    if profile.stages_won > len(STAGES):
        yield "more stages are won than exist"
    duels = [duel for duel in (profile.duel, *profile.unfiled_duels) if duel]
    for name in (profile.name, *(deck.name for deck in profile.decks), *(duel.deck_name for duel in duels)):
        if why_not(checked_name, name) or name != tidy_name(name):
            yield "a name is not valid"
    yield from _card_flaws(profile)
    for duel in duels:
        if duel.encounter.mage not in range(len(STAGES)):
            yield "a duel has an unknown mage"
        if replay(duel.record).refused:
            yield "a duel has an illegal command"


def _card_flaws(profile: Profile) -> Iterator[str]:
    owned = set(map(plain, profile.collection))
    if len(owned) < MIN_DECK_SIZE:
        yield "the collection is too small for a deck"
    if any(card.fused or (card.name is None and not card.is_base) for card in owned):
        yield "the collection has a card that is neither a base card nor a design"
    if not profile.new_cards <= owned:
        yield "a card that is marked as new is not owned"
    if profile.active_deck not in range(len(profile.decks)):
        yield "the active deck does not exist"
    if any(len(owned.intersection(deck.cards)) < len(deck.cards) for deck in profile.decks):
        yield "a deck has a card twice, or one that is not owned"


def ranks_fit(profile: Profile) -> bool:
    """False if the ranks could not be learned today, as after a rebalancing of the skill tree."""
    return profile.skill_points >= 0 and all(
        1 <= rank <= MAX_RANKS[skill] and prerequisite(skill) in (None, *profile.ranks)
        for skill, rank in profile.ranks.items()
    )
