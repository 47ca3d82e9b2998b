"""A scorebook and both its exports, as versions 1 and 2 wrote them."""

import csv
import shutil
from contextlib import closing

import pytest
from attrs import evolve

from cardsapp.scorebook.exchange.csv_export import export_csv
from cardsapp.scorebook.store.book import Scorebook
from cardsapp.scorebook.store.opening import FILE_NAME
from engine.scoring.names import NameKind
from tests.support.scorebook import (
    RELEASED,
    SAMPLES,
    SHEETS,
    csv_rows,
    import_content,
    import_files,
    outlines,
    plays_in,
    undo_last_import,
)

EXPORTS = [RELEASED / "export.csv", RELEASED / "export.json"]


@pytest.fixture
def released(tmp_path):
    """It got night.json, night.xml, year-2024.csv and an invisible name. Then one play was edited."""
    (tmp_path / "old").mkdir()
    shutil.copy(RELEASED / FILE_NAME, tmp_path / "old")
    with closing(Scorebook(tmp_path / "old")) as book:
        yield book


def test_it_opens_whole_after_a_copy_was_made(released, tmp_path):
    with EXPORTS[0].open(encoding="utf-8", newline="") as file:
        before = [{**row, "player": row["player"].replace("\u200b", "?")} for row in csv.DictReader(file)]
    assert [row | {"details": ""} for row in csv_rows(released)] == [row | {"details": ""} for row in before]
    assert released.copies.paths()[-1].name == "version-1-no1.sqlite"


@pytest.mark.parametrize("export", EXPORTS, ids=["csv", "json"])
def test_its_exports_hold_the_same_plays(released, book, export):
    assert import_files(released, export) == (0, 0, 8)
    assert import_files(book, export) == (8, 0, 0)
    assert plays_in(book) == plays_in(released)


def test_the_same_backup_fills_in_the_details_also_of_an_edited_play_and_ends_the_doubles(released):
    assert import_files(released, RELEASED / "night.json") == (0, 2, 0)
    (play,) = (play for play in plays_in(released) if str(play.date) == "2025-06-01")
    assert (play.notes, play.variant, play.seats[1].started) == ("edited", "Nordküste", True)
    before = plays_in(released)
    assert import_files(released, EXPORTS[1])[:2] == (0, 0)
    assert plays_in(released) == before
    released.save(evolve(play, variant=""))
    assert import_files(released, RELEASED / "night.json") == (0, 0, 2)


def test_its_play_number_1_is_recognised_and_never_replaced(released, book):
    assert import_files(released, SHEETS / "year-2024.csv") == (0, 0, 1)
    assert import_files(released, SHEETS / "year-2025.csv") == (1, 0, 0)
    other = EXPORTS[0].read_text(encoding="utf-8").replace("2024-03-01", "2023-03-01")
    assert [import_content(released, other)[:2] for _ in range(2)] == [(1, 0), (0, 0)]
    assert "2024-03-01 Hafenbau: Ada 10 won, Cleo 5 lost" in outlines(released)
    assert import_content(book, export_csv(released)) == (10, 0, 0)


def test_a_numbered_play_that_was_deleted_in_version_1_stays_deleted(tmp_path):
    shutil.copy(RELEASED / "deleted-number.sqlite", tmp_path / FILE_NAME)
    with closing(Scorebook(tmp_path)) as book:
        assert [import_files(book, SAMPLES / "hand-numbered.csv") for _ in range(2)] == [(0, 0, 0)] * 2
        assert import_files(book, SHEETS / "year-2025.csv") == (1, 0, 0)  # another play number 1


@pytest.fixture
def second(tmp_path):
    """Ada was merged into Cleo and Rommé into Hafenbau, two plays lost a seat, and night.* were imported."""
    (tmp_path / "old").mkdir()
    shutil.copy(SAMPLES / "version-2" / FILE_NAME, tmp_path / "old")
    with closing(Scorebook(tmp_path / "old")) as book:
        yield book


@pytest.mark.parametrize("export", ["export.csv", "export.json"])
def test_version_2_opens_whole_and_its_exports_hold_the_same_plays(second, book, export):
    assert import_files(second, SAMPLES / "version-2" / export) == (0, 0, 6)
    assert import_files(book, SAMPLES / "version-2" / export) == (6, 0, 0)
    assert plays_in(book) == plays_in(second)
    assert (second.draft().seats[0].entries, second.deleted_ids()) == (("3", "25"), ["gone"])


def test_the_imports_and_merges_of_version_2_can_be_undone(second):
    undo_last_import(second)
    undo_last_import(second)
    for kind in NameKind:
        second.merges.undo(kind, *second.merges.undoable(kind))
    assert outlines(second) == [
        "2025-03-01 Hafenbau: Ben 2 lost, Cleo 3 won",
        "2025-03-01 Rommé: Ada 4.5 lost, Ben 6 won, Cleo -6 lost",
        "2025-03-01 Hafenbau: Ada 7 lost, Cleo 9 won",
    ]
