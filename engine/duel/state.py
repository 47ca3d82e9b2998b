"""A duel's position. Only `rules.apply` changes it."""

from typing import NamedTuple

from attrs import Factory, define

from engine.cards.card import Card
from engine.cards.elements import Element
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

    def face_up_count(self, element: Element) -> int:
        count = 0
        for creature in self.board:
            if element in creature.card.elements and not creature.face_down:
                count += 1
        return count

    def has_pair(self, element: Element) -> bool:
        return self.face_up_count(element) >= PAIR_SIZE

    def has_keyword(self, creature: Creature, keyword: Keyword) -> bool:
        if creature.face_down:
            return False
        if keyword in creature.card.keywords:
            return True
        element = PAIR_ELEMENT[keyword]
        return element in creature.card.elements and self.has_pair(element)

    def keywords(self, creature: Creature) -> Keywords:
        """Those in force, printed or granted by a pair."""
        return tuple(keyword for keyword in Keyword if self.has_keyword(creature, keyword))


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
