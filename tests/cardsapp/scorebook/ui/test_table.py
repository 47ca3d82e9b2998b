"""The table, seasons, and what is shared."""

from datetime import date

import pytest
from attrs import evolve
from PySide6.QtCore import Qt
from PySide6.QtGui import QDesktopServices, QGuiApplication, QImage, QPainter

from cardsapp.scorebook.models.handouts import result_handout
from cardsapp.scorebook.ui import typesetting
from cardsapp.scorebook.ui.handout_painter import handout_pages, handout_picture
from cardsapp.scorebook.ui.score_pad import pad_pages
from cardsapp.scorebook.ui.screen import Tab
from engine.scoring.names import Named
from engine.scoring.season import Season
from engine.scoring.template import Scoring
from tests.support.game import click, press, texts, type_text, wait_until
from tests.support.scorebook import play_with
from tests.support.scorebook_screens import ENTER, book_of, choose_entry, open_page, rows

SHEET = {"scoring": Scoring.SHEET, "rows": ("Birds", "Eggs")}


def save(game, *plays):
    with book_of(game) as book:
        for number, play in enumerate(plays):
            book.save(evolve(play, id=str(number)))


def counted(page):
    wait_until(lambda: page.report)
    return rows(page.view.table)


@pytest.fixture
def page(game):
    save(
        game,
        evolve(play_with("9", "1", game="Go"), date=date(2023, 5, 5)),
        evolve(play_with("3+2", "-3-1,5", scoring=Scoring.ROUNDS), time="20:00:00"),
        evolve(play_with("-1", "1", scoring=Scoring.ROUNDS), date=date(2025, 3, 2), time="00:40:00"),
    )
    page = open_page(game, Tab.TABLE)
    counted(page)
    return page


def test_the_last_evening_runs_past_midnight_and_is_followed_round_by_round(game, page):
    assert counted(page) == [["Ada", "2", "1", "2", "4"], ["Ben", "2", "1", "−1.75", "−3.5"]]
    assert rows(page.plays.table) == [["Hafenbau", "Ada (5)"], ["Hafenbau", "Ben (1)"]]
    assert (page.lead.text(), page.chart.plot.lines["Ben"]) == ("Ada leads · 4 points", [-3, -4.5, -3.5])
    click(game, page.earlier)
    assert (counted(page)[0][-1], page.earlier.available) == ("9", False)


def test_the_periods_are_the_years_that_have_plays(page):
    assert [page.period.itemText(at) for at in range(page.period.count())][-3:-1] == ["2025", "2023"]


def test_a_season_is_set_up_kept_and_deleted(game, page):
    choose_entry(game, page.period, "All time")
    assert counted(page) == [["Ada", "3", "2"], ["Ben", "3", "1"]]
    click(game, "New season")
    type_text(game, "Cup")
    game.dialogs.top.since.show_day(date(2023, 1, 1))
    click(game, "Points for places")
    game.dialogs.top.points.setText("3, x")
    click(game, "Save")
    assert "Write whole numbers" in texts(game)
    game.dialogs.top.points.setText("3, 1")
    click(game, "Save")
    assert [row[-1] for row in counted(page)] == ["7", "5"]
    game.navigator.back()
    page = open_page(game, Tab.TABLE)
    assert page.period.span.season == Season("Cup", date(2023, 1, 1), place_points=(3, 1))
    click(game, page.edit)
    click(game, "Delete")
    click(game, "Delete")
    assert (page.scorebook.seasons(), page.period.span.season) == ([], None)


def test_an_evening_is_copied_and_saved_by_keys(game, page, tmp_path, monkeypatch):
    monkeypatch.setattr(game.dialogs, "save_file", lambda _, name, kinds, then: then(tmp_path / name))
    press(game, Qt.Key.Key_E)
    press(game, ENTER)
    assert QGuiApplication.clipboard().image().width() == 1080
    for _ in range(3):
        press(game, Qt.Key.Key_Down)
        press(game, ENTER)
    assert QGuiApplication.clipboard().text().splitlines() == [
        "🏆 Hafenbau · Evening of 1 Mar 2025 · 2 plays",
        "",
        "1. Ada · 4 (1 win, 2 plays)",
        "2. Ben · −3.5 (1 win, 2 plays)",
        "",
        "• Hafenbau: Ada (5)",
        "• Hafenbau: Ben (1)",
    ]
    QGuiApplication.clipboard().clear()
    assert QImage(str(tmp_path / "Hafenbau-Evening-of-1-Mar-2025.png")).width() == 1080
    assert (tmp_path / "Hafenbau-Evening-of-1-Mar-2025.pdf").read_bytes().startswith(b"%PDF")


def test_names_stay_text_in_picture_pdf_pad_and_copied_text(qapp, monkeypatch):
    game, name = "=1+1", "<b>{0}%1&x</b>"
    play = play_with("1+2", "3+4", game=game, **SHEET)
    play = evolve(play, seats=(play.seats[0], evolve(play.seats[1], player=Named(name))), notes="secret")
    handout, drawn = result_handout(play), []
    monkeypatch.setattr(QPainter, "drawText", lambda p, box, flags, text: drawn.append(text))
    for paint in (
        lambda: handout_picture(handout),
        lambda: typesetting.as_pdf(game, handout_pages(handout)),
        lambda: typesetting.as_pdf(game, pad_pages(play)),
    ):
        drawn.clear()
        paint()
        assert {game, name, "Eggs"} <= set(drawn) and "secret" not in str(drawn)
    assert handout.as_text() == f"🏆 =1+1 · 1 Mar 2025\n\n1. {name} · 7\n2. Ada · 3"


def test_a_long_result_goes_on_over_pages_and_a_pad_opens_for_printing(game, monkeypatch):
    assert len(handout_pages(result_handout(play_with("+".join("1" * 50), "2", scoring=Scoring.ROUNDS)))) == 2
    opened = []
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: opened.append(url.fileName()) or True)
    with book_of(game) as book:
        book.keep_draft(play_with("", "", game="../Go", **SHEET))
    open_page(game)
    click(game, "Print a score pad")
    click(game, "Open for printing")
    assert opened == ["Go-Score-pad.pdf"]


def test_each_row_of_a_sheet_has_its_figures_and_an_empty_comparison_says_why(game):
    save(game, play_with("10+8", "12+1", **SHEET), play_with("6", "9+7", "", **SHEET))
    page = open_page(game, Tab.STATISTICS)
    choose_entry(game, page.filters.games, "Hafenbau")
    click(game, "Score sheet")
    wait_until(lambda: not page.work.is_busy)
    assert rows(page.view.table) == [
        ["Birds", "9.25", "12", "9.5", "9", "+0.5"],
        ["Eggs", "4", "8", "7.5", "0.5", "+7"],
    ]
    assert "most of all in “Eggs”: +7 on average" in texts(game)
    click(game, "Compare")
    choose_entry(game, page.breakdown, "Location")
    assert page.view.hint == "None of these plays records “Location”."
