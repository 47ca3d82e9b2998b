"""A position at the start of a turn, as the whole numbers that the network reads."""

from math import isqrt

from engine.ai.effect_features import effect_features
from engine.ai.scouting import Edges, Scouting, size
from engine.cards.keywords import DOUBLE_STRIKE_BIT, REGENERATION_BIT, SWIFT_BIT, TAUNT_BIT
from engine.duel.combat import fight
from engine.duel.state import Creature, Player

_SLOTS = 3  # the largest creatures and cards, which are described one by one
_MARGIN = 20


def features(own: Player, other: Player, moving: bool, scouting: Scouting) -> list[int]:
    """`moving` says that the turn is that of `own`. Reads nothing of `other` that a view hides."""
    ours, theirs = _Board(own, scouting.own_edges, True), _Board(other, scouting.other_edges, False)
    mana, their_mana = _coming_mana(own, moving), _coming_mana(other, not moving)
    turns, their_turns = _turns_to_live(own), _turns_to_live(other)
    found = [int(moving), min(own.turn, 20), min(own.turn, 4), int(own.turn <= 1), own.turn - other.turn]
    found += [_limited(turns - their_turns, 3), _limited(ours.size - theirs.size, 40)]
    found += _hero(own, mana, turns) + _hero(other, their_mana, their_turns)
    found += ours.features + theirs.features
    found += _threat(ours, theirs, other) + _threat(theirs, ours, own)
    found += _fights(own, ours.largest, other, theirs.largest, moving)
    return found + _hand(own, mana, scouting.own_edges) + effect_features(own, other, mana)


def _limited(value: int, limit: int) -> int:
    return limit if value > limit else -limit if value < -limit else value


def _coming_mana(player: Player, moving: bool) -> int:
    return player.mana if moving else player.perks.turn_mana(player.turn + 1) + player.saved_mana


def _turns_to_live(player: Player) -> int:
    """The turns that the player would live if only fatigue took life."""
    fatigue = player.fatigue
    return len(player.deck) + isqrt(2 * max(0, player.life) + fatigue * fatigue + fatigue) - fatigue


def _hero(player: Player, mana: int, turns: int) -> list[int]:
    life, deck, hand = max(0, player.life), len(player.deck), len(player.hand)
    lives = [life, isqrt(16 * life), min(turns, 12), player.fatigue]
    return [*lives, min(deck, 30), min(deck, 5), min(hand, 15), min(hand, 3), min(mana, 20), min(mana, 7)]


class _Board:
    def __init__(self, player: Player, edges: Edges, sees_all: bool) -> None:
        pairs, rows = player.pairs(), []
        hidden = attacks = lives = sizes = products = wounds = healing = doubled = taunts = edged = mixed = 0
        for place, each in enumerate(player.board):
            hidden += each.face_down
            if each.face_down and not sees_all:
                continue
            attack, life, bits = player.attack_of(each), player.life_left(each), each.keyword_bits(pairs)
            bulk, advantage = size(attack, life), edges.of(each.card)
            rows.append((bulk, attack, life, each.damage, advantage, int(each.face_down), place))
            attacks += attack
            lives += life
            sizes += bulk
            products += attack * life
            wounds += each.damage
            edged += advantage * bulk
            mixed += len(each.card.elements) > 1
            if bits:
                healing += life + each.damage if bits & REGENERATION_BIT else 0
                doubled += attack if bits & DOUBLE_STRIKE_BIT else 0
                taunts += life if bits & TAUNT_BIT else 0
        rows.sort(reverse=True)
        count = len(player.board)
        self.size, self.blows, self.wall, self.count = sizes, attacks + doubled, lives, count
        self.largest = [(row[0], player.board[row[-1]]) for row in rows[:_SLOTS]]
        found = [count, int(count == 0), int(count > 1), hidden, attacks, lives, sizes, isqrt(16 * products)]
        found += [wounds, healing, doubled, taunts, edged // 4, mixed]
        for row in rows[:_SLOTS]:
            found += row[:-1]
        self.features = found + [0] * (6 * (_SLOTS - len(self.largest)))


def _threat(attackers: _Board, defenders: _Board, defender: Player) -> list[int]:
    through = attackers.blows - defenders.wall
    deadly = defender.hero_damage(max(0, through)) - defender.life + defender.next_fatigue
    return [_limited(through, _MARGIN), _limited(deadly, _MARGIN), int(deadly >= 0)]


def _fights(
    own: Player,
    ours: list[tuple[int, Creature]],
    other: Player,
    theirs: list[tuple[int, Creature]],
    moving: bool,
) -> list[int]:
    """The size of the largest enemy that each of the largest creatures kills, and outlives."""
    kills, wins = [0] * (2 * _SLOTS), [0] * (2 * _SLOTS)
    for slot, (bulk, creature) in enumerate(ours):
        for their_slot, (their_bulk, rival) in enumerate(theirs, _SLOTS):
            if moving:
                outcome = fight(own, creature, other, rival)
                dies, rival_dies = outcome.attacker_dies, outcome.target_dies
            else:
                outcome = fight(other, rival, own, creature)
                dies, rival_dies = outcome.target_dies, outcome.attacker_dies
            if rival_dies:
                kills[slot] = kills[slot] or their_bulk
                wins[slot] = wins[slot] or (0 if dies else their_bulk)
            if dies:
                kills[their_slot] = kills[their_slot] or bulk
                wins[their_slot] = wins[their_slot] or (0 if rival_dies else bulk)
    return kills + wins


def _hand(player: Player, mana: int, edges: Edges) -> list[int]:
    perks, rows = player.perks, []
    sizes = costs = attacks = edged = swift = affordable = reachable = cheap = 0
    for card in player.hand:
        attack, cost = perks.attack(card), perks.cost(card)
        bulk = size(attack, perks.life(card))
        rows.append((bulk, cost, attack))
        sizes += bulk
        costs += cost
        attacks += attack
        edged += edges.of(card) * bulk
        swift += attack if (card.keyword_bits | card.pair_bits) & SWIFT_BIT else 0
        cheap += 2 * cost <= mana
        if cost <= mana and bulk > affordable:
            affordable = bulk
        if cost < mana + len(player.hand) and bulk > reachable:
            reachable = bulk
    rows.sort(reverse=True)
    found = [sizes, costs, attacks, edged // 4, swift, affordable, reachable, cheap, min(costs, mana)]
    for row in rows[:_SLOTS]:
        found += row
    return found + [0] * (3 * max(0, _SLOTS - len(rows)))
