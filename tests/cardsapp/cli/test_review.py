import json

from cardsapp.cli import main, review
from cardsapp.storage.records import write_record
from engine.duel.record import replay
from engine.duel.record_format import record_from_data
from tests.support.duels import position
from tests.support.learning import missed_win


def test_each_file_gets_a_line_and_the_status_is_that_of_replay(tmp_path, capsys):
    paths = [tmp_path / f"{name}.json" for name in ("missed", "bare", "refused", "absent")]
    for path, commands in zip(paths, (["end", "end"], [], ["end", "play h9"]), strict=False):
        write_record(path, missed_win(commands))
    assert [main(["review", "--json", *map(str, paths[:count])]) for count in (2, 3, 4)] == [0, 1, 2]
    missed, bare, refused, absent = map(json.loads, capsys.readouterr().out.splitlines()[-4:])
    assert [(turn["player"], turn["index"]) for turn in missed["turns"]] == [(0, 0), (1, 1)]
    assert missed["turns"][0]["mark"] == "missed-win"
    assert replay(missed_win(missed["turns"][0]["better"])).duel.winner == 0
    (only,) = bare["turns"]
    assert only == {
        "player": 0,
        "index": 0,
        "chance": only["chance"],
        "loss": 0,
        "mark": None,
        "better": None,
    }
    assert refused["refused"]["index"] == 1 and "error" in absent


def test_the_puzzles_are_printed_as_records_that_their_solutions_win(capsys):
    assert main(["puzzles", "--json"]) == 0
    last = json.loads(capsys.readouterr().out)[-1]
    assert list(last) == ["id", "difficulty", "record", "solution"]
    assert replay(record_from_data(last["record"] | {"commands": last["solution"]})).duel.winner == 0


def test_a_record_past_a_limit_is_refused_by_name(tmp_path, capsys, monkeypatch):
    path, players = tmp_path / "long.json", [{"life": 1_000_000}] * 2
    write_record(path, position(*players, commands=["end"] * 201))
    assert main(["review", str(path)]) == 2
    assert "more than 200 turns, the limit for a review" in capsys.readouterr().err
    monkeypatch.setattr(review, "MOST_COMMANDS", 200)
    assert main(["review", "--json", str(path)]) == 2
    assert "more than 200 commands" in json.loads(capsys.readouterr().out)["error"]
