import pytest
from attrs import evolve
from PySide6.QtCore import Qt

from cardsapp.scorebook.models.editor import PlayEditor
from cardsapp.scorebook.models.history import History
from cardsapp.scorebook.models.score_table import ScoreTable
from cardsapp.scorebook.models.sortable_table import Column, SortableTable, TableLine
from engine.scoring.editing import with_rules
from engine.scoring.play_filter import PlayFilter
from engine.scoring.template import Attribute, Participants, Scoring
from tests.support.scorebook import book, import_samples, play_with

__all__ = ["book"]


@pytest.mark.parametrize("scoring", Scoring)
def test_the_score_table_is_a_sound_model(qtmodeltester, scoring):
    editor = PlayEditor()
    table = ScoreTable(editor)
    editor.load(
        play_with("3+4", "", "1", teams="ABA", participants=Participants.SHARED, attributes=(Attribute("x"),))
    )
    editor.apply(with_rules, evolve(editor.play.rules, scoring=scoring))
    qtmodeltester.check(table)
    assert [table.headerData(lane, orientation) for lane in range(3) for orientation in Qt.Orientation].count(
        "Cleo"
    ) == 1


def test_a_new_round_is_added_without_a_reset(qtbot):
    editor = PlayEditor()
    table = ScoreTable(editor)
    editor.load(play_with("3", scoring=Scoring.ROUNDS))
    with qtbot.assertNotEmitted(table.modelReset), qtbot.waitSignal(table.rowsInserted, timeout=0):
        table.setData(table.index(1, 0), "4")
    assert [table.index(row, 0).data() for row in range(table.rowCount())] == ["3", "4", "", "7", "Won"]


def test_the_history_is_a_sound_model_that_survives_a_damaged_play(qtmodeltester, book):
    import_samples(book)
    book.database.run("UPDATE plays SET body = '{' WHERE id = 'bgg-904'")
    history = History(book)
    history.show(PlayFilter())
    qtmodeltester.check(history)
    assert [history.index(row, 1).data() for row in range(2)] == ["This play cannot be read.", "Hafenbau"]


def test_figures_sort_by_value_with_the_missing_last(qtmodeltester):
    figures = SortableTable()
    figures.show(
        [Column("Name"), Column("Best")],
        [TableLine(0, ["a", None]), TableLine(1, ["b", 9]), TableLine(2, ["c", 10])],
    )
    qtmodeltester.check(figures)
    figures.sort(1, Qt.SortOrder.DescendingOrder)
    assert [line.key for line in figures.lines] == [2, 1, 0]
