"""Traits that answer a play, a discard or the turn's end with a step of an effect. Part of `rules`."""

from collections.abc import Collection

from engine.cards.card import Card
from engine.cards.elements import Element
from engine.duel.effect_aims import Cause
from engine.duel.effect_rules import carry_out_step
from engine.duel.events import Log, TraitActed
from engine.duel.state import Duel
from engine.duel.traits import Occasion

# Acts in the place of a hidden card, whose element the wheel would give away.
_NO_ELEMENT = Card((Element.NEUTRAL,), 0, 1)


def react_to_play(cause: Cause) -> None:
    card = cause.card
    holds = {
        Occasion.FUSION_PLAYED: card.fused,
        Occasion.PAIR_PLAYED: card.pair_bits & cause.duel.mover.pairs(),
        Occasion.EFFECT_PLAYED: card.effects,
    }
    _react(cause, [occasion for occasion, held in holds.items() if held])


def react_to_hidden_play(duel: Duel, log: Log) -> None:
    _react(Cause(duel, _NO_ELEMENT, -1, log), [Occasion.PLAYED_FACE_DOWN])


def react_to_discard(duel: Duel, card: Card, log: Log) -> None:
    first = [Occasion.FIRST_DISCARD] if duel.mover.discards == 1 else []
    _react(Cause(duel, card, -1, log), [Occasion.DISCARD, *first])


def react_to_end(duel: Duel, log: Log) -> None:
    _react(Cause(duel, _NO_ELEMENT, -1, log), [Occasion.TURN_END])


def _react(cause: Cause, occasions: Collection[Occasion]) -> None:
    log = cause.log
    for trait, reaction in cause.duel.mover.perks.reactions:
        if reaction.occasion in occasions:
            start = len(log or ())
            carry_out_step(cause, reaction.step, reaction.amount)
            if log is not None and len(log) > start:
                log.insert(start, TraitActed(cause.duel.active, trait))
