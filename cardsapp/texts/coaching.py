"""The words of hints and reviews: chances, reasons, marks and what went wrong."""

from cardsapp.system.language import number, translate
from cardsapp.texts.cards import card_name, elements_name, keyword_name
from cardsapp.texts.duel import hint_text
from engine.coaching.balance import STEP, rounded_points
from engine.coaching.findings import Fault, Finding
from engine.coaching.gains import GainKind, TurnGain
from engine.coaching.plans import Explained, Reason, Step
from engine.coaching.review import Improvement, Mark
from engine.duel.commands import Concede
from engine.duel.view import Shown, show_card


def chance_text(chance: float, step: int = STEP) -> str:
    """The chance, rounded to `step` points, because it is known no better."""
    percent = rounded_points(chance, step)
    if percent < step:
        return translate("Coach", "under {percent} %").format(percent=number(step))
    if percent > 100 - step:
        return translate("Coach", "over {percent} %").format(percent=number(100 - step))
    return translate("Coach", "about {percent} %").format(percent=number(percent))


def step_text(step: Step) -> str:
    if isinstance(step.command, Concede):
        return translate("Coach", "Concede.")
    return hint_text(step.command, step.before)


def _with_values(shown: Shown | None) -> str:
    return f"{card_name(shown.card)} {shown.attack}/{shown.life}" if shown and shown.card else ""


def reason_text(explained: Explained) -> str:
    card, keyword = explained.card, explained.keyword
    return {
        Reason.WINS: translate("Reason", "That wins the duel."),
        Reason.FREE_DRAW: translate("Reason", "It is free, and the new card may change your plan."),
        Reason.SPARE_MANA: translate("Reason", "The mana that is left would be lost otherwise."),
        Reason.GIVES_MANA: translate("Reason", "The mana is worth more than this card."),
        Reason.PAYS_FOR: translate("Reason", "The mana helps to pay for {card}."),
        Reason.COMPLETES_PAIR: translate("Reason", "That makes a pair, which gives {keyword}."),
        Reason.SHOWS_KEYWORDS: translate(
            "Reason", "Only face-up creatures have keywords and count for pairs."
        ),
        Reason.STAYS_HIDDEN: translate("Reason", "The opponent has to attack it without knowing what it is."),
        Reason.STRIKES_AT_ONCE: translate("Reason", "With Swift it can attack at once."),
        Reason.GUARDS_HERO: translate("Reason", "While it stands, your hero cannot be attacked."),
        Reason.HAS_ADVANTAGE: translate("Reason", "Its element beats that of {card}."),
        Reason.ADDS_STRENGTH: translate("Reason", "It puts your mana to use, and can attack next turn."),
        Reason.FUSES: translate("Reason", "That costs no mana, and gives you a fresh {result}."),
        Reason.FUSES_FOR_MANA: translate("Reason", "The result goes to your hand, where it is worth 1 mana."),
        Reason.HITS_HERO: translate("Reason", "No creature protects the hero."),
        Reason.UNCOVERS: translate("Reason", "It shields the hero, and the fight shows what it is."),
        Reason.CLEARS_WAY: translate("Reason", "That clears the way to the hero."),
        Reason.REMOVES_TAUNT: translate("Reason", "It has Taunt, so it has to fall first."),
        Reason.KILLS_WITH_ADVANTAGE: translate(
            "Reason", "Double damage defeats it, and your creature lives."
        ),
        Reason.KILLS: translate("Reason", "It falls, and your creature lives."),
        Reason.TRADES: translate("Reason", "Both fall, and the trade is worth it."),
        Reason.PREPARES_KILL: translate("Reason", "That weakens it enough to finish it this turn."),
        Reason.WEAKENS: translate("Reason", "The damage makes it easier to defeat later."),
        Reason.HOLDS_CARDS: translate(
            "Reason", "The cards that you could play are worth more in a later turn."
        ),
        Reason.NOTHING_LEFT: translate("Reason", "No other move would improve your position."),
    }[explained.reason].format(
        card=card and card_name(card),
        result=_with_values(show_card(explained.step.before.own, card) if card else None),
        keyword=keyword and keyword_name(keyword),
    )


