"""Each trait, once, with its figures. The rules read them through `Perks`, and never a trait's name."""

from enum import Enum, StrEnum, auto

from attrs import frozen

from engine.cards.card import Card
from engine.cards.effects import Aim, Deed, EffectStep, Per
from engine.cards.elements import Element
from engine.cards.keywords import PAIR_ELEMENT, Keyword


class Trait(StrEnum):
    NO_DISADVANTAGE = "no-disadvantage"
    BULWARK = "bulwark"
    WELLSPRING = "wellspring"
    PREPARED = "prepared"
    ECHO = "echo"
    GUARDIAN = "guardian"
    WARD = "ward"
    THORNS = "thorns"
    HARVEST = "harvest"
    ALCHEMY = "alchemy"
    CHAMPION = "champion"
    SWARM = "swarm"
    LAST_STAND = "last-stand"
    FRENZY = "frenzy"
    AMBUSH = "ambush"
    OVERRUN = "overrun"
    STURDY = "sturdy"
    KINSHIP = "kinship"
    CRUCIBLE = "crucible"
    QUICKSILVER = "quicksilver"
    OFFSHOOT = "offshoot"
    SCAVENGER = "scavenger"
    CINDERS = "cinders"
    OFFERING = "offering"
    SHROUD = "shroud"
    COCOON = "cocoon"
    SNARE = "snare"
    PACK = "pack"
    DEVOTION = "devotion"
    VOLLEY = "volley"
    RESONANCE = "resonance"
    HERALD = "herald"
    RENOWN = "renown"


class TraitFamily(StrEnum):
    """What the traits for a player's builds reward. Those of one family combine."""

    FUSION = "fusion"
    DISCARDS = "discards"
    FACE_DOWN = "face-down"
    PAIRS = "pairs"
    EFFECTS = "effects"


class Occasion(Enum):
    """Something that the trait's own player does. A card is played face up, unless it says otherwise."""

    FUSION_PLAYED = auto()
    PAIR_PLAYED = auto()  # a creature that is then part of a pair
    EFFECT_PLAYED = auto()
    PLAYED_FACE_DOWN = auto()
    DISCARD = auto()
    FIRST_DISCARD = auto()
    TURN_END = auto()


@frozen
class Reaction:
    occasion: Occasion
    step: EffectStep
    amount: int = 1


@frozen
class Boost:
    """More attack for a creature on the board, while all the conditions hold."""

    attack: int
    least_creatures: int = 1
    most_creatures: int | None = None
    most_hero_life: int | None = None
    only_damaged: bool = False

    def holds(self, creatures: int, hero_life: int, damaged: bool) -> bool:
        return (
            creatures >= self.least_creatures
            and (self.most_creatures is None or creatures <= self.most_creatures)
            and (self.most_hero_life is None or hero_life <= self.most_hero_life)
            and (damaged or not self.only_damaged)
        )


@frozen
class TraitFigures:
    """What a trait does for the player who has it. The defaults do nothing."""

    # Cards and creatures
    life: int = 0
    fusion_bonus: int = 0  # to the attack and the life of fused cards
    boost: Boost | None = None
    pairs_alone: bool = False  # one face-up creature counts as a pair
    guard: Card | None = None  # starts on the board, with the deck's median rarity

    # Mana
    turn_mana: int = 0
    first_turn_mana: int = 0
    first_play_mana: int = 0
    death_mana: int = 0  # in the next turn, for each own creature that dies

    # Fights
    evens_disadvantage: bool = False
    strikes_first_face_down: bool = False  # when attacked
    survives_undamaged: bool = False  # when attacked, with 1 life
    excess_hits_hero: bool = False  # when attacking

    # The hero
    hero_strike: int = 0  # to a creature that attacks it
    hero_damage_cap: int | None = None  # from attacks, in one turn

    # Builds
    reaction: Reaction | None = None
    effect_repeats: int = 0  # how many more times each effect triggers
    family: TraitFamily | None = None


def _reacting(family: TraitFamily, occasion: Occasion, step: EffectStep, amount: int = 1) -> TraitFigures:
    return TraitFigures(reaction=Reaction(occasion, step, amount), family=family)


_FUSION, _DISCARDS, _FACE_DOWN, _PAIRS, _EFFECTS = TraitFamily
_MANA, _STRIKE = EffectStep(Deed.MANA, Aim.PLAYER), EffectStep(Deed.DAMAGE, Aim.STRONGEST_ENEMY)

