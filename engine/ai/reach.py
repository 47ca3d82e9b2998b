"""Estimates how much damage can still reach the hero in this turn, to steer the search for a win."""

from functools import reduce
from itertools import combinations

from engine.cards.card import Card
from engine.cards.fusion import fuse
from engine.cards.keywords import DOUBLE_STRIKE_BIT, SWIFT_BIT
from engine.duel.combat import Edge, damage_dealt, edge
from engine.duel.legality import attacks_allowed, attacks_left
from engine.duel.rules import DISCARD_MANA
from engine.duel.state import Creature, Player

# Fusing more cards than these into one is not looked at for the estimate.
_MOST_PARENTS = 8


def life_to_take(defender: Player) -> int:
    return defender.life - defender.next_fatigue


def funds(player: Player, owed: int) -> int:
    """The mana, with that of discarding every card that is not `owed` for an earlier play."""
    return player.mana + (len(player.hand) - owed) * DISCARD_MANA


def blows(player: Player, pairs: int) -> list[int]:
    """The attack of each strike that the creatures have left, if they had these pairs."""
    found: list[int] = []
    for each in player.board:
        if left := attacks_left(each, pairs):
            found += [player.attack_of(each)] * left
    return found


class Reach:
    """The damage that one turn can reach. Without `plays` the creatures on the board are all there is."""

    def __init__(self, player: Player, defender: Player, plays: bool) -> None:
        perks, hand = player.perks, player.hand if plays else []
        cards = hand + [each.card for each in player.board]
        # The pairs that all the cards would make together. Fusing makes no further ones.
        self._pairs = pairs = Player(board=[*map(Creature, cards)], perks=perks).pairs()
        self._boost = perks.most_boost
        swift = plays and any([card.keyword_bits & SWIFT_BIT for card in cards] + [pairs & SWIFT_BIT])
        self._fresh_blow, self._blow_for_mana = 0, 0.0
        if swift:
            everything = reduce(fuse, cards)
            strikes = attacks_allowed(Creature(everything).keyword_bits(pairs))
            best = sorted(cards, key=lambda card: -card.attack)
            parents = best[: _MOST_PARENTS // 2] + best[_MOST_PARENTS // 2 :][-_MOST_PARENTS // 2 :]
            offers = [
                (strikes * (perks.attack(card) + self._boost), perks.cost(card))
                for card in hand + [fuse(*pair) for pair in combinations(parents, 2)]
            ]
            self._fresh_blow = max([blow + strikes for blow, _ in offers], default=0)
            self._blow_for_mana = max([blow / max(1, cost) for blow, cost in offers], default=0.0)
            cards.append(everything)
        self._cards, self._perks, self._enemy_perks = cards, perks, defender.perks
        self._weight: dict[Card, int] = {}

    def is_useful(self, card: Card) -> bool:
        """Whether playing it could add damage: its own, or the others' through a pair or a trait."""
        bits = card.keyword_bits & SWIFT_BIT | card.pair_bits & self._pairs & (SWIFT_BIT | DOUBLE_STRIKE_BIT)
        return bool(bits or self._boost)

    def worth(self, card: Card, taken: int) -> float:
        """The damage of a card made of `taken` hand cards, less what else the mana could do."""
        bits, perks = Creature(card).keyword_bits(self._pairs), self._perks
        damage = perks.attack(card) * attacks_allowed(bits) if bits & SWIFT_BIT else 0
        return damage - (perks.cost(card) + taken) * (0.1 + self._blow_for_mana / 2)

    def at_most(self, player: Player, defender: Player, owed: int) -> int:
        """A generous figure. `owed` of the hand's cards have to be discarded for what has been played."""
        strikes = [blow + self._boost for blow in blows(player, self._pairs)]
        if self._fresh_blow:
            total = sum(strikes) + self._fresh(player, owed, 1) - self._wall(defender)
        else:
            total = self._past_the_wall(strikes, defender)
        if self._perks.excess_hits_hero and defender.board:
            total = damage_dealt(sum(strikes) + self._fresh(player, owed, 1), Edge.ADVANTAGE)
        return defender.hero_damage(total)

    def at_once(self, player: Player, defender: Player) -> int:
        """What the creatures on the board can do without any further play."""
        return self._past_the_wall(blows(player, player.pairs()), defender)

    def likely(self, player: Player, defender: Player, owed: int) -> int:
        """The likely damage in tenths, to compare positions by.

        It counts what is there above what may come.
        """
        now, pairs = blows(player, player.pairs()), self._pairs
        hoped = self._past_the_wall(blows(player, pairs), defender)
        fresh = self._fresh(player, owed, 0)
        there = self._past_the_wall(now, defender) - 4 * len(defender.board)
        return 5 * there + 5 * hoped + 3 * fresh + funds(player, owed)

    def _fresh(self, player: Player, owed: int, slack: int) -> int:
        """The damage of swift creatures that are still to be played."""
        if not self._fresh_blow:
            return 0
        free = len(player.hand) - owed
        mana = player.mana + free * DISCARD_MANA + player.perks.play_refund(player.plays) + slack
        plays = max(0, 2 * free + len(player.board) - 1)
        return min(int(mana * self._blow_for_mana), plays * self._fresh_blow)

    def _wall(self, defender: Player) -> int:
        """The least attack that it takes to kill all the creatures."""
        total = 0
        for each in defender.board:
            if (weight := self._weight.get(each.card)) is None:
                edges = [edge(card, self._perks, each.card, self._enemy_perks) for card in self._cards]
                weight = self._weight[each.card] = damage_dealt(1, max(edges, default=Edge.EVEN))
            total -= -defender.life_left(each) // weight
        return total

    def _past_the_wall(self, strikes: list[int], defender: Player) -> int:
        """The damage that gets past the defenders.

        Each defender takes up one strike at least. Below 0 if they cannot all be killed.
        """
        if not defender.board:
            return sum(strikes)
        weakest = sum(sorted([blow for blow in strikes if blow])[: len(defender.board)])
        return sum(strikes) - max(weakest, self._wall(defender))
