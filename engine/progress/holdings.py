"""What a player owns and has earned."""

from collections.abc import Mapping
from enum import StrEnum
from random import Random
from typing import TypeVar

from attrs import field, frozen

from engine.cards.card import Card
from engine.cards.elements import Element
from engine.progress.campaign import Campaign
from engine.progress.collection import Collection
from engine.progress.levels import level_at
from engine.progress.skill_tree import Skill


@frozen
class Deck:
    """A deck lists cards as commons, so that it follows the collection's upgrades."""

    name: str
    cards: tuple[Card, ...] = ()


class Gain(StrEnum):
    NEW = "new"
    UPGRADE = "upgrade"
    DUST = "dust"


@frozen
class Pull:
    """One card of a booster. `dust` comes from this copy or, in an upgrade, from the one it replaces."""

    card: Card
    gain: Gain
    dust: int = 0


@frozen
class Booster:
    element: Element
    pulls: tuple[Pull, ...]


@frozen(kw_only=True)
class Holdings:
    # The game's content, which is not saved.
    campaign: Campaign = field(eq=False, repr=False)
    seed: int

    collection: Collection
    new_cards: frozenset[Card] = frozenset()
    decks: tuple[Deck, ...]
    active_deck: int = 0
    # Cleared, replaced or deleted, the newest first. Their cards may have left the collection since.
    former_decks: tuple[Deck, ...] = ()

    coins: int = 0
    dust: int = 0
    experience: int = 0
    ranks: Mapping[Skill, int] = field(factory=dict)
    stars: Mapping[str, int] = field(factory=dict)  # of each beaten stage, by its id

    boosters_bought: int = 0
    # Paid for and already in the collection, but not yet shown.
    unseen_boosters: tuple[Booster, ...] = ()

    @property
    def deck(self) -> Deck:
        return self.decks[self.active_deck]

    @property
    def stages_won(self) -> int:
        return len(self.stars)

    @property
    def level(self) -> int:
        return level_at(self.experience)

    @property
    def skill_points(self) -> int:
        """The skill points that are not yet spent."""
        return self.level - sum(self.ranks.values())

    def rank(self, skill: Skill) -> int:
        return self.ranks.get(skill, 0)

    def random(self, purpose: str, count: int) -> Random:
        """The same chances for the same purpose and count, so that quitting re-rolls nothing."""
        return Random(f"{self.seed} {purpose} {count}")


# A change returns the class that it was given, so a profile stays a profile.
AnyHoldings = TypeVar("AnyHoldings", bound=Holdings)
