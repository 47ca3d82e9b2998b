"""How a card's creature is shown. Cards of one species get different options, so that no two look alike."""

import math
from collections.abc import Sequence
from enum import Enum, auto
from random import Random
from typing import TypeVar

from attrs import evolve, frozen

from cardsapp.art.card_layout import GROUND, WIDTH
from cardsapp.art.coats import Coat
from cardsapp.art.figures import Figure, Stance, creature_figure, figure_set
from cardsapp.art.furs import Fur, furs_of
from cardsapp.art.growths import grown_figure, growths_for
from cardsapp.art.markings import Marking
from cardsapp.art.scenery import Scene
from cardsapp.art.sky import Disc, Orb, skies
from cardsapp.art.surroundings import Surroundings, surroundings_of
from cardsapp.texts.card_creatures import creature_of
from cardsapp.texts.creatures import SPECIES
from engine.cards.card import Card
from engine.cards.elements import Element

_Choice = TypeVar("_Choice")

_SCENE_HEIGHT = 280
_HEAD_ROOM = 19
"""A growth that is rooted nearer than this to the head leaves no room for headgear."""
_TERRAINS = range(3)
_SPIRITS = ("dragon", "wolf", "griffin", "serpent", "stag", "lion", "steed", "basilisk", "saurian")


class CreaturePose(Enum):
    STANDING = auto()
    PACK = auto()
    """The creature stands with two of its kind in the distance."""
    REARING = auto()
    LEAPING = auto()
    PERCHED = auto()
    CLOSE = auto()
    MERGING = auto()
    """The creature stands low and to one side, which leaves room for a fusion's second creature."""


# From the weakest card of a species to the strongest.
_POSES = {
    Stance.WALKING: (
        (CreaturePose.STANDING, CreaturePose.PACK),
        (CreaturePose.REARING, CreaturePose.REARING, CreaturePose.LEAPING),
        (CreaturePose.CLOSE,),
    ),
    Stance.SITTING: (
        (CreaturePose.STANDING, CreaturePose.PACK),
        (CreaturePose.PERCHED,),
        (CreaturePose.CLOSE,),
    ),
    Stance.FLOATING: (
        (CreaturePose.STANDING, CreaturePose.PACK),
        (CreaturePose.LEAPING,),
        (CreaturePose.CLOSE,),
    ),
    Stance.FRONT: (
        (CreaturePose.STANDING,),
        (CreaturePose.PERCHED, CreaturePose.PACK),
        (CreaturePose.CLOSE,),
    ),
}
# Which of those a rank takes. Few elite cards are seen close, for that hides most of what sets them apart.
_DISTANCES = (0, 1, 2, 0, 1, 0)


@frozen
class Composition:
    figure: Figure
    scene: Scene
    pose: CreaturePose
    facing: int
    """1 for right, -1 for left."""
    size: float
    coat: Coat
    fur: Fur | None
    marking: Marking | None
    crest_scale: float
    headgear: Figure | None
    spirit: Figure | None
    """The second creature of a fusion."""


def compose(card: Card) -> Composition:
    creature = creature_of(card)
    family, is_chosen = creature.family, card.picture in SPECIES
    species = card.picture if card.picture and is_chosen else creature.species
    figure = creature_figure(species)
    seed = f"{'+'.join(card.elements)} {card.base_attack}/{card.base_life}"
    card_chance, species_chance = Random(seed), Random(f"{family} {creature.species}")
    # Cards past the base values share a creature, and are told apart by their excess.
    variant = creature.rank + (max(card.base_attack - 10, 0) * 2 + max(card.base_life - 10, 0))

    def by_rank(choices: Sequence[_Choice]) -> _Choice:
        return species_chance.sample(choices, len(choices))[variant % len(choices)]

    pose = card_chance.choice(_POSES[figure.stance][_DISTANCES[variant % len(_DISTANCES)]])
    if card.fused or card.picture:
        pose = CreaturePose.MERGING if card.fused else CreaturePose.STANDING
    strength = min(card.base_attack + card.base_life, 20)
    sun = Disc(
        130 + card_chance.uniform(-14, 14),
        122 + card_chance.uniform(-10, 12),
        62 + strength * 0.8 + 8 * (pose is CreaturePose.CLOSE),
    )
    sky = by_rank(range(len(skies(family))))
    headgear = by_rank([*figure_set("headgear").values()])
    wears_headgear = figure.crown and variant and card_chance.random() < 0.35 * min(variant, 2)
    fur = _fur(card, family, species, variant)
    terrain, orb = by_rank(_TERRAINS), by_rank(list(Orb))
    scene = Scene(WIDTH, _SCENE_HEIGHT, GROUND, sun, seed, sky, terrain, None if card.fused else orb)
    if fur:
        scene = evolve(scene, orb_colour=fur.sun, night=fur.is_light)
    plain = Composition(
        figure,
        scene,
        pose,
        facing=-1 if card.fused else by_rank((1, -1)),
        size=1.84 + 0.008 * strength,
        coat=Coat.VIVID if fur else Coat.DARK,
        fur=fur,
        marking=by_rank([*Marking, None, None]),
        crest_scale=by_rank((1.1, 0.85, 0)),
        headgear=headgear if wears_headgear else None,
        spirit=_spirit(species, card_chance) if card.fused else None,
    )
    if is_chosen:  # it stays as the player chose it
        return plain
    grown = _grown(plain, grown_figure(species, family, by_rank(growths_for(species, family))), family)
    return grown if card.fused else _surrounded(grown, by_rank(list(surroundings_of(family).values())))


def _grown(plain: Composition, figure: Figure, family: Element) -> Composition:
    headgear = plain.headgear
    if figure.growth and figure.crown and math.dist(figure.crown[:2], figure.back[:2]) < _HEAD_ROOM:
        headgear = None
    elif figure.crown and plain.pose is CreaturePose.CLOSE:
        headgear = figure_set("element_headgear").get(family, headgear)
    return evolve(plain, figure=figure, headgear=headgear, crest_scale=plain.crest_scale * 0.7)


def _surrounded(composition: Composition, surroundings: Surroundings) -> Composition:
    place = evolve(surroundings, flipped=composition.facing < 0)
    return evolve(composition, scene=evolve(composition.scene, surroundings=place, sun=place.disc))


def _spirit(species: str, chance: Random) -> Figure:
    return creature_figure(chance.choice([other for other in _SPIRITS if other != species]))


def _fur(card: Card, family: Element, species: str, variant: int) -> Fur | None:
    """The creature's fur, or None for black paper that is tinted by the card's elements."""
    if card.fused or len(card.elements) > 1:
        return None
    furs: list[Fur | None] = [*furs_of(family, species)]
    if family is not Element.NEUTRAL:
        chance = Random(f"{family} {species}")
        of_base_cards = chance.sample([None, *chance.sample(furs, 2)], 3)
        furs = of_base_cards + [fur for fur in furs if fur not in of_base_cards]
    # Each round of poses starts one further on, or a pose would always have the same fur.
    return furs[(variant + variant // len(_DISTANCES)) % len(furs)]
