from datetime import date, datetime
from threading import Event

import pytest
from attrs import evolve
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QLineEdit

from cardsapp.input.bindings import PadButton
from cardsapp.scorebook.models import editor
from cardsapp.scorebook.models.score_table import FieldKind
from cardsapp.scorebook.store.library import Library
from cardsapp.shell import routes
from engine.scoring.names import Named
from engine.scoring.play import Counting, Seat
from engine.scoring.template import Rules, Scoring, Template, WinBy
from tests.support.game import click, controls, find, press, settle, texts, toast, type_text, wait_until
from tests.support.scorebook import play_with, results
from tests.support.scorebook_screens import ENTER, book_of, click_cell, open_page, shown, stored_plays

FOUR = ["Anna", "Bernd", "Zoë", "Tom & Jo"]


def played(names, day, **rules):
    play = play_with(play_id=f"{day}", **rules)
    seats = tuple(Seat(Named(name), entries=(str(n),)) for n, name in enumerate(names))
    return evolve(play, seats=seats, date=date(2025, 3, day))


@pytest.fixture
def form(game):
    """The page for a new play, in a scorebook whose most frequent players are not its latest."""
    with book_of(game) as book:
        for day in (1, 2, 3):
            book.save(played(["Ada", "Ben"], day, game="Hafenbau"))
        book.save(played(FOUR, 4, game="Café Noir", win_by=WinBy.LOWEST))
    return open_page(game)


def keys(game, text):
    for part in text.split("⏎")[:-1]:
        type_text(game, part)
        press(game, ENTER)
    type_text(game, text.split("⏎")[-1])


def names(play):
    return [seat.player.name for seat in play.seats]


def suggested():
    model = QApplication.activePopupWidget().model()
    return [model.index(row, 0).data() for row in range(model.rowCount())]


def first_game(game):
    click(game, "Hafenbau")
    click(game, "Anna, Bernd")
    keys(game, "1⏎2⏎3⏎4⏎⏎⏎")
    assert game.navigator.shows(routes.VictoryRoute)


def assert_second_game(game):
    assert game.navigator.shows(routes.VictoryRoute)
    play = stored_plays(game)[-1]
    assert (play.game.name, names(play), results(play)) == ("Café Noir", FOUR, "lost won lost lost")


def test_the_second_game_takes_four_clicks_and_the_scores(game, form):
    first_game(game)
    click(game, "Same players, another game")
    click(game, "Café Noir")
    keys(game, "20⏎8⏎25⏎40")
    click(game, "Finish play")
    click(game, "Save result")
    assert_second_game(game)


def test_a_game_night_by_keys_alone(game, form):
    keys(game, "haf⏎an⏎Bern⏎zoe⏎jo⏎⏎1⏎2⏎3⏎4⏎⏎⏎")
    keys(game, "ecafe⏎20⏎8⏎25⏎40⏎⏎⏎")
    assert_second_game(game)
    keys(game, "q2⏎1⏎3⏎4e⏎")
    assert_second_game(game)
    assert len(stored_plays(game)) == 7


def test_the_second_game_by_pad_alone(game, form, pad):
    first_game(game)
    pad.press(PadButton.Y, PadButton.A)
    pad.choose("Café Noir")
    for score in "5456":
        pad.press(PadButton.A)
        pad.spell(score)
    pad.press(PadButton.A, PadButton.A)
    assert_second_game(game)


def test_the_recent_come_first(game, form):
    buttons = [button.text() for button in controls(game, QAbstractButton)]
    assert buttons.index("Café Noir") < buttons.index("Hafenbau")
    assert buttons.index("Zoë") < buttons.index("Ada")
    assert [chip.text() for chip in form.groups.chips] == [", ".join(FOUR), "Ada, Ben"]
    assert [button for button in controls(game, QAbstractButton) if not button.shortcut().isEmpty()] == []


def test_a_new_name_is_a_visible_choice_beneath_the_suggestions(game, form, pad):
    form.players.field.setFocus()
    type_text(game, "Be")
    assert suggested() == ["Bernd", "Ben", "New player “Be”"]
    type_text(game, "rn")
    press(game, Qt.Key.Key_Down, ENTER)
    keys(game, "Ber⏎Bernd⏎")
    assert (names(form.editor.play), toast(game)) == (["Bern", "Bernd"], "Bernd is already playing.")
    pad.press(PadButton.A)
    pad.choose("Type")
    pad.spell("An")
    assert suggested() == ["Anna", "New player “An”"]
    pad.press(PadButton.DOWN, PadButton.A)
    assert names(form.editor.play)[-1] == "An"


