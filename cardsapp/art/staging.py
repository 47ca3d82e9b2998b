"""How a card's creature is shown. Kin take turns through every choice, so that no two look alike."""

from collections.abc import Sequence
from enum import Enum, auto
from random import Random
from typing import TypeVar

from attrs import frozen

from cardsapp.art.bestiary import specimen
from cardsapp.art.card_layout import GROUND, WIDTH
from cardsapp.art.markings import Marking
from cardsapp.art.papers import Coat
from cardsapp.art.rigs import Rig, Stance, creature_rig, rig_set
from cardsapp.art.scenery import Scene
from cardsapp.art.sky import Disc, Orb, skies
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


# From the weakest of the kin to the strongest.
_POSES = {
    Stance.WALKING: ((Pose.STANDING, Pose.PACK), (Pose.REARING, Pose.REARING, Pose.LEAPING), (Pose.CLOSE,)),
    Stance.SITTING: ((Pose.STANDING, Pose.PACK), (Pose.PERCHED,), (Pose.CLOSE,)),
    Stance.FLOATING: ((Pose.STANDING, Pose.PACK), (Pose.LEAPING,), (Pose.CLOSE,)),
    Stance.FRONT: ((Pose.STANDING,), (Pose.PERCHED, Pose.PACK), (Pose.CLOSE,)),
}


@frozen
class Staging:
    rig: Rig
    scene: Scene
    pose: Pose
    facing: int
    """1 for right, -1 for left."""
    size: float
    coat: Coat
    marking: Marking | None
    crest_scale: float
    headgear: Rig | None


def staging(card: Card) -> Staging:
    creature = specimen(card)
    rig = creature_rig(creature.species)
    seed = f"{'+'.join(card.elements)} {card.base_attack}/{card.base_life}"
    own, kin = Random(seed), Random(f"{creature.family} {creature.species}")
    # Cards past the base values share a specimen, and are told apart by their excess.
    turn = creature.rank + (max(card.base_attack - 10, 0) * 2 + max(card.base_life - 10, 0))

    def in_turn(choices: Sequence[_Choice]) -> _Choice:
        return kin.sample(choices, len(choices))[turn % len(choices)]

    poses = _POSES[rig.stance]
    pose = own.choice(poses[turn % len(poses)])
    strength = min(card.base_attack + card.base_life, 20)
    sun = Disc(
        130 + own.uniform(-14, 14), 122 + own.uniform(-10, 12), 62 + strength * 0.8 + 8 * (pose is Pose.CLOSE)
    )
    sky = in_turn(range(len(skies(creature.family))))
    headgear = in_turn([*rig_set("headgear").values()])
    return Staging(
        rig,
        Scene(WIDTH, _SCENE_HEIGHT, GROUND, sun, seed, sky, in_turn(_TERRAINS), in_turn(list(Orb))),
        pose,
        facing=in_turn((1, -1)),
        size=1.84 + 0.008 * strength,
        coat=_RARE_COATS.get(card.rarity, in_turn((Coat.DARK, Coat.DARK, Coat.VIVID))),
        marking=in_turn([*Marking, None, None]),
        crest_scale=in_turn((1.1, 0.85, 0)),
        headgear=headgear if rig.crown and turn and own.random() < 0.35 * turn else None,
    )
