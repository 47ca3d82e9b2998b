"""Finds puzzles in duels that the computer plays against itself, and proves them by trying everything."""

from collections import defaultdict, deque
from collections.abc import Collection, Iterable, Iterator
from itertools import zip_longest
from math import log2
from operator import itemgetter
from random import Random

from attrs import evolve, frozen

from engine.ai.player import play_turn
from engine.ai.ranking import can_set_off
from engine.cards.card import Card, base_cards
from engine.cards.elements import Element
from engine.cards.keywords import Keyword
from engine.duel.ai_level import AiLevel
from engine.duel.commands import Attack, Command, Discard, Fuse, PlayCard, Reveal
from engine.duel.legality import attack_targets, legal_commands
from engine.duel.rules import deal, try_out
from engine.duel.state import Duel
from engine.modes.puzzles import DIFFICULTIES, Puzzle, Theme, without_draws
from engine.progress.curve import HIGHEST_CURVE_COST, pick_by_curve

EVERY_KIND = (Attack, PlayCard, Discard, Reveal, Fuse)

_MOST_POSITIONS = 3_000
_OWN_CARDS, _ENEMY_CREATURES = range(3, 8), range(1, 4)
_HAND_KEPT = 3
_HIDDEN_SHARE = 0.25  # of the creatures, which lie face down
_LONE_ENEMY_SHARE = 0.5  # of the positions with one enemy creature, which would crowd out the others
_ENDLESS_LIFE = 1_000
# Fusions multiply the positions, so they are tried in only some.
_MOST_CARDS_TO_FUSE, _FUSING_SHARE = 5, 0.25


@frozen
class Proof:
    """The most damage that can reach the hero, the shortest way to deal it, and the positions tried."""

    damage: int
    line: tuple[Command, ...]
    positions: int


def most_damage(position: Duel, kinds: Collection[type] = EVERY_KIND, hiding: bool = False) -> Proof | None:
    """Tries every order of these kinds of command. None if there are too many positions.

    Playing face down is tried only with `hiding`, since nothing but an effect gains by it.
    """
    start = position.copy()
    start.defender.life = _ENDLESS_LIFE
    queue: deque[tuple[Duel, tuple[Command, ...]]] = deque([(start, ())])
    seen, best = {_fingerprint(start)}, Proof(0, (), 0)
    while queue:
        duel, line = queue.popleft()
        for command in legal_commands(duel):
            if type(command) not in kinds or (
                isinstance(command, PlayCard) and command.face_down and not hiding
            ):
                continue
            after = duel.copy()
            try_out(after, command)
            if (key := _fingerprint(after)) in seen:
                continue
            seen.add(key)
            queue.append((after, (*line, command)))
            if (damage := _ENDLESS_LIFE - after.defender.life) > best.damage:
                best = Proof(damage, (*line, command), 0)
        if len(seen) > _MOST_POSITIONS:
            return None
    return evolve(best, positions=len(seen))


def _fingerprint(duel: Duel) -> object:
    """The order of the player's own cards makes no difference."""
    mover, defender = duel.players[duel.active], duel.players[1 - duel.active]
    own = sorted([*map(hash, mover.hand), *map(hash, mover.board)])
    counts = (mover.discards, mover.plays > 0) if can_set_off(mover) else ()
    return mover.mana, counts, defender.life, len(own), *own, *defender.board


def _deck(random: Random) -> tuple[Card, ...]:
    """A deck of two elements. In most decks, some cards have a printed keyword."""
    pool = [card for element in random.sample(list(Element), 2) for card in base_cards(element)]
    if random.random() < 0.7:
        keywords = (Keyword.TAUNT, Keyword.TAUNT, Keyword.SWIFT, Keyword.DOUBLE_STRIKE)
        pool += [evolve(card, keywords=[random.choice(keywords)]) for card in pool[::2]]
    return pick_by_curve(pool, HIGHEST_CURVE_COST, random.random() / 2, random)


def _self_play(random: Random) -> Iterator[Duel]:
    """The start of each turn of one duel."""
    duel = deal((_deck(random), _deck(random)), random)
    levels = [random.choice((AiLevel.EASY, AiLevel.NORMAL)) for _ in "ab"]
    while duel.winner is None:
        yield duel
        play_turn(duel, levels[duel.active], 0)


