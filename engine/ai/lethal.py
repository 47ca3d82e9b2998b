"""Looks for a win in this very turn, among all commands but drawing."""

from functools import reduce
from heapq import heappop, heappush
from itertools import combinations, count

from engine.ai.fingerprint import SeenPositions
from engine.ai.greedy import END
from engine.cards.card import Card
from engine.cards.fusion import fuse
from engine.cards.keywords import SWIFT_BIT
from engine.duel.combat import Edge, damage_dealt, edge
from engine.duel.commands import Attack, Command, Discard, Fuse, PlayCard
from engine.duel.legality import attackers, attacks_allowed, can_afford, legal_commands
from engine.duel.rules import DISCARD_MANA, apply
from engine.duel.state import Creature, Duel, Player

_FEW_CARDS, _MOST_CARDS = 6, 24
_NODES_WITH_FEW_CARDS, _NODES, _NODES_AT_A_GLANCE = 35_000, 1_500, 200


def _cards(player: Player) -> list[Card]:
    return player.hand + [each.card for each in player.board]


def _life_to_take(defender: Player) -> int:
    return defender.life - defender.next_fatigue


class _Hope:
    """A generous estimate of the damage that can still reach the hero, to give up on lost causes early."""

    def __init__(self, player: Player, defender: Player) -> None:
        cards, perks = _cards(player), player.perks
        self._pairs = pairs = Player(board=list(map(Creature, cards)), perks=perks).pairs()
        self._damage_for_mana, self._strongest_swift, self._best_edge = 0.0, 0, Edge.EVEN
        if not any(Creature(card).keyword_bits(pairs) & SWIFT_BIT for card in cards):
            return
        # No fusion has more elements, keywords or rarity than that of all the cards.
        everything = reduce(fuse, cards)
        edges = [edge(everything, perks, each.card, defender.perks) for each in defender.board]
        self._best_edge = max(edges, default=Edge.EVEN)
        strikes = attacks_allowed(Creature(everything).keyword_bits(pairs))
        blows = [(perks.attack(card), perks.cost(card)) for card in player.hand]
        for first, second in combinations(cards, 2):
            fused = fuse(first, second).with_rarity(everything.rarity)
            blows.append((perks.attack(fused), perks.cost(fused)))
        self._damage_for_mana = strikes * max((attack / max(1, cost) for attack, cost in blows), default=0)
        self._strongest_swift = strikes * max((attack + 1 for attack, _ in blows), default=0)

    def damage(self, player: Player, defender: Player) -> int:
        perks, pairs = player.perks, self._pairs
        blows: list[int] = []
        for each in player.board:
            if not each.new or each.keyword_bits(pairs) & SWIFT_BIT:
                blows += [perks.attack(each.card)] * (
                    attacks_allowed(each.keyword_bits(pairs)) - each.attacks
                )
        if not self._strongest_swift:
            # Each defender takes up one blow at least.
            return sum(sorted(blows)[len(defender.board) :])
        mana = player.mana + len(player.hand) * DISCARD_MANA + perks.play_refund(player.plays)
        plays = 2 * len(player.hand) + len(player.board) - 1
        fresh = min(int((mana + 1) * self._damage_for_mana), plays * self._strongest_swift)
        wall = sum(map(defender.life_left, defender.board)) // damage_dealt(1, self._best_edge)
        return sum(blows) + fresh - wall


def _worth_trying(duel: Duel) -> list[Command]:
    player = duel.mover
    if not duel.defender.board and (ready := attackers(player)):
        return [Attack(ready[0], None)]  # nothing is gained by waiting
    needs_mana = not all(can_afford(player, card) for card in player.hand)
    kinds = (Attack, Fuse, Discard) if needs_mana else (Attack, Fuse)
    return [
        command
        for command in legal_commands(duel)
        if isinstance(command, kinds) or (isinstance(command, PlayCard) and not command.face_down)
    ]


def find_win(duel: Duel, thorough: bool) -> list[Command] | None:
    """Tries the positions nearest to a win first. Own creatures are face up."""
    if _life_to_take(duel.defender) <= 0:
        return [END]
    cards = len(duel.mover.hand) + len(duel.mover.board)
    if cards + len(duel.defender.board) > _MOST_CARDS:
        return None
    nodes = _NODES_WITH_FEW_CARDS if cards <= _FEW_CARDS else _NODES
    nodes = nodes if thorough else _NODES_AT_A_GLANCE
    nodes //= 1 + sum(each.face_down for each in duel.defender.board)
    hope, seen, order = _Hope(duel.mover, duel.defender), SeenPositions(), count()
    if hope.damage(duel.mover, duel.defender) < _life_to_take(duel.defender):
        return None
    frontier: list[tuple[int, int, Duel, tuple[Command, ...]]] = [(0, next(order), duel, ())]
    while frontier and nodes > 0:
        _, _, position, commands = heappop(frontier)
        for command in _worth_trying(position):
            nodes -= 1
            after = position.copy()
            apply(after, command)
            player, defender = after.mover, after.defender
            needed = _life_to_take(defender)
            if needed <= 0:
                return [*commands, command, END]
            if hope.damage(player, defender) >= needed and seen.is_new(after):
                distance = needed + sum(map(defender.life_left, defender.board))
                heappush(frontier, (distance, next(order), after, (*commands, command)))
    return None
