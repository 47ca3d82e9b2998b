"""Which portrait belongs to a mage or a player, and which card back."""

from cardsapp.art.card_back import BackDesign
from cardsapp.art.portraits import LEGEND_PORTRAITS, SPECIAL_PORTRAITS, Portrait
from engine.cards.elements import Element
from engine.progress.campaign import Mage

AVATARS = range(15)
SPECIAL_AVATARS = range(len(AVATARS), len(AVATARS) + len(SPECIAL_PORTRAITS))
LEGEND_AVATARS = {each.element: SPECIAL_AVATARS.stop + place for place, each in enumerate(LEGEND_PORTRAITS)}

_UNLOCKED = dict(enumerate((*SPECIAL_PORTRAITS, *LEGEND_PORTRAITS), SPECIAL_AVATARS.start))
_FIRST_AVATAR = 100  # the number of its portrait
_AVATAR_ELEMENTS = (Element.WATER, Element.FIRE, Element.EARTH, Element.AIR, Element.NEUTRAL)


def mage_portrait(mage: Mage) -> Portrait:
    return Portrait(mage.element, mage.portrait, mage.is_boss)


def avatar(number: int) -> Portrait:
    if number in _UNLOCKED:
        return _UNLOCKED[number]
    return Portrait(_AVATAR_ELEMENTS[number % len(_AVATAR_ELEMENTS)], _FIRST_AVATAR + number)


def card_back(name: object) -> BackDesign:
    """The plain one, unless the name is that of another."""
    return next((design for design in BackDesign if design == name), BackDesign.COMPASS)
