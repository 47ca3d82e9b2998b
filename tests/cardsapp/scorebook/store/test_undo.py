from attrs import evolve

from cardsapp.scorebook.exchange.own_json import export_json
from cardsapp.scorebook.import_summary import UndoSummary
from cardsapp.scorebook.store.imports import last_import, undo_last_import
from engine.scoring.names import NameKind
from tests.support.scorebook import RELEASED, SHEETS, import_content, import_files, play_with, plays_in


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
    assert undo_last_import(book) is None


def test_a_play_edited_since_stays_and_the_others_can_be_imported_again(book):
    import_files(book, SHEETS / "row-per-player.csv")
    import_files(book, SHEETS / "row-per-player.csv")  # changes nothing, and so is not the one to undo
    edited = book.save(evolve(plays_in(book)[2], notes="mine"))
    assert last_import(book).files == ["row-per-player.csv"]
    assert undo_last_import(book) == UndoSummary(removed=2, restored=0, kept=1)
    assert plays_in(book) == [edited]
    assert [known.named.name for known in book.roster.everyone()] == ["Ada", "Bo", "Mosaik"]
    assert import_files(book, SHEETS / "row-per-player.csv") == (2, 0, 1)
