"""Finds the traits that acted: those without which something would have come out otherwise."""

from collections.abc import Callable

from attrs import evolve

from engine.duel.events import Event, TraitActed
from engine.duel.state import Duel, Player


def acting_traits(duel: Duel, seat: int, outcome: Callable[[Player], object]) -> list[Event]:
    """`outcome` is asked about the player in `seat`, with and without each of their traits."""
    player = duel.players[seat]
    return [
        TraitActed(seat, trait)
        for trait in player.perks.traits
        if outcome(evolve(player, perks=player.perks.without(trait))) != outcome(player)
    ]
