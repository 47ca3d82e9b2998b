"""How a card's creature is shown. Cards of one species get different options, so that no two look alike."""

from collections.abc import Sequence
from enum import Enum, auto
from random import Random
from typing import TypeVar

from attrs import frozen

from cardsapp.art.card_layout import GROUND, WIDTH
from cardsapp.art.coats import Coat
from cardsapp.art.figures import Figure, Stance, creature_figure, figure_set
from cardsapp.art.markings import Marking
from cardsapp.art.scenery import Scene
from cardsapp.art.sky import Disc, Orb, skies
from cardsapp.texts.card_creatures import creature_of
from engine.cards.card import Card
from engine.cards.rarity import Rarity

_Choice = TypeVar("_Choice")

_SCENE_HEIGHT = 280
_TERRAINS = range(3)
_RARE_COATS = {Rarity.ULTRA: Coat.GILDED, Rarity.ULTIMATE: Coat.LUMINOUS}


class Pose(Enum):
    STANDING = auto()
    PACK = auto()
    """With two of its kind in the distance."""
    REARING = auto()
    LEAPING = auto()
    PERCHED = auto()
    CLOSE = auto()


# From the weakest card of a species to the strongest.
_POSES = {
    Stance.WALKING: ((Pose.STANDING, Pose.PACK), (Pose.REARING, Pose.REARING, Pose.LEAPING), (Pose.CLOSE,)),
    Stance.SITTING: ((Pose.STANDING, Pose.PACK), (Pose.PERCHED,), (Pose.CLOSE,)),
    Stance.FLOATING: ((Pose.STANDING, Pose.PACK), (Pose.LEAPING,), (Pose.CLOSE,)),
    Stance.FRONT: ((Pose.STANDING,), (Pose.PERCHED, Pose.PACK), (Pose.CLOSE,)),
}


@frozen
class Composition:
    figure: Figure
    scene: Scene
    pose: Pose
    facing: int
    """1 for right, -1 for left."""
    size: float
    coat: Coat
    marking: Marking | None
    crest_scale: float
    headgear: Figure | None


def compose(card: Card) -> Composition:
    creature = creature_of(card)
    figure = creature_figure(creature.species)
    seed = f"{'+'.join(card.elements)} {card.base_attack}/{card.base_life}"
    card_chance, species_chance = Random(seed), Random(f"{creature.family} {creature.species}")
    # Cards past the base values share a creature, and are told apart by their excess.
    variant = creature.rank + (max(card.base_attack - 10, 0) * 2 + max(card.base_life - 10, 0))

    def by_rank(choices: Sequence[_Choice]) -> _Choice:
        return species_chance.sample(choices, len(choices))[variant % len(choices)]

    poses = _POSES[figure.stance]
    pose = card_chance.choice(poses[variant % len(poses)])
    strength = min(card.base_attack + card.base_life, 20)
    sun = Disc(
        130 + card_chance.uniform(-14, 14),
        122 + card_chance.uniform(-10, 12),
        62 + strength * 0.8 + 8 * (pose is Pose.CLOSE),
    )
    sky = by_rank(range(len(skies(creature.family))))
    headgear = by_rank([*figure_set("headgear").values()])
    return Composition(
        figure,
        Scene(WIDTH, _SCENE_HEIGHT, GROUND, sun, seed, sky, by_rank(_TERRAINS), by_rank(list(Orb))),
        pose,
        facing=by_rank((1, -1)),
        size=1.84 + 0.008 * strength,
        coat=_RARE_COATS.get(card.rarity, by_rank((Coat.DARK, Coat.DARK, Coat.VIVID))),
        marking=by_rank([*Marking, None, None]),
        crest_scale=by_rank((1.1, 0.85, 0)),
        headgear=headgear if figure.crown and variant and card_chance.random() < 0.35 * variant else None,
    )
