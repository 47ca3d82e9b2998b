"""The names and sentences of the traits."""

from cardsapp.system.language import translate
from engine.duel.traits import Trait


def trait_name(trait: Trait) -> str:
    return {
        Trait.NO_DISADVANTAGE: translate("Trait", "No Disadvantage"),
        Trait.BULWARK: translate("Trait", "Bulwark"),
        Trait.WELLSPRING: translate("Trait", "Wellspring"),
        Trait.PREPARED: translate("Trait", "Prepared"),
        Trait.ECHO: translate("Trait", "Echo"),
    }[trait]


def trait_explanation(trait: Trait) -> str:
    return {
        Trait.NO_DISADVANTAGE: translate(
            "Trait", "Where this mage’s creature would be at a disadvantage, the fight is even."
        ),
        Trait.BULWARK: translate("Trait", "This mage’s cards have +1 life."),
        Trait.WELLSPRING: translate("Trait", "1 more mana at the start of each turn."),
        Trait.PREPARED: translate("Trait", "2 more mana in the first turn."),
        Trait.ECHO: translate("Trait", "The first card played each turn gives 1 mana back."),
    }[trait]
