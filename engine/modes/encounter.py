"""What every mode with saved duels provides."""

from abc import ABC, abstractmethod
from random import Random
from typing import ClassVar

from attrs import frozen

from engine.cards.card import Card
from engine.cards.elements import Element
from engine.duel.ai_level import AiLevel
from engine.duel.perks import Perks
from engine.duel.setup import Computer, DuelSetup, Person, SeatSetup
from engine.duel.state import HERO_LIFE
from engine.modes.standing import AnyStanding, Standing
from engine.progress.campaign import Mage
from engine.progress.chapters import Unlock
from engine.progress.decks import deck_cards, why_unplayable
from engine.progress.refusal import ProgressRefusal
from engine.progress.rewards import RewardLine, Tally
from engine.progress.skills import duel_skills

# The seats.
PLAYER = 0
MAGE = 1

MAIN_SLOT = "main"  # of the duel that the main menu offers to continue


@frozen
class Prizes:
    """What a mode gave for a finished duel."""

    lines: tuple[RewardLine, ...] = ()
    unlocks: tuple[Unlock, ...] = ()
    new_stars: int = 0
    legend: Card | None = None


@frozen
class Filing:
    """How the scorebook has a duel. Without an `opposing_element`, those of the opposing deck are taken."""

    id: str
    player: str
    opposing_element: Element | None = None
    opposing_deck: str = ""


class Encounter(ABC):
    """What a duel is played for. A mode is a frozen subclass."""

    mode: ClassVar[str]
    slot: ClassVar[str] = MAIN_SLOT  # a profile has one running duel for each
    pays_coins: ClassVar[bool] = True
    counts_for_career: ClassVar[bool] = True  # for the duels won, the fusion book and achievements

    @property
    @abstractmethod
    def opponent(self) -> str:
        """The name of the second seat."""

    @property
    def against_computer(self) -> bool:
        return True

    @abstractmethod
    def settle(self, standing: AnyStanding, tally: Tally) -> tuple[AnyStanding, Prizes]:
        """Pays the finished duel, and notes its result."""

    @abstractmethod
    def replay_stem(self, number: int, checksum: int) -> str:
        """The replay's file name without its suffix, from the duel's number and a checksum of its play."""

    @abstractmethod
    def filing(self, profile_id: str, profile_name: str, replay_stem: str) -> Filing: ...

    def random(self, standing: Standing, purpose: str, number: int) -> Random:
        """The chances of the duel with that number: for its shuffle, and for the computer's play."""
        return standing.random(purpose, number)

    def can_go_on(self, standing: Standing) -> bool:
        """Whether a loaded duel fits what the mode has kept beside it."""
        return True


class MageEncounter(Encounter):
    """A duel against a mage, which the mode sets up from what the player has."""

    @property
    @abstractmethod
    def mage(self) -> Mage: ...

    @abstractmethod
    def setup(self, standing: Standing) -> DuelSetup:
        """Sets up both seats, as they would be if the duel began now."""

    @property
    def opponent(self) -> str:
        return self.mage.name

    def replay_stem(self, number: int, checksum: int) -> str:
        """The checksum tells apart two duels that share a number, because an earlier copy was loaded."""
        return f"{number:05}-{self.mage.id}-{checksum:08x}"

    def filing(self, profile_id: str, profile_name: str, replay_stem: str) -> Filing:
        return Filing(f"{profile_id}-{replay_stem}", profile_name, self.mage.element)

    def deck_name(self, standing: Standing) -> str:
        return standing.deck.name

    def why_not(self, standing: Standing) -> ProgressRefusal | None:
        return why_unplayable(standing.deck)

    def note_start(self, standing: AnyStanding) -> AnyStanding:
        """Notes that the cards have been dealt."""
        return standing


def own_seat(standing: Standing, life: int = HERO_LIFE) -> SeatSetup:
    """The player, with the active deck and the learned skills."""
    return SeatSetup(Person(), deck_cards(standing), Perks.of(duel_skills(standing)), life)


def mage_ai(setup: DuelSetup) -> AiLevel:
    played_by = setup.seats[MAGE].played_by
    assert isinstance(played_by, Computer), "the computer plays every mage"
    return played_by.level
