"""Each effect, once: what it does, to whom, and how much. `engine.duel.effect_rules` carries it out."""

from collections.abc import Iterable
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from attrs import frozen

MOST_AMOUNT = 99


class EffectKind(StrEnum):
    """The effects in their written order, in which a fusion's effects also trigger.

    Stored duels depend on it.
    """

    DEVOUR = "devour"
    BROOD = "brood"
    MIRROR = "mirror"
    DEFIANCE = "defiance"
    REBIRTH = "rebirth"
    TEMPER = "temper"
    KINDRED = "kindred"
    MEND = "mend"
    POUNCE = "pounce"
    ENCORE = "encore"
    UNMASK = "unmask"
    WILDFIRE = "wildfire"
    DISCORD = "discord"
    STRANGLE = "strangle"
    BACKLASH = "backlash"
    BLAZE = "blaze"
    QUAKE = "quake"
    PITFALL = "pitfall"
    LANCE = "lance"
    PYRE = "pyre"
    LANDSLIDE = "landslide"
    CULL = "cull"
    RECKONING = "reckoning"
    LURE = "lure"
    HUNT = "hunt"
    GUST = "gust"
    FLOOD = "flood"
    SALVAGE = "salvage"
    PRISM = "prism"
    TAILWIND = "tailwind"


class Effect(NamedTuple):
    """A card carries its figures itself, so that retuning a legend changes no stored duel."""

    kind: EffectKind
    amount: int = 1
    surcharge: int = 0


CardEffects = tuple[Effect, ...]


class Deed(StrEnum):
    DAMAGE = "damage"
    CLASH = "clash"  # two creatures deal their attack to each other
    DESTROY = "destroy"
    RETURN = "return"  # to the owner's hand
    CAPTURE = "capture"
    REVEAL = "reveal"
    GROW = "grow"
    HEAL = "heal"
    READY = "ready"  # it may attack as if the turn had just begun
    MANA = "mana"
    LATER_MANA = "later-mana"  # in the next turn
    SUMMON = "summon"
    MERGE = "merge"  # with the hand's costliest card, without leaving the board


class Aim(Enum):
    """The creatures that a step is done to. Only the aims called hidden take face-down ones."""

    PLAYER = auto()
    ITSELF = auto()
    ALL_OTHERS = auto()
    KIN = auto()  # the other own creatures that share an element with it
    OWN_FUSIONS = auto()
    OWN_DAMAGED = auto()
    OWN_ATTACKERS = auto()  # those that have attacked in this turn
    OWN_HIDDEN = auto()
    OWN_WEAKEST = auto()
    ENEMIES = auto()
    HIDDEN_ENEMIES = auto()
    DAMAGED_ENEMIES = auto()
    CHEAP_ENEMIES = auto()  # those that cost at most the amount
    STRONGEST_ENEMY = auto()
    STRONGEST_AND_WEAKEST_ENEMY = auto()
    STRONGEST_CHEAP_ENEMY = auto()
    STRONGEST_DEAR_ENEMY = auto()  # of those that cost at least the amount
    SURPLUS_ENEMIES = auto()  # the strongest, as many as the enemy has more creatures


class Per(Enum):
    """What a step's amount is multiplied by."""

    ONCE = auto()
    ONCE_IF_BEHIND = auto()  # if the own hero has less life than the other, by the amount at least
    DISCARD = auto()  # in this turn
    OWN_CREATURE = auto()
    OWN_HIDDEN_CREATURE = auto()
    OWN_ELEMENT = auto()  # among the face-up creatures
    ENEMY_CREATURE = auto()
    ITS_ATTACK = auto()
    LACKING_ATTACK = auto()  # what it has less than the strongest enemy
    HALF_OF_TARGETS_ATTACK = auto()
    HALF_OF_TARGETS_LIFE = auto()


@frozen
class EffectStep:
    deed: Deed
    aim: Aim
    per: Per = Per.ONCE


@frozen
class EffectDefinition:
    steps: tuple[EffectStep, ...]
    has_amount: bool


def _scaled(*steps: EffectStep) -> EffectDefinition:
    return EffectDefinition(steps, has_amount=True)


def _fixed(*steps: EffectStep) -> EffectDefinition:
    return EffectDefinition(steps, has_amount=False)


