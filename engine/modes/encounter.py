"""What every mode with duels against mages provides."""

from abc import ABC, abstractmethod
from typing import ClassVar

from attrs import frozen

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


@frozen
class Prizes:
    """What a mode gave for a finished duel. `following` is the duel that the win leads to."""

    lines: tuple[RewardLine, ...] = ()
    unlocks: tuple[Unlock, ...] = ()
    following: "Encounter | None" = None
    new_stars: int = 0


class Encounter(ABC):
    """One duel that a mode offers. A mode is a frozen subclass."""

    mode: ClassVar[str]

    @property
    @abstractmethod
    def mage(self) -> Mage: ...

    @abstractmethod
    def setup(self, standing: Standing) -> DuelSetup:
        """Both seats, as they would be if the duel began now."""

    @abstractmethod
    def settle(self, standing: AnyStanding, tally: Tally) -> tuple[AnyStanding, Prizes]:
        """Pays the finished duel, and notes its result."""

    def why_not(self, standing: Standing) -> ProgressRefusal | None:
        return why_unplayable(standing.deck)

    def note_start(self, standing: AnyStanding) -> AnyStanding:
        """Called once the cards are dealt."""
        return standing


def own_seat(standing: Standing, life: int = HERO_LIFE) -> SeatSetup:
    """The player, with the active deck and the learned skills."""
    return SeatSetup(Person(), deck_cards(standing), Perks.of(duel_skills(standing)), life)


def mage_ai(setup: DuelSetup) -> AiLevel:
    played_by = setup.seats[MAGE].played_by
    assert isinstance(played_by, Computer), "the computer plays every mage"
    return played_by.level
