"""What most sets a played turn apart from a better one."""

from collections import Counter
from collections.abc import Iterator, Sequence
from enum import Enum, auto

from attrs import frozen

from engine.cards.card import Card
from engine.cards.keywords import Keyword
from engine.coaching.plans import Step
from engine.duel import events
from engine.duel.combat import Edge
from engine.duel.commands import Concede
from engine.duel.view import Shown, show_card, show_creature

# The faults are weighed in points of attack and life. These make the others comparable.
_PAIR_WEIGHT = 7
_MANA_WEIGHT = 2


class Fault(Enum):
    MISSED_WIN = auto()
    CONCEDED = auto()
    ATTACKED_INTO_DISADVANTAGE = auto()
    ATTACKED_IN_VAIN = auto()
    POOR_TRADE = auto()
    MISSED_KILL = auto()
    MISSED_HERO = auto()
    MISSED_PAIR = auto()
    MISSED_FUSION = auto()
    NEEDLESS_FUSION = auto()
    NEEDLESS_DISCARD = auto()
    COSTLY_DRAWS = auto()
    UNUSED_MANA = auto()
    MISSED_PLAY = auto()
    NEEDLESS_PLAY = auto()
    OTHER = auto()


@frozen
class Finding:
    """`card` is the player's and `other` the enemy's, as they stood then."""

    fault: Fault
    card: Shown | None = None
    other: Shown | None = None
    amount: int = 0
    keyword: Keyword | None = None


_Weighed = Iterator[tuple[int, Finding]]


class _Deeds:
    def __init__(self, steps: Sequence[Step]) -> None:
        happened = [(step, event) for step in steps for event in step.events]
        # What came of attacking a face-down creature was luck.
        self.fights = [(s, e) for s, e in happened if isinstance(e, events.Fought) and not s.shows_secret]
        self.killed = [
            e.target_card for _, e in happened if isinstance(e, events.Fought) and e.fight.target_dies
        ]
        self.lost = [e.attacker_card for _, e in self.fights if e.fight.attacker_dies]
        self.played = [e.card for _, e in happened if isinstance(e, events.Played) and e.card]
        self.fused = [e.card for _, e in happened if isinstance(e, events.Fused) and e.card]
        self.discarded = [e.card for _, e in happened if isinstance(e, events.Discarded)]
        self.hero_damage = sum(e.damage for _, e in happened if isinstance(e, events.HeroHit))
        self.draw_mana = sum(e.cost for _, e in happened if isinstance(e, events.Drew))
        last = steps[-1]
        self.own = (last.after if last.after.is_own_turn else last.before).own


def main_finding(played: Sequence[Step], better: Sequence[Step]) -> Finding:
    """The main difference between two turns that begin in the same position."""
    if isinstance(played[-1].command, Concede):
        return Finding(Fault.CONCEDED)
    done, possible = _Deeds(played), _Deeds(better)
    found = [*_in_fights(done, possible), *_with_cards(done, possible)]
    return max(found, key=lambda each: each[0], default=(0, Finding(Fault.OTHER)))[1]


def _beyond(cards: list[Card], others: list[Card]) -> list[Card]:
    return list((Counter(cards) - Counter(others)).elements())


def _size(*cards: Card) -> int:
    return sum(card.attack + card.life for card in cards)


def _fighters(step: Step, fought: events.Fought) -> tuple[Shown, Shown]:
    own, other = step.before.own, step.before.other
    return show_creature(own, own.board[fought.attacker]), show_creature(other, other.board[fought.target])


def _in_fights(done: _Deeds, possible: _Deeds) -> _Weighed:
    for step, fought in done.fights:
        if fought.fight.attacker_dies and fought.attacker_card in _beyond(done.lost, possible.lost):
            weight, fault = _size(fought.attacker_card), Fault.ATTACKED_IN_VAIN
            if fought.target_card in _beyond(done.killed, possible.killed):
                weight -= _size(fought.target_card) // 2
            if fought.target_card in done.killed:
                fault = Fault.POOR_TRADE
            elif fought.fight.edge is Edge.DISADVANTAGE:
                weight, fault = 2 * weight, Fault.ATTACKED_INTO_DISADVANTAGE
            yield weight, Finding(fault, *_fighters(step, fought))
    for step, fought in possible.fights:
        if fought.fight.target_dies and fought.target_card in _beyond(possible.killed, done.killed):
            first = next(each for each in possible.fights if each[1].target_card is fought.target_card)
            killer, victim = _fighters(step, fought)[0], _fighters(*first)[1]
            yield _size(fought.target_card), Finding(Fault.MISSED_KILL, killer, victim)
    if (spared := possible.hero_damage - done.hero_damage) > 0:
        yield spared, Finding(Fault.MISSED_HERO, amount=spared)


def _with_cards(done: _Deeds, possible: _Deeds) -> _Weighed:
    def finding(fault: Fault, cards: list[Card], amount: int = 0) -> Finding:
        return Finding(fault, show_card(done.own, max(cards, key=_size)), amount=amount)

    for keyword in possible.own.pair_keywords():
        if keyword not in done.own.pair_keywords():
            yield _PAIR_WEIGHT, Finding(Fault.MISSED_PAIR, keyword=keyword)
    if (paid := done.draw_mana - possible.draw_mana) > 1:
        yield _MANA_WEIGHT * paid, Finding(Fault.COSTLY_DRAWS, amount=paid)
    if unplayed := _beyond(possible.played, done.played):
        weight = max(1, _size(*possible.played) - _size(*done.played))
        if done.own.mana > max(1, possible.own.mana):
            yield weight + 1, finding(Fault.UNUSED_MANA, unplayed, done.own.mana)
        elif fusions := [card for card in unplayed if card in possible.fused]:
            yield weight, finding(Fault.MISSED_FUSION, fusions)
        else:
            yield weight, finding(Fault.MISSED_PLAY, unplayed)
    elif needless := _beyond(done.played, possible.played):
        yield 1, finding(Fault.NEEDLESS_PLAY, needless)
    if (more := len(done.fused) - len(possible.fused)) > 0:
        yield 2 * _MANA_WEIGHT * more, finding(Fault.NEEDLESS_FUSION, _beyond(done.fused, possible.fused))
    if (more := len(done.discarded) - len(possible.discarded)) > 0:
        thrown = _beyond(done.discarded, possible.discarded)
        yield 2 * _MANA_WEIGHT * more, finding(Fault.NEEDLESS_DISCARD, thrown)
