"""Shortcuts through a career's duels."""

from unittest.mock import patch

from cardsapp.models.profile_match import ProfileMatch
from cardsapp.shell import routes
from cardsapp.system.language import translate
from cardsapp.system.workers.process import ProcessWorker
from engine.career.dueling import save_duel, start_duel
from engine.duel.record import Record
from tests.support.game import click, settle, wait_until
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
    game.navigator.open(routes.ResultRoute(match))


def wait_for_filing(game):
    wait_until(lambda: not game.filer.is_busy)


def open_adviser(game):
    """The adviser of the campaign's briefing, with its trials played here rather than in another process."""

    def run_here(worker, steps, progressed, done, failed):
        for each in steps():
            progressed(each)
        done()

    game.navigator.open(routes.CampaignRoute())
    settle()
    with patch.object(ProcessWorker, "run_steps", run_here):
        click(game, translate("Adviser", "Advise"))
    return game.dialogs.top