def mark_name(mark: Mark) -> str:
    return {
        Mark.INACCURACY: translate("Review", "Inaccuracy"),
        Mark.MISTAKE: translate("Review", "Mistake"),
        Mark.BLUNDER: translate("Review", "Blunder"),
        Mark.MISSED_WIN: translate("Review", "Missed win"),
    }[mark]


def finding_text(finding: Finding) -> str:
    other = finding.other and finding.other.card
    return {
        Fault.MISSED_WIN: translate("Finding", "You could have won in %n move(s).", "", finding.amount),
        Fault.CONCEDED: translate("Finding", "You conceded a duel that was still open."),
        Fault.ATTACKED_INTO_DISADVANTAGE: translate(
            "Finding", "Your {card} attacked into {element} and died."
        ),
        Fault.ATTACKED_IN_VAIN: translate("Finding", "Your {card} attacked {other} and died for nothing."),
        Fault.POOR_TRADE: translate("Finding", "You gave up your {card} to defeat {other}."),
        Fault.MISSED_KILL: translate(
            "Finding", "You left {other} standing, which your {card} could have finished."
        ),
        Fault.MISSED_HERO: translate("Finding", "You could have dealt {amount} more damage to the hero."),
        Fault.MISSED_PAIR: translate(
            "Finding", "You could have ended the turn with a pair that gives {keyword}."
        ),
        Fault.MISSED_FUSION: translate("Finding", "A fusion would have put {card} on the board."),
        Fault.NEEDLESS_FUSION: translate("Finding", "Fusing into {card} cost you two cards for one."),
        Fault.NEEDLESS_DISCARD: translate("Finding", "You discarded {card}."),
        Fault.COSTLY_DRAWS: translate(
            "Finding", "You spent {amount} mana on drawing, and too little on the board."
        ),
        Fault.UNUSED_MANA: translate(
            "Finding", "You left {amount} mana unspent, and could have played {card}."
        ),
        Fault.MISSED_PLAY: translate("Finding", "{card} would have been the stronger card to play."),
        Fault.NEEDLESS_PLAY: translate("Finding", "{card} would have been safer in your hand."),
        Fault.OTHER: translate("Finding", "Your cards allowed a better turn."),
    }[finding.fault].format(
        card=_with_values(finding.card),
        other=_with_values(finding.other),
        element=other and elements_name(other.elements),
        amount=finding.amount,
        keyword=finding.keyword and keyword_name(finding.keyword),
    )


def improvement_text(better: Improvement) -> str:
    """What happened, and what the better turn achieves."""
    gains = list(map(_gain_text, better.gains))
    if not gains:
        return finding_text(better.finding)
    if len(gains) == 1:
        achieved = translate("Gain", "The better turn {gain}.").format(gain=gains[0])
    else:
        achieved = translate("Gain", "The better turn {gain}, and {other}.").format(
            gain=gains[0], other=gains[1]
        )
    if better.finding.fault is Fault.OTHER:
        return achieved
    return f"{finding_text(better.finding)} {achieved}"


def _gain_text(gain: TurnGain) -> str:
    return {
        GainKind.PREVENTS_DEFEAT: translate("Gain", "stops the enemy's creatures from winning next turn"),
        GainKind.DEFEATS: translate("Gain", "defeats {card}"),
        GainKind.SAVES: translate("Gain", "keeps your {card} alive"),
        GainKind.WEAKENS: translate("Gain", "deals {amount} more damage to the enemy's creatures"),
        GainKind.HITS_HERO: translate("Gain", "deals {amount} more damage to the hero"),
        GainKind.GUARDS_HERO: translate("Gain", "leaves a creature to guard your hero"),
        GainKind.PAIR: translate("Gain", "makes a pair that gives {keyword}"),
        GainKind.STRONGER_BOARD: translate("Gain", "leaves {amount} more attack and life on your side"),
        GainKind.MORE_CARDS: translate("Gain", "keeps %n more card(s) in your hand", "", gain.amount),
        GainKind.STRONGER_HAND: translate("Gain", "keeps {card} in your hand for later"),
        GainKind.HIDES: translate("Gain", "keeps a creature face down"),
    }[gain.kind].format(
        card=_with_values(gain.card), amount=gain.amount, keyword=gain.keyword and keyword_name(gain.keyword)
    )
