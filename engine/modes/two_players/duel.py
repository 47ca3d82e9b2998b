"""The duel between two people. It pays nothing and counts for no achievement."""

from random import Random

from attrs import frozen

from engine.cards.card import Card
from engine.duel.perks import NO_PERKS, Perks
from engine.duel.record import Record
from engine.duel.setup import DuelSetup, Person, SeatSetup
from engine.progress.names import checked_name

MODE = "two-players"


@frozen
class Contestant:
    """A deck that was drafted or dealt has no name."""

    name: str
    avatar: int = 0
    card_back: str = ""
    deck_name: str = ""


@frozen
class Entrant:
    """A contestant with what they bring."""

    contestant: Contestant
    deck: tuple[Card, ...] = ()
    perks: Perks = NO_PERKS


@frozen
class TwoPlayerDuel:
    """`id` tells it from every other. It `is_over` from its last command until it has been filed."""

    id: int
    contestants: tuple[Contestant, Contestant]
    record: Record
    is_over: bool = False


def check_names(first: str, second: str) -> None:
    """The scorebook tells the two apart by name."""
    checked_name(second, [checked_name(first)])


def deal_two_player_duel(
    entrants: tuple[Entrant, Entrant], random: Random, even: bool = True
) -> TwoPlayerDuel:
    """A coin toss decides who starts. An even duel has no skills, and makes up for going second."""
    one, other = entrants
    check_names(one.contestant.name, other.contestant.name)

    def seat(entrant: Entrant) -> SeatSetup:
        return SeatSetup(Person(), entrant.deck, NO_PERKS if even else entrant.perks)

    start = DuelSetup((seat(one), seat(other)), random.randrange(2), even).deal(random)
    return TwoPlayerDuel(random.getrandbits(48), (one.contestant, other.contestant), Record(start))
