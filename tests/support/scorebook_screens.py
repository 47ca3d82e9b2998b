"""Using the scorebook's screens as a person would."""

from contextlib import closing

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox

from cardsapp.input.focus import area
from cardsapp.scorebook.models.score_table import Field, FieldKind
from cardsapp.scorebook.store.book import Scorebook
from cardsapp.scorebook.ui.screen import Tab
from cardsapp.shell import routes
from tests.support.game import click, find, press, settle, type_text
from tests.support.scorebook import plays_in

ENTER, TAB = Qt.Key.Key_Return, Qt.Key.Key_Tab


def book_of(game):
    return closing(Scorebook(game.profile.folder))


def stored_plays(game):
    with book_of(game) as book:
        return plays_in(book)


def open_page(game, tab=Tab.PLAY):
    game.navigator.open(routes.ScorebookRoute())
    settle()
    click(game, game.navigator.screen.tabs.chips[tab])
    page = game.navigator.screen.page
    settle()
    return page


def enter_name(game, box, text):
    field = find(game, box, QComboBox)
    field.setFocus()
    field.lineEdit().selectAll()
    type_text(game, text)
    QTest.keyClick(field, ENTER)
    settle()


def start_play(game, name, *players):
    page = open_page(game)
    enter_name(game, "Game", name)
    for player in players:
        enter_name(game, "Add player", player)
    return page


def click_cell(game, form, part, lane, number=0):
    index = form.table.index_of(Field(part, number), lane)
    view = form.scores.totals if form.scores.cells.isRowHidden(index.row()) else form.scores.cells
    view.scrollTo(index)
    place = area(view.viewport()).topLeft() + view.visualRect(index).center()
    QTest.mouseClick(game.window.windowHandle(), Qt.MouseButton.LeftButton, pos=place)
    settle()


def type_scores(game, form, *scores, key=TAB):
    """From the first score cell on."""
    form.scores.point_at(form.table.score_cells()[0])
    for score in scores:
        type_text(game, score)
        press(game, key)


def rows(model):
    return [[model.index(y, x).data() for x in range(model.columnCount())] for y in range(model.rowCount())]


def cells(form, part=FieldKind.TOTAL, number=0):
    lanes = range(len(form.table.lanes))
    return [form.table.cell(form.table.index_of(Field(part, number), lane)) for lane in lanes]


def shown(form, part=FieldKind.TOTAL, number=0):
    return [cell.text for cell in cells(form, part, number)]


def choose_entry(game, box, label):
    """From a drop-down, by the keyboard."""
    box.setFocus()
    press(game, ENTER)
    click(game, label)
