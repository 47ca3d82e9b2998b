import os
import signal
import subprocess
import sys

import pytest

from cardsapp.models import thinker as thinking
from cardsapp.models.thinker import Thinker
from cardsapp.system.process_messages import pack, unpack
from engine.ai.player import decide
from engine.duel.ai_level import AiLevel
from engine.duel.view import view_of
from tests.support.table import Table

VIEW = view_of(Table("deck; mana 4; hand fire 2/2, air 2/2; board air 3/3", "board earth 1/2 down").duel, 0)
QUESTION = VIEW, AiLevel.HARD, 3
OTHER_QUESTION = view_of(Table().duel, 0), AiLevel.EASY, 0


@pytest.fixture
def thinker(qtbot):
    thinker = Thinker()
    yield thinker
    thinker.close()


def answer(qtbot, thinker):
    with qtbot.waitSignal(thinker.decided, timeout=60_000) as decided:
        pass
    return decided.args[0]


def test_one_child_answers_question_after_question_until_it_is_closed(qtbot, thinker, caplog):
    thinker.warm_up()
    started = thinker.process_id
    for question in (QUESTION, OTHER_QUESTION):
        thinker.think(*question)
        assert answer(qtbot, thinker) == decide(*question)
    assert thinker.process_id == started is not None and not caplog.records
    thinker.close()
    assert thinker.process_id is None


def test_a_dropped_question_is_never_answered(qtbot, thinker):
    thinker.think(*QUESTION)
    thinker.cancel()
    assert thinker.process_id is None
    thinker.think(*QUESTION)
    thinker.think(*OTHER_QUESTION)
    assert answer(qtbot, thinker) == decide(*OTHER_QUESTION)


@pytest.mark.parametrize("while_thinking", [True, False])
def test_a_new_child_takes_over_from_one_that_dies(qtbot, thinker, caplog, while_thinking):
    thinker.warm_up()
    first = thinker.process_id
    if while_thinking:
        thinker.think(*QUESTION)
    os.kill(first, signal.SIGTERM)
    if not while_thinking:
        thinker.think(*QUESTION)
    assert answer(qtbot, thinker) == decide(*QUESTION)
    assert thinker.process_id not in (None, first) and not caplog.records


@pytest.mark.parametrize(
    "command",
    [
        ["no-such-program"],
        [sys.executable, "-c", "raise SystemExit(1)"],
        [sys.executable, "-uc", "print('hello'); input(); input()"],
        [sys.executable, "-c", "input(); input()"],
    ],
    ids=["missing", "crashing", "babbling", "hanging"],
)
def test_without_a_working_child_the_game_thinks_itself(qtbot, thinker, monkeypatch, command):
    monkeypatch.setattr(thinking, "_command", lambda: command)
    monkeypatch.setattr(thinking, "_PATIENCE_MS", 300)
    thinker.think(*QUESTION)
    assert answer(qtbot, thinker) == decide(*QUESTION)


def test_the_child_loads_no_qt_and_ends_when_the_games_end_of_the_pipe_closes():
    command = [sys.executable, "-X", "importtime", "-m", "cardsapp", "think"]
    child = subprocess.run(command, input=pack(QUESTION), capture_output=True, check=True, timeout=60)
    assert unpack(child.stdout) == decide(*QUESTION) and b"PySide6" not in child.stderr
