"""Typed scores outlast a scorebook that cannot be written."""

import sqlite3
from contextlib import closing

import pytest
from PySide6.QtCore import Qt

from cardsapp.scorebook.models.drafts import unsaved_drafts
from cardsapp.scorebook.models.score_table import FieldKind
from cardsapp.scorebook.problems import Problem, ScorebookError
from cardsapp.scorebook.store.book import Scorebook
from cardsapp.scorebook.store.opening import FILE_NAME
from cardsapp.scorebook.ui.screen import Tab
from tests.support.game import click, press, texts, wait_until
from tests.support.scorebook import play_with
from tests.support.scorebook_screens import book_of, open_page, shown, type_scores


@pytest.fixture
def page(game):
    with book_of(game) as book:
        book.keep_draft(play_with("", ""))
    yield open_page(game)
    unsaved_drafts.clear()


def kept_scores(game):
    with book_of(game) as book:
        return [seat.entries for seat in book.draft().seats]


def test_scores_typed_during_another_program_s_import_wait_for_it_and_not_the_window(game, page, monkeypatch):
    waits, begin = [], sqlite3.connect
    monkeypatch.setattr("cardsapp.scorebook.models.drafts._RETRY_MS", 10)
    with closing(sqlite3.connect(game.profile.folder / FILE_NAME)) as importer:

        def traced(*arguments, **options):
            connection = begin(*arguments, **options)
            connection.set_trace_callback(waits.append)
            return connection

        importer.execute("BEGIN IMMEDIATE")
        monkeypatch.setattr(sqlite3, "connect", traced)
        type_scores(game, page, "41", "7")
        game.navigator.back()
        assert waits[waits.index("BEGIN IMMEDIATE") - 1] == "PRAGMA busy_timeout = 0"
        assert shown(open_page(game), FieldKind.LINE) == ["41", "7"]
        game.navigator.back()
    wait_until(lambda: kept_scores(game) == [("41",), ("7",)])


def test_quitting_with_a_full_disk_asks_and_saves_once_there_is_room(game, page, monkeypatch):
    def fail(*_):
        raise ScorebookError(Problem.CANNOT_WRITE, reason="disk full")

    with monkeypatch.context() as full_disk:
        full_disk.setattr(Scorebook, "keep_draft", fail)
        type_scores(game, page, "41", "7")
        game.quit()
        assert "If you quit now, it is lost." in texts(game)
        press(game, Qt.Key.Key_Escape)
    game.quit()
    assert (kept_scores(game), game.window.isVisible()) == ([("41",), ("7",)], False)


def test_quitting_asks_while_an_edit_is_not_saved(game):
    with book_of(game) as book:
        book.save(play_with("1", "2"))
    open_page(game, Tab.HISTORY)
    click(game, "Edit")
    type_scores(game, game.navigator.screen.form, "9")
    game.quit()
    assert "Your changes are not saved." in texts(game)
