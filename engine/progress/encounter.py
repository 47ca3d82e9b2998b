"""Who the player meets in a duel, and what is at stake."""

from attrs import frozen

from engine.cards.card import Card
from engine.cards.elements import Element
from engine.cards.rarity import Rarity
from engine.duel.ai_level import AiLevel
from engine.duel.traits import Trait
from engine.progress.mages import MAGE_NAMES


@frozen
class Encounter:
    """`mage` counts the campaign's stages from 0. In a quick duel that mage only lends a name and a face."""

    mage: int
    element: Element
    rarity: Rarity
    deck: tuple[Card, ...]
    traits: tuple[Trait, ...]
    level: AiLevel
    player_starts: bool
    quick: bool = False

    @property
    def name(self) -> str:
        return MAGE_NAMES[self.mage]
