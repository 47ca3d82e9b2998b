import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile, ZipInfo

import pytest

from cardsapp.cli import main
from cardsapp.profile_archive import format as archive_format

DATA = Path(__file__).parents[2] / "data"
SAVE = (DATA / "profiles" / "version-1" / "profile.json").read_bytes()
BOOK = (DATA / "scorebook" / "version-1.sqlite").read_bytes()
RELEASED = json.loads(SAVE)
PROMISED = {
    key: RELEASED[key] for key in ("name", "coins", "dust", "experience", "stages_won", "collection", "decks")
}


@pytest.fixture
def cards(tmp_path, capsys):
    def run(computer, *arguments):
        status = main(["--data-dir", str(tmp_path / computer), *map(str, arguments)])
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def old(tmp_path):
    """A profile's folder as version 1 left it, on the computer `old`."""
    folder = shutil.copytree(DATA / "profiles" / "version-1", tmp_path / "old" / "profiles" / "abc")
    (folder / "scorebook.sqlite").write_bytes(BOOK)
    (folder / "replays").mkdir()
    (folder / "replays" / "00001-zoë-1.json").write_text("the replay")
    return folder


def pack(path, files, compression=ZIP_DEFLATED):
    with ZipFile(path, "w", compression) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return path


def test_a_profile_moves_whole_and_never_replaces_another(cards, old, tmp_path):
    file = tmp_path / "moved.zip"
    assert json.loads(cards("old", "profile", "show", "--json")[1]) == PROMISED
    assert cards("old", "profile", "export", "--output", file) == (0, "", "")
    assert cards("new", "profile", "import", file) == (0, f"Imported the profile “{RELEASED['name']}”.\n", "")
    assert json.loads(cards("new", "profile", "show", "--json")[1]) == PROMISED
    assert cards("new", "scores", "export") == cards("old", "scores", "export")
    (replay,) = tmp_path.glob("new/profiles/*/replays/*")
    assert (replay.name, replay.read_text()) == ("00001-zoë-1.json", "the replay")

    assert "because its name was taken" in cards("old", "profile", "import", file)[1]
    assert json.loads(cards("old", "profile", "show", "--json")[1])["name"] == RELEASED["name"] + " 2"
    assert (old / "profile.json").read_bytes() == SAVE
    assert (
        f"Coins       {RELEASED['coins']}\n"
        in cards("old", "profile", "show", "--profile", RELEASED["name"])[1]
    )


def test_an_export_holds_no_part_of_a_change_that_is_under_way(cards, old, tmp_path):
    with closing(sqlite3.connect(old / "scorebook.sqlite")) as writer:
        writer.execute("DELETE FROM plays")
        assert cards("old", "profile", "export", "--output", tmp_path / "moved.zip")[0] == 0
    cards("new", "profile", "import", tmp_path / "moved.zip")
    assert cards("new", "scores", "export") == cards("old", "scores", "export")


def test_a_failed_export_leaves_the_earlier_file(cards, old, tmp_path):
    file = pack(tmp_path / "moved.zip", {"earlier": ""})
    (old / "scorebook.sqlite").write_bytes(b"")
    status, _, message = cards("old", "profile", "export", "--output", file)
    assert (status, ZipFile(file).namelist()) == (2, ["earlier"])
    assert "The scorebook is damaged or missing." in message
    assert "outside the game’s own" in cards("old", "profile", "export", "--output", old / "profile.json")[2]
    assert cards("new", "profile", "export", "--output", file) == (2, "", "cards: there is no profile yet\n")


@pytest.mark.parametrize("folder", ["", "./", "Cards Mira/", "profiles\\abc\\"])
def test_a_folder_that_was_packed_by_hand_is_read_too(cards, tmp_path, folder):
    files = {"profile.json": SAVE.decode().encode("utf-16"), "lock": "", ".DS_Store": "", "notes.txt": ""}
    files = {folder + name: content for name, content in files.items()} | {"__MACOSX/._profile.json": ""}
    status, _, message = cards("new", "profile", "import", pack(tmp_path / "packed.zip", files))
    assert status == 0 and message.startswith("cards: left out: ") and "," not in message
    assert json.loads(cards("new", "profile", "show", "--json")[1]) == PROMISED


