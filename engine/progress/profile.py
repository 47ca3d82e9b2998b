"""Everything that is saved about a player."""

from collections.abc import Mapping
from enum import StrEnum
from random import Random

from attrs import field, frozen

from engine.cards.card import Card
from engine.cards.elements import Element
from engine.cards.fusion import FusionKind, fuse, fusion_kind
from engine.duel.record import Record
from engine.progress.collection import Collection
from engine.progress.encounter import Encounter
from engine.progress.levels import level_at
from engine.progress.skill_tree import Skill


@frozen
class Deck:
    """It lists cards as commons, so that it follows the collection's upgrades."""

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


@frozen
class Discovery:
    """The first fusion by which the player made a kind."""

    first: Card
    second: Card

    @property
    def result(self) -> Card:
        return fuse(self.first, self.second)

    @property
    def kind(self) -> FusionKind:
        return fusion_kind(self.result.elements)


@frozen
class CareerDuel:
    """A duel of the player, who is player 0. `turn_seconds` has the clock of each own turn so far."""

    number: int
    encounter: Encounter
    deck_name: str
    record: Record
    turn_seconds: tuple[float, ...] = ()


@frozen(kw_only=True)
class Profile:
    name: str
    seed: int
    avatar: int = 0
    tutorial_offered: bool = False

    collection: Collection
    new_cards: frozenset[Card] = frozenset()
    decks: tuple[Deck, ...]
    active_deck: int = 0

    coins: int = 0
    dust: int = 0
    experience: int = 0
    ranks: Mapping[Skill, int] = field(factory=dict)
    stages_won: int = 0
    discoveries: tuple[Discovery, ...] = ()

    boosters_bought: int = 0
    duels_started: int = 0
    duels_won: int = 0
    quick_duels_started: int = 0

    # Paid for and already in the collection, but not yet shown.
    unseen_boosters: tuple[Booster, ...] = ()
    duel: CareerDuel | None = None
    # Over and paid, but not yet kept as a replay and in the scorebook.
    unfiled_duels: tuple[CareerDuel, ...] = ()

    @property
    def deck(self) -> Deck:
        return self.decks[self.active_deck]

    @property
    def level(self) -> int:
        return level_at(self.experience)

    @property
    def skill_points(self) -> int:
        """Those not yet spent."""
        return self.level - sum(self.ranks.values())

    def rank(self, skill: Skill) -> int:
        return self.ranks.get(skill, 0)

    def random(self, purpose: str, count: int) -> Random:
        """The same chances for the same purpose and count, so that quitting re-rolls nothing."""
        return Random(f"{self.seed} {purpose} {count}")
