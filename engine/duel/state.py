"""A duel's position. Only the `rules` module changes it."""

from typing import NamedTuple

from attrs import Factory, define, field

from engine.cards.card import Card
from engine.cards.elements import Element
from engine.cards.keywords import Keywords, keywords_in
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

    def keyword_bits(self, pairs: int) -> int:
        """The keywords in force, printed or granted by its owner's `pairs`."""
        if self.face_down:
            return 0
        card = self.card
        return card.keyword_bits | card.pair_bits & pairs


class WaitingLegend(NamedTuple):
    """A legend that waits in sight of both players, outside the deck and the hand."""

    card: Card
    round: int  # it comes as this turn of its mage starts, at the latest
    held_board: bool = False  # its mage has ended a turn with a creature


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
    saved_mana: int = 0  # is added to the mana of the next turn
    wounds: int = 0  # life lost to attacks in this turn; counted only under a cap
    # Dead and discarded cards, which both players have seen. They have no effect on play.
    spent: tuple[Card, ...] = field(default=(), eq=False)
    # In this player's latest turn. Only a position with effects is stored with it.
    discards: int = field(default=0, eq=False)
    waiting: WaitingLegend | None = None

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
            self.saved_mana,
            self.wounds,
            self.spent,
            self.discards,
            self.waiting,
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

    def attack_of(self, creature: Creature) -> int:
        perks = self.perks
        if perks.boosts:
            return perks.attack(creature.card) + perks.boost(len(self.board), self.life, creature.damage > 0)
        return perks.attack(creature.card)

    def hero_damage(self, blow: int) -> int:
        """How much of a blow the hero would lose now."""
        cap = self.perks.hero_damage_cap
        return blow if cap is None else max(0, min(blow, cap - self.wounds))

    def pairs(self) -> int:
        """The keywords that pairs grant now, as bits."""
        once = twice = 0
        for creature in self.board:
            if not creature.face_down:
                bits = creature.card.pair_bits
                twice |= once & bits
                once |= bits
        return once if self.perks.pairs_alone else twice

    def pair_keywords(self) -> Keywords:
        return keywords_in(self.pairs())

    def pair_progress(self, element: Element) -> int:
        """How many of the creatures that the element's pair needs are there."""
        count = sum(element in each.card.elements for each in self.board if not each.face_down)
        return PAIR_SIZE if count and self.perks.pairs_alone else min(PAIR_SIZE, count)

    def keywords(self, creature: Creature) -> Keywords:
        """The creature's keywords in force, printed or granted by a pair."""
        return keywords_in(creature.keyword_bits(self.pairs()))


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
