"""Noticing damage, and rebuilding the scorebook from what is left."""

import random
import shutil
import sqlite3
from contextlib import closing
from datetime import date

import pytest

from cardsapp.scorebook.exchange.own_json import export_json
from cardsapp.scorebook.problems import ScorebookError
from cardsapp.scorebook.recovery_summary import BookPart, PlayLabel
from cardsapp.scorebook.store.book import Scorebook, StoredPlay
from cardsapp.scorebook.store.copies import Copies
from cardsapp.scorebook.store.opening import FILE_NAME
from cardsapp.scorebook.store.recovery import recover
from cardsapp.scorebook.store.summaries import summaries
from engine.scoring.names import NameKind
from engine.scoring.play_filter import PlayFilter
from tests.support.scorebook import SAMPLES, outlines, play_with, plays_in

PAGE = 4096
HAFENBAU = PlayLabel(date(2025, 3, 1), "Hafenbau")


def without_copying(folder):
    return closing(Scorebook(folder, keeps_copies=False))


def add(book, numbers):
    with book.database.transaction():
        for number in numbers:
            book.put_with_names(StoredPlay(play_with(str(number), "5", play_id=f"play-{number}")))


def spoil(folder, change):
    (folder / FILE_NAME).write_bytes(change((folder / FILE_NAME).read_bytes()))


def restore(folder):
    return recover(folder, Copies(folder).newest_good())


@pytest.fixture
def changed(tmp_path):
    """The export of a book in which much was done after the day's copy."""
    with closing(Scorebook(tmp_path)) as book:
        ada, ben, cleo = (seat.player for seat in book.save(play_with("1717", "5", "3")).seats)
        add(book, [1, 2])
    with without_copying(tmp_path) as book:
        book.delete("play-1")
        book.roster.rename(NameKind.PLAYER, ada, "Adele")
        book.merges.merge(NameKind.PLAYER, ben, cleo)
        book.save(play_with("4242", play_id="later"))
        book.keep_draft(play_with("9", play_id="unfinished"))
        return export_json(book)


def test_a_cut_costs_only_the_plays_on_the_last_page_and_names_them(tmp_path):
    with closing(Scorebook(tmp_path)) as book:
        add(book, range(100))
    with without_copying(tmp_path) as book:
        add(book, range(100, 160))
    whole, body = (tmp_path / FILE_NAME).read_bytes(), b'{"id":"play-'
    end = whole.rindex(body) // PAGE * PAGE
    on_last_page = whole[end:].count(body)
    spoil(tmp_path, lambda data: data[:end])
    recovery = restore(tmp_path)
    assert 0 < on_last_page < 15
    assert (recovery.rescued, recovery.lost) == (160 - on_last_page, [HAFENBAU] * on_last_page)
    with closing(Scorebook(tmp_path)) as book:
        assert len(plays_in(book)) == recovery.rescued


def test_one_damaged_play_takes_nothing_else_back(tmp_path, changed):
    spoil(tmp_path, lambda data: data.replace(b'["1717"]', b'["7717"]'))
    recovery = restore(tmp_path)
    assert (recovery.rescued, recovery.from_copy, recovery.lost) == (2, [HAFENBAU], [])
    assert (recovery.damaged_parts, recovery.may_have_lost_more) == ([], False)
    with closing(Scorebook(tmp_path)) as book:
        assert export_json(book) == changed
        book.merges.undo(NameKind.PLAYER, 1)
        assert outlines(book)[0] == "2025-03-01 Hafenbau: Adele 1717 won, Ben 5 lost, Cleo 3 lost"


def test_a_damaged_play_that_no_copy_has_is_named(tmp_path, changed):
    spoil(tmp_path, lambda data: data.replace(b'["4242"]', b'["4243"]'))
    assert restore(tmp_path).lost == [HAFENBAU]


def test_a_changed_letter_in_a_name_is_noticed_and_the_copy_settles_it(tmp_path, changed):
    spoil(tmp_path, lambda data: data.replace(b"Cleocleo", b"CLeocleo", 1))
    with pytest.raises(ScorebookError, match="damaged"), without_copying(tmp_path) as book:
        book.database.check_intact()
    assert restore(tmp_path).damaged_parts == [BookPart.NAMES]
    with closing(Scorebook(tmp_path)) as book:
        assert outlines(book)[0] == "2025-03-01 Hafenbau: Adele 1717 won, Cleo 5 lost, Cleo 3 lost"


@pytest.mark.parametrize(
    "change", ["seating = replace(seating, '1717', '1716')", "quantity = 3", "rated = 0"]
)
def test_statistics_never_disagree_with_the_play(book, change):
    book.save(play_with("1717", "5"))
    book.database.run(f"UPDATE plays SET {change}")
    for read in (book.database.check_intact, lambda: list(summaries(book, PlayFilter()))):
        with pytest.raises(ScorebookError, match="damaged"):
            read()


def test_a_flipped_bit_is_harmless_or_noticed_and_recovery_then_says_what_it_cost(tmp_path, changed):
    whole, copies = (tmp_path / FILE_NAME).read_bytes(), tmp_path / "scorebook-copies"
    chance, noticed = random.Random(1), 0
    for at in chance.sample([at for at, byte in enumerate(whole) if byte and at >= PAGE], 25):
        shutil.copytree(copies, (folder := tmp_path / str(at)) / copies.name)
        (folder / FILE_NAME).write_bytes(
            whole[:at] + bytes([whole[at] ^ 1 << chance.randrange(8)]) + whole[at + 1 :]
        )
        costs = False
        try:
            with without_copying(folder) as book:
                book.database.check_intact()
        except ScorebookError:
            noticed += 1
            recovery = restore(folder)
            costs = (
                recovery.lost or recovery.from_copy or recovery.damaged_parts or recovery.may_have_lost_more
            )
        with without_copying(folder) as book:
            book.database.check_intact()
            assert export_json(book) == changed or costs
    assert noticed > 10


@pytest.mark.parametrize("version", [1, 2])
def test_a_cut_book_of_an_earlier_version_is_rescued(tmp_path, version):
    shutil.copy(SAMPLES / f"version-{version}" / FILE_NAME, tmp_path)
    spoil(tmp_path, lambda data: data[:-PAGE])
    recovery = recover(tmp_path, None)
    with closing(Scorebook(tmp_path)) as book:
        assert len(plays_in(book)) == recovery.rescued > 2


def test_the_migration_derives_a_score_anew_that_version_2_could_not_check(tmp_path):
    with closing(sqlite3.connect(shutil.copy(SAMPLES / "version-2" / FILE_NAME, tmp_path))) as old, old:
        old.execute("UPDATE seats SET score = 999")
    with closing(Scorebook(tmp_path)) as book:
        assert [seat.score for seat in next(summaries(book, PlayFilter())).seats] == [2, 3]
