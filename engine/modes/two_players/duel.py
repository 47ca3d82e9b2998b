"""The duel between two people, or one and the computer. It pays nothing and counts for no achievement."""

from random import Random

from attrs import field, frozen

from engine.cards.card import Card
from engine.duel.perks import NO_PERKS, Perks
from engine.duel.setup import DuelSetup, Person, PlayedBy, SeatSetup
from engine.modes.encounter import Encounter, Filing, Prizes
from engine.modes.standing import AnyStanding, Standing
from engine.progress.names import checked_name
from engine.progress.rewards import Tally


@frozen
class Contestant:
    """Who sits in a seat. `deck_name` is empty for a deck that was drafted or dealt."""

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
    played_by: PlayedBy = field(factory=Person)


@frozen
class TwoPlayerEncounter(Encounter):
    """`id` tells the duel from every other, in any profile."""

    mode = slot = "two-players"
    pays_coins = counts_for_career = False

    id: int
    contestants: tuple[Contestant, Contestant]
    _against_computer: bool = False

    @property
    def opponent(self) -> str:
        return self.contestants[1].name

    @property
    def against_computer(self) -> bool:
        return self._against_computer

    def settle(self, standing: AnyStanding, tally: Tally) -> tuple[AnyStanding, Prizes]:
        return standing, Prizes()

    def replay_stem(self, number: int, checksum: int) -> str:
        return f"{self.mode}-{self.id:012x}"

    def filing(self, profile_id: str, profile_name: str, replay_stem: str) -> Filing:
        one, other = self.contestants
        return Filing(replay_stem, one.name, None, other.deck_name)

    def random(self, standing: Standing, purpose: str, number: int) -> Random:
        return Random(f"{self.id} {purpose}")


def check_names(first: str, second: str) -> None:
    """The scorebook tells the two apart by name."""
    checked_name(second, [checked_name(first)])


def two_player_setup(entrants: tuple[Entrant, Entrant], random: Random, even: bool = True) -> DuelSetup:
    """A coin toss decides who starts. An even duel has no skills, and makes up for going second."""
    one, other = (SeatSetup(each.played_by, each.deck, NO_PERKS if even else each.perks) for each in entrants)
    return DuelSetup((one, other), random.randrange(2), even)
