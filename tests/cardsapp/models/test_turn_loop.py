import sys

import pytest

from cardsapp.models import turn_loop
from cardsapp.models.duel_session import DuelSession
from cardsapp.models.match import Match
from cardsapp.models.turn_loop import TurnLoop
from cardsapp.system.workers import process
from engine.duel.commands import End
from tests.support.duels import position
from tests.support.game import wait_until


@pytest.mark.parametrize("script", ["raise SystemExit(1)", "import sys; sys.stdin.read()"])
def test_the_game_thinks_itself_if_the_process_dies_or_hangs(qapp, monkeypatch, caplog, script):
    monkeypatch.setattr(process, "_command", lambda: [sys.executable, "-c", script])
    monkeypatch.setattr(turn_loop, "_PATIENCE_MS", 300)
    session = DuelSession(Match(position({"life": 9}, {"board": ["air 9/1"]})))
    loop = TurnLoop(session, lambda: False, lambda: False)
    loop.run(True)
    session.play(End())
    wait_until(lambda: session.is_over)
    loop.close()
    assert "the game thinks itself" in caplog.text
