"""The words of a duel: refusals, log lines and hints."""

from typing import assert_never

from cardsapp.system.language import translate
from cardsapp.texts.cards import card_name
from cardsapp.texts.effects import effect_name, effect_sentence
from cardsapp.texts.traits import trait_explanation, trait_name
from engine.cards.card import Card
from engine.duel import events
from engine.duel.combat import Edge
from engine.duel.commands import Attack, Command, Concede, Discard, Draw, End, Fuse, PlayCard, Reveal
from engine.duel.events import Event
from engine.duel.legality import CommandRefusal
from engine.duel.rules import DISCARD_MANA, card_at
from engine.duel.view import UNKNOWN, View

EDGE_SIGNS = {Edge.ADVANTAGE: "×2", Edge.DISADVANTAGE: "½", Edge.EVEN: ""}


def refusal_text(refusal: CommandRefusal) -> str:
    return {
        CommandRefusal.DUEL_OVER: translate("Duel", "The duel is over."),
        CommandRefusal.NOT_YOUR_TURN: translate("Duel", "It is not your turn."),
        CommandRefusal.NO_SUCH_CARD: translate("Duel", "There is no card there."),
        CommandRefusal.DECK_EMPTY: translate("Duel", "Your draw pile is empty."),
        CommandRefusal.NOT_ENOUGH_MANA: translate("Duel", "You don’t have enough mana."),
        CommandRefusal.ALREADY_FACE_UP: translate("Duel", "This creature is already face up."),
        CommandRefusal.NEW_CREATURE: translate("Duel", "This creature was only played this turn."),
        CommandRefusal.NO_ATTACK_VALUE: translate("Duel", "A creature with 0 attack cannot attack."),
        CommandRefusal.NO_ATTACKS_LEFT: translate("Duel", "This creature has already attacked."),
        CommandRefusal.HERO_GUARDED: translate(
            "Duel", "Defeat all enemy creatures before you attack the hero."
        ),
        CommandRefusal.TAUNT_FIRST: translate("Duel", "Creatures with Taunt must be attacked first."),
        CommandRefusal.SAME_CARD: translate("Duel", "A fusion needs a second card."),
    }[refusal]


def hero_name(name: str, own: bool) -> str:
    return name or (translate("Duel", "You") if own else translate("Duel", "Opponent"))


def turn_title(own: bool) -> str:
    return translate("Duel", "Your turn") if own else translate("Duel", "Opponent’s turn")


def round_title(turn: int) -> str:
    return translate("Duel", "Round {number}").format(number=turn)


def ending_title(won: bool) -> str:
    return translate("Duel", "Victory") if won else translate("Duel", "Defeat")


def _named(card: Card | None) -> str:
    return card_name(card) if card and card is not UNKNOWN else translate("Log", "Hidden card")


