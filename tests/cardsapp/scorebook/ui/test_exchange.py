"""Importing, exporting and recovering in the window."""

import codecs
from unittest.mock import patch

import pytest
from PySide6.QtCore import QLocale

from cardsapp.scorebook.exchange import csv_table
from cardsapp.scorebook.exchange.csv_export import CsvStyle
from cardsapp.scorebook.models.transfer import csv_style
from cardsapp.scorebook.store.opening import FILE_NAME
from cardsapp.scorebook.ui.screen import Tab
from cardsapp.shell import routes
from tests.support.game import click, settle, texts, wait_until
from tests.support.scorebook import SAMPLES, SHEETS, import_files, outlines, play_with
from tests.support.scorebook_screens import book_of, choose_entry, enter_name, open_page, stored_plays


@pytest.fixture
def chosen(game, monkeypatch):
    """The files that the file dialog answers with, on the page where it is opened."""
    paths = []
    open_page(game, Tab.MANAGE)
    monkeypatch.setattr(game.dialogs, "open_files", lambda title, kinds, then: then(paths))
    monkeypatch.setattr(game.dialogs, "save_file", lambda title, name, kinds, then: then(paths[0]))
    return paths


def run(game, button, expected):
    click(game, button)
    wait_until(lambda: expected in texts(game))


def first_play(game):
    plays = game.navigator.screen.plays
    return [plays.index(0, column).data() for column in range(plays.columnCount())]


def test_import_and_export_through_the_file_dialogs(game, chosen, tmp_path):
    chosen[:] = [SAMPLES / "bgstats.json", SAMPLES / "bgg.xml"]
    run(game, "Import plays", "21\nadded")
    click(game, "OK")
    chosen[:] = [tmp_path / "out.csv"]
    run(game, "Export CSV", "written to out.csv")
    click(game, "OK")
    assert chosen[0].read_bytes().startswith(codecs.BOM_UTF8)
    run(game, "Import plays", "21\nunchanged")
    click(game, "OK")
    chosen[0].write_text('{"plays": [')
    run(game, "Import plays", "out.csv: The file is cut short.")
    click(game, "OK")
    assert len(stored_plays(game)) == 21
    run(game, "Undo the last import", "import of bgstats.json, bgg.xml from")
    run(game, "Undo the import", "21\nremoved")
    assert stored_plays(game) == []


def test_a_sheet_is_previewed_its_roles_are_changed_and_next_time_remembered(game, chosen):
    chosen[:] = [SHEETS / "column-per-player.csv"]
    run(game, "Import plays", "3 plays")
    assert first_play(game) == ["8 Oct 2023", "?", "Ada 10 · Bo 3", "Ada"]
    assert "Columns left out (1): “Sore Thumb”" in texts(game)
    enter_name(game, "Game", "Flitz")
    choose_entry(game, game.navigator.screen.roles[3], "Notes")
    click(game, game.navigator.screen.lowest)
    wait_until(lambda: first_play(game) == ["8 Oct 2023", "Flitz", "Ada 10 · Bo 3", "Bo"])
    assert stored_plays(game) == []
    run(game, "Import", "3\nadded")
    run(game, "Undo the import", "3\nremoved")
    click(game, "OK")
    run(game, "Import", "3\nadded")
    click(game, "OK")
    assert [play.notes for play in stored_plays(game)] == ["FALSE", "FALSE", "TRUE"]
    run(game, "Import plays", "3 plays")
    assert game.navigator.screen.roles[3].currentText() == "Notes"
    run(game, "Import", "3\nunchanged")


def test_the_preview_asks_what_an_ambiguous_date_means(game, chosen, tmp_path):
    chosen[:] = [tmp_path / "sheet.csv"]
    chosen[0].write_text("Date,Game,Ada,Bo\n01/02/2025,Go,7,5\n")
    run(game, "Import plays", "is ambiguous")
    assert not game.navigator.screen.import_button.available
    choose_entry(game, game.navigator.screen.date_order, "3 April")
    wait_until(lambda: game.navigator.screen.import_button.available)
    run(game, "Import", "1\nadded")
    with book_of(game) as book:
        assert outlines(book) == ["2025-02-01 Go: Ada 7 won, Bo 5 lost"]


def test_the_preview_asks_how_a_sheet_is_meant_and_the_file_is_parsed_once(game, chosen, tmp_path):
    chosen[:] = [tmp_path / "sheet.csv"]
    chosen[0].write_bytes((SHEETS / "irregular" / "running-totals.csv").read_bytes())
    with patch.object(csv_table, "read_table", wraps=csv_table.read_table) as parse:
        run(game, "Import plays", "Are the numbers single scores, or running totals?")
        screen = game.navigator.screen
        assert not screen.import_button.available
        click(game, screen.question.buttons[-1])
        wait_until(lambda: screen.plays.rowCount() == 4)
        click(game, screen.start_over)
        wait_until(screen.question.isVisible)
        click(game, screen.question.buttons[0])
        wait_until(lambda: first_play(game)[2:] == ["Ada 18 · Bo 24 · Cleo −10", "Bo"])
        run(game, "Import", "1\nadded")
    assert parse.call_count == 1


def test_the_csv_follows_the_locale():
    styles = [csv_style(QLocale(name)) for name in ("de_DE", "de_CH", "en_GB")]
    assert styles == [CsvStyle(";", ","), CsvStyle(";", "."), CsvStyle(",", ".")]


def test_an_emptied_scorebook_offers_its_copy(game):
    with book_of(game) as book:
        play = book.save(play_with("1"))
    (game.profile.folder / FILE_NAME).write_bytes(b"")
    game.navigator.open(routes.ScorebookRoute())
    settle()
    assert "and has 1 play." in texts(game)
    run(
        game,
        "Restore the copy",
        "Taken from the copy, without any later change: 1 play (1 Mar 2025 Hafenbau)",
    )
    assert stored_plays(game) == [play]


def test_a_damaged_scorebook_says_so_and_is_kept_when_a_new_one_starts(game):
    (game.profile.folder / FILE_NAME).write_bytes(b"no database" * 100)
    game.navigator.open(routes.ScorebookRoute())
    settle()
    assert "The scorebook is damaged." in texts(game)
    click(game, "Start a new scorebook")
    click(game, "Start")
    assert (game.profile.folder / "scorebook-damaged-1.sqlite").read_bytes() == b"no database" * 100
    assert game.navigator.screen.page is not None


def test_undo_names_and_takes_back_an_import_that_a_command_made_meanwhile(game):
    with book_of(game) as book:
        import_files(book, SHEETS / "year-2024.csv")
        open_page(game, Tab.MANAGE)
        wait_until(lambda: game.navigator.screen.page.exchange.undo.available)
        import_files(book, SHEETS / "year-2025.csv")
    run(game, "Undo the last import", "import of year-2025.csv from")
    run(game, "Undo the import", "1\nremoved")
    assert [play.date.year for play in stored_plays(game)] == [2024]


def test_a_play_that_was_deleted_is_named_and_can_be_brought_back(game, chosen):
    chosen[:] = [SAMPLES / "twin-bgg.xml"]
    with book_of(game) as book:
        import_files(book, *chosen)
        book.delete("bgg-7")
    run(game, "Import plays", "as they were deleted here (1): “2025-03-14 Azul”")
    run(game, "Bring back the deleted", "1\nadded")
