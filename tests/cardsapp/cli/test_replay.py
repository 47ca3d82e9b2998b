import codecs
import json
import subprocess
import sys

import pytest

from cardsapp.cli import main

RECORD = {
    "format": "cards-duel",
    "version": 1,
    "title": "Größe",
    "active": 0,
    "players": [
        {
            "turn": 3,
            "mana": 3,
            "deck": ["air 1/1"],
            "hand": ['fire 2/2 "Größe  X"'],
            "board": [{"card": "fire 3/2"}],
        },
        {"turn": 2, "life": 12, "deck": ["earth 5/5"], "board": [{"card": "air 2/4", "face_down": True}]},
    ],
    "commands": ["draw", "play h1", "attack b1 e1", "end"],
}
TEXT = json.dumps(RECORD, ensure_ascii=False, indent=1)


@pytest.fixture
def replay(tmp_path, capsys):
    def run(*contents):
        paths = [tmp_path / f"{index}.json" for index in range(len(contents))]
        for path, content in zip(paths, contents, strict=True):
            path.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
        status = main(["replay", "--json", *map(str, paths)])
        return status, [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    return run


def with_player(**fields):
    return RECORD | {"players": [fields, {}], "commands": []}


@pytest.mark.parametrize(
    "content",
    [
        codecs.BOM_UTF8 + TEXT.encode(),
        TEXT.encode("utf-16"),
        codecs.BOM_UTF16_BE + TEXT.encode("utf-16-be"),
        TEXT.encode("utf-16-le"),
        TEXT.encode("utf-32"),
        TEXT.encode("cp1252"),
        TEXT.replace("\n", "\r\n").encode(),
        TEXT.replace("\n", "\r").encode() + b"\x1a",
    ],
    ids=["bom", "utf-16", "utf-16-be", "unmarked utf-16", "utf-32", "windows-1252", "crlf", "cr and dos end"],
)
def test_a_record_reads_the_same_however_it_was_saved(replay, content):
    status, (clean, saved) = replay(RECORD, content)
    assert status == 0
    assert saved == clean
    assert saved["players"][0]["board"][1]["card"] == 'fire 2/2 "Größe  X"'


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "is empty"),
        (TEXT.encode()[:200], "cut short"),
        (TEXT.encode("utf-16")[:201], "cut short"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not text"),
        (b"fire 3/2", "not valid JSON (line 1, column 1"),
        (b"[" * 100_000, "nested too deeply"),
        (b"1" * 5_000, "too many digits"),
        (b" " * 2_000_001, "too large (> 2 MB)"),
        ([], "must be an object"),
        (RECORD | {"format": "cards-profile"}, "not a duel record"),
        (RECORD | {"version": 4}, "newer version"),
        (RECORD | {"active": 2}, '"active" must be from 0 to 1'),
        (RECORD | {"players": [{}]}, "two players"),
        (RECORD | {"players": [{"life": 0}, {"life": -1}]}, "both heroes"),
        (RECORD | {"commands": ["end", 7]}, "commands[1] must be a text"),
        (RECORD | {"commands": ["end"] * 50_001}, "more than 50,000 commands"),
        (with_player(health=3), "unknown field 'health'"),
        (with_player(mana=True), "players[0].mana must be a whole number"),
        (with_player(mana=-1), "players[0].mana must be from 0"),
        (
            with_player(hand=["fyre 1/1"]),
            "players[0].hand[0]: 'fyre 1/1' is not a card: unknown element 'fyre'",
        ),
        (with_player(hand=["fire 1/0"]), "life at 1"),
        (with_player(hand=["fire 1/1 flying"]), "unknown word 'flying'"),
        (with_player(hand=["fire 1/1 rare ultra"]), "more than one rarity"),
        (with_player(hand=['fire 1/1 "open']), "one JSON string"),
        (with_player(deck=["fire 1/1"] * 1001), "more than 1,000 cards"),
        (with_player(board=[{"card": "fire 1/2", "damage": 2}]), "dead creature"),
        (with_player(board=[{"damage": 1}]), "board[0].card must be a text"),
        (with_player(skills={"flying": 1}), "unknown skill 'flying'"),
        (with_player(skills={"thrifty": 4}), "thrifty must be from 0 to 3"),
        (with_player(hand=["fire 1/1 brood=100"]), "the amount of brood must be from 1 to 99"),
        (with_player(hand=["fire 1/1 gust=2"]), "the effect gust has no amount"),
        (with_player(hand=["fire 1/1 legend=a legend=b"]), "more than one legend"),
        (with_player(waiting={"card": "fire 1/1"}), "waiting.round must be a whole number"),
        (with_player(traits=["lucky"]), "unknown trait 'lucky'"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_broken_record_is_refused_by_cause_and_the_next_is_still_played(replay, content, cause):
    status, (broken, good) = replay(content, RECORD)
    assert status == 2
    assert cause in broken["error"]
    assert good["refused"] is None


@pytest.mark.parametrize(
    ("command", "reason"), [("dance", "not a command"), ("attack b1 hero", "hero cannot")]
)
def test_a_refused_command_stops_the_replay_before_it(replay, command, reason):
    status, (result,) = replay(RECORD | {"commands": ["  DRAW ", command, "end"]})
    assert status == 1
    assert result["refused"]["index"] == 1
    assert reason in result["refused"]["reason"]
    assert (result["active"], result["players"][0]["draws"]) == (0, 1)


@pytest.mark.parametrize("command", ["replay", "open"])
def test_a_missing_file_is_named(tmp_path, capsys, command):
    assert main([command, str(tmp_path / "gone.json")]) == 2
    assert "gone.json: the file cannot be opened" in capsys.readouterr().err


def test_the_log_tells_the_duel_and_needs_no_qt(tmp_path):
    (tmp_path / "duel.json").write_text(TEXT, encoding="utf-8")
    program = (
        "import sys; from cardsapp.cli import main; main(sys.argv[1:]); assert 'PySide6' not in sys.modules"
    )
    command = [sys.executable, "-c", program, "replay", tmp_path / "duel.json"]
    log = subprocess.run(command, check=True, capture_output=True, encoding="utf-8").stdout
    assert "Player 0 attacks air 2/4 with fire 3/2: deals 6, takes 1\nPlayer 1 loses air 2/4" in log
    assert "Player 1 (to move): 12 life, 3 mana" in log
