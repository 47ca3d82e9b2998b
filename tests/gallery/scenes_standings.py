"""The scorebook's table, and what can be shared and printed."""

from datetime import date

from attrs import evolve

from cardsapp.scorebook.ui.screen import Tab
from cardsapp.scorebook.ui.sharing import offer_pad
from engine.scoring.season import Season
from engine.scoring.template import Scoring
from tests.gallery.scenes import scene
from tests.gallery.scenes_scorebook import SHEET, counted, open_book
from tests.support.scorebook import play_with
from tests.support.scorebook_screens import book_of


@scene
def scorebook_evening(game):
    plays = [
        play_with("3-2+4+1-3+6", "3+2-4+1+3-2", "-3+2+4-1-3-2", "-3-2-4-1+3-2", scoring=Scoring.ROUNDS),
        play_with("-2+1+5-4", "2+1-5+4", "2-1+5+4", "-2-1-5-4", scoring=Scoring.ROUNDS),
    ]
    with book_of(game) as book:
        for number, play in enumerate(plays):
            book.save(evolve(play, id=str(number), date=date(2026, 3, 6), location="Küche"))
    return open_book(game, tab=Tab.TABLE)


@scene
def scorebook_season(game):
    with book_of(game) as book:
        book.seasons.save(Season("Winterliga", date(2025, 1, 1), place_points=(4, 3, 2, 1)))
    return open_book(game, tab=Tab.TABLE)


@scene
def scorebook_season_settings(game):
    scorebook_season(game).edit.click()


@scene
def scorebook_share(game):
    scorebook_evening(game).share.click()


@scene
def scorebook_pad(game):
    offer_pad(open_book(game, SHEET).shell, SHEET)


@scene
def scorebook_rows(game):
    with book_of(game) as book:
        book.save(evolve(SHEET, date=date(2026, 3, 6)))
    page = open_book(game, tab=Tab.STATISTICS)
    page.filters.games.setCurrentIndex(1)
    page.filters.changed.emit()
    counted(page).tables.choose(5)
