"""Duels between two people."""

from attrs import evolve

from cardsapp.models.two_players import TwoPlayerMatch
from cardsapp.shell import routes
from engine.modes.two_players.duel import Contestant, TwoPlayerDuel
from tests.support.game import settle

CONTESTANTS = (Contestant("Mira", 0, "tide", "Tide"), Contestant("Jonas", 6, "ember", "Embers"))


def open_curtain(game, record):
    match = TwoPlayerMatch(game.profile, TwoPlayerDuel(5, CONTESTANTS, evolve(record, extra={})))
    game.navigator.open(routes.Curtain(match))
    settle()
    return match
