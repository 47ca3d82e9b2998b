"""What the player reads about an expedition's levels, places and options."""

from cardsapp.system.dates import short_date
from cardsapp.system.language import translate
from cardsapp.texts.cards import element_name, keyword_name
from cardsapp.texts.traits import trait_explanation, trait_name
from engine.cards.elements import Element
from engine.cards.keywords import PAIR_ELEMENT
from engine.modes.expedition import effects, handicaps
from engine.modes.expedition.handicaps import Handicap
from engine.modes.expedition.lands import DUELS, PlaceKind
from engine.modes.expedition.run import Condition, Phase, Run


def level_text(level: int) -> str:
    return translate("Expedition", "Level {level}").format(level=level)


def handicap_texts(handicap: Handicap) -> tuple[str, str]:
    """Its name and its rule."""
    name, rule = {
        Handicap.HOME_GROUND: (
            translate("Handicap", "Home Ground"),
            translate("Handicap", "Gatekeepers and the boss take the first turn."),
        ),
        Handicap.DEAD_WEIGHT: (
            translate("Handicap", "Dead Weight"),
            translate("Handicap", "You set out with {h.DEAD_WEIGHT_CARDS} cards that have no attack."),
        ),
        Handicap.VETERANS: (
            translate("Handicap", "Veterans"),
            translate("Handicap", "From the second land on, every mage has a trait."),
        ),
        Handicap.FOG: (
            translate("Handicap", "Fog"),
            translate("Handicap", "The map shows only the next {h.FOG_SIGHT} steps."),
        ),
        Handicap.PLUNDER: (
            translate("Handicap", "Plunder"),
            translate("Handicap", "A defeat makes your {h.PLUNDERED_CARDS} rarest cards Common."),
        ),
        Handicap.LEAN_TIMES: (
            translate("Handicap", "Lean Times"),
            translate("Handicap", "A win offers only {h.LEAN_OPTIONS} prizes to choose from."),
        ),
        Handicap.ALCHEMISTS: (
            translate("Handicap", "Alchemists"),
            translate("Handicap", "Each mage has {h.ALCHEMIST_FUSIONS} lasting fusions of two elements."),
        ),
        Handicap.NO_TRUCE: (
            translate("Handicap", "No Truce"),
            translate("Handicap", "Against mages and elites you get no mana for going second."),
        ),
        Handicap.LEGACY: (
            translate("Handicap", "Legacy"),
            translate("Handicap", "The boss also has the trait that the last gatekeeper offers."),
        ),
        Handicap.UNSHAKEN: (
            translate("Handicap", "Unshaken"),
            translate("Handicap", "Gatekeepers have no disadvantage."),
        ),
    }[handicap]
    return name, rule.format(h=handicaps)


def place_texts(kind: PlaceKind) -> tuple[str, str]:
    """Its name, and what it offers."""
    return {
        PlaceKind.MARKET: (
            translate("Place", "Market"),
            translate("Place", "More cards: many plain ones, or a few rare ones."),
        ),
        PlaceKind.FORGE: (
            translate("Place", "Forge"),
            translate("Place", "Raises the rarity of cards. The greater gains have a price."),
        ),
        PlaceKind.ALTAR: (
            translate("Place", "Altar"),
            translate("Place", "Fusions made here last for the whole expedition."),
        ),
        PlaceKind.SHRINE: (
            translate("Place", "Shrine"),
            translate("Place", "Grants a trait, and asks something in return."),
        ),
        PlaceKind.CAMP: (
            translate("Place", "Camp"),
            translate("Place", "Rest for the next duel, lighten your deck, or train."),
        ),
        PlaceKind.STRANGER: (
            translate("Place", "Stranger"),
            translate("Place", "Has three offers from other sites. Nobody knows which."),
        ),
        PlaceKind.MAGE: (translate("Place", "Mage"), translate("Place", "The prize is a bundle of cards.")),
        PlaceKind.ELITE: (
            translate("Place", "Elite"),
            translate("Place", "The prize is this mage’s trait, or rarer cards."),
        ),
        PlaceKind.GATEKEEPER: (
            translate("Place", "Gatekeeper"),
            translate("Place", "The prize is this mage’s trait, or rarer cards."),
        ),
        PlaceKind.BOSS: (
            translate("Place", "Boss"),
            translate("Place", "Win, and the expedition is won. After a defeat you fight again."),
        ),
    }[kind]


