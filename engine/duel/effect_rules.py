"""Carries out the steps of effects. Part of `rules`.

Only a turn's first card brings further creatures. Each later effect has to be paid for with a card,
by a fusion, so no turn can go on for ever.
"""

from collections.abc import Callable

from engine.cards.card import Card
from engine.cards.effects import DEFINITIONS, Deed, EffectStep
from engine.cards.fusion import fuse
from engine.duel import events
from engine.duel.acting_traits import acting_traits
from engine.duel.attacks import remove_dead, turn_face_up
from engine.duel.combat import damage_dealt, edge
from engine.duel.effect_aims import MULTIPLIERS, TARGETS, Cause, Target
from engine.duel.state import Creature

SUMMONED_ATTACK = SUMMONED_LIFE = 2

# The targets from the left, each with its amount.
_Amounts = dict[Target, int]


def trigger_effects(cause: Cause) -> None:
    """Triggers the effects of a creature that has just been played face up."""
    seat, effects = cause.duel.active, cause.card.effects
    for number, effect in enumerate(effects * (1 + cause.duel.mover.perks.effect_repeats)):
        if number == len(effects) and cause.log is not None:
            cause.log += acting_traits(cause.duel, seat, lambda each: each.perks.effect_repeats)
        _note(cause, events.EffectTriggered(seat, cause.place, cause.card, effect))
        for step in DEFINITIONS[effect.kind].steps:
            carry_out_step(cause, step, effect.amount)


def carry_out_step(cause: Cause, step: EffectStep, amount: int) -> None:
    cause.amount, multiplier = amount, MULTIPLIERS[step.per]
    amounts = {target: amount * multiplier(cause, target) for target in TARGETS[step.aim](cause)}
    _DEEDS[step.deed](cause, {target: each for target, each in amounts.items() if each})


def _note(cause: Cause, event: events.Event) -> None:
    if cause.log is not None:
        cause.log.append(event)


def _put(cause: Cause, target: Target, creature: Creature) -> None:
    cause.owner_of(target).board[target.place] = creature
    if target == (cause.duel.active, cause.place):
        cause.card = creature.card


def _hit(cause: Cause, target: Target, attack: int, source: Card, source_seat: int) -> None:
    creature, perks = cause.creature_at(target), cause.owner_of(target).perks
    advantage = edge(source, cause.duel.players[source_seat].perks, creature.card, perks)
    if damage := damage_dealt(attack, advantage):
        _put(cause, target, creature._replace(damage=creature.damage + damage))
        _note(cause, events.EffectHit(*target, creature.card, damage, advantage))


def _destroy(cause: Cause, targets: _Amounts) -> None:
    for seat, place in reversed(targets):
        remove_dead(cause.duel, seat, place, cause.log)
        cause.place -= seat == cause.duel.active and place < cause.place


def _bury(cause: Cause, targets: _Amounts) -> None:
    dead = [each for each in targets if cause.owner_of(each).life_left(cause.creature_at(each)) <= 0]
    _destroy(cause, dict.fromkeys(dead, 1))


def _damage(cause: Cause, targets: _Amounts) -> None:
    for target, amount in targets.items():
        _hit(cause, target, amount, cause.card, cause.duel.active)
    _bury(cause, targets)


def _clash(cause: Cause, targets: _Amounts) -> None:
    if len(targets) == 2:
        rivals = [(cause.owner_of(each), cause.creature_at(each)) for each in reversed(targets)]
        blows = [(owner.attack_of(creature), creature.card) for owner, creature in rivals]
        for target, (attack, card) in zip(targets, blows, strict=True):
            _hit(cause, target, attack, card, target.seat)
        _bury(cause, targets)


def _return(cause: Cause, targets: _Amounts) -> None:
    for target in reversed(targets):
        owner = cause.owner_of(target)
        owner.hand.append(owner.board.pop(target.place).card.with_growth(0))
        _note(cause, events.Returned(*target, owner.hand[-1]))


def _capture(cause: Cause, targets: _Amounts) -> None:
    """A captured creature arrives healed, because its new owner's skills may give it less life."""
    for target in reversed(targets):
        card = cause.owner_of(target).board.pop(target.place).card
        cause.duel.mover.board.append(Creature(card, new=True))
        _note(cause, events.Captured(cause.duel.active, target.place, card))


def _reveal(cause: Cause, targets: _Amounts) -> None:
    for seat, place in targets:
        turn_face_up(cause.duel, seat, place, cause.log)


def _grow(cause: Cause, targets: _Amounts) -> None:
    for target, amount in targets.items():
        creature = cause.creature_at(target)
        card = creature.card.with_growth(creature.card.growth + amount)
        _put(cause, target, creature._replace(card=card))
        _note(cause, events.Grew(*target, card, amount, creature.face_down))


def _heal(cause: Cause, targets: _Amounts) -> None:
    for target in targets:
        creature = cause.creature_at(target)
        _put(cause, target, creature._replace(damage=0))
        _note(cause, events.Healed(*target, creature.card, creature.damage))


def _ready(cause: Cause, targets: _Amounts) -> None:
    for target in targets:
        creature = cause.creature_at(target)
        if creature.new or creature.attacks:
            _put(cause, target, creature._replace(new=False, attacks=0))
            _note(cause, events.Readied(*target, creature.card, creature.face_down))


def _mana(cause: Cause, targets: _Amounts) -> None:
    for target, amount in targets.items():
        cause.owner_of(target).mana += amount
        _note(cause, events.ManaGained(target.seat, amount))


def _later_mana(cause: Cause, targets: _Amounts) -> None:
    for target, amount in targets.items():
        cause.owner_of(target).saved_mana += amount
        _note(cause, events.ManaGained(target.seat, amount, next_turn=True))


def _summon(cause: Cause, targets: _Amounts) -> None:
    player, card = (
        cause.duel.mover,
        Card(cause.card.elements, SUMMONED_ATTACK, SUMMONED_LIFE, cause.card.rarity),
    )
    for _ in range(0 if player.plays else sum(targets.values())):
        player.board.append(Creature(card, new=True))
        _note(cause, events.Summoned(cause.duel.active, card))


def _merge(cause: Cause, targets: _Amounts) -> None:
    for target in targets:
        if hand := cause.owner_of(target).hand:
            parent = max(hand, key=lambda card: (card.cost, card.attack + card.life, card.attack))
            creature, index = cause.creature_at(target), hand.index(parent)
            del hand[index]
            _put(cause, target, creature._replace(card=fuse(creature.card, parent), damage=0))
            _note(cause, events.Merged(*target, index, parent, cause.creature_at(target).card))


_DEEDS: dict[Deed, Callable[[Cause, _Amounts], None]] = {
    Deed.DAMAGE: _damage,
    Deed.CLASH: _clash,
    Deed.DESTROY: _destroy,
    Deed.RETURN: _return,
    Deed.CAPTURE: _capture,
    Deed.REVEAL: _reveal,
    Deed.GROW: _grow,
    Deed.HEAL: _heal,
    Deed.READY: _ready,
    Deed.MANA: _mana,
    Deed.LATER_MANA: _later_mana,
    Deed.SUMMON: _summon,
    Deed.MERGE: _merge,
}