FIGURES = {
    Trait.NO_DISADVANTAGE: TraitFigures(evens_disadvantage=True),
    Trait.BULWARK: TraitFigures(life=1),
    Trait.WELLSPRING: TraitFigures(turn_mana=1),
    Trait.PREPARED: TraitFigures(first_turn_mana=2),
    Trait.ECHO: TraitFigures(first_play_mana=1),
    Trait.GUARDIAN: TraitFigures(guard=Card((Element.NEUTRAL,), 0, 5, keywords=(Keyword.TAUNT,))),
    Trait.WARD: TraitFigures(hero_damage_cap=12),
    Trait.THORNS: TraitFigures(hero_strike=3),
    Trait.HARVEST: TraitFigures(death_mana=1),
    Trait.ALCHEMY: TraitFigures(fusion_bonus=1),
    Trait.CHAMPION: TraitFigures(boost=Boost(2, most_creatures=1)),
    Trait.SWARM: TraitFigures(boost=Boost(2, least_creatures=3)),
    Trait.LAST_STAND: TraitFigures(boost=Boost(4, most_hero_life=20)),
    Trait.FRENZY: TraitFigures(boost=Boost(3, only_damaged=True)),
    Trait.AMBUSH: TraitFigures(strikes_first_face_down=True),
    Trait.OVERRUN: TraitFigures(excess_hits_hero=True),
    Trait.STURDY: TraitFigures(survives_undamaged=True),
    Trait.KINSHIP: TraitFigures(pairs_alone=True),
    Trait.CRUCIBLE: _reacting(_FUSION, Occasion.FUSION_PLAYED, _MANA, 2),
    Trait.QUICKSILVER: _reacting(_FUSION, Occasion.FUSION_PLAYED, EffectStep(Deed.READY, Aim.ITSELF)),
    Trait.OFFSHOOT: _reacting(_FUSION, Occasion.FUSION_PLAYED, EffectStep(Deed.SUMMON, Aim.PLAYER)),
    Trait.SCAVENGER: _reacting(_DISCARDS, Occasion.FIRST_DISCARD, _MANA),
    Trait.CINDERS: _reacting(_DISCARDS, Occasion.DISCARD, _STRIKE),
    Trait.OFFERING: _reacting(_DISCARDS, Occasion.DISCARD, EffectStep(Deed.GROW, Aim.OWN_WEAKEST)),
    Trait.SHROUD: _reacting(_FACE_DOWN, Occasion.PLAYED_FACE_DOWN, _MANA),
    Trait.COCOON: _reacting(_FACE_DOWN, Occasion.TURN_END, EffectStep(Deed.GROW, Aim.OWN_HIDDEN)),
    Trait.SNARE: _reacting(_FACE_DOWN, Occasion.PLAYED_FACE_DOWN, _STRIKE, 2),
    Trait.PACK: _reacting(_PAIRS, Occasion.PAIR_PLAYED, EffectStep(Deed.GROW, Aim.KIN), 2),
    Trait.DEVOTION: _reacting(_PAIRS, Occasion.PAIR_PLAYED, _MANA, 2),
    Trait.VOLLEY: _reacting(
        _PAIRS, Occasion.PAIR_PLAYED, EffectStep(Deed.DAMAGE, Aim.STRONGEST_ENEMY, Per.OWN_CREATURE), 2
    ),
    Trait.RESONANCE: TraitFigures(effect_repeats=1, family=_EFFECTS),
    Trait.HERALD: _reacting(_EFFECTS, Occasion.EFFECT_PLAYED, _MANA, 3),
    Trait.RENOWN: _reacting(_EFFECTS, Occasion.EFFECT_PLAYED, EffectStep(Deed.GROW, Aim.ITSELF), 2),
}

# Only a player on an expedition is given these.
BUILD_TRAITS = tuple(trait for trait in Trait if FIGURES[trait].family)
# Nobody is given Overrun, since no damage may carry over. It is read in what was stored with it.
MAGE_TRAITS = tuple(trait for trait in Trait if trait not in (*BUILD_TRAITS, Trait.OVERRUN))


def suits(trait: Trait, element: Element) -> bool:
    """Whether the trait does anything for a deck of that element. Neutral has no weakness and no pair."""
    figures = FIGURES[trait]
    needs_element = figures.evens_disadvantage or figures.pairs_alone or figures.family is TraitFamily.PAIRS
    return element in PAIR_ELEMENT.values() or not needs_element
