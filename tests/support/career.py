"""Shortcuts through a career's duels."""

from cardsapp.models.profile_match import ProfileMatch
from cardsapp.shell import routes
from engine.career.dueling import save_duel, start_duel
from engine.duel.record import Record
from tests.support.game import wait_until
from tests.support.profiles import WINNING_COMMANDS, short_duel


def decided_match(model, encounter, commands=WINNING_COMMANDS):
    """The profile's duel, played to its end but not yet paid."""
    record = Record(short_duel(), tuple(commands))
    model.update(save_duel(start_duel(model.current, encounter), record, [4, 20]))
    return ProfileMatch(model)


def show_result(game, encounter, commands=WINNING_COMMANDS):
    match = decided_match(game.profile, encounter, commands)
    match.finish()
    wait_for_filing(game)
    game.navigator.open(routes.Result(match))


def wait_for_filing(game):
    wait_until(lambda: not game.filer.is_busy)