DEFINITIONS = {
    EffectKind.DEVOUR: _scaled(EffectStep(Deed.MERGE, Aim.ITSELF), EffectStep(Deed.GROW, Aim.ITSELF)),
    EffectKind.BROOD: _scaled(EffectStep(Deed.SUMMON, Aim.PLAYER)),
    EffectKind.MIRROR: _fixed(EffectStep(Deed.GROW, Aim.ITSELF, Per.LACKING_ATTACK)),
    EffectKind.DEFIANCE: _scaled(EffectStep(Deed.GROW, Aim.ITSELF, Per.ENEMY_CREATURE)),
    EffectKind.REBIRTH: _scaled(EffectStep(Deed.GROW, Aim.ITSELF, Per.DISCARD)),
    EffectKind.TEMPER: _scaled(EffectStep(Deed.GROW, Aim.OWN_FUSIONS)),
    EffectKind.KINDRED: _scaled(EffectStep(Deed.GROW, Aim.KIN)),
    EffectKind.MEND: _scaled(EffectStep(Deed.GROW, Aim.OWN_DAMAGED), EffectStep(Deed.HEAL, Aim.OWN_DAMAGED)),
    EffectKind.POUNCE: _scaled(EffectStep(Deed.GROW, Aim.OWN_HIDDEN), EffectStep(Deed.READY, Aim.OWN_HIDDEN)),
    EffectKind.ENCORE: _scaled(
        EffectStep(Deed.GROW, Aim.OWN_ATTACKERS), EffectStep(Deed.READY, Aim.OWN_ATTACKERS)
    ),
    EffectKind.UNMASK: _scaled(
        EffectStep(Deed.REVEAL, Aim.HIDDEN_ENEMIES), EffectStep(Deed.DAMAGE, Aim.ENEMIES)
    ),
    EffectKind.WILDFIRE: _scaled(EffectStep(Deed.DAMAGE, Aim.ENEMIES, Per.ENEMY_CREATURE)),
    EffectKind.DISCORD: _fixed(EffectStep(Deed.CLASH, Aim.STRONGEST_AND_WEAKEST_ENEMY)),
    EffectKind.STRANGLE: _fixed(EffectStep(Deed.DAMAGE, Aim.ENEMIES, Per.HALF_OF_TARGETS_LIFE)),
    EffectKind.BACKLASH: _fixed(EffectStep(Deed.DAMAGE, Aim.ENEMIES, Per.HALF_OF_TARGETS_ATTACK)),
    EffectKind.BLAZE: _scaled(EffectStep(Deed.DAMAGE, Aim.ENEMIES)),
    EffectKind.QUAKE: _scaled(EffectStep(Deed.DAMAGE, Aim.ALL_OTHERS)),
    EffectKind.PITFALL: _scaled(EffectStep(Deed.DAMAGE, Aim.ENEMIES, Per.OWN_HIDDEN_CREATURE)),
    EffectKind.LANCE: _fixed(EffectStep(Deed.DAMAGE, Aim.STRONGEST_ENEMY, Per.ITS_ATTACK)),
    EffectKind.PYRE: _scaled(EffectStep(Deed.DAMAGE, Aim.STRONGEST_ENEMY, Per.DISCARD)),
    EffectKind.LANDSLIDE: _scaled(EffectStep(Deed.DAMAGE, Aim.STRONGEST_ENEMY, Per.OWN_CREATURE)),
    EffectKind.CULL: _fixed(EffectStep(Deed.DESTROY, Aim.DAMAGED_ENEMIES)),
    EffectKind.RECKONING: _scaled(EffectStep(Deed.DESTROY, Aim.SURPLUS_ENEMIES, Per.ONCE_IF_BEHIND)),
    EffectKind.LURE: _scaled(EffectStep(Deed.CAPTURE, Aim.STRONGEST_CHEAP_ENEMY)),
    EffectKind.HUNT: _scaled(EffectStep(Deed.DESTROY, Aim.STRONGEST_DEAR_ENEMY)),
    EffectKind.GUST: _fixed(EffectStep(Deed.RETURN, Aim.STRONGEST_ENEMY)),
    EffectKind.FLOOD: _scaled(EffectStep(Deed.RETURN, Aim.CHEAP_ENEMIES)),
    EffectKind.SALVAGE: _scaled(EffectStep(Deed.MANA, Aim.PLAYER, Per.DISCARD)),
    EffectKind.PRISM: _scaled(
        EffectStep(Deed.GROW, Aim.ITSELF, Per.OWN_ELEMENT), EffectStep(Deed.MANA, Aim.PLAYER, Per.OWN_ELEMENT)
    ),
    EffectKind.TAILWIND: _scaled(EffectStep(Deed.LATER_MANA, Aim.PLAYER)),
}


def ordered_effects(effects: Iterable[Effect]) -> CardEffects:
    """The effects in order, each kind once with its larger amount."""
    by_kind = {effect.kind: effect for effect in sorted(effects)}
    return tuple(by_kind[kind] for kind in EffectKind if kind in by_kind) if by_kind else ()
