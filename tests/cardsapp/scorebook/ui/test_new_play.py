import pytest
from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLineEdit

from cardsapp.input.bindings import PadButton
from cardsapp.scorebook.models.score_table import FieldKind
from cardsapp.shell import routes
from engine.scoring.template import Scoring
from tests.support.game import click, controls, find, press, settle, texts, toast, type_text, wait_until
from tests.support.scorebook import play_with, results
from tests.support.scorebook_screens import (
    ENTER,
    book_of,
    cells,
    click_cell,
    enter_name,
    open_page,
    shown,
    start_play,
    stored_plays,
    type_scores,
)


def finish(game, *picks):
    for button in ("Finish play", *picks, "Save result"):
        click(game, button)
    assert game.navigator.shows(routes.VictoryRoute)
    return stored_plays(game)[-1]


def test_a_sheet_game(game):
    form = start_play(game, "Hafenbau", "Ada", "Ben")
    assert "Custom template\nPoints · highest score wins" in texts(game)
    assert form.template.opener.isChecked()
    click(game, "Score sheet")
    click(game, "Add row")
    type_text(game, "Ships")
    press(game, ENTER)
    type_text(game, "Goods")
    press(game, ENTER)
    assert "Score sheet · highest score wins · 2 rows" in texts(game)
    type_scores(game, form, "3+25", "30", "19-6", "")
    assert [cell.note for cell in cells(form, FieldKind.ENTRY)] == ["= 28", ""]
    assert shown(form) == ["41", "30"]
    assert form.finish_button.hasFocus()
    play = finish(game)
    assert (play.rules.rows, results(play)) == (("Ships", "Goods"), "won lost")
    assert "Victory\nAda" in texts(game)


def test_a_score_does_not_show_beneath_its_editor(game):
    form = start_play(game, "Hafenbau", "Ada", "Ben")
    type_scores(game, form, "1")
    type_text(game, "88")
    editor = game.window.focusWidget()
    beneath = QRect(editor.geometry().bottomLeft() + QPoint(20, 1), QSize(editor.width() - 40, 6))
    picture = editor.parentWidget().grab(beneath).toImage()
    assert max(picture.pixelColor(x, y).lightness() for x in range(picture.width()) for y in range(6)) < 80


def test_a_lowest_wins_rounds_game(game):
    form = start_play(game, "Skyline", "Ada", "Ben", "Cleo")
    click(game, "Rounds")
    click(game, "Lowest score")
    type_scores(game, form, "12", "0", "", "-2", "10,5", "", "0", key=ENTER)
    assert shown(form) == ["10", "10.5", "No score"]
    click(game, "Finish play")
    assert "No score" in texts(game)
    click(game, "Save result")
    assert results(stored_plays(game)[0]) == "won lost lost"


def test_a_summed_team_game(game):
    form = start_play(game, "Word Relay", "Ada", "Ben", "Cleo", "Dirk")
    click(game, "Team points summed")
    assert [form.editor.play.seats[seat].player.name for seat in form.table.lanes] == [
        "Ada",
        "Cleo",
        "Ben",
        "Dirk",
    ]
    type_scores(game, form, "90", "5", "50", "50")
    assert shown(form, FieldKind.TEAM_TOTAL) == ["95", "95", "100", "100"]
    assert results(finish(game)) == "lost won lost won"


def test_a_cooperative_game(game):
    form = start_play(game, "Lighthouse Crew", "Ada", "Ben")
    click(game, "Team points shared")
    type_scores(game, form, "22")
    play = finish(game, "All won")
    assert (results(play), [seat.entries for seat in play.seats]) == ("won won", [("22",), ("22",)])


def test_splitting_a_cooperative_game_makes_it_a_team_game(game):
    form = start_play(game, "Word Relay", "Ada", "Ben", "Cleo")
    click(game, "Team points shared")
    click_cell(game, form, FieldKind.TEAM, 2)
    click(game, "Team B")
    type_scores(game, form, "7", "4")
    assert results(finish(game)) == "won won lost"


def test_a_placement_with_ties_off(game):
    form = start_play(game, "Race", "Ada", "Ben", "Cleo")
    click(game, "Placement")
    click(game, "Ties possible")
    type_scores(game, form, "1", "3", "1")
    click(game, "Finish play")
    click(game, "Save result")
    assert (toast(game), stored_plays(game)) == ("Pick the result first.", [])
    assert "Winner: Ben" not in [chip.accessibleName() for chip in controls(game, QAbstractButton)]
    click(game, "Winner: Cleo")
    click(game, "Save result")
    assert results(stored_plays(game)[0]) == "lost lost won"


