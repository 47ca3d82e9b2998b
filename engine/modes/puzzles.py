"""Puzzles: positions in which the active player can win this turn."""

import json
import zlib
from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum
from functools import cached_property
from random import Random

from attrs import frozen

from engine.coaching.plans import steps_of
from engine.duel import events
from engine.duel.combat import Edge
from engine.duel.commands import Command, Discard, Fuse, Reveal
from engine.duel.legality import attack_targets
from engine.duel.record_format import position_to_data
from engine.duel.state import Duel

DIFFICULTIES = range(1, 6)
_ENEMY_DECK = 3  # cards enough that fatigue plays no new part


class Theme(StrEnum):
    PAIRS = "pairs"
    ADVANTAGE = "advantage"
    TAUNT = "taunt"
    DISCARDING = "discarding"
    REVEALING = "revealing"
    FUSING = "fusing"
    EFFECTS = "effects"


_THEME_OF = {Discard: Theme.DISCARDING, Reveal: Theme.REVEALING, Fuse: Theme.FUSING}


@frozen(slots=False)
class Puzzle:
    """One from the player's own duel has no `difficulty`, and names the `opponent`."""

    position: Duel
    solution: tuple[Command, ...]
    difficulty: int | None = None
    opponent: str = ""

    @cached_property
    def id(self) -> str:
        """The id follows from the position, so that what is solved stays solved if the list changes."""
        data = position_to_data(self.position)
        mover, defender = data["players"][data["active"]], data["players"][1 - data["active"]]
        seen = [mover["mana"], mover["hand"], mover["board"], defender["life"], defender["board"]]
        return f"{zlib.crc32(json.dumps(seen, sort_keys=True).encode()):08x}"

    @property
    def themes(self) -> list[Theme]:
        """What the solution makes use of."""
        used = set(self._themes_used())
        return [theme for theme in Theme if theme in used]

    def _themes_used(self) -> Iterator[Theme]:
        for step in steps_of(self.position, self.solution):
            own, other = step.before.own, step.before.other
            if theme := _THEME_OF.get(type(step.command)):
                yield theme
            for event in step.events:
                if isinstance(event, events.EffectTriggered):
                    yield Theme.EFFECTS
                if isinstance(event, events.Fought | events.HeroHit):
                    attacker = own.board[event.attacker]
                    if (attacker.new or attacker.attacks) and own.pairs() & attacker.card.pair_bits:
                        yield Theme.PAIRS
                if isinstance(event, events.Fought):
                    if event.fight.edge is Edge.ADVANTAGE:
                        yield Theme.ADVANTAGE
                    if len(attack_targets(other)) < len(other.board):
                        yield Theme.TAUNT


def without_draws(position: Duel) -> Duel:
    """The position as a puzzle has it: the player's pile is empty, so no hidden card can matter."""
    duel = position.copy()
    duel.mover.deck, duel.mover.draws = [], max(1, duel.mover.draws)
    del duel.defender.deck[_ENEMY_DECK:]
    for player in duel.players:
        player.spent = ()
    return duel


def puzzle_of_the_day(puzzles: Sequence[Puzzle], day: int) -> Puzzle:
    """`day` is the date's ordinal. No puzzle comes twice before each has come once."""
    order = list(puzzles)
    Random("puzzle of the day").shuffle(order)
    return order[day % len(order)]


def with_new(known: Sequence[Puzzle], found: Iterable[Puzzle]) -> tuple[Puzzle, ...]:
    return tuple({puzzle.id: puzzle for puzzle in (*known, *found)}.values())
