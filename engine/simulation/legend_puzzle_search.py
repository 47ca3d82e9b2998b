"""Finds puzzles that cannot be won without a legend's effect."""

from collections.abc import Sequence
from itertools import cycle
from random import Random

from attrs import evolve

from engine.cards.card import Card
from engine.cards.effects import Effect, EffectKind
from engine.duel.commands import Fuse
from engine.duel.state import Creature, Duel
from engine.modes.puzzles import Puzzle
from engine.simulation.puzzle_search import (
    EVERY_KIND,
    candidates,
    effort,
    in_rising_order,
    most_damage,
    plain_damage,
)

_TRIES = 30  # positions, before the next legend has its turn
_MOST_OWN_CARDS, _ENEMY_CREATURES = 5, range(1, 4)
_ON_THE_BOARD = 0.25  # the share in which the legend has to be fused and played again
_WITHOUT_FUSING = set(EVERY_KIND) - {Fuse}


def find_legend_puzzles(seed: int, legends: Sequence[Card], wanted: int) -> list[Puzzle]:
    """Puzzles in rising order. The legends take turns. One that wins none of its positions is passed over."""
    random, found = Random(f"legend puzzles {seed}"), list[tuple[float, Puzzle]]()
    positions: list[Duel] = []
    for legend in cycle(legends):
        for _ in range(_TRIES):
            while not positions:
                positions = [each for each in candidates(random) if _is_fit(each)][:2]
            if puzzle := _as_puzzle(positions.pop(), legend, random):
                found.append(puzzle)
                break
        if len(found) == wanted:
            break
    return in_rising_order(found)


def _is_fit(duel: Duel) -> bool:
    mover, defender = duel.players
    return bool(mover.board and mover.hand and defender.deck and len(defender.board) in _ENEMY_CREATURES)


def _as_puzzle(duel: Duel, legend: Card, random: Random) -> tuple[float, Puzzle] | None:
    """The position as a puzzle, with its effort. The hero gets as much life as the best line deals."""
    mover, again = duel.mover, random.random() < _ON_THE_BOARD
    others = _MOST_OWN_CARDS - 1 - again
    del mover.board[others - 1 :]
    del mover.hand[others - len(mover.board) :]
    if again:
        mover.board.append(Creature(legend, random.randrange(legend.life)))
    else:
        mover.hand.insert(random.randint(0, len(mover.hand)), legend)
    # Mana is short, so that the order of things matters.
    mover.mana = mover.turn = min(mover.turn, legend.cost + random.randint(-2, 2))
    duel.defender.turn = mover.turn
    proof = most_damage(duel, EVERY_KIND if again else _WITHOUT_FUSING, hiding=not again)
    if proof is None or plain_damage(duel) >= proof.damage:
        return None
    for kinds in (_WITHOUT_FUSING, EVERY_KIND):
        if (without := most_damage(without_effects(duel), kinds)) is None or without.damage >= proof.damage:
            return None
    duel.defender.life = proof.damage
    return effort(proof), Puzzle(duel, proof.line)


def without_effects(position: Duel) -> Duel:
    """The mover's cards cost as much as before, but their effects do nothing in this turn."""

    def idle(card: Card) -> Card:
        surcharge = sum(effect.surcharge for effect in card.effects)
        return evolve(card, effects=[Effect(EffectKind.TAILWIND, 1, surcharge)]) if card.effects else card

    duel = position.copy()
    duel.mover.hand = [*map(idle, duel.mover.hand)]
    duel.mover.board = [each._replace(card=idle(each.card)) for each in duel.mover.board]
    return duel