def test_a_decomposed_umlaut_is_no_damage(cards, tmp_path):
    file = pack(tmp_path / "packed.zip", {"profile.json": json.dumps(RELEASED | {"name": "Zoe\u0308"})})
    assert cards("new", "profile", "import", file) == (0, "Imported the profile “Zoë”.\n", "")


def link():
    member = ZipInfo("replays/link.json")
    member.external_attr = 0o120777 << 16
    return member


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"../outside.json": ""}, "“../outside.json” in the zip file leads outside"),
        ({"replays\\..\\..\\outside.json": ""}, "leads outside"),
        ({"/outside.json": ""}, "leads outside"),
        ({"C:outside.json": ""}, "leads outside"),
        ({link(): ".."}, "leads outside"),
        ({"replays/large.json": bytes(2_000_000)}, "larger than the limit of 2 MB"),
        ({f"replays/{number}.json": "" for number in range(10)}, "more than the limit of 10 files"),
        ({"profile.json": json.dumps(RELEASED | {"decks": [1] * 60_001})}, "the limit of 60000 entries"),
        ({"other/profile.json": SAVE}, "several profiles"),
        ({"profile.json": SAVE[:-50]}, "The save is damaged (the file is cut short"),
        ({"profile.json": json.dumps(RELEASED | {"coins": -1})}, "The save is damaged (purse)"),
        ({"profile.json": json.dumps(RELEASED | {"name": None})}, "The save is damaged (name)"),
        ({"profile.json": json.dumps(RELEASED | {"version": 99})}, "A newer version"),
        ({"archive.json": '{"format": "cards-profile-archive", "version": 2}'}, "A newer version"),
        ({"scorebook.sqlite": BOOK[:5000]}, "The scorebook is damaged"),
    ],
)
def test_a_bad_archive_is_refused_and_leaves_nothing(cards, tmp_path, monkeypatch, files, cause):
    monkeypatch.setattr(archive_format, "MOST_BYTES", 2_000_000)
    monkeypatch.setattr(archive_format, "MOST_FILES", 10)
    file = pack(tmp_path / "bad.zip", {"profile.json": SAVE} | files)
    status, _, message = cards("new", "profile", "import", file)
    assert status == 2 and cause in message
    assert [path for path in tmp_path.rglob("*") if path.is_file()] == [file]


def test_a_file_that_cannot_be_unpacked_is_refused_with_the_cause(cards, tmp_path):
    file = tmp_path / "bad.zip"
    whole = pack(file, {"profile.json": SAVE}).read_bytes()
    causes = {
        whole[:-30]: "This is not a zip file, or it is cut short.",
        whole[:200] + b"spoiled" + whole[207:]: "The zip file is damaged. Copy or export it again.",
        pack(file, {"other.txt": ""}).read_bytes(): "The zip file holds no profile.",
        pack(
            file, {"profile.json": SAVE}, ZIP_BZIP2
        ).read_bytes(): "The zip file has a password or an unusual",
    }
    for content, cause in causes.items():
        file.write_bytes(content)
        status, _, message = cards("new", "profile", "import", file)
        assert status == 2 and message.startswith(f"cards: {file}: {cause}")


def test_thousands_of_decks_without_names_are_refused_as_damage(cards, tmp_path):
    save = RELEASED | {"decks": RELEASED["decks"] + [{"name": "", "cards": []}] * 3000}
    file = pack(tmp_path / "bad.zip", {"profile.json": json.dumps(save)})
    assert cards("new", "profile", "import", file) == (2, "", f"cards: {file}: The save is damaged (deck).\n")


def test_a_scorebook_whose_plays_are_an_endless_view_is_refused(cards, old, tmp_path):
    with closing(sqlite3.connect(old / "scorebook.sqlite")) as book:
        book.execute("ALTER TABLE plays RENAME TO real")
        endless = "WITH RECURSIVE c(x) AS (SELECT 1 UNION ALL SELECT x + 1 FROM c) SELECT real.* FROM c, real"
        book.execute(f"CREATE VIEW plays AS {endless}")
    files = {"profile.json": SAVE, "scorebook.sqlite": (old / "scorebook.sqlite").read_bytes()}
    status, _, message = cards("new", "profile", "import", pack(tmp_path / "bad.zip", files))
    assert status == 2 and "The scorebook is damaged" in message
