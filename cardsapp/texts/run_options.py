"""What the player reads about the gains and the prices of an expedition's options."""

from cardsapp.system.language import translate
from cardsapp.texts.cards import card_name, element_name, keyword_name
from cardsapp.texts.effects import effect_sentence
from cardsapp.texts.traits import trait_explanation, trait_name
from engine.cards.card import Card
from engine.cards.elements import Element
from engine.cards.keywords import PAIR_ELEMENT
from engine.cards.rarity import Rarity
from engine.duel.traits import TraitFamily
from engine.modes.expedition import consequences
from engine.modes.expedition.run import Fitness


def build_texts(family: TraitFamily) -> tuple[str, str]:
    """The build's name, and how it is played."""
    return {
        TraitFamily.FUSION: (
            translate("Build", "Fusion"),
            translate("Build", "Fuse often, and play the result again."),
        ),
        TraitFamily.DISCARDS: (
            translate("Build", "Discards"),
            translate("Build", "Draw a lot, and discard what you do not need."),
        ),
        TraitFamily.FACE_DOWN: (
            translate("Build", "Face down"),
            translate("Build", "Play your creatures face down."),
        ),
        TraitFamily.PAIRS: (
            translate("Build", "Pairs"),
            translate("Build", "Keep to one or two elements, with many cheap cards."),
        ),
        TraitFamily.EFFECTS: (
            translate("Build", "Legends"),
            translate("Build", "Your draft offers two legends, and each win another effect."),
        ),
    }[family]


def effects_text(card: Card) -> str:
    return " ".join(map(effect_sentence, card.effects))


def pair_text(element: Element) -> str:
    keyword = next((keyword for keyword, paired in PAIR_ELEMENT.items() if paired is element), None)
    if keyword is None:
        return translate("Expedition", "No pair")
    return translate("Expedition", "Pair: {keyword}").format(keyword=keyword_name(keyword))


def condition_texts(condition: Fitness) -> tuple[str, str]:
    if condition is Fitness.RESTED:
        rule = translate("Option", "You start the next duel, and the mage gets no extra mana for that.")
        return translate("Option", "Rested"), rule
    rule = translate("Option", "The mage starts the next duel, and you get no extra mana for that.")
    return translate("Option", "Weary"), rule


def gain_texts(gain: consequences.Consequence) -> tuple[str, str]:
    """The gain's title, and a sentence on it."""
    match gain:
        case consequences.AddCards((legend, *_)) if legend.legend:
            return card_name(legend), effects_text(legend)
        case consequences.AddCards(cards):
            return element_name(cards[0].elements[0]), pair_text(cards[0].elements[0])
        case consequences.GainTrait(trait):
            return trait_name(trait), trait_explanation(trait, own=True)
        case consequences.SetCondition(condition):
            return translate("Option", "Rest"), condition_texts(condition)[1]
        case consequences.ChangeLife(amount):
            text = translate("Option", "You begin every duel with {count} more life.")
            return translate("Option", "Vigour"), text.format(count=amount)
        case consequences.ChangeRarity(_, tiers):
            text = translate("Option", "These cards of yours get rarer: +{tiers}/+{tiers} each.")
            return translate("Option", "Temper"), text.format(tiers=tiers)
        case consequences.CardPick():
            return _pick_texts(gain)
    raise NotImplementedError(gain)


def _pick_texts(pick: consequences.CardPick) -> tuple[str, str]:
    count = pick.count
    match pick:
        case consequences.Upgrade(_, tiers):
            text = translate(
                "Option", "Up to %n card(s) of your choice get rarer: +{tiers}/+{tiers} each.", "", count
            )
            return translate("Option", "Upgrade"), text.format(tiers=tiers)
        case consequences.FusePairs(1, Rarity.ULTIMATE):
            text = translate("Option", "Fuse two cards for good. The fusion is Ultimate Rare.")
            return translate("Option", "Masterpiece"), text
        case consequences.FusePairs(pairs, tiers):
            text = translate(
                "Option",
                "Make up to %n lasting fusion(s) from two cards each, with a further +{tiers}/+{tiers}.",
                "",
                pairs,
            )
            return translate("Option", "Lasting fusions"), text.format(tiers=tiers)
        case consequences.Infuse(_, element):
            text = translate(
                "Option",
                "Up to {count} cards become fusions that are also {element}, with +1/+1 and a higher cost.",
            )
            return translate("Option", "Infuse"), text.format(count=count, element=element_name(element))
        case consequences.Graft(_, legend):
            text = translate("Option", "Up to %n card(s) fuse with {name} and gain this effect:", "", count)
            text = text.format(name=card_name(legend))
            return translate("Option", "Possession"), f"{text} {effects_text(legend)}"
        case consequences.Recast(_, element, tiers):
            text = (
                translate(
                    "Option",
                    "Up to {count} cards change their element to {element}, and get +{tiers}/+{tiers}.",
                )
                if tiers
                else translate("Option", "Up to {count} cards change their element to {element}.")
            )
            text = text.format(count=count, element=element_name(element), tiers=tiers)
            return translate("Option", "Recast"), text
        case consequences.CopyCards():
            text = translate(
                "Option", "Get a second copy of up to %n card(s), but not of a legend.", "", count
            )
            return translate("Option", "Copy"), text
        case consequences.LeaveCards():
            text = translate(
                "Option", "Leave up to %n card(s) behind, and draw your best more often.", "", count
            )
            return translate("Option", "Travel light"), text
    raise NotImplementedError(pick)


def price_text(option: consequences.Option) -> str:
    match price := option.price:
        case None:
            return ""
        case consequences.ArmBoss(trait) if option.gain == consequences.GainTrait(trait):
            return translate("Option", "Price: the boss gains this trait too.")
        case consequences.AddCards():
            return translate("Option", "Price: this dead weight joins your deck.")
        case consequences.LoseCards():
            return translate("Option", "Price: you lose these cards.")
        case consequences.ChangeRarity():
            return translate("Option", "Price: these cards become Common.")
        case consequences.ArmBoss(trait):
            text = translate("Option", "Price: the boss gains {trait}.")
            return f"{text.format(trait=trait_name(trait))} {trait_explanation(trait)}"
        case consequences.LoseTrait(trait):
            return translate("Option", "Price: you lose {trait}.").format(trait=trait_name(trait))
        case consequences.ChangeLife(amount):
            text = translate("Option", "Price: you begin every duel with {count} less life.")
            return text.format(count=-amount)
        case consequences.SetCondition():
            return translate("Option", "Price: the mage starts the next duel, and you get no extra mana.")
    raise NotImplementedError(price)
