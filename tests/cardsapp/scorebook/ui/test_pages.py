from contextlib import closing

import pytest
from attrs import evolve
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from cardsapp.scorebook.models.score_table import FieldKind
from cardsapp.scorebook.store.book import Scorebook, StoredPlay
from cardsapp.scorebook.store.duels import record_duel
from cardsapp.scorebook.ui.plot_painter import ticks
from cardsapp.scorebook.ui.screen import Tab
from cardsapp.shell import routes
from cardsapp.storage.profiles.replays import REPLAY_FOLDER
from cardsapp.storage.records import write_record
from engine.career.dueling import start_duel
from engine.modes.campaign.encounter import StageEncounter
from engine.scoring.editing import with_attribute
from engine.scoring.template import Attribute, WinBy
from tests.support.campaign import STAGES
from tests.support.game import click, controls, press, texts, toast, type_text, wait_until
from tests.support.inspection import clipped_text
from tests.support.scorebook import duel, import_samples, play_with, results
from tests.support.scorebook_screens import (
    ENTER,
    book_of,
    cells,
    choose_entry,
    click_cell,
    open_page,
    rows,
    stored_plays,
    type_scores,
)


def save(game, *plays):
    with book_of(game) as book:
        for play in plays:
            book.save(play)


def test_the_history_is_searched_and_filtered_and_shows_names_as_text(game):
    with book_of(game) as book:
        import_samples(book)
    page = open_page(game, Tab.HISTORY)
    assert "21 entries" in texts(game)
    choose_entry(game, page.filters.games, "Schach")
    assert [row[:2] for row in rows(page.model)] == [["2 Apr 2025", "Schach ×3"], ["10 Mar 2025", "Schach"]]
    page.search.setFocus()
    type_text(game, "player d")
    assert page.model.rowCount() == 1
    (name,) = (label for label in controls(game, QLabel) if label.text() == "<b>Player D</b>")
    assert name.textFormat() == Qt.TextFormat.PlainText
    choose_entry(game, page.filters.period, "Today")
    assert page.model.rowCount() == 0


def test_a_long_address_in_the_notes_wraps(game):
    save(game, evolve(play_with("1"), notes="https://example.org/" + "x" * 150))
    open_page(game, Tab.HISTORY)
    assert not clipped_text(game)


def test_a_deleted_play_comes_back_with_undo(game):
    save(game, play_with("1", "2"))
    before = stored_plays(game)
    page = open_page(game, Tab.HISTORY)
    click(game, "Delete")
    assert (stored_plays(game), page.model.rowCount()) == ([], 0)
    click(game, "Undo delete")
    assert (stored_plays(game), page.model.rowCount()) == (before, 1)


@pytest.mark.parametrize(("answer", "expected"), [("Keep them", "drawn lost"), ("Replace them", "won lost")])
def test_a_result_changed_by_hand_is_marked_and_replaced_only_on_request(game, answer, expected):
    save(game, play_with("1", "2"))
    page = open_page(game, Tab.HISTORY)
    click(game, "Edit")
    click_cell(game, game.navigator.screen.form, FieldKind.RESULT, 0)
    click(game, "Drawn")
    assert cells(game.navigator.screen.form, FieldKind.RESULT)[0].note == "changed by hand"
    click(game, "Save")
    assert rows(page.model)[0][2] == "Ben *"
    click(game, "Edit")
    type_scores(game, game.navigator.screen.form, "9")
    click(game, "Save")
    click(game, answer)
    assert results(stored_plays(game)[0]) == expected


def test_text_that_was_saved_as_a_score_does_not_hide_the_result(game):
    save(game, play_with("Decisive", "2"))
    open_page(game, Tab.HISTORY)
    click(game, "Edit")
    assert [cell.text for cell in cells(game.navigator.screen.form, FieldKind.RESULT)] == ["Lost", "Won"]


def test_leaving_an_edit_asks_and_can_leave_the_play_as_it_was(game):
    save(game, play_with("1", "2"))
    open_page(game, Tab.HISTORY)
    click(game, "Edit")
    type_scores(game, game.navigator.screen.form, "9")
    press(game, Qt.Key.Key_Escape)
    click(game, "Leave without saving")
    assert results(stored_plays(game)[0]) == "lost won"


def test_a_duel_opens_its_replay(game):
    record_duel(game.profile.folder, duel())
    open_page(game, Tab.HISTORY)
    assert "Campaign · Tide · Water" in texts(game)
    assert "A duel of the card game" in texts(game) and "Binary" not in texts(game)
    click(game, "Replay")
    assert "missing or damaged" in toast(game)
    record = start_duel(game.profile.current, StageEncounter(STAGES[0])).duel.record
    write_record(game.profile.folder / REPLAY_FOLDER / "1.json", record)
    click(game, "Replay")
    assert game.navigator.shows(routes.ReplayRoute)


