"""What cards and their parts are called."""

from cardsapp.storage.legends import legend_names
from cardsapp.system.language import translate
from cardsapp.texts.card_creatures import creature_of
from cardsapp.texts.creatures import EPITHETS, SPECIES
from cardsapp.texts.effects import effect_sentence
from engine.cards.card import BASE_ATTACKS, BASE_LIVES, Card
from engine.cards.elements import Element, Elements
from engine.cards.fusion import FusionKind, fusion_kind
from engine.cards.keywords import Keyword
from engine.cards.rarity import Rarity


def card_name(card: Card, joint: str = "") -> str:
    """A design's name is the player's own text: show it as plain text.

    `joint` is put between a creature's epithet and species, where a German compound may be hyphenated.
    """
    if card.name and card.name.strip():
        return card.name
    if card.legend and card.legend in legend_names():
        return translate("Legend", legend_names()[card.legend])
    if card.fused or len(card.elements) > 1:
        return fusion_name(fusion_kind(card.elements))
    name = _creature_name(card, joint)
    if card.base_attack not in BASE_ATTACKS or card.base_life not in BASE_LIVES:
        return translate("CardName", "{name} Colossus").format(name=name)
    if card.keywords:
        return translate("CardName", "Elite {name}").format(name=name)
    return name


def _creature_name(card: Card, joint: str) -> str:
    creature = creature_of(card)
    epithet = translate("Epithet", str(EPITHETS[creature.family][creature.epithet]))
    species = translate("Species", str(SPECIES[creature.species]))
    return translate("CardName", "{epithet} {species}").format(epithet=epithet + joint, species=species)


def species_name(species: str) -> str:
    return translate("Species", str(SPECIES[species])).capitalize()


def card_summary(card: Card) -> str:
    """All that the card's face shows, in one line."""
    values = translate("CardName", "cost {cost}, attack {attack}, life {life}")
    parts = [
        card_name(card),
        elements_name(card.elements),
        rarity_name(card.rarity),
        values.format(cost=card.cost, attack=card.attack, life=card.life),
    ]
    parts += map(keyword_name, card.keywords)
    return ". ".join([", ".join(parts), *(effect_sentence(each).rstrip(".") for each in card.effects)])


def element_name(element: Element) -> str:
    return {
        Element.FIRE: translate("Element", "Fire"),
        Element.WATER: translate("Element", "Water"),
        Element.AIR: translate("Element", "Air"),
        Element.EARTH: translate("Element", "Earth"),
        Element.NEUTRAL: translate("Element", "Neutral"),
    }[element]


def elements_name(elements: Elements) -> str:
    return " + ".join(map(element_name, elements))


def rarity_name(rarity: Rarity) -> str:
    return {
        Rarity.COMMON: translate("Rarity", "Common"),
        Rarity.RARE: translate("Rarity", "Rare"),
        Rarity.SUPER: translate("Rarity", "Super Rare"),
        Rarity.ULTRA: translate("Rarity", "Ultra Rare"),
        Rarity.ULTIMATE: translate("Rarity", "Ultimate Rare"),
    }[rarity]


def keyword_name(keyword: Keyword) -> str:
    return {
        Keyword.TAUNT: translate("Keyword", "Taunt"),
        Keyword.SWIFT: translate("Keyword", "Swift"),
        Keyword.REGENERATION: translate("Keyword", "Regeneration"),
        Keyword.DOUBLE_STRIKE: translate("Keyword", "Double Strike"),
    }[keyword]


def keyword_explanation(keyword: Keyword) -> str:
    return {
        Keyword.TAUNT: translate("Keyword", "Must be attacked first."),
        Keyword.SWIFT: translate("Keyword", "May attack in the turn it is played."),
        Keyword.REGENERATION: translate("Keyword", "Heals fully at the end of its owner’s turn."),
        Keyword.DOUBLE_STRIKE: translate("Keyword", "May attack twice a turn."),
    }[keyword]


def fusion_name(kind: FusionKind) -> str:
    return {
        FusionKind.INFERNO: translate("Fusion", "Inferno"),
        FusionKind.DEEP_SEA: translate("Fusion", "Deep Sea"),
        FusionKind.HURRICANE: translate("Fusion", "Hurricane"),
        FusionKind.MOUNTAIN: translate("Fusion", "Mountain"),
        FusionKind.CHIMERA: translate("Fusion", "Chimera"),
        FusionKind.EMBER: translate("Fusion", "Ember"),
        FusionKind.DEW: translate("Fusion", "Dew"),
        FusionKind.BREEZE: translate("Fusion", "Breeze"),
        FusionKind.CLAY: translate("Fusion", "Clay"),
        FusionKind.STEAM: translate("Fusion", "Steam"),
        FusionKind.LIGHTNING: translate("Fusion", "Lightning"),
        FusionKind.LAVA: translate("Fusion", "Lava"),
        FusionKind.MIST: translate("Fusion", "Mist"),
        FusionKind.MUD: translate("Fusion", "Mud"),
        FusionKind.SANDSTORM: translate("Fusion", "Sandstorm"),
        FusionKind.THUNDERSTORM: translate("Fusion", "Thunderstorm"),
        FusionKind.GEYSER: translate("Fusion", "Geyser"),
        FusionKind.VOLCANO: translate("Fusion", "Volcano"),
        FusionKind.GLACIER: translate("Fusion", "Glacier"),
        FusionKind.PRIMAL_FORCE: translate("Fusion", "Primal Force"),
    }[kind]