def test_a_click_beside_the_suggestions_takes_the_name_and_reaches_its_button(game, form):
    type_text(game, "Moor")
    popup, chip = QApplication.activePopupWidget(), find(game, "Zoë")
    QTest.mouseClick(
        popup, Qt.MouseButton.LeftButton, pos=popup.mapFromGlobal(chip.mapToGlobal(QPoint(9, 9)))
    )
    assert (form.editor.play.game.name, names(form.editor.play)) == ("Moor", ["Zoë"])


def test_finishing_without_any_score_asks_and_records_no_defeat(game, form):
    click(game, "Hafenbau")
    click(game, "Ada, Ben")
    keys(game, "⏎⏎⏎")
    assert "Nobody has a score yet." in texts(game)
    keys(game, "⏎")
    assert form.scores.cells.hasFocus()
    click(game, "Finish play")
    click(game, "Save without a result")
    assert stored_plays(game)[-1].counting is Counting.NO_RESULT
    assert "No result" in texts(game) and "lost" not in texts(game).lower()


def test_a_number_replaces_a_score_and_a_plus_adds_to_it(game, form, pad):
    click(game, "Hafenbau")
    click(game, "Ada, Ben")
    keys(game, "30⏎7⏎")
    click_cell(game, form, FieldKind.LINE, 0)
    keys(game, "31⏎+5⏎")
    assert shown(form, FieldKind.LINE) == ["31", "7+5"]
    form.scores.point_at(form.table.score_cells()[0])
    pad.press(PadButton.A, PadButton.A, PadButton.Y)
    assert shown(form, FieldKind.LINE) == ["5", "7+5"]


def test_no_nameless_last_row_is_saved(game, form):
    keys(game, "Moor⏎Ada⏎")
    click(game, "Score sheet")
    click(game, "Add row")
    keys(game, "Peat⏎Birds⏎⏎1⏎2⏎")
    click(game, "Add row")
    click(game, "Finish play")
    click(game, "Save result")
    play = stored_plays(game)[-1]
    assert (play.rules.rows, play.seats[0].entries) == (("Peat", "Birds"), ("1", "2"))


def test_a_sheet_of_thirteen_rows_shows_whole_in_a_small_window(game, form):
    with book_of(game) as book:
        book.keep_draft(play_with("1", "2", "3", "4", scoring=Scoring.SHEET, rows=tuple("abcdefghijklm")))
    form.refresh()
    settle()
    cells = form.scores.cells
    assert cells.viewport().rect().contains(cells.visualRect(form.table.index(12, 3)))


def test_duration_start_player_variant_and_expansions(game, form, monkeypatch):
    click(game, "Hafenbau")
    click(game, "Ada, Ben")
    find(game, "Minutes", QLineEdit).setFocus()
    keys(game, "1:10⏎3⏎4")
    click(game, "Time this play")
    later = editor.time.time() + 20 * 60
    monkeypatch.setattr(editor.time, "time", lambda: later)
    click(game, "Details")
    click(game, "Start player: Ben")
    click(game, "First play: Ada")
    for box, text in (("Add expansion", "Ships, Shoals⏎"), ("Variant or board", "North")):
        find(game, box, QComboBox).setFocus()
        keys(game, text)
    keys(game, "⏎")
    click(game, "Done")
    assert "Ben starts · North · with Ships, Shoals" in texts(game)
    click(game, "Finish play")
    click(game, "Save result")
    play = stored_plays(game)[-1]
    assert (play.minutes, play.timed_since, play.variant, play.expansions) == (
        90,
        0,
        "North",
        ("Ships, Shoals",),
    )
    assert [(seat.started, seat.first_play) for seat in play.seats] == [(False, True), (True, False)]
    click(game, "Play again")
    assert "North · with Ships, Shoals" in texts(game) and "starts" not in texts(game)
    click(game, "Details")
    click(game, "Ships, Shoals")
    assert form.editor.play.expansions == ()


def test_the_next_play_is_dated_today_unless_one_is_catching_up(game):
    old = play_with("", "")
    assert editor.same_players(old).date == old.date
    assert (
        editor.same_players(evolve(old, date=date.today(), time=f"{datetime.now():%X}")).date == date.today()
    )
    with book_of(game) as book:
        book.keep_draft(old)
    assert open_page(game).editor.play.date == date.today()


def test_a_game_chosen_before_the_library_answers_still_gets_its_template(game, monkeypatch):
    library = Library(game.settings.library_folder, is_default=True)
    library.share(Named("Moor"), Template(Rules(Scoring.ROUNDS), "By round", "Greta", "greta"))
    answers, read = Event(), Library.read
    monkeypatch.setattr(Library, "read", lambda self: answers.wait(30) and read(self))
    form = open_page(game)
    keys(game, "Moor⏎")
    answers.set()
    wait_until(lambda: form.editor.play.template.name == "By round")
    assert not form.template.opener.isChecked()