def test_statistics_for_a_game_a_player_and_duels(game):
    save(game, play_with("10", "4"), play_with("5", "9", play_id="2"), play_with("12", "2", play_id="3"))
    for number, element in enumerate(["fire", "fire", "air"]):
        record_duel(game.profile.folder, duel(str(number), won=number > 0, opposing_element=element))
    page = open_page(game, Tab.STATISTICS)
    assert [figure.text() for figure, _ in page.tiles] == ["6", "2", "2", "2", "–", "1 May 2025"]
    assert page.chart.plot.lines[""][-3:] == [3, 0, 3]
    click(game, "Duels")
    click(game, "Opposing element")
    assert rows(page.view.table) == [["Fire", "2", "1", "1", "50%"], ["Air", "1", "1", "0", "100%"]]
    click(game, "Players")
    choose_entry(game, page.filters.games, "Hafenbau")
    ada, ben = rows(page.view.table)
    assert ada[:4] + ada[5:] == ["Ada", "3", "2", "67%", "1 / 1", "12", "9", "1 Mar 2025"]
    assert int(ada[4]) > int(ben[4])
    assert "12\nRecord · Ada" in texts(game)
    click(game, "Rating")
    assert (page.chart.plot.labels, list(page.chart.plot.lines)) == (["1 Mar 2025"], ["Ada", "Ben"])
    choose_entry(game, page.filters.players, "Ben")
    assert rows(page.view.table) == [["Ada", "3", "1", "2", "33%", "0"]]
    assert f"{ben[4]}\nRating" in texts(game)
    click(game, "Average")
    assert (page.chart.plot.labels[-1], page.chart.plot.lines[""][-1]) == ("Mar ’25", 5)


def test_statistics_by_role_are_counted_in_steps_when_the_plays_are_many(game):
    role = (Attribute("R&D"),)
    play = with_attribute(play_with("1", "2", attributes=role), 1, "R&D", "Wolf")
    with book_of(game) as book, book.database.transaction():
        for number in range(120):
            book.put_with_names(StoredPlay(evolve(play, id=str(number), minutes=6)))
    page = open_page(game, Tab.STATISTICS)
    click(game, "Compare")
    wait_until(lambda: not page.work.is_busy)
    assert rows(page.view.table) == [["Wolf", "120", "120", "100%", "1 Mar 2025"]]
    choose_entry(game, page.breakdown, "Number of players")
    assert rows(page.view.table) == [["2", "120", "12 h", "1 Mar 2025"]]


def test_sorting_respects_lowest_wins_and_a_guest_does_not_top_the_table(game):
    regulars = [play_with("74,5", f"8{n}", play_id=str(n), win_by=WinBy.LOWEST) for n in range(3)]
    save(game, *regulars, play_with("90", "95", "75", win_by=WinBy.LOWEST))
    page = open_page(game, Tab.STATISTICS)
    choose_entry(game, page.filters.games, "Hafenbau")

    def sorted_by(title):
        press(game, Qt.Key.Key_M)
        click(game, title)
        column = [each.title for each in page.view.table.columns].index(title)
        return [(row[0], row[column]) for row in rows(page.view.table)]

    assert sorted_by("Win rate") == [("Ada", "75%"), ("Ben", "0%"), ("Cleo", "100%")]
    assert sorted_by("Rating")[-1][0] == "Cleo"
    assert sorted_by("Best score") == [("Ada", "74.5"), ("Cleo", "75"), ("Ben", "80")]
    assert page.view.horizontalHeader().sorted_by[1] is Qt.SortOrder.AscendingOrder
    assert "The lowest score wins." in texts(game)
    assert sorted_by("Best score")[0] == ("Ben", "80")


def test_a_chart_s_scale_encloses_its_values_in_round_steps():
    assert ticks(0, 7, 1) == [0, 2, 4, 6, 8]
    assert ticks(-12, 30, 0.1) == [-20, 0, 20, 40]
    assert ticks(0, 0, 1) == [0, 1]


def test_renaming_and_merging(game):
    save(game, play_with("1", "2"), play_with("3", play_id="2", game="Rommé"))
    page = open_page(game, Tab.MANAGE)
    click(game, page.players.rename)
    type_text(game, "Adele")
    press(game, ENTER)
    click(game, page.games.merge)
    press(game, ENTER)
    click(game, "Merge")
    assert [(play.game.name, play.seats[0].player.name) for play in stored_plays(game)] == [
        ("Rommé", "Adele")
    ] * 2
    click(game, page.games.undo)
    click(game, "Part “Hafenbau” from “Rommé”")
    assert [play.game.name for play in stored_plays(game)] == ["Hafenbau", "Rommé"]
    assert not page.games.undo.isVisible()


def test_a_large_scorebook_gets_its_daily_copy_in_the_background(game, monkeypatch):
    monkeypatch.setattr("cardsapp.scorebook.models.scorebook._COPIED_AT_ONCE_BYTES", 0)
    with closing(Scorebook(game.profile.folder, keeps_copies=False)) as book:
        book.save(play_with("1"))
        book.save(play_with("2", play_id="2"))
    page = open_page(game, Tab.HISTORY)
    wait_until(page.scorebook.book.copies.has_daily)
    click(game, "Delete")
    game.navigator.back()
    wait_until(lambda: (copy := book.copies.newest_good()) and copy.plays == 1)
