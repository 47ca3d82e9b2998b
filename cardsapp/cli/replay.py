"""`cards replay`: the outcome of duel records, as JSON or as a readable log."""

from argparse import ArgumentParser, Namespace

from attrs import asdict

from cardsapp.cli.record_files import add_file_arguments, answer_each
from engine.cards.card import Card
from engine.cards.notation import format_card, format_effect
from engine.duel import events
from engine.duel.commands import format_command
from engine.duel.events import Event
from engine.duel.legality import legal_commands
from engine.duel.record import Replay
from engine.duel.record_format import position_to_data
from engine.duel.state import Player


def add_arguments(parser: ArgumentParser) -> None:
    add_file_arguments(parser)


def run(arguments: Namespace) -> int:
    return answer_each(arguments, outcome, _log)


def outcome(played: Replay) -> dict[str, object]:
    duel = played.duel
    return position_to_data(duel) | {
        "winner": duel.winner,
        "derived": [_derived(player) for player in duel.players],
        "legal": [format_command(command) for command in legal_commands(duel)],
        "refused": asdict(played.refused) if played.refused else None,
    }


def _derived(player: Player) -> dict[str, object]:
    perks = player.perks
    hand = [
        {
            "attack": perks.attack(card),
            "life": perks.life(card),
            "cost": perks.cost(card),
            "value": card.value,
        }
        for card in player.hand
    ]
    board = [
        {"attack": player.attack_of(each), "life": player.life_left(each), "keywords": player.keywords(each)}
        for each in player.board
    ]
    return {"hand": hand, "board": board}


def _log(played: Replay) -> str:
    duel = played.duel
    lines = [f"Player {event.player} {_deed(event)}" for step in played.steps for event in step.events]
    if played.refused:
        lines.append(f"Command {played.refused.index} is refused: {played.refused.reason}")
    for seat, player in enumerate(duel.players):
        state = "has won" if duel.winner == seat else "to move" if duel.winner is None else "has lost"
        lines += [
            f"\nPlayer {seat}{f' ({state})' * (duel.winner is not None or seat == duel.active)}: "
            f"{player.life} life, {player.mana} mana, {len(player.deck)} in the deck",
            "  hand: " + (", ".join(map(format_card, player.hand)) or "empty"),
            "  board: " + (", ".join(_creatures(player)) or "empty"),
        ]
        if waiting := player.waiting:
            lines.append(f"  waiting until round {waiting.round}: {format_card(waiting.card)}")
    return "\n".join(lines).lstrip()


def _creatures(player: Player) -> list[str]:
    return [
        f"{format_card(each.card)} ({player.life_left(each)} life{', face down' * each.face_down})"
        for each in player.board
    ]


def _card(card: Card | None) -> str:
    return format_card(card) if card else "a card"


def _deed(event: Event) -> str:
    match event:
        case events.TurnStarted():
            return f"starts turn {event.turn} with {event.mana} mana"
        case events.Fatigued():
            return f"loses {event.damage} life to fatigue"
        case events.Drew():
            return f"draws {_card(event.card)}" + f" for {event.cost} mana" * bool(event.cost)
        case events.Played():
            return f"plays {_card(event.card)}{' face down' * event.face_down} for {event.cost} mana"
        case events.Discarded():
            return f"discards {_card(event.card)}"
        case events.Revealed():
            return f"reveals {_card(event.card)}"
        case events.Fought():
            blows = f"deals {event.fight.dealt}, takes {event.fight.taken}"
            return f"attacks {_card(event.target_card)} with {_card(event.attacker_card)}: {blows}"
        case events.HeroHit():
            blows = f"deals {event.damage}" + f", takes {event.taken}" * bool(event.taken)
            return f"attacks the hero with {_card(event.attacker_card)}: {blows}"
        case events.ExcessHit():
            return f"deals the {event.damage} damage left over to the hero"
        case events.TraitActed():
            return f"uses the trait {event.trait}"
        case events.Died():
            return f"loses {_card(event.card)}"
        case events.Fused():
            first, second = event.parents
            return f"fuses {_card(first.card)} and {_card(second.card)} into {_card(event.card)}"
        case events.Healed():
            return f"heals {_card(event.card)} by {event.amount}"
        case events.LegendArrived():
            return f"is joined by the waiting {_card(event.card)} for {event.cost} mana"
        case events.EffectTriggered():
            return f"triggers the effect {format_effect(event.effect)}"
        case events.EffectHit():
            return f"takes {event.damage} damage on {_card(event.card)}"
        case events.Returned():
            return f"takes {_card(event.card)} back into the hand"
        case events.Captured():
            return f"captures {_card(event.card)}"
        case events.Summoned():
            return f"is joined by {_card(event.card)}"
        case events.Grew():
            return f"grows a creature by {event.amount} into {_card(event.card)}"
        case events.Readied():
            return f"may attack with {_card(event.card)}"
        case events.ManaGained():
            return f"gains {event.amount} mana" + " for the next turn" * event.next_turn
        case events.Merged():
            return f"fuses {_card(event.parent)} into the creature, which is now {_card(event.card)}"
        case events.Won():
            return "wins" + ", as the other concedes" * event.conceded
