"""How good a position is for the player whose turn is ending: a weighted sum, in whole points."""

from collections.abc import Hashable

from engine.ai.prices import POINTS, prices_for
from engine.ai.weights import Weights
from engine.duel.combat import Fight, fight, hero_fight
from engine.duel.state import Creature, Duel, Player

WON = 10**18


def life_after_fatigue(player: Player, weights: Weights, drawn: int = 0) -> int:
    """The hero's life, less what an empty deck will take in the next few turns."""
    turns = weights.fatigue_horizon - len(player.deck) + drawn
    if turns <= 0:
        return player.life
    return player.life - turns * (player.next_fatigue + turns + 3) // 4


def is_free_kill(outcome: Fight, attackers_life: int) -> bool:
    """The target dies, and the attacker keeps at least half of its life."""
    return outcome.target_dies and 2 * outcome.taken <= attackers_life


class Judge:
    """Scores the positions of one turn for the player in `seat`."""

    def __init__(self, weights: Weights, duel: Duel, seat: int) -> None:
        self.weights, self.seat = weights, seat
        self.mana_price = int(POINTS * weights.mana_price)
        self.fusing = int(POINTS * weights.fusing)
        self.attack_price = int(POINTS * weights.attack_price)
        mover, defender = duel.players[seat], duel.players[1 - seat]
        self.own = prices_for(weights, mover, defender, is_enemy=False)
        self.enemy = prices_for(weights, defender, mover, is_enemy=True)
        self.trades: dict[Hashable, int] = {}  # for the callers of `trade`, which meet the same fights often

    def score(self, duel: Duel) -> int:
        if duel.winner is not None:
            return WON if duel.winner == self.seat else -WON
        player, other, own, enemy = duel.players[self.seat], duel.players[1 - self.seat], self.own, self.enemy
        ours = own.board(player) + own.hand(player) + own.hero(life_after_fatigue(player, self.weights))
        ours += self.mana_price * (player.saved_mana - other.saved_mana)
        return ours - enemy.board(other) - enemy.hero(life_after_fatigue(other, self.weights))

    def trade(self, player: Player, attacker: Creature, defender: Player, target: Creature) -> int:
        """What the fight gains, as far as the two creatures and the hero go."""
        outcome = fight(player, attacker, defender, target)
        if outcome.attacker_dies and outcome.dealt < self.weights.least_wound * defender.life_left(target):
            return -WON
        pairs = defender.pairs()
        gain = prize = self.enemy.creature(target, pairs, defender.attack_of(target))
        if not outcome.target_dies:
            wounded = Creature(target.card, target.damage + outcome.dealt)
            gain -= self.enemy.creature(wounded, pairs, defender.attack_of(wounded))
        gain += int(POINTS * self.weights.initiative * target.card.attack)
        gain += self._hurt(defender, outcome.excess) - self._loss(player, attacker, outcome)
        # The target would deal the same wound in its own turn, so the wound is no reason to spare it.
        return max(gain, prize // 4) if is_free_kill(outcome, player.life_left(attacker)) else gain

    def blow(self, player: Player, attacker: Creature, defender: Player) -> int:
        """What an attack on the hero gains. Only the attacker's death can speak against it."""
        outcome = hero_fight(player, attacker, defender)
        if outcome.target_dies:
            return WON
        loss = self._loss(player, attacker, outcome) if outcome.attacker_dies else 0
        return self._hurt(defender, outcome.dealt) - loss if outcome.dealt else -WON

    def _hurt(self, defender: Player, damage: int) -> int:
        return self.enemy.hero(defender.life) - self.enemy.hero(defender.life - damage) if damage else 0

    def _loss(self, player: Player, attacker: Creature, outcome: Fight) -> int:
        pairs = player.pairs()
        before = self.own.creature(attacker, pairs, player.attack_of(attacker))
        if outcome.attacker_dies:
            return before
        wounded = Creature(attacker.card, attacker.damage + outcome.taken)
        return before - self.own.creature(wounded, pairs, player.attack_of(wounded))