def test_a_binary_game_starts_with_its_public_template_and_records_attributes(game):
    form = start_play(game, "Chess", "Ada", "Ben")
    assert not form.template.opener.isChecked()
    assert "Win, loss or draw\nby Cards" in texts(game)
    click_cell(game, form, FieldKind.ATTRIBUTE, 1)
    assert [button.text() for button in game.dialogs.top.buttons] == ["White", "Black", "None"]
    click(game, "Black")
    click_cell(game, form, FieldKind.RESULT, 1)
    play = finish(game)
    assert (results(play), play.seats[1].attributes) == ("lost won", {"Colour": "Black"})
    assert "Share this template publicly" not in [button.text() for button in controls(game, QAbstractButton)]


def test_an_attribute_with_options_can_allow_other_text(game):
    form = start_play(game, "Hafenbau", "Ada")
    click(game, "Add attribute")
    find(game, "Options", QLineEdit).setFocus()
    type_text(game, "North, South")
    click(game, "Allow other text")
    click_cell(game, form, FieldKind.ATTRIBUTE, 0)
    assert [button.text() for button in game.dialogs.top.buttons] == ["North", "South", "None", "Other …"]
    click(game, "Other")
    type_text(game, "West")
    press(game, ENTER)
    assert shown(form, FieldKind.ATTRIBUTE) == ["West"]


def test_the_team_attribute_takes_options_and_cannot_be_removed(game):
    form = start_play(game, "Word Relay", "Ada", "Ben")
    click(game, "Team points summed")
    find(game, "Options", QLineEdit).setFocus()
    type_text(game, "North, South")
    assert [seat.team for seat in form.editor.play.seats] == ["North", "South"]

    def can_remove_an_attribute():
        buttons = filter(form.template.isAncestorOf, controls(game, QAbstractButton))
        return any(each.accessibleName().startswith("Remove") for each in buttons)

    assert not can_remove_an_attribute()
    click(game, "Add attribute")
    assert can_remove_an_attribute()


def test_options_that_do_not_fit_are_greyed_out_with_the_reason(game):
    form = start_play(game, "Word Relay")
    click(game, "Team points summed")
    assert not find(game, "Placement").available
    assert not find(game, "Binary").available
    assert "Places cannot be summed for a team." in texts(game)
    click(game, "Placement")
    assert form.editor.play.rules.scoring is Scoring.POINTS


def test_only_switching_to_placement_asks_first(game):
    form = start_play(game, "Hafenbau", "Ada")
    type_scores(game, form, "3+25")
    click(game, "Rounds")
    assert shown(form, FieldKind.ENTRY, 0) + shown(form, FieldKind.ENTRY, 1) == ["3", "25"]
    click(game, "Points")
    click(game, "Placement")
    assert "will count as places" in texts(game)
    click(game, "Cancel")
    assert (form.editor.play.rules.scoring, shown(form, FieldKind.LINE)) == (Scoring.POINTS, ["3+25"])
    for button in ("Placement", "Switch", "Points"):
        click(game, button)
    assert "will count as points" in texts(game)


def test_totals_follow_each_key_and_a_half_typed_cell_is_marked(game):
    form = start_play(game, "Hearts", "Ada")
    type_scores(game, form, "4")
    type_text(game, "12")
    assert shown(form) == ["16"]
    type_text(game, "-")
    assert (cells(form, FieldKind.ENTRY, 1)[0].wrong, shown(form)) == (True, ["No score"])
    assert [(cell.text, cell.note) for cell in cells(form, FieldKind.RESULT)] == [("", "still open")]
    press(game, Qt.Key.Key_Escape)
    assert (shown(form), shown(form, FieldKind.RESULT)) == (["4"], ["Won"])
    type_text(game, "7x")
    click(game, "Finish play")
    assert "“7x” is not a score" in texts(game)
    click(game, "Correct it")
    assert form.table.cell(form.scores.cells.currentIndex()).text == "7x"


@pytest.mark.parametrize(("language", "note"), [("en", "= 1.234"), ("de", "= 1,234")])
def test_an_ambiguous_number_shows_how_it_was_read(launch, language, note):
    game = launch(language=language)
    with book_of(game) as book:
        book.keep_draft(play_with("1,234"))
    assert cells(open_page(game), FieldKind.LINE)[0].note == note


