"""Which portrait belongs to a mage or a player."""

from cardsapp.art.portraits import Portrait
from engine.cards.elements import Element
from engine.progress.campaign import STAGES

AVATARS = range(15)

_AVATAR_ELEMENTS = (Element.WATER, Element.FIRE, Element.EARTH, Element.AIR, Element.NEUTRAL)


def mage_portrait(mage: int) -> Portrait:
    stage = STAGES[mage]
    return Portrait(stage.chapter.element, mage, stage.is_boss)


def avatar(number: int) -> Portrait:
    return Portrait(_AVATAR_ELEMENTS[number % len(_AVATAR_ELEMENTS)], len(STAGES) + number)
