from contextlib import closing

import pytest
from attrs import evolve

from cardsapp.scorebook.store.book import Scorebook
from engine.scoring.editing import without_seat
from engine.scoring.names import Named, NameKind
from tests.support.scorebook import import_samples, outlines, play_with, plays_in

PLAYER = NameKind.PLAYER


def undo_latest(book, kind=PLAYER):
    book.merges.undo(kind, next(iter(book.merges.undoable(kind))))


def names(book):
    return [[seat.player.name for seat in play.seats] for play in plays_in(book)]


@pytest.mark.parametrize("kind", NameKind)
def test_merges_are_undone_without_a_trace_also_after_quitting(book, tmp_path, kind):
    import_samples(book)
    before = plays_in(book), set(book.roster.everyone())
    first, second, third = list(book.roster.in_use(kind))[:3]
    book.merges.merge(kind, first, second)
    book.merges.merge(kind, second, third)
    with closing(Scorebook(tmp_path)) as reopened:
        assert [merge.named for merge in reopened.merges.undoable(kind).values()] == [second]
        undo_latest(reopened, kind)
        undo_latest(reopened, kind)
    assert (plays_in(book), set(book.roster.everyone())) == before
    assert import_samples(book)[:2] == (0, 0)


def test_undoing_a_merge_keeps_what_was_edited_and_played_since(book):
    ada, _, cleo = (seat.player for seat in book.save(play_with("1", "2", "3")).seats)
    book.merges.merge(PLAYER, cleo, ada)
    book.save(without_seat(plays_in(book)[0], 1))
    book.save(play_with("5", play_id="later"))
    book.roster.rename(PLAYER, ada, "Adele")
    undo_latest(book)
    assert names(book) == [["Adele", "Cleo"], ["Adele"]]
    assert book.roster.find(PLAYER, Named("Cleo")) == cleo.id
    assert book.roster.everyone()[1].named == evolve(ada, name="Adele")
    assert book.roster.everyone()[1].pinned


def test_undoing_a_merge_gives_no_one_another_s_seat(book):
    ada, _, cleo = (seat.player for seat in book.save(play_with("1", "2", "3")).seats)
    book.merges.merge(PLAYER, ada, cleo)
    book.save(without_seat(plays_in(book)[0], 0))
    undo_latest(book)
    assert outlines(book) == ["2025-03-01 Hafenbau: Ben 2 lost, Cleo 3 won"]


def test_a_rematch_stays_with_the_merged_name(book):
    ada, ben = (seat.player for seat in book.save(play_with("1", "2")).seats)
    book.merges.merge(PLAYER, ada, ben)
    book.save(evolve(plays_in(book)[0], id="again"))
    undo_latest(book)
    assert names(book) == [["Ada", "Ben"], ["Ben", "Ben"]]
