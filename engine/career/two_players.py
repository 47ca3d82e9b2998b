"""The duels between two people that a profile keeps."""

from attrs import evolve

from engine.career.profile import Profile
from engine.modes.two_players.duel import TwoPlayerDuel


def running_two_player_duel(profile: Profile) -> TwoPlayerDuel | None:
    return next((duel for duel in profile.two_player_duels if not duel.is_over), None)


def keep_two_player_duel(profile: Profile, duel: TwoPlayerDuel) -> Profile:
    """It takes the place of the one in progress."""
    over = (other for other in profile.two_player_duels if other.is_over and other.id != duel.id)
    return evolve(profile, two_player_duels=(*over, duel))
