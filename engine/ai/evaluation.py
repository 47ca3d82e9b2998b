"""How good a position is for the player whose turn is ending: a weighted sum, in whole points."""

from functools import cache
from math import sqrt

from engine.ai.weights import Weights
from engine.cards.card import Card
from engine.cards.elements import Elements
from engine.cards.keywords import DOUBLE_STRIKE_BIT, REGENERATION_BIT, TAUNT_BIT
from engine.duel.combat import edge, fight
from engine.duel.state import Creature, Duel, Player

# Scores are integers, so that sums come out the same in any order and on any machine.
POINTS = 1000
WON = 10**30

_RIVAL_CARDS = 4


class Appraiser:
    """Prices one player's cards against the other's, and remembers each price."""

    def __init__(self, weights: Weights, owner: Player, rival: Player, is_enemy: bool) -> None:
        self._weights, self._perks, self._is_enemy = weights, owner.perks, is_enemy
        self._turn = max(1, owner.turn)
        self._rival_perks = rival.perks
        rival_cards = [each.card for each in rival.board[:_RIVAL_CARDS]] + rival.hand[:_RIVAL_CARDS]
        self._rival_cards = rival_cards[:_RIVAL_CARDS]
        self._edges: dict[Elements, float] = {}
        self.creature = cache(self._creature)
        self.card = cache(self._card)

    def board(self, player: Player) -> int:
        pairs, price, total = player.pairs(), self.creature, 0
        for creature in player.board:
            total += price(creature, pairs)
        return total

    def hand(self, player: Player) -> int:
        return sum(map(self.card, player.hand)) + self.choice(len(player.hand))

    def choice(self, cards: int) -> int:
        return int(POINTS * self._weights.choice * sqrt(cards))

    def hero(self, life: int) -> int:
        life = max(0, life)
        return int(POINTS * (self._weights.hero_life * life + self._weights.hero_safety * sqrt(life)))

    def _edge(self, card: Card) -> float:
        if card.elements not in self._edges:
            total = sum([edge(card, self._perks, other, self._rival_perks) for other in self._rival_cards])
            self._edges[card.elements] = total / (len(self._rival_cards) or 1)
        return self._edges[card.elements]

    def _body(self, card: Card, damage: int) -> float:
        weights = self._weights
        attack, life = self._perks.attack(card), self._perks.life(card) - damage
        worth = weights.creature + weights.attack * attack + weights.life * life
        return worth + weights.size * sqrt(attack * life) + weights.attack_times_life * attack * life

    def _creature(self, creature: Creature, pairs: int) -> int:
        weights, card, damage = self._weights, creature.card, creature.damage
        share = 1 + weights.edge * self._edge(card)
        if creature.face_down:
            share += weights.concealment
        elif pairs or card.keywords:
            if creature.keyword_bits(pairs) & REGENERATION_BIT:
                share += weights.regeneration
                # Our own heal as this turn ends, the enemy's only after theirs.
                damage *= self._is_enemy
            if creature.keyword_bits(pairs) & DOUBLE_STRIKE_BIT:
                share += weights.double_strike
            if creature.keyword_bits(pairs) & TAUNT_BIT:
                share += weights.taunt
        worth = share * self._body(card, damage)
        if self._is_enemy:
            worth = worth * weights.enemy + weights.enemy_attack * self._perks.attack(card)
        return int(POINTS * worth)

    def _card(self, card: Card) -> int:
        weights, cost = self._weights, self._perks.cost(card)
        share = weights.card_share + weights.card_share_early / self._turn
        promise = share * self.creature(Creature(card), 0) / POINTS + weights.card_cost * cost
        promise += weights.card_out_of_reach * max(0, cost - self._turn - 1)
        # However poor the card, it can be discarded.
        return int(POINTS * (weights.card + weights.card_early / self._turn + max(0.0, promise)))


def life_after_fatigue(player: Player, weights: Weights, drawn: int = 0) -> int:
    """The hero's life, less what an empty deck will take in the next few turns."""
    turns = round(weights.fatigue_horizon) - len(player.deck) + drawn
    if turns <= 0:
        return player.life
    return player.life - turns * (player.next_fatigue + turns + 3) // 4


class Judge:
    """Scores the positions of one turn for the player in `seat`."""

    def __init__(self, weights: Weights, duel: Duel, seat: int) -> None:
        self.weights, self.seat = weights, seat
        self.mana_price = int(POINTS * weights.mana_price)
        self.fusing = int(POINTS * weights.fusing)
        self.attack_price = int(POINTS * weights.attack_price)
        self._mover, self._defender = duel.players[seat], duel.players[1 - seat]
        self.own = Appraiser(weights, self._mover, self._defender, is_enemy=False)
        self.enemy = Appraiser(weights, self._defender, self._mover, is_enemy=True)
        self.trade = cache(self._trade)

    def score(self, duel: Duel) -> int:
        if duel.winner is not None:
            return WON if duel.winner == self.seat else -WON
        player, other, own, enemy = duel.players[self.seat], duel.players[1 - self.seat], self.own, self.enemy
        ours = own.board(player) + own.hand(player) + own.hero(life_after_fatigue(player, self.weights))
        return ours - enemy.board(other) - enemy.hero(life_after_fatigue(other, self.weights))

    def _trade(self, attacker: Creature, pairs: int, target: Creature, enemy_pairs: int) -> int:
        """What the fight gains, as far as the two creatures go."""
        outcome = fight(self._mover, attacker, self._defender, target)
        too_slight = outcome.dealt < self.weights.least_wound * self._defender.life_left(target)
        if outcome.attacker_dies and too_slight:
            return -WON
        gain = self.enemy.creature(target, enemy_pairs) - self.own.creature(attacker, pairs)
        gain += int(POINTS * self.weights.initiative * target.card.attack)
        if not outcome.target_dies:
            gain -= self.enemy.creature(Creature(target.card, target.damage + outcome.dealt), enemy_pairs)
        if not outcome.attacker_dies:
            gain += self.own.creature(Creature(attacker.card, attacker.damage + outcome.taken), pairs)
        return gain