def test_the_key_that_finishes_does_not_overwrite_a_score(game):
    with book_of(game) as book:
        book.keep_draft(play_with("12"))
    form = open_page(game)
    form.scores.point_at(form.table.score_cells()[0])
    type_text(game, "e")
    click(game, "Save result")
    assert stored_plays(game)[0].seats[0].entries == ("12",)


def test_a_completed_name_seats_only_that_player(game):
    with book_of(game) as book:
        book.save(play_with("1", "2", "3"))
    form = open_page(game)
    form.players.field.setFocus()
    type_text(game, "l")
    for key in (Qt.Key.Key_Down, ENTER):
        QTest.keyClick(QApplication.activePopupWidget(), key)
    settle()
    assert [seat.player.name for seat in form.editor.play.seats] == ["Cleo"]


def test_an_unfinished_play_survives_quitting(launch):
    game = launch()
    form = start_play(game, "Hafenbau", "Ada", "Ben")
    enter_name(game, "Location", "Kitchen")
    type_scores(game, form, "3+25")
    type_text(game, "7-")
    game = launch()
    form = open_page(game)
    assert (form.game_box.currentText(), form.editor.play.location) == ("Hafenbau", "Kitchen")
    assert shown(form, FieldKind.LINE) == ["3+25", "7-"]


def share(game, name):
    click(game, "Share this template publicly")
    type_text(game, name)
    press(game, ENTER)
    wait_until(lambda: game.dialogs.top is not None)
    said = texts(game)
    click(game, "OK")
    return said


def test_the_authors_name_is_shown_and_can_be_changed_before_sharing(game):
    type_scores(game, start_play(game, "Hafenbau", "Ada"), "5")
    finish(game)
    click(game, "Share this template publicly")
    type_text(game, "Plain")
    author = find(game, "Your name as its author", QLineEdit)
    assert author.text() == game.profile.current.name
    author.setText("Harbour Club")
    press(game, ENTER)
    wait_until(lambda: stored_plays(game)[-1].template.author == "Harbour Club")


def test_a_game_is_found_by_a_part_of_either_title_and_keeps_the_one_it_was_played_under(game):
    form = start_play(game, "flugel", "Ada")
    assert (form.editor.play.game.name, form.editor.play.rules.rows[0]) == ("Flügelschlag", "Birds")
    type_scores(game, form, "5")
    finish(game)
    click(game, "Done")
    enter_name(game, "Game", "wings")
    assert form.editor.play.game.name == "Flügelschlag"
    assert "Wingspan" not in [each.name for each in form.scorebook.games()]


def test_a_template_is_shared_from_the_victory_screen_and_found_by_browsing(game):
    form = start_play(game, "Hafenbau", "Ada")
    click(game, "Rounds")
    type_scores(game, form, "5")
    finish(game)
    assert "“By round” is public now" in share(game, "By round")
    click(game, "Play again")
    wait_until(lambda: [offer.plays for offer in form.scorebook.public_offers(form.editor.play.game)] == [1])
    assert "By round\nRounds" in texts(game)
    click(game, "Edit")
    click(game, "Lowest score")
    assert "Custom template" in texts(game)
    type_scores(game, form, "5")
    finish(game)
    click(game, "Done")
    enter_name(game, "Game", "hafenbau")
    assert "Rounds · lowest score wins" in texts(game)
    click(game, "Browse templates")
    listing = texts(game)
    assert listing.index("Custom template") < listing.index("Public templates") < listing.index("By round")
    assert f"1 play · by {game.profile.current.name}" in listing
    click(game, [button for button in controls(game, QAbstractButton) if button.text() == "Use"][1])
    assert form.editor.play.template.name == "By round"


def test_everything_else_works_while_the_library_is_out_of_reach(game, tmp_path):
    game.settings.update(library_folder=str(tmp_path / "club drive"))
    type_scores(game, start_play(game, "Hafenbau", "Ada"), "5")
    finish(game)
    assert "club drive: The library folder cannot be reached." in share(game, "Plain")


def test_a_play_by_pad_alone(game, pad):
    form = open_page(game)
    pad.choose("Bowling")
    pad.choose(game.profile.current.name)
    pad.choose(form.players.field)
    pad.choose("Type")
    pad.spell("Jö")
    pad.go_to(form.scores.cells)
    for score in ("9+8", "-3"):
        pad.press(PadButton.A)
        pad.spell(score)
    pad.press(PadButton.Y, PadButton.A)
    (play,) = stored_plays(game)
    assert [(seat.player.name, seat.entries) for seat in play.seats][1] == ("Jö", ("-3",))
    assert results(play) == "won lost"
