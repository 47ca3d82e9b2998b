"""The scorebook's copies, and recovery from them."""

import os
import shutil
import time
from contextlib import closing

import pytest

from cardsapp.scorebook.exchange.files import read_files
from cardsapp.scorebook.exchange.importing import bring_in
from cardsapp.scorebook.problems import Problem, ScorebookError
from cardsapp.scorebook.store.book import Scorebook
from cardsapp.scorebook.store.copies import DAILY_COPIES, IMPORT_COPIES, Copies
from cardsapp.scorebook.store.opening import FILE_NAME
from cardsapp.scorebook.store.recovery import recover
from tests.support.scorebook import SAMPLES, SHEETS, import_files, play_with, plays_in


def save(folder, *play_ids):
    with closing(Scorebook(folder)) as book:
        return [book.save(play_with("17", "5", play_id=play_id)) for play_id in play_ids]


def ids_in(folder):
    with closing(Scorebook(folder)) as book:
        return [play.id for play in plays_in(book)]


def test_copies_are_kept_daily_and_before_each_import(tmp_path):
    save(tmp_path, "one")
    (today,) = Copies(tmp_path).paths()
    for day in range(1, 10):
        shutil.copy(today, today.with_name(f"daily-2020-01-0{day}.sqlite"))
    with closing(Scorebook(tmp_path)) as book:
        for name in ("year-2024", "year-2025", "row-per-player", "lists-in-cells"):
            import_files(book, SHEETS / f"{name}.csv")
        assert book.copies.newest_good().plays == 6
    kinds = sorted(path.name.split("-")[0] for path in Copies(tmp_path).paths())
    assert kinds == ["daily"] * DAILY_COPIES + ["import"] * IMPORT_COPIES
    assert Copies(tmp_path).newest_good().plays == 9


@pytest.mark.parametrize("numbered", [True, False])
def test_copies_dated_next_year_are_neither_preferred_nor_push_a_new_one_out(tmp_path, numbered):
    save(tmp_path, "one")
    (first,) = Copies(tmp_path).paths()
    for day in range(1, DAILY_COPIES + 1):
        ahead = shutil.copy(first, first.with_name(f"daily-2999-01-0{day}{f'-no{day}' * numbered}.sqlite"))
        os.utime(ahead, (time.time() + 4e7,) * 2)
    save(tmp_path, "two")
    assert (Copies(tmp_path).newest_good().plays, len(Copies(tmp_path).paths())) == (2, DAILY_COPIES)


@pytest.mark.parametrize(
    ("lose", "problem"),
    [
        (lambda path: path.write_bytes(b""), Problem.DAMAGED_BOOK),
        (lambda path: path.unlink(), Problem.MISSING_BOOK),
        (lambda path: path.write_bytes(path.read_bytes()[:5000]), Problem.DAMAGED_BOOK),
    ],
    ids=["empty", "missing", "cut"],
)
def test_a_lost_scorebook_never_becomes_a_new_one_and_the_newest_good_copy_restores_it(
    tmp_path, lose, problem
):
    save(tmp_path, "one", "two")
    lose(tmp_path / FILE_NAME)
    (tmp_path / "scorebook-copies" / "import-newer.sqlite").write_bytes(b"spoiled" * 99)
    with pytest.raises(ScorebookError) as error:
        ids_in(tmp_path)
    assert error.value.problem is problem
    recover(tmp_path, Copies(tmp_path).newest_good())
    assert ids_in(tmp_path) == ["one", "two"]


def test_the_scorebook_can_be_read_all_through_an_import(book, tmp_path):
    book.save(play_with("1"))
    book.database.run("PRAGMA cache_size = 1")  # as if the import were far larger than the cache
    seen = []
    with closing(Scorebook(tmp_path)) as window:
        window.database.run("PRAGMA busy_timeout = 0")
        bring_in(book, read_files([SAMPLES / "bgstats.json"]), lambda _: seen.append(len(plays_in(window))))
        assert (seen, len(plays_in(window))) == ([1, 1], 18)
