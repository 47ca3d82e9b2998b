import logging

import pytest

from cardsapp.app.crash import CrashReporter
from cardsapp.shell import routes
from cardsapp.shell.screen import Screen
from cardsapp.storage.records import read_record
from engine.career.dueling import start_duel
from engine.modes.campaign.encounter import StageEncounter
from tests.support.campaign import STAGES
from tests.support.game import open_screen, settle, texts


def test_an_exception_is_logged_and_shown_once_with_the_duel(game):
    game.profile.update(start_duel(game.profile.current, StageEncounter(STAGES[0])))
    report = CrashReporter(game)
    for _ in range(2):
        report(ValueError, ValueError("<i>odd</i>"), None)
    settle()
    (record,) = game.folders.reports.glob("duel-*.json")
    assert len(game.dialogs.stack) == 1
    assert "ValueError: <i>odd</i>" in texts(game)
    assert str(record) in texts(game)
    assert read_record(record) == game.profile.current.duel.record
    assert "<i>odd</i>" in (game.folders.reports / "errors.log").read_text(encoding="utf-8")


def test_a_screen_that_cannot_be_built_leaves_the_one_before(game):
    class Broken(Screen):
        def __init__(self, shell):
            raise ValueError("odd")

    with pytest.raises(ValueError, match="odd"):
        open_screen(game, Broken)
    assert game.navigator.shows(routes.MainMenuRoute)
    assert game.navigator.screen.isVisible()


def test_every_logger_reaches_the_error_log_which_rotates(game):
    logging.getLogger("some.library").warning("x" * 1_000_000)
    logging.getLogger("cardsapp.models.turn_loop").warning("no answer")
    assert "no answer" in game.error_log.path.read_text(encoding="utf-8")
    assert game.error_log.path.stat().st_size < 1000
    assert "some.library" in game.error_log.path.with_suffix(".log.1").read_text(encoding="utf-8")
