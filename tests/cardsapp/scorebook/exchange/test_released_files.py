"""A scorebook and both its exports, as version 1 wrote them."""

import csv
import shutil
from contextlib import closing

import pytest
from attrs import evolve

from cardsapp.scorebook.exchange.csv_export import export_csv
from cardsapp.scorebook.store.book import Scorebook
from cardsapp.scorebook.store.opening import FILE_NAME
from tests.support.scorebook import (
    RELEASED,
    SHEETS,
    csv_rows,
    import_content,
    import_files,
    outlines,
    plays_in,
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
    assert released.copies.paths()[-1].name == "version-1.sqlite"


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
