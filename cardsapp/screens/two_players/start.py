"""Starting a duel of two players, or going back to it."""

from random import Random

from cardsapp.models.profile import ProfileModel
from cardsapp.models.profile_match import ProfileMatch
from cardsapp.shell import routes
from engine.career.two_players import start_two_player_duel
from engine.duel.setup import Person
from engine.modes.two_players.duel import Entrant, TwoPlayerEncounter


def waiting_match(profile: ProfileModel) -> ProfileMatch | None:
    slot = TwoPlayerEncounter.slot
    return ProfileMatch(profile, slot) if slot in profile.current.running_duels else None


def way_to_the_duel(profile: ProfileModel) -> routes.Route:
    """The computer does not peek, so it needs no curtain."""
    match = ProfileMatch(profile, TwoPlayerEncounter.slot)
    return routes.CurtainRoute(match) if match.played_by[1] == Person() else routes.DuelRoute(match)


def deal(profile: ProfileModel, entrants: tuple[Entrant, Entrant], even: bool) -> routes.Route:
    """Saves the new duel, and returns the way to it."""
    profile.update(start_two_player_duel(profile.current, entrants, Random(), even))
    return way_to_the_duel(profile)
