import json
import subprocess
import sys

import pytest

from cardsapp.cli import main
from cardsapp.storage.folders import Folders
from cardsapp.storage.profiles.profile_store import ProfileStore
from tests.support.scorebook import SAMPLES


@pytest.fixture
def scores(tmp_path, capsys):
    def run(*arguments):
        status = main(["--data-dir", str(tmp_path), "scores", *map(str, arguments)])
        output = capsys.readouterr()
        return status, output.out if status == 0 else output.err

    return run


def test_importing_creates_a_profile_and_counts_the_plays(scores, tmp_path):
    assert scores("import", SAMPLES / "bgg.xml") == (0, "4 added, 0 updated, 0 unchanged\n")
    assert scores("import", SAMPLES / "bgg.xml", SAMPLES / "bgstats.json") == (
        0,
        "17 added, 0 updated, 4 unchanged\n",
    )
    assert ProfileStore(Folders(tmp_path)).names() == ["Player"]


def test_a_profile_can_be_named_before_or_after_the_action(scores, tmp_path):
    scores("--profile", "Ada", "import", SAMPLES / "bgg.xml")
    scores("import", SAMPLES / "bgstats.json", "--profile", "Ben")
    assert len(json.loads(scores("export", "--format", "json", "--profile", "ada")[1])["plays"]) == 4
    store = ProfileStore(Folders(tmp_path))
    store.note_used(store.named("Ben").folder)
    assert len(json.loads(scores("export", "--format", "json")[1])["plays"]) == 17
    assert "no profile “Cleo”" in scores("export", "--profile", "Cleo")[1]


@pytest.mark.parametrize("form", ["csv", "json"])
def test_an_export_can_be_imported_again(scores, tmp_path, form):
    scores("import", SAMPLES / "bgstats.json")
    assert scores("export", "--format", form, "--output", tmp_path / "out") == (0, "")
    assert scores("export", "--format", form)[1].encode() == (tmp_path / "out").read_bytes()
    assert scores("import", tmp_path / "out") == (0, "0 added, 0 updated, 17 unchanged\n")


def test_an_unreadable_file_changes_nothing_and_exits_2(scores, tmp_path):
    status, message = scores("import", SAMPLES / "bgg.xml", tmp_path / "missing.json")
    assert status == 2
    assert "missing.json: It cannot be read" in message
    assert list(tmp_path.iterdir()) == []


def test_the_command_does_without_qt():
    code = "import sys, cardsapp.cli.scores; sys.exit('PySide6' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
