"""How a duel begins: what each seat brings, who plays it, and who starts."""

from random import Random

from attrs import frozen

from engine.cards.card import Card
from engine.duel.ai_level import AiLevel
from engine.duel.commands import Command
from engine.duel.perks import NO_PERKS, Perks
from engine.duel.rules import deal
from engine.duel.state import HERO_LIFE, Duel, WaitingLegend


@frozen
class Person:
    """Somebody at the screen."""


@frozen
class Computer:
    level: AiLevel


@frozen
class Script:
    """A seat that is played from a list: all the commands that the seat gives in the duel, in order."""

    commands: tuple[Command, ...]


PlayedBy = Person | Computer | Script


@frozen
class SeatSetup:
    """`perks` has the seat's skills and traits."""

    played_by: PlayedBy
    deck: tuple[Card, ...]
    perks: Perks = NO_PERKS
    life: int = HERO_LIFE
    waiting: WaitingLegend | None = None


@frozen
class DuelSetup:
    seats: tuple[SeatSetup, SeatSetup]
    first: int
    even: bool = False  # the second player has more mana in their first turn

    @property
    def played_by(self) -> tuple[PlayedBy, PlayedBy]:
        return self.seats[0].played_by, self.seats[1].played_by

    def deal(self, random: Random) -> Duel:
        """The position in which seat `first` gives the first command."""
        one, other = self.seats
        return deal(
            (one.deck, other.deck),
            random,
            self.first,
            (one.perks, other.perks),
            (one.life, other.life),
            self.even,
            (one.waiting, other.waiting),
        )
