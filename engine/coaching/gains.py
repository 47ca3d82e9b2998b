"""What a better turn achieves that the played one does not."""

from collections import Counter
from collections.abc import Iterator, Sequence
from enum import Enum, auto

from attrs import frozen

from engine.ai.lethal import AT_A_GLANCE, find_win
from engine.cards.card import Card
from engine.cards.keywords import Keyword
from engine.coaching.findings import Fault
from engine.coaching.plans import Step
from engine.duel import events
from engine.duel.state import Player
from engine.duel.view import Shown, View, show_card

_MOST_GAINS = 2
# Gains are weighed in points of attack and life. These make the others comparable.
_DEFEAT_WEIGHT, _GUARD_WEIGHT, _PAIR_WEIGHT, _HAND_CARD_WEIGHT, _FACE_DOWN_WEIGHT = 1000, 20, 7, 4, 1


class GainKind(Enum):
    PREVENTS_DEFEAT = auto()
    DEFEATS = auto()
    SAVES = auto()
    WEAKENS = auto()
    HITS_HERO = auto()
    GUARDS_HERO = auto()
    PAIR = auto()
    STRONGER_BOARD = auto()
    MORE_CARDS = auto()
    STRONGER_HAND = auto()
    HIDES = auto()


@frozen
class TurnGain:
    kind: GainKind
    amount: int = 0
    card: Shown | None = None
    keyword: Keyword | None = None


_SAID_BY_FAULT = {
    Fault.ATTACKED_INTO_DISADVANTAGE: GainKind.SAVES,
    Fault.ATTACKED_IN_VAIN: GainKind.SAVES,
    Fault.POOR_TRADE: GainKind.SAVES,
    Fault.MISSED_KILL: GainKind.DEFEATS,
    Fault.MISSED_HERO: GainKind.HITS_HERO,
    Fault.MISSED_PAIR: GainKind.PAIR,
}


def main_gains(played: Sequence[Step], better: Sequence[Step], fault: Fault) -> tuple[TurnGain, ...]:
    """The largest gains that the fault does not name already. Both turns begin in the same position."""
    weighed = sorted(
        [*_against_enemy(played, better), *_for_player(played, better)], key=lambda each: -each[0]
    )
    gains = [gain for weight, gain in weighed if weight > 0 and gain.kind is not _SAID_BY_FAULT.get(fault)]
    return tuple(gains[:_MOST_GAINS])


def _loses_to_board(view: View) -> bool:
    """Whether the enemy, whose turn has begun, wins with the creatures in sight alone."""
    if view.position.winner is not None or view.is_own_turn:
        return False
    duel = view.position.copy()
    duel.mover.hand, duel.mover.deck = [], []
    return find_win(duel, AT_A_GLANCE) is not None


def _against_enemy(played: Sequence[Step], better: Sequence[Step]) -> Iterator[tuple[int, TurnGain]]:
    start, left, leaves = played[0].before, played[-1].after.other, better[-1].after.other
    enemy = 1 - start.seat
    if victims := _dead(better, enemy) - _dead(played, enemy):
        victim = _largest(victims, start.board(enemy), start.other)
        yield victim.attack + victim.life, TurnGain(GainKind.DEFEATS, card=victim)
    else:
        damage = _board_damage(leaves) - _board_damage(left)
        yield damage // 2, TurnGain(GainKind.WEAKENS, damage)
    yield left.life - leaves.life, TurnGain(GainKind.HITS_HERO, left.life - leaves.life)


def _for_player(played: Sequence[Step], better: Sequence[Step]) -> Iterator[tuple[int, TurnGain]]:
    start, left, leaves = played[0].before, played[-1].after.own, better[-1].after.own
    stronger = _board_size(leaves) - _board_size(left)
    if _loses_to_board(played[-1].after) and not _loses_to_board(better[-1].after):
        yield _DEFEAT_WEIGHT, TurnGain(GainKind.PREVENTS_DEFEAT)
    elif leaves.board and not left.board and played[-1].after.other.board:
        yield _GUARD_WEIGHT, TurnGain(GainKind.GUARDS_HERO)
    if saved := _dead(played, start.seat) - _dead(better, start.seat):
        survivor = _largest(saved, start.board(start.seat), start.own)
        yield survivor.attack + survivor.life, TurnGain(GainKind.SAVES, card=survivor)
    else:
        yield stronger, TurnGain(GainKind.STRONGER_BOARD, stronger)
    for keyword in leaves.pair_keywords():
        if keyword not in left.pair_keywords():
            yield _PAIR_WEIGHT, TurnGain(GainKind.PAIR, keyword=keyword)
    if (cards := len(leaves.hand) - len(left.hand)) > 0:
        yield _HAND_CARD_WEIGHT * cards, TurnGain(GainKind.MORE_CARDS, cards)
    elif kept := Counter(leaves.hand) - Counter(left.hand):
        yield 1, TurnGain(GainKind.STRONGER_HAND, card=_largest(kept, (), leaves))
    yield _FACE_DOWN_WEIGHT * (_face_down(leaves) - _face_down(left)), TurnGain(GainKind.HIDES)


def _dead(steps: Sequence[Step], seat: int) -> Counter[Card]:
    happened = (event for step in steps for event in step.events)
    return Counter(each.card for each in happened if isinstance(each, events.Died) and each.player == seat)


def _largest(cards: Counter[Card], board: Sequence[Shown], owner: Player) -> Shown:
    """The largest card, with the values that it had on this board if it stood there."""
    card = max(cards, key=lambda each: each.attack + each.life)
    return next((each for each in board if each.card == card), show_card(owner, card))


def _board_size(player: Player) -> int:
    return sum(player.attack_of(each) + player.life_left(each) for each in player.board)


def _board_damage(player: Player) -> int:
    return sum(each.damage for each in player.board)


def _face_down(player: Player) -> int:
    return sum(each.face_down for each in player.board)