def log_line(event: Event, seat: int) -> str:
    """Lines stand under the heading of their turn, so most of them name no player."""
    own = event.player == seat
    match event:
        case events.TurnStarted():
            return f"{round_title(event.turn)} · {turn_title(own)}"
        case events.Fatigued():
            return translate("Log", "Fatigue: {damage} damage").format(damage=event.damage)
        case events.Drew():
            return _priced(translate("Log", "{card} drawn").format(card=_named(event.card)), -event.cost)
        case events.Played():
            line = translate("Log", "{card} played")
            if event.face_down and event.card:
                line = translate("Log", "{card} played face down")
            return _priced(line.format(card=_named(event.card)), event.refund - event.cost)
        case events.Discarded():
            return _priced(translate("Log", "{card} discarded").format(card=_named(event.card)), DISCARD_MANA)
        case events.Revealed():
            return translate("Log", "{card} revealed").format(card=_named(event.card))
        case events.Fought():
            return _fight_line(event)
        case events.HeroHit():
            line = translate("Log", "{card} hits the enemy hero for {damage}")
            if not own:
                line = translate("Log", "{card} hits you for {damage}")
            return line.format(card=_named(event.attacker_card), damage=event.damage)
        case events.ExcessHit():
            line = translate("Log", "{damage} damage goes on to the enemy hero")
            if not own:
                line = translate("Log", "{damage} damage goes on to you")
            return line.format(damage=event.damage)
        case events.TraitActed():
            line = translate("Log", "Your trait {trait}: {sentence}")
            if not own:
                line = translate("Log", "Enemy trait {trait}: {sentence}")
            return line.format(
                trait=trait_name(event.trait), sentence=trait_explanation(event.trait, own=own)
            )
        case events.Died():
            line = (
                translate("Log", "You lose {card}") if own else translate("Log", "The opponent loses {card}")
            )
            return line.format(card=_named(event.card))
        case events.Fused(card=None):
            if known := next((parent.card for parent in event.parents if parent.card), None):
                return translate("Log", "{card} fused with a hidden card").format(card=card_name(known))
            return translate("Log", "Two hidden cards fused")
        case events.Fused():
            first, second = (_named(parent.card) for parent in event.parents)
            line = translate("Log", "Fusion: {first} + {second} = {card}")
            return line.format(first=first, second=second, card=_named(event.card))
        case events.Healed():
            line = translate("Log", "{card} regains {amount} life")
            return line.format(card=_named(event.card), amount=event.amount)
        case events.LegendArrived():
            return _priced(translate("Log", "{card} arrives").format(card=_named(event.card)), -event.cost)
        case events.EffectTriggered():
            return f"{effect_name(event.effect)}: {effect_sentence(event.effect)}"
        case events.EffectHit():
            line = translate("Log", "{card} takes {damage} damage")
            return line.format(card=_named(event.card), damage=_with_edge(event.damage, event.edge))
        case events.Returned():
            line = translate("Log", "{card} returns to your hand")
            if not own:
                line = translate("Log", "{card} returns to the opponent’s hand")
            return line.format(card=_named(event.card))
        case events.Captured():
            return translate("Log", "{card} changes sides").format(card=_named(event.card))
        case events.Summoned():
            return translate("Log", "{card} joins").format(card=_named(event.card))
        case events.Grew():
            line = translate("Log", "{card} gets +{amount}/+{amount}")
            return line.format(card=_named(event.card), amount=event.amount)
        case events.Readied():
            return translate("Log", "{card} may attack").format(card=_named(event.card))
        case events.ManaGained(next_turn=True):
            return translate("Log", "+{amount} mana next turn").format(amount=event.amount)
        case events.ManaGained():
            return translate("Log", "+{amount} mana").format(amount=event.amount)
        case events.Merged():
            line = translate("Log", "It fuses with {parent} into {card}")
            return line.format(parent=_named(event.parent), card=_named(event.card))
        case events.Won(conceded=True):
            return translate("Log", "The opponent concedes") if own else translate("Log", "You concede")
        case events.Won():
            return ending_title(own)
        case _:
            assert_never(event)


def _priced(line: str, mana: int) -> str:
    if not mana:
        return line
    return translate("Log", "{line} ({change} mana)").format(line=line, change=f"{mana:+}".replace("-", "−"))


def _with_edge(damage: int, edge: Edge) -> str:
    return f"{damage} ({EDGE_SIGNS[edge]})" if edge else str(damage)


def _fight_line(event: events.Fought) -> str:
    fight = event.fight
    dealt, taken = _with_edge(fight.dealt, fight.edge), _with_edge(fight.taken, Edge(-fight.edge))
    line = translate("Log", "{attacker} attacks {target}: deals {dealt}, takes {taken}")
    return line.format(
        attacker=_named(event.attacker_card), target=_named(event.target_card), dealt=dealt, taken=taken
    )


def hint_text(command: Command, view: View) -> str:
    hand, board = view.own.hand, view.own.board
    match command:
        case Draw():
            return translate("Hint", "Draw a card.")
        case PlayCard(index, face_down=True):
            return translate("Hint", "Play {card} face down.").format(card=card_name(hand[index]))
        case PlayCard(index):
            return translate("Hint", "Play {card}.").format(card=card_name(hand[index]))
        case Discard(index):
            return translate("Hint", "Discard {card} for mana.").format(card=card_name(hand[index]))
        case Reveal(index):
            return translate("Hint", "Reveal {card}.").format(card=card_name(board[index].card))
        case Attack(attacker, target):
            line, name = translate("Hint", "Attack the hero with {card}."), ""
            if target is not None and view.other.board[target].face_down:
                line = translate("Hint", "Attack the face-down creature with {card}.")
            elif target is not None:
                line = translate("Hint", "Attack {target} with {card}.")
                name = card_name(view.other.board[target].card)
            return line.format(card=card_name(board[attacker].card), target=name)
        case Fuse(first, second):
            one, other = (card_name(card_at(view.own, slot)) for slot in (first, second))
            return translate("Hint", "Fuse {first} with {second}.").format(first=one, second=other)
        case End() | Concede():
            return translate("Hint", "End your turn.")
        case _:
            assert_never(command)
