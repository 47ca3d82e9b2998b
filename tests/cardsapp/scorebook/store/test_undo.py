import json

import pytest
from attrs import evolve

from cardsapp.scorebook.exchange.own_json import export_json
from cardsapp.scorebook.import_summary import UndoSummary
from cardsapp.scorebook.problems import ScorebookError
from cardsapp.scorebook.store.imports import last_import, undo_import
from engine.scoring.names import NameKind
from tests.support.scorebook import (
    RELEASED,
    SAMPLES,
    SHEETS,
    import_content,
    import_files,
    play_with,
    plays_in,
    summary_of,
    undo_last_import,
)


def test_imports_are_undone_one_by_one_to_exactly_what_was_before(book, other_book):
    book.save(play_with("1", "2"))
    other_book.delete(other_book.save(play_with("3", play_id="gone")).id)
    other_book.roster.rename(
        NameKind.PLAYER, other_book.save(play_with("4", play_id="b")).seats[0].player, "Adele"
    )
    other_book.keep_draft(play_with("5", play_id="unfinished"))
    states = []
    for content in (
        (RELEASED / "night.xml").read_bytes(),
        (RELEASED / "night.json").read_bytes(),
        export_json(other_book),
    ):
        states.append(export_json(book))
        import_content(book, content)
    for state in reversed(states):
        undo_last_import(book)
        assert export_json(book) == state
    assert last_import(book) is None


def test_a_play_edited_since_stays_and_the_others_can_be_imported_again(book):
    import_files(book, SHEETS / "row-per-player.csv")
    import_files(book, SHEETS / "row-per-player.csv")  # changes nothing, and so is not the one to undo
    edited = book.save(evolve(plays_in(book)[2], notes="mine"))
    assert last_import(book).files == ["row-per-player.csv"]
    assert undo_last_import(book) == UndoSummary(removed=2, restored=0, kept=1)
    assert plays_in(book) == [edited]
    assert [known.named.name for known in book.roster.everyone()] == ["Ada", "Bo", "Mosaik"]
    assert import_files(book, SHEETS / "row-per-player.csv") == (2, 0, 1)


def test_an_import_is_not_undone_in_the_name_of_another(book):
    named = summary_of(book, SHEETS / "year-2024.csv").undoable
    import_files(book, SHEETS / "year-2025.csv")
    with pytest.raises(ScorebookError, match="no longer the last"):
        undo_import(book, named)
    assert len(plays_in(book)) == 2


def test_an_import_that_only_renames_says_so_and_is_the_one_to_undo(book, tmp_path):
    import_files(book, SAMPLES / "twin-bgstats.json")
    backup = json.loads((SAMPLES / "twin-bgstats.json").read_bytes())
    backup["players"][0]["name"] = "Adele"
    (tmp_path / "renamed.json").write_text(json.dumps(backup))
    summary = summary_of(book, tmp_path / "renamed.json")
    assert (summary.updated, *map(str, summary.notices)) == (1, "Renamed (1): “Ada → Adele”")
    ada, bo = (seat.player for seat in plays_in(book)[0].seats)
    book.merges.merge(NameKind.PLAYER, bo, ada)
    assert undo_last_import(book) == UndoSummary(removed=0, restored=1, kept=0)
    assert plays_in(book)[0].seats[0].player.name == "Ada"


@pytest.mark.parametrize(("deletes", "notes"), [(False, ["mine"]), (True, [])])
def test_undo_does_not_bring_back_the_twin_of_a_play_that_was_edited_or_deleted(book, deletes, notes):
    import_files(book, SAMPLES / "twin-bgg.xml")
    import_files(book, SAMPLES / "twin-bgstats.json")
    play = book.save(evolve(plays_in(book)[0], notes="mine"))
    if deletes:
        book.delete(play.id)
    undo_last_import(book)
    assert [play.notes for play in plays_in(book)] == notes
