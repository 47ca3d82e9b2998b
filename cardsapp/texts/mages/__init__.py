"""Each mage's title, and what the mage says before and after a duel."""

from cardsapp.system.language import translate
from cardsapp.texts.mages import air, earth, fire, neutral, water
from cardsapp.texts.mages.character import Character
from engine.cards.elements import Element
from engine.modes.mage import Mage

_CHARACTERS = {
    Element.NEUTRAL: neutral.characters,
    Element.FIRE: fire.characters,
    Element.WATER: water.characters,
    Element.AIR: air.characters,
    Element.EARTH: earth.characters,
}


def mage_title(mage: Mage) -> str:
    return _character(mage).title


def greeting(mage: Mage) -> str:
    return _quoted(_character(mage).greeting)


def closing_line(mage: Mage, is_beaten: bool) -> str:
    character = _character(mage)
    return _quoted(character.when_beaten if is_beaten else character.when_victorious)


def _character(mage: Mage) -> Character:
    return _CHARACTERS[mage.element]()[mage.name]


def _quoted(line: str) -> str:
    return translate("Mage", "“{line}”").format(line=line)
