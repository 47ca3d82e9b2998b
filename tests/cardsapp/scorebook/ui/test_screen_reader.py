"""What a screen reader is told while a play is logged by keys."""

from cardsapp.scorebook.ui.screen import Tab
from tests.support.accessibility import accessible_texts, announced, focused_name
from tests.support.game import press, type_text, wait_until
from tests.support.scorebook import play_with
from tests.support.scorebook_screens import ENTER, book_of, open_page


def test_a_play_is_logged_by_keys_and_each_step_is_named(game):
    with book_of(game) as book:
        book.save(play_with("1", "2"))
    page = open_page(game)
    with announced() as heard:
        for text in ("Hafenb", "Ada", "Ben", ""):
            type_text(game, text)
            press(game, ENTER)
        assert {"Suggestion: Hafenbau", "Ada joins.", "Ben joins."} <= set(heard)
        assert "Ada, Points: empty" in accessible_texts(page.scores)
        type_text(game, "3+9")
        assert focused_name(game) == "Ada, Points"
        press(game, ENTER)
        type_text(game, "7")
        press(game, ENTER)
        assert {"Ada, Points: 3+9, = 12", "Ada, Result: Won"} <= set(accessible_texts(page.scores))
        for _ in ("the question", "the victory screen"):
            heard.clear()
            press(game, ENTER)
            wait_until(lambda: heard)
            assert heard == ["Victory for Ada", "Ada: 12", "Ben: 7"]


def test_a_table_s_lines_and_its_chart_are_named(game):
    with book_of(game) as book:
        book.save(play_with("1", "2"))
        book.save(play_with("5", "1", play_id="two"))
    page = open_page(game, Tab.TABLE)
    wait_until(lambda: page.report)
    assert "1. Ada, Plays 2, Wins 1, Average 3, Points 6" in accessible_texts(page.view)
    assert accessible_texts(page.chart)[:4] == ["Running totals", "Ada, 2: 6", "1: 1", "2: 6"]
