"""The search for a win where effects or reacting traits play a part.

What they do is known only by running the rules, so nothing is played on credit, and no line is ruled out.
"""

from collections.abc import Iterator
from itertools import combinations

from engine.ai.beam_variety import varied_best
from engine.ai.fingerprint import SeenPositions
from engine.ai.moves import fusion_at
from engine.ai.reach import Reach, funds, life_to_take
from engine.cards.card import Card
from engine.cards.fusion import fuse
from engine.duel.commands import Attack, Command, Discard, PlayCard, Reveal
from engine.duel.legality import attack_targets, attackers, can_afford, reveal_refusal
from engine.duel.rules import try_out
from engine.duel.state import Duel, Player

# Effects are taken at best to clear the way, to double the damage, and to add this much.
_MOST_ADDED = 16

_Line = tuple[Duel, tuple[Command, ...]]


class EffectSearch:
    def __init__(self, start: Duel) -> None:
        self._start, self._reach = start, Reach(start.mover, start.defender, plays=True)
        # How much more damage the best line so far would have needed, at an estimate.
        self.shortfall = life_to_take(start.defender) - self._reach.at_once(start.mover, start.defender)

    def is_hopeless(self) -> bool:
        player, defender = self._start.mover, self._start.defender
        unguarded = self._reach.at_most(player, Player(), 0)
        return defender.hero_damage(2 * unguarded + _MOST_ADDED) < life_to_take(defender)

    def run(self, width: int, breadth: int, nodes: int, chains: bool) -> _Line | None:
        """`breadth` fusions are tried in a position. With `chains` they need not be played at once."""
        beam: list[_Line] = [(self._start, ())]
        seen, reach = SeenPositions(), self._reach
        while beam and nodes > 0:
            children = []
            for line in beam:
                for child in self._children(line, breadth, chains):
                    nodes -= 1
                    player, defender = child[0].mover, child[0].defender
                    if (needed := life_to_take(defender)) <= 0:
                        return child
                    if seen.is_new(child[0]):
                        self.shortfall = min(self.shortfall, needed - reach.at_once(player, defender))
                        children.append((10 * needed - reach.likely(player, defender, 0), child))
            beam = varied_best(children, width, _kind_of)
        return None

    def _children(self, line: _Line, breadth: int, chains: bool) -> Iterator[_Line]:
        player, defender = line[0].mover, line[0].defender
        for index in attackers(player):
            for target in attack_targets(defender):
                yield _after(line, Attack(index, target))
        for index, creature in enumerate(player.board):
            if reveal_refusal(creature) is None:
                yield _after(line, Reveal(index))
        for index, card in enumerate(player.hand):
            yield _after(line, Discard(index))
            if player.perks.cost(card) < funds(player, 0):
                paid, place = self._paid_for(line, index)
                yield _after(paid, PlayCard(place))
                yield _after(paid, PlayCard(place, face_down=True))
        held, cards = len(player.hand), player.hand + [each.card for each in player.board]
        fusions = [
            (self._promise(card), first, second)
            for first, second in combinations(range(len(cards)), 2)
            if player.perks.cost(card := fuse(cards[first], cards[second]))
            <= funds(player, (first < held) + (second < held))
        ]
        for _, first, second in sorted(fusions, reverse=True)[:breadth]:
            fused = _after(line, fusion_at(first, second, held))
            paid, place = self._paid_for(fused, len(fused[0].mover.hand) - 1)
            yield _after(paid, PlayCard(place))
        for first, second in combinations(range(len(cards)), 2) if chains else ():
            yield _after(line, fusion_at(first, second, held))

    def _promise(self, card: Card) -> tuple[int, float]:
        return len(card.effects), self._reach.worth(card, 1)

    def _paid_for(self, line: _Line, index: int) -> tuple[_Line, int]:
        """Discards the least promising cards. Also gives the place that the card to be played has then."""
        while not can_afford(player := line[0].mover, player.hand[index]):
            _, poorest = min((self._promise(card), at) for at, card in enumerate(player.hand) if at != index)
            line = _after(line, Discard(poorest))
            index -= poorest < index
        return line, index


def _kind_of(line: _Line) -> tuple[int, int, int]:
    """Counting the effects in the hand lets some lines keep theirs for later."""
    player = line[0].mover
    return funds(player, 0), len(line[0].defender.board), sum(bool(card.effects) for card in player.hand)


def _after(line: _Line, command: Command) -> _Line:
    duel = line[0].copy()
    try_out(duel, command)
    return duel, (*line[1], command)
