"""Duels between two people."""

from attrs import evolve

from cardsapp.models.profile_match import ProfileMatch
from cardsapp.shell import routes
from engine.career.profile import ProfileDuel, with_running_duel
from engine.modes.two_players.duel import Contestant, TwoPlayerEncounter
from tests.support.game import settle

CONTESTANTS = (Contestant("Mira", 0, "tide", "Tide"), Contestant("Jonas", 6, "ember", "Embers"))


def open_curtain(game, record):
    duel = ProfileDuel(0, TwoPlayerEncounter(5, CONTESTANTS), None, "Tide", evolve(record, extra={}))
    game.profile.update(with_running_duel(game.profile.current, duel.encounter.slot, duel))
    match = ProfileMatch(game.profile, duel.encounter.slot)
    game.navigator.open(routes.CurtainRoute(match))
    settle()
    return match
