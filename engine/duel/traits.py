"""Each trait, once, with its figures. The rules read them through `Perks`, and never a trait's name."""

from enum import StrEnum

from attrs import frozen

from engine.cards.card import Card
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
}


def suits(trait: Trait, element: Element) -> bool:
    """Whether the trait does anything for a deck of that element. Neutral has no weakness and no pair."""
    figures = FIGURES[trait]
    return element in PAIR_ELEMENT.values() or not (figures.evens_disadvantage or figures.pairs_alone)
