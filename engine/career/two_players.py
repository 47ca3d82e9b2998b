"""Dealing a profile's duel of two players."""

from random import Random

from engine.career.dueling import with_dealt_duel
from engine.career.profile import Profile
from engine.duel.setup import Person
from engine.modes.two_players.duel import Entrant, TwoPlayerEncounter, check_names, two_player_setup


def start_two_player_duel(
    profile: Profile, entrants: tuple[Entrant, Entrant], random: Random, even: bool = True
) -> Profile:
    """The new duel takes the place of one that is waiting."""
    one, other = (each.contestant for each in entrants)
    check_names(one.name, other.name)
    encounter = TwoPlayerEncounter(random.getrandbits(48), (one, other), entrants[1].played_by != Person())
    return with_dealt_duel(profile, encounter, two_player_setup(entrants, random, even), one.deck_name)
