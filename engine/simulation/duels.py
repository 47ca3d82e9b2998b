"""Duels between two computer players, in pairs with equal decks and alternating starts."""

from random import Random

from attrs import frozen

from engine.ai.player import play_turn
from engine.cards.card import base_cards
from engine.cards.elements import Element
from engine.duel.ai_level import AiLevel
from engine.duel.commands import Concede
from engine.duel.legality import legal_commands
from engine.duel.rules import apply_without_events, deal
from engine.duel.state import Duel
from engine.progress.curve import HIGHEST_CURVE_COST, pick_by_curve

RANDOM = "random"
CONTESTANTS = (RANDOM, *(level.value for level in AiLevel))

_DECK_QUALITY = 0.5


@frozen
class Result:
    winner: int
    first: int
    commands: int


def play_random_turn(duel: Duel, random: Random) -> int:
    """An even choice among the legal commands, never conceding. Returns how many it gave."""
    seat, count = duel.active, 0
    while duel.active == seat and duel.winner is None:
        legal = legal_commands(duel)
        while isinstance(command := legal[int(random.random() * len(legal))], Concede):
            pass
        apply_without_events(duel, command)
        count += 1
    return count


def play_duel(duel: Duel, contestants: tuple[str, str], seed: int) -> Result:
    first, commands, random = duel.active, 0, Random(seed)
    while duel.winner is None:
        contestant = contestants[duel.active]
        if contestant == RANDOM:
            commands += play_random_turn(duel, random)
        else:
            commands += len(play_turn(duel, AiLevel(contestant), seed))
    return Result(duel.winner, first, commands)


def deal_pairing(seed: int, number: int) -> Duel:
    """Duel `number` of a series. Both of a pair have the same deal, with the seats swapped."""
    pair, swapped = divmod(number, 2)
    random = Random(f"{seed} {pair}")
    element = list(Element)[pair % len(Element)]
    deck = pick_by_curve(base_cards(element), HIGHEST_CURVE_COST, _DECK_QUALITY, random)
    duel = deal((deck, deck), random)
    return Duel((duel.players[1], duel.players[0]), active=1) if swapped else duel
