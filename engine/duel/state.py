"""A duel's position. Only `rules.apply` changes it."""

from functools import lru_cache
from typing import NamedTuple

from attrs import Factory, define, field

from engine.cards.card import Card
from engine.cards.elements import Element, Elements
from engine.cards.keywords import PAIR_ELEMENT, Keyword, Keywords
from engine.duel.perks import NO_PERKS, Perks

HERO_LIFE = 30
PAIR_SIZE = 2


class Creature(NamedTuple):
    """A card on the board. A tuple, so that a search can share and hash creatures cheaply."""

    card: Card
    damage: int = 0
    face_down: bool = False
    new: bool = False
    attacks: int = 0

    def has(self, keyword: Keyword, pairs: Elements) -> bool:
        """Whether the keyword is in force, printed or granted by one of its owner's pairs."""
        if self.face_down:
            return False
        element = PAIR_ELEMENT[keyword]
        return keyword in self.card.keywords or (element in pairs and element in self.card.elements)


@lru_cache(maxsize=4096)
def pairs_among(face_up: tuple[Elements, ...]) -> Elements:
    present = [element for elements in face_up for element in elements]
    return tuple(
        element
        for element in Element
        if element in PAIR_ELEMENT.values() and present.count(element) >= PAIR_SIZE
    )


@define
class Player:
    life: int = HERO_LIFE
    turn: int = 0
    mana: int = 0
    draws: int = 0
    plays: int = 0
    fatigue: int = 0
    deck: list[Card] = Factory(list)  # the top comes first
    hand: list[Card] = Factory(list)
    board: list[Creature] = Factory(list)
    perks: Perks = NO_PERKS
    # Dead and discarded cards, which both players have seen. They have no effect on play.
    spent: tuple[Card, ...] = field(default=(), eq=False)

    def copy(self) -> "Player":
        return Player(
            self.life,
            self.turn,
            self.mana,
            self.draws,
            self.plays,
            self.fatigue,
            self.deck.copy(),
            self.hand.copy(),
            self.board.copy(),
            self.perks,
            self.spent,
        )

    @property
    def draw_cost(self) -> int:
        return self.perks.draw_cost(self.draws)

    @property
    def next_fatigue(self) -> int:
        """The life that the start of the next turn takes, as the deck is now."""
        return 0 if self.deck else self.fatigue + 1

    def life_left(self, creature: Creature) -> int:
        return self.perks.life(creature.card) - creature.damage

    def pairs(self) -> Elements:
        """The elements whose pair keyword is granted now."""
        if len(self.board) < PAIR_SIZE:
            return ()
        return pairs_among(
            tuple([creature.card.elements for creature in self.board if not creature.face_down])
        )

    def pair_keywords(self) -> Keywords:
        pairs = self.pairs()
        return tuple(keyword for keyword, element in PAIR_ELEMENT.items() if element in pairs)

    def pair_progress(self, element: Element) -> int:
        """How many of the creatures that the element's pair needs are there."""
        face_up = (each.card for each in self.board if not each.face_down)
        return min(PAIR_SIZE, sum(element in card.elements for card in face_up))

    def keywords(self, creature: Creature) -> Keywords:
        """Those in force, printed or granted by a pair."""
        pairs = self.pairs()
        return tuple(keyword for keyword in Keyword if creature.has(keyword, pairs))


@define
class Duel:
    players: tuple[Player, Player]
    active: int = 0
    winner: int | None = None

    def copy(self) -> "Duel":
        first, second = self.players
        return Duel((first.copy(), second.copy()), self.active, self.winner)

    @property
    def mover(self) -> Player:
        return self.players[self.active]

    @property
    def defender(self) -> Player:
        return self.players[1 - self.active]
