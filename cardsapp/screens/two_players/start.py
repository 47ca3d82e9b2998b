"""Starting a duel between two people."""

from random import Random

from cardsapp.models.profile import ProfileModel
from cardsapp.models.two_players import TwoPlayerMatch
from cardsapp.shell import routes
from engine.modes.two_players.duel import Entrant, deal_two_player_duel


def deal(profile: ProfileModel, entrants: tuple[Entrant, Entrant], even: bool) -> routes.Curtain:
    """Saves the new duel, and returns the way to it."""
    match = TwoPlayerMatch(profile, deal_two_player_duel(entrants, Random(), even))
    match.save()
    return routes.Curtain(match)
