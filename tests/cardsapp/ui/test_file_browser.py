import pytest
from PySide6.QtCore import Qt

from cardsapp.ui.file_browser import FileBrowser
from tests.support.game import click, press, settle, type_text


def browser(game):
    settle()
    return game.dialogs.top.findChild(FileBrowser)


def test_a_file_is_saved_inside_the_window_and_the_next_dialog_starts_in_its_folder(game, tmp_path):
    chosen = []
    game.dialogs.save_file("Export", "plays.csv", "*.csv", chosen.append)
    browser(game).setDirectory(str(tmp_path))
    assert browser(game).window() is game.window
    click(game, "Save")
    assert (chosen, game.dialogs.top) == ([tmp_path / "plays.csv"], None)
    chosen.pop().touch()
    game.dialogs.open_files("Import", "*.csv", chosen.extend)
    settle()
    type_text(game, "plays.csv")
    press(game, Qt.Key.Key_Return)
    assert (chosen, game.dialogs.top) == ([tmp_path / "plays.csv"], None)


def test_a_folder_is_chosen(game, tmp_path):
    chosen = []
    game.dialogs.choose_folder("Library", chosen.append)
    browser(game).setDirectory(str(tmp_path))
    click(game, "Choose")
    assert chosen == [tmp_path]


@pytest.mark.parametrize(
    "leave", [lambda game: click(game, "Cancel"), lambda game: press(game, Qt.Key.Key_Escape)]
)
def test_without_a_file_nothing_is_opened(game, leave):
    chosen = []
    game.dialogs.open_files("Import", "*.csv", chosen.append)
    settle()
    click(game, "Open")
    assert game.dialogs.top
    leave(game)
    assert (chosen, game.dialogs.top) == ([], None)