def _trimmed(position: Duel, random: Random) -> Duel:
    """The position with the player in seat 0, a small hand, and no secret on the other side."""
    duel = without_draws(Duel((position.mover, position.defender)))
    mover, defender = duel.players
    del mover.hand[_HAND_KEPT:]
    mover.board = [
        each._replace(face_down=not each.damage and random.random() < _HIDDEN_SHARE) for each in mover.board
    ]
    defender.board = [each._replace(face_down=False, new=False, attacks=0) for each in defender.board]
    return duel


def _is_taunted(duel: Duel) -> bool:
    return len(attack_targets(duel.defender)) < len(duel.defender.board)


def candidates(random: Random) -> list[Duel]:
    """The turns of one duel, those with the most in the way first."""
    turns = [_trimmed(turn, random) for turn in _self_play(random)]
    return sorted(turns, key=lambda turn: (not _is_taunted(turn), -len(turn.defender.board)))


def effort(proof: Proof) -> float:
    turns_of_thought = len(_ideas(proof)) + sum(isinstance(command, Fuse) for command in proof.line)
    return len(proof.line) + turns_of_thought + log2(proof.positions) / 2


def _ideas(proof: Proof) -> set[type]:
    return {type(command) for command in proof.line} - {Attack, PlayCard}


def _as_puzzle(duel: Duel, random: Random) -> tuple[float, Puzzle] | None:
    """The position as a puzzle, with its effort. The hero gets as much life as the best line deals."""
    mover, defender = duel.players
    cards = len(mover.hand) + len(mover.board)
    if not (
        mover.board and defender.deck and cards in _OWN_CARDS and len(defender.board) in _ENEMY_CREATURES
    ):
        return None
    if len(defender.board) == 1 and random.random() > _LONE_ENEMY_SHARE:
        return None
    kinds = set(EVERY_KIND)
    if cards > _MOST_CARDS_TO_FUSE or not (_is_taunted(duel) or random.random() < _FUSING_SHARE):
        kinds.remove(Fuse)
    proof = most_damage(duel, kinds)
    if proof is None or not proof.damage or plain_damage(duel) >= proof.damage:
        return None
    for unused in (kinds - {Attack}, *({kind} for kind in _ideas(proof))):
        if (without := most_damage(duel, kinds - unused)) is None or without.damage >= proof.damage:
            return None
    defender.life = proof.damage
    return effort(proof), Puzzle(duel, proof.line)


def plain_damage(position: Duel) -> int:
    """What it deals to play the hand from the left, and then to attack in the best order."""
    duel = position.copy()
    while plain := [each for each in legal_commands(duel) if isinstance(each, PlayCard)]:
        try_out(duel, plain[0])
    proof = most_damage(duel, [Attack])
    return proof.damage if proof else _ENDLESS_LIFE


def find_puzzles(seed: int, duels: int, wanted: int) -> list[Puzzle]:
    """Puzzles in rising order, with the difficulties in equal shares.

    Each mix of themes gets its turn to add one.
    """
    by_themes: defaultdict[tuple[Theme, ...], list[tuple[float, Puzzle]]] = defaultdict(list)
    for number in range(duels):
        random = Random(f"puzzles {seed} {number}")
        # One a duel, because its turns are much alike.
        if first := next(filter(None, (_as_puzzle(turn, random) for turn in candidates(random))), None):
            by_themes[tuple(first[1].themes)].append(first)
    in_turns = [each for layer in zip_longest(*by_themes.values()) for each in layer if each]
    return in_rising_order(in_turns[:wanted])


def in_rising_order(with_efforts: Iterable[tuple[float, Puzzle]]) -> list[Puzzle]:
    """Sorts the puzzles by effort, and gives them their difficulties in equal shares."""
    chosen = sorted(with_efforts, key=itemgetter(0))
    return [
        evolve(puzzle, difficulty=DIFFICULTIES[place * len(DIFFICULTIES) // len(chosen)])
        for place, (_, puzzle) in enumerate(chosen)
    ]
