"""What one player's creatures, cards and life are worth to `easy`, `normal` and `hard`, in whole points."""

from functools import cache, lru_cache
from math import sqrt

from engine.ai.weights import Weights
from engine.cards.card import Card
from engine.cards.elements import Element, Elements
from engine.cards.keywords import DOUBLE_STRIKE_BIT, REGENERATION_BIT, TAUNT_BIT
from engine.duel.combat import edge, fight
from engine.duel.commands import End
from engine.duel.perks import Perks
from engine.duel.rules import try_out
from engine.duel.state import Creature, Duel, Player

# Prices are integers, so that sums come out the same in any order and on any machine.
POINTS = 1000

_RIVAL_CARDS = 4
_FRAIL = Card((Element.NEUTRAL,), 99, 1)


@cache
def gains_by_hiding(perks: Perks) -> bool:
    """Whether a creature with these perks fights better face down, or grows there."""
    rival, owner, attacker = Player(), Player(perks=perks), Creature(_FRAIL)
    hidden = fight(rival, attacker, owner, Creature(_FRAIL, face_down=True))
    owner.board.append(Creature(_FRAIL, face_down=True))
    try_out(Duel((owner, rival)), End())
    return hidden.dealt < fight(rival, attacker, owner, attacker).dealt or owner.board[0].card.growth > 0


class Prices:
    """What cards are worth against a rival with cards of these elements. Each price is worked out once."""

    def __init__(
        self, weights: Weights, perks: Perks, rival: Perks, elements: tuple[Elements, ...], is_enemy: bool
    ) -> None:
        self._weights, self._perks, self._is_enemy = weights, perks, is_enemy
        self._rival_perks, self._rival_cards = rival, [Card(each, 0, 1) for each in elements]
        self._concealment = weights.ambush if gains_by_hiding(perks) else weights.concealment
        self._edges: dict[Elements, float] = {}
        self.creature = cache(self._creature)
        self.offer = cache(self._offer)
        self.card = cache(self._card)
        self.choice = cache(self._choice)
        self.hero = cache(self._hero)

    def board(self, player: Player) -> int:
        pairs, price, total = player.pairs(), self.creature, 0
        for creature in player.board:
            total += price(creature, pairs, player.attack_of(creature))
        return total

    def hand(self, player: Player) -> int:
        price, turn, total = self.card, player.turn, self.choice(len(player.hand))
        for card in player.hand:
            total += price(card, turn)
        return total

    def _choice(self, cards: int) -> int:
        return int(POINTS * self._weights.choice * sqrt(cards))

    def _hero(self, life: int) -> int:
        life = max(0, life)
        return int(POINTS * (self._weights.hero_life * life + self._weights.hero_safety * sqrt(life)))

    def _edge(self, card: Card) -> float:
        if card.elements not in self._edges:
            total = sum([edge(card, self._perks, other, self._rival_perks) for other in self._rival_cards])
            self._edges[card.elements] = total / (len(self._rival_cards) or 1)
        return self._edges[card.elements]

    def _creature(self, creature: Creature, pairs: int, attack: int) -> int:
        weights, card, damage = self._weights, creature.card, creature.damage
        share, keywords = 1 + weights.edge * self._edge(card), creature.keyword_bits(pairs)
        if creature.face_down:
            share += self._concealment
        if keywords & REGENERATION_BIT:
            share += weights.regeneration
            # Our own heal as this turn ends, the enemy's only after theirs.
            damage *= self._is_enemy
        if keywords & DOUBLE_STRIKE_BIT:
            share += weights.double_strike
        if keywords & TAUNT_BIT:
            share += weights.taunt
        life = self._perks.life(card) - damage
        body = weights.creature + weights.attack * attack + weights.life * life
        worth = share * (
            body + weights.size * sqrt(attack * life) + weights.attack_times_life * attack * life
        )
        if self._is_enemy:
            worth = worth * weights.enemy + weights.enemy_attack * attack
        return int(POINTS * worth)

    def _offer(self, card: Card, pairs: int, boost: int) -> tuple[int, int]:
        """What playing the card costs, and the price of the creature."""
        perks = self._perks
        return perks.cost(card), self._creature(Creature(card), pairs, perks.attack(card) + boost)

    def _card(self, card: Card, turn: int) -> int:
        weights, turn = self._weights, max(1, turn)
        cost, price = self.offer(card, 0, 0)
        share = weights.card_share + weights.card_share_early / turn
        promise = share * price / POINTS + weights.card_cost * cost
        promise += weights.card_out_of_reach * max(0, cost - turn - 1)
        for_effects = weights.effect * len(card.effects)
        # However poor the card, it can be discarded.
        return int(POINTS * (weights.card + weights.card_early / turn + max(0.0, promise) + for_effects))


_shared = lru_cache(maxsize=64)(Prices)


def prices_for(weights: Weights, owner: Player, rival: Player, is_enemy: bool) -> Prices:
    cards = [each.card for each in rival.board[:_RIVAL_CARDS]] + rival.hand[:_RIVAL_CARDS]
    elements = sorted([card.elements for card in cards[:_RIVAL_CARDS]])
    # Most decks have one element, and then the prices of the turn before still hold.
    if elements and elements[0] == elements[-1]:
        del elements[1:]
    return _shared(weights, owner.perks, rival.perks, tuple(elements), is_enemy)