def pair_text(element: Element) -> str:
    keyword = next((keyword for keyword, paired in PAIR_ELEMENT.items() if paired is element), None)
    if keyword is None:
        return translate("Expedition", "No pair")
    return translate("Expedition", "Pair: {keyword}").format(keyword=keyword_name(keyword))


def condition_texts(condition: Condition) -> tuple[str, str]:
    if condition is Condition.RESTED:
        rule = translate("Option", "You start the next duel, and the mage gets no extra mana for that.")
        return translate("Option", "Rested"), rule
    rule = translate("Option", "The mage starts the next duel, and you get no extra mana for that.")
    return translate("Option", "Weary"), rule


def gain_texts(gain: effects.Effect) -> tuple[str, str]:
    """A title and a sentence."""
    match gain:
        case effects.AddCards(cards):
            return element_name(cards[0].elements[0]), pair_text(cards[0].elements[0])
        case effects.GainTrait(trait):
            return trait_name(trait), trait_explanation(trait, own=True)
        case effects.SetCondition(condition):
            return translate("Option", "Rest"), condition_texts(condition)[1]
        case effects.ChangeRarity(_, tiers):
            text = translate("Option", "These cards of yours rise by %n tier(s).", "", tiers)
            return translate("Option", "Temper"), text
        case effects.Upgrade(count, tiers):
            text = translate("Option", "Pick {count} cards. Each rises by %n tier(s).", "", tiers)
            return translate("Option", "Upgrade"), text.format(count=count)
        case effects.FusePairs(1, _):
            text = translate("Option", "Fuse two cards for good. The fusion is Ultimate Rare.")
            return translate("Option", "Masterpiece"), text
        case effects.FusePairs(count, tiers):
            text = translate(
                "Option", "Fuse up to {count} pairs for good. Each rises by %n tier(s).", "", tiers
            )
            return translate("Option", "Lasting fusions"), text.format(count=count)
        case effects.Infuse(count, element):
            text = translate("Option", "Pick {count} cards. Each fuses for good with its like of {element}.")
            return translate("Option", "Infuse"), text.format(count=count, element=element_name(element))
        case effects.LeaveCards(count):
            text = translate("Option", "Leave up to {count} cards behind, and draw your best more often.")
            return translate("Option", "Travel light"), text.format(count=count)
    raise NotImplementedError(gain)


def price_text(price: effects.Effect) -> str:
    match price:
        case effects.AddCards():
            return translate("Option", "Price: this dead weight joins your deck.")
        case effects.LoseCards():
            return translate("Option", "Price: you lose these cards.")
        case effects.ChangeRarity():
            return translate("Option", "Price: these cards become Common.")
        case effects.ArmBoss():
            return translate("Option", "Price: the boss gains this trait too.")
        case effects.SetCondition():
            return translate("Option", "Price: the mage starts the next duel, and you get no extra mana.")
    raise NotImplementedError(price)


def outcome_text(run: Run) -> str:
    return {
        Phase.WON: translate("Expedition", "Expedition won"),
        Phase.LOST: translate("Expedition", "Expedition lost"),
        Phase.GIVEN_UP: translate("Expedition", "Expedition given up"),
    }.get(run.phase, translate("Expedition", "Your deck"))


def progress_text(run: Run) -> str:
    if run.phase is Phase.DRAFT:
        return translate("Expedition", "Draft")
    number = min(DUELS, (len(run.path) + (run.phase is Phase.TRAVEL) + 1) // 2)
    return translate("Expedition", "Duel {number} of {total}").format(number=number, total=DUELS)


def day_text(run: Run) -> str:
    return short_date(run.day)
