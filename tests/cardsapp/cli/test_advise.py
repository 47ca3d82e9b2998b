import json
import os
import subprocess
import sys

import pytest

from cardsapp.cli import main
from cardsapp.storage.records import write_record
from engine.ai.player import play_turn
from engine.duel.ai_level import AiLevel
from engine.duel.record import Record, replay
from tests.support.deals import varied_duel
from tests.support.table import Table


@pytest.fixture
def advise(tmp_path, capsys):
    def run(record, *options):
        write_record(tmp_path / "duel.json", record)
        status = main(["advise", *options, str(tmp_path / "duel.json")])
        return status, capsys.readouterr().out

    return run


@pytest.mark.parametrize("level", AiLevel)
def test_the_advice_is_a_whole_legal_turn_after_the_records_commands(advise, level):
    record = Record(varied_duel(1), ("end",))
    status, printed = advise(record, "--level", level, "--json")
    commands = json.loads(printed)["commands"]
    played = replay(Record(record.start, ("end", *commands)))
    assert (status, commands[-1], played.refused, played.duel.active) == (0, "end", None, 0)


def test_the_advice_stops_at_the_win_and_is_empty_after_it(advise):
    start = Table("board fire 3/3", "life 3").duel
    assert advise(Record(start)) == (0, "attack b1 hero\n")
    assert advise(Record(start, ("concede",)), "--json") == (0, '{"commands": []}\n')


def test_a_refused_command_is_named_and_the_advice_starts_before_it(advise):
    status, printed = advise(Record(Table("deck").duel, ("draw",)), "--json")
    assert status == 1
    assert json.loads(printed) == {
        "commands": ["end"],
        "refused": {"index": 0, "reason": "the deck is empty"},
    }


def test_the_advice_needs_no_qt_and_does_not_depend_on_the_hash_seed(tmp_path):
    files = [tmp_path / f"{seed}.json" for seed in range(6)]
    for seed, file in enumerate(files):
        duel = varied_duel(seed)
        for _ in range(6):
            play_turn(duel, AiLevel.EASY, seed)
        write_record(file, Record(duel))
    script = "import sys, cardsapp.cli; cardsapp.cli.main(); assert 'PySide6' not in sys.modules"
    command = [sys.executable, "-c", script, "advise", "--seed", "-7", "--json", *files]
    first, second = (subprocess.check_output(command, env=os.environ | {"PYTHONHASHSEED": n}) for n in "12")
    assert first == second and first.count(b"commands") == len(files)
