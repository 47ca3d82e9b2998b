"""What the player reads about an expedition's levels, places and options."""

from cardsapp.system.dates import short_date
from cardsapp.system.language import translate
from cardsapp.texts.progress import refusal_text
from engine.modes.expedition import handicaps
from engine.modes.expedition.handicaps import Handicap
from engine.modes.expedition.lands import DUELS, PlaceKind
from engine.modes.expedition.refusal import RunRefusal
from engine.modes.expedition.run import Phase, Run
from engine.modes.expedition.seeds import LONGEST_SEED


@refusal_text.register
def _run_refusal_text(reason: RunRefusal) -> str:
    text = {
        RunRefusal.NO_EXPEDITION: translate("Progress", "No expedition is under way."),
        RunRefusal.EXPEDITION_IN_PROGRESS: translate("Progress", "Finish your expedition first."),
        RunRefusal.LEVEL_CLOSED: translate("Progress", "Win the level before this one first."),
        RunRefusal.BAD_SEED: translate("Progress", "A seed has 1 to {seed_letters} characters."),
        RunRefusal.NOT_ON_OFFER: translate("Progress", "This is not on offer."),
        RunRefusal.PICK_CARDS: translate("Progress", "Pick the cards first."),
        RunRefusal.NO_WAY_THERE: translate("Progress", "No path leads there from where you stand."),
    }[reason]
    return text.format(seed_letters=LONGEST_SEED)


def level_text(level: int) -> str:
    return translate("Expedition", "Level {level}").format(level=level)


def handicap_texts(handicap: Handicap) -> tuple[str, str]:
    """The handicap's name and its rule."""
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
    """The place's name, and what it offers."""
    return {
        PlaceKind.MARKET: (
            translate("Place", "Market"),
            translate("Place", "More cards: many plain ones, a few rare ones, or a legend."),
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
            translate("Place", "Somebody with a story, and a trade to offer."),
        ),
        PlaceKind.MAGE: (
            translate("Place", "Mage"),
            translate("Place", "The prize is new cards, or a change to yours."),
        ),
        PlaceKind.ELITE: (
            translate("Place", "Elite"),
            translate("Place", "The prize is this mage’s trait, a legend or rarer cards."),
        ),
        PlaceKind.GATEKEEPER: (
            translate("Place", "Gatekeeper"),
            translate("Place", "The prize is this mage’s trait or legend, or a trait for your build."),
        ),
        PlaceKind.BOSS: (
            translate("Place", "Boss"),
            translate("Place", "Win, and the expedition is won. After a defeat you fight again."),
        ),
    }[kind]


def outcome_text(run: Run) -> str:
    return {
        Phase.WON: translate("Expedition", "Expedition won"),
        Phase.LOST: translate("Expedition", "Expedition lost"),
        Phase.GIVEN_UP: translate("Expedition", "Expedition given up"),
    }.get(run.phase, translate("Expedition", "Your deck"))


def progress_text(run: Run) -> str:
    if run.phase in (Phase.CALLING, Phase.DRAFT):
        return translate("Expedition", "Draft")
    number = min(DUELS, (len(run.path) + (run.phase is Phase.TRAVEL) + 1) // 2)
    return translate("Expedition", "Duel {number} of {total}").format(number=number, total=DUELS)


def life_text(run: Run) -> str:
    return translate("Expedition", "{count} life").format(count=run.life)


def day_text(run: Run) -> str:
    return short_date(run.day)
