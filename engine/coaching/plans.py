"""A turn as steps, each with the reason for it."""

from collections.abc import Iterable, Sequence
from enum import Enum, auto

from attrs import frozen

from engine.cards.card import Card
from engine.cards.keywords import Keyword
from engine.duel import events
from engine.duel.combat import Edge, edge
from engine.duel.commands import Command, Concede, End
from engine.duel.events import Event
from engine.duel.rules import apply
from engine.duel.state import Duel
from engine.duel.view import View, shows_secret, view_of


class Reason(Enum):
    WINS = auto()
    FREE_DRAW = auto()
    SPARE_MANA = auto()
    GIVES_MANA = auto()
    PAYS_FOR = auto()
    COMPLETES_PAIR = auto()
    SHOWS_KEYWORDS = auto()
    STAYS_HIDDEN = auto()
    STRIKES_AT_ONCE = auto()
    GUARDS_HERO = auto()
    HAS_ADVANTAGE = auto()
    ADDS_STRENGTH = auto()
    FUSES = auto()
    FUSES_FOR_MANA = auto()
    HITS_HERO = auto()
    UNCOVERS = auto()
    CLEARS_WAY = auto()
    REMOVES_TAUNT = auto()
    KILLS_WITH_ADVANTAGE = auto()
    KILLS = auto()
    TRADES = auto()
    PREPARES_KILL = auto()
    WEAKENS = auto()
    HOLDS_CARDS = auto()
    NOTHING_LEFT = auto()


@frozen
class Step:
    """A command, with the player's view before and after it."""

    command: Command
    before: View
    after: View
    events: tuple[Event, ...]

    @property
    def shows_secret(self) -> bool:
        return any(shows_secret(event, self.before.seat) for event in self.events)

    @property
    def wins(self) -> bool:
        return self.after.position.winner == self.before.seat


@frozen
class Explained:
    """`card` and `keyword` are what the reason speaks of."""

    step: Step
    reason: Reason
    card: Card | None = None
    keyword: Keyword | None = None


def steps_of(position: Duel, commands: Iterable[Command]) -> list[Step]:
    """The commands of one turn, tried on a copy."""
    duel, seat, steps = position.copy(), position.active, []
    before = view_of(duel, seat)
    for command in commands:
        happened = tuple(apply(duel, command))
        steps.append(Step(command, before, view_of(duel, seat), happened))
        before = steps[-1].after
    return steps


def known_steps(view: View, commands: Iterable[Command]) -> list[Step]:
    """The steps up to the first that shows a hidden card. What follows it cannot be planned."""
    steps: list[Step] = []
    for command in commands:
        steps += steps_of(view.position, [command])
        view = steps[-1].after
        if steps[-1].shows_secret or view.position.winner is not None:
            break
    return steps


def explain(steps: Sequence[Step]) -> tuple[Explained, ...]:
    return tuple(
        _explain(step, [event for later in steps[place + 1 :] for event in later.events])
        for place, step in enumerate(steps)
    )


def _explain(step: Step, later: list[Event]) -> Explained:
    first = step.events[0]
    if step.wins and not step.shows_secret:
        return Explained(step, Reason.WINS)
    if isinstance(step.command, End | Concede):
        holds = any(card.ready for card in step.before.hand(step.before.seat))
        return Explained(step, Reason.HOLDS_CARDS if holds else Reason.NOTHING_LEFT)
    for event in step.events:
        if isinstance(event, events.HeroHit):
            return Explained(step, Reason.HITS_HERO)
        if isinstance(event, events.Fought):
            return Explained(step, _fight_reason(step, event, later))
    match first:
        case events.Drew():
            return Explained(step, Reason.SPARE_MANA if first.cost else Reason.FREE_DRAW)
        case events.Discarded():
            card = next((event.card for event in later if isinstance(event, events.Played)), None)
            return Explained(step, Reason.PAYS_FOR if card else Reason.GIVES_MANA, card)
        case events.Fused():
            thrown = any(isinstance(event, events.Discarded) and event.card is first.card for event in later)
            return Explained(step, Reason.FUSES_FOR_MANA if thrown else Reason.FUSES, first.card)
    had = step.before.own.pair_keywords()
    if gained := [keyword for keyword in step.after.own.pair_keywords() if keyword not in had]:
        return Explained(step, Reason.COMPLETES_PAIR, keyword=gained[0])
    return _explain_play(step) if isinstance(first, events.Played) else Explained(step, Reason.SHOWS_KEYWORDS)


def _explain_play(step: Step) -> Explained:
    own, other = step.after.own, step.after.other
    creature = own.board[-1]
    if creature.face_down:
        return Explained(step, Reason.STAYS_HIDDEN)
    if step.after.board(step.after.seat)[-1].ready:
        return Explained(step, Reason.STRIKES_AT_ONCE)
    if other.board and len(own.board) == 1:
        return Explained(step, Reason.GUARDS_HERO)
    for enemy in other.board:
        if edge(creature.card, own.perks, enemy.card, other.perks) is Edge.ADVANTAGE:
            return Explained(step, Reason.HAS_ADVANTAGE, enemy.card)
    return Explained(step, Reason.ADDS_STRENGTH)


def _fight_reason(step: Step, fought: events.Fought, later: list[Event]) -> Reason:
    enemy, fight = step.before.other, fought.fight
    if step.shows_secret:
        return Reason.UNCOVERS
    if not fight.target_dies:
        dead = [each.card for each in later if isinstance(each, events.Died) and each.player != fought.player]
        return Reason.PREPARES_KILL if fought.target_card in dead else Reason.WEAKENS
    if len(enemy.board) == 1 and any(isinstance(event, events.HeroHit) for event in later):
        return Reason.CLEARS_WAY
    if Keyword.TAUNT in enemy.keywords(enemy.board[fought.target]):
        return Reason.REMOVES_TAUNT
    if fight.attacker_dies:
        return Reason.TRADES
    return Reason.KILLS_WITH_ADVANTAGE if fight.edge is Edge.ADVANTAGE else Reason.KILLS
