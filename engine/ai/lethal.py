"""Looks for a win in this very turn, among all commands but drawing.

It is a beam search that widens while a win seems near. Which cards to discard is left open until the end:
the search plays on credit, and only keeps as many cards in the hand as it owes.
It leaves effects and reacting traits to `lethal_effects`.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations
from math import inf
from typing import NamedTuple

from engine.ai.beam_variety import varied_best
from engine.ai.fingerprint import SeenPositions
from engine.ai.greedy import END, reveal_all
from engine.ai.lethal_effects import EffectSearch
from engine.ai.lines import after_commands
from engine.ai.moves import fusion_at
from engine.ai.ranking import can_set_off
from engine.ai.reach import Reach, funds, life_to_take
from engine.cards.card import Card
from engine.cards.fusion import fuse
from engine.duel.commands import Attack, Command, Discard, Fuse, PlayCard, Slot, Zone
from engine.duel.legality import attack_targets, attackers, attacks_left, can_afford
from engine.duel.rules import DISCARD_MANA, try_out
from engine.duel.state import Duel, Player


class Pass(NamedTuple):
    width: int
    parents: int  # the most cards that one play is made of: 0 for no play, 1 for no fusion
    breadth: int  # the fusions that are tried in a position
    nodes: int
    near: float = inf  # it is run only if the passes before it came so near to a win, in life
    most_cards: float = inf  # and only with so few own cards
    with_effects: bool = False


ATTACKS_ALONE = (Pass(2, 0, 0, 60),)
AT_A_GLANCE = (Pass(2, 1, 0, 100),)
THOROUGH = (
    Pass(3, 1, 0, 300),
    Pass(4, 2, 5, 600),
    Pass(20, 2, 10, 4_000, near=12),
    Pass(120, 3, 16, 15_000, near=7),
    Pass(300, 4, 60, 20_000, near=5, most_cards=6),
    Pass(3, 2, 3, 300, with_effects=True),
    Pass(24, 2, 8, 4_000, near=8, with_effects=True),
    Pass(60, 3, 20, 3_000, near=12, most_cards=4, with_effects=True),
    Pass(150, 3, 20, 15_000, near=5, most_cards=6, with_effects=True),
)
_PLAY, _DISCARD, _FUSE = range(3)  # what becomes of a fusion
# On a fuller table it tries attacks alone, and past the second figure nothing.
_MOST_CARDS, _MOST_CREATURES = 24, 40
_MOST_CARDS_FOR_CHAINS = 7


class _Node(NamedTuple):
    duel: Duel
    owed: int
    commands: tuple[Command, ...]


def find_win(duel: Duel, passes: Sequence[Pass]) -> list[Command] | None:
    """The own creatures are face up. The commands close with `End` only if fatigue does the killing."""
    player, defender = duel.mover, duel.defender
    needed = life_to_take(defender)
    if needed <= 0:
        return [END]
    if len(player.board) + len(defender.board) > _MOST_CREATURES:
        return None
    cards = len(player.hand) + len(player.board)
    if cards + len(defender.board) > _MOST_CARDS:
        passes = ATTACKS_ALONE
    elif any(each.face_down for each in defender.board):
        passes = [each for each in passes if each.near == inf]  # the first reveal would overturn a finer plan
    if not can_set_off(player):
        return _plain_win(duel, passes)
    # A trait's reaction may spoil a line that was found without it.
    plain = duel.copy()
    plain.mover.perks = player.perks.without(*[trait for trait, _ in player.perks.reactions])
    line = _plain_win(plain, passes)
    if line and (after := after_commands(duel, tuple(line))) and after.winner == duel.active:
        return line
    return _win_with_effects(duel, passes)


def find_win_revealing(duel: Duel, passes: Sequence[Pass]) -> list[Command] | None:
    """Finds a win with own creatures that may still be face down, as an effect may need them."""
    if not any(each.face_down for each in duel.mover.board):
        return find_win(duel, passes)
    revealed = duel.copy()
    reveals = reveal_all(revealed)
    if (win := find_win(revealed, passes)) is not None:
        return reveals + win
    cards = len(duel.mover.hand) + len(duel.mover.board) + len(duel.defender.board)
    worth_a_look = reveals and cards <= _MOST_CARDS and can_set_off(duel.mover)
    return _win_with_effects(duel, passes) if worth_a_look else None


def _win_with_effects(duel: Duel, passes: Sequence[Pass]) -> list[Command] | None:
    passes = [each for each in passes if each.with_effects]
    if not passes or (search := EffectSearch(duel)).is_hopeless():
        return None
    cards = len(duel.mover.hand) + len(duel.mover.board)
    for each in passes:
        applies = search.shortfall <= each.near and cards <= each.most_cards
        if applies and (won := search.run(each.width, each.breadth, each.nodes, chains=each.parents > 2)):
            after, commands = won
            return [*commands] if after.winner is not None else [*commands, END]
    return None


def _plain_win(duel: Duel, passes: Sequence[Pass]) -> list[Command] | None:
    player, defender = duel.mover, duel.defender
    reach = Reach(player, defender, plays=passes[0].parents > 0)
    if reach.at_most(player, defender, 0) < life_to_take(defender):
        return None
    search, cards = _Search(duel, reach), len(player.hand) + len(player.board)
    for each in passes:
        parents = each.parents if cards <= _MOST_CARDS_FOR_CHAINS else min(2, each.parents)
        applies = search.shortfall <= each.near and cards <= each.most_cards and not each.with_effects
        if applies and (won := search.run(each.width, parents, each.breadth, each.nodes)):
            return _with_discards(duel, won)
    return None


class _Search:
    def __init__(self, start: Duel, reach: Reach) -> None:
        self._start, self._reach = start, reach
        # How much more damage the best line so far would have needed, at an estimate.
        self.shortfall = life_to_take(start.defender) - reach.at_once(start.mover, start.defender)

    def run(self, width: int, parents: int, breadth: int, nodes: int) -> _Node | None:
        beam, seen, reach = [_Node(self._start, 0, ())], SeenPositions(), self._reach
        self._breadth = breadth
        while beam and nodes > 0:
            children = []
            for node in beam:
                for child in self._children(node, parents):
                    nodes -= 1
                    player, defender = child.duel.mover, child.duel.defender
                    needed = life_to_take(defender)
                    if needed <= 0:
                        return child
                    if not seen.is_new(child.duel, child.owed):
                        continue
                    self.shortfall = min(self.shortfall, needed - reach.at_once(player, defender))
                    if reach.at_most(player, defender, child.owed) >= needed:
                        children.append((10 * needed - reach.likely(player, defender, child.owed), child))
            beam = varied_best(children, width, _kind_of)
        return None

    def _children(self, node: _Node, parents: int) -> Iterator[_Node]:
        player, defender = node.duel.mover, node.duel.defender
        ready = attackers(player)
        if ready and not defender.board and not (player.perks.boosts or defender.perks.hero_strike):
            yield _after(node, Attack(ready[0], None))  # nothing is gained by waiting
            return
        for target in attack_targets(defender) if ready else ():
            for index in ready:
                yield _after(node, Attack(index, target))
        for index, card in enumerate(player.hand if parents else ()):
            if self._can_play(player, card, node.owed, 1):
                yield _after_play(node, index)
        if parents > 1:
            places = [*combinations(range(len(player.hand) + len(player.board)), 2)]
            yield from self._fusions(node, places, parents - 1)

    def _fusions(self, node: _Node, places: list[tuple[int, int]], steps: int) -> Iterator[_Node]:
        """The result is played, fused again or discarded at once."""
        player = node.duel.mover
        held, cards = len(player.hand), player.hand + [each.card for each in player.board]
        pairs = player.pairs()
        strikes = [0] * held + [attacks_left(each, pairs) * player.attack_of(each) for each in player.board]
        options = []
        for first, second in places:
            taken, card = (first < held) + (second < held), fuse(cards[first], cards[second])
            lost = strikes[first] + strikes[second]
            if self._can_play(player, card, node.owed, taken):
                options.append((lost - self._reach.worth(card, taken), first, second, _PLAY))
            if not taken:
                options.append((lost - 1, first, second, _DISCARD))
            if steps > 1:
                options.append((lost - self._reach.worth(card, taken) + 1, first, second, _FUSE))
        for _, first, second, then in sorted(options)[: self._breadth]:
            fused = _after(node, fusion_at(first, second, held))
            last = len(fused.duel.mover.hand) - 1
            if then == _FUSE:
                others = [(last, other) for other in range(len(cards) - 1) if other != last]
                yield from self._fusions(fused, others, steps - 1)
            else:
                yield _after_play(fused, last) if then == _PLAY else _after(fused, Discard(last))

    def _can_play(self, player: Player, card: Card, owed: int, taken: int) -> bool:
        """The card takes `taken` cards from the hand."""
        spare = len(player.hand) - taken - owed
        affordable = spare >= 0 and player.perks.cost(card) <= player.mana + spare * DISCARD_MANA
        return affordable and not card.effects and self._reach.is_useful(card)


def _kind_of(node: _Node) -> tuple[int, int]:
    return funds(node.duel.mover, node.owed), len(node.duel.defender.board)


def _after(node: _Node, command: Command) -> _Node:
    duel = node.duel.copy()
    try_out(duel, command)
    return _Node(duel, node.owed, (*node.commands, command))


def _after_play(node: _Node, index: int) -> _Node:
    duel, owed, command = node.duel.copy(), node.owed, PlayCard(index)
    player = duel.mover
    while not can_afford(player, player.hand[index]):
        player.mana += DISCARD_MANA
        owed += 1
    try_out(duel, command)
    return _Node(duel, owed, (*node.commands, command))


def _with_discards(start: Duel, won: _Node) -> list[Command]:
    """The same line without credit: the cards that it never uses are discarded as the mana is needed."""
    duel, commands = start.copy(), list[Command]()
    player = duel.mover
    # The hand as the search had it, with a number for each card, and the numbers really in the hand.
    searched = [*range(len(player.hand))]
    unused = searched.copy()
    for command in won.commands:
        _follow(unused, command, -1)
    held = searched.copy()

    def give(command: Command, number: int) -> None:
        commands.append(command)
        try_out(duel, command)
        _follow(held, command, number)

    for number, command in enumerate(won.commands, start=len(held)):
        real = command
        match command:
            case PlayCard(index):
                while not can_afford(player, player.hand[held.index(searched[index])]):
                    give(Discard(held.index(unused.pop())), number)
                real = PlayCard(held.index(searched[index]))
            case Discard(index):
                real = Discard(held.index(searched[index]))
            case Fuse(first, second):
                real = Fuse(
                    *[
                        Slot(zone, held.index(searched[at]) if zone is Zone.HAND else at)
                        for zone, at in (first, second)
                    ]
                )
        give(real, number)
        _follow(searched, command, number)
    return commands if duel.winner is not None else [*commands, END]


def _follow(hand: list[int], command: Command, number: int) -> None:
    """Does to a hand of numbers what the command does to the cards. A fusion gets `number`."""
    match command:
        case PlayCard(index) | Discard(index):
            del hand[index]
        case Fuse(first, second):
            for zone, position in sorted((first, second), reverse=True):
                if zone is Zone.HAND:
                    del hand[position]
            hand.append(number)
