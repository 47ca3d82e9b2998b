"""The scorebook, for a group that has played for a year and a half."""

from contextlib import closing

from attrs import evolve

from cardsapp.scorebook.models.reader import BookReader
from cardsapp.scorebook.store.book import Scorebook
from cardsapp.scorebook.store.duels import record_duel
from cardsapp.scorebook.store.library import Library
from cardsapp.scorebook.ui.screen import Tab
from cardsapp.scorebook.ui.template_naming import TemplateNaming
from cardsapp.shell import routes
from engine.scoring.editing import with_rules
from engine.scoring.names import NameKind
from engine.scoring.play import PlayResult
from engine.scoring.results import with_result
from engine.scoring.template import Attribute, Participants, Scoring, WinBy
from tests.gallery.scenes import scene
from tests.support.game import settle, wait_until
from tests.support.scorebook import duel, import_content, invented_backup, play_with

SHEET = play_with(
    "24+18+7-4+12",
    "31+9+15-8+6",
    "19+22+11",
    "27+14+3",
    scoring=Scoring.SHEET,
    rows=("Schiffe", "Waren", "Aufträge", "Leere Liegeplätze", "Münzen"),
)


def open_book(game, draft=None, tab=Tab.PLAY):
    with closing(Scorebook(game.profile.folder)) as book:
        import_content(book, invented_backup(90))
        if draft:
            known = {named.name: named for kind in NameKind for named in book.roster.in_use(kind)}
            seats = tuple(evolve(seat, player=known[seat.player.name]) for seat in draft.seats)
            book.keep_draft(evolve(draft, seats=seats, location="Küche"))
    game.navigator.open(routes.ScorebookRoute())
    game.navigator.screen.tabs.choose(tab)
    settle()
    return counted(game.navigator.screen.page)


def counted(page):
    wait_until(lambda: not any(work.is_busy for work in page.scorebook.findChildren(BookReader)))
    return page


def narrow(page, box):
    box.setCurrentIndex(1)
    page.filters.changed.emit()
    counted(page)


@scene
def scorebook_first_visit(game):
    game.navigator.open(routes.ScorebookRoute())
    counted(game.navigator.screen.page)


@scene
def scorebook_next_play(game):
    open_book(game)


@scene
def scorebook_details(game):
    page = open_book(game, evolve(SHEET, variant="Nordküste", expansions=("Leuchttürme", "Ebbe & Flut")))
    page.open_details()


@scene
def scorebook_sheet(game):
    more = ("Werften", "Lager", "Kräne", "Leuchttürme", "Fischer", "Zoll", "Gilden", "Längste Mole")
    page = open_book(game, with_rules(SHEET, evolve(SHEET.rules, rows=SHEET.rules.rows + more)))
    page.table.setData(page.table.index(1, 2), "12+6+4")
    page.table.setData(page.table.index(3, 3), "7x")


@scene
def scorebook_template(game):
    colour = (Attribute("Farbe", ("Rot", "Blau")),)
    teams = play_with(
        "3+25+19-6", "64,5", "38", "", teams="ABAB", participants=Participants.SUMMED, attributes=colour
    )
    open_book(game, teams).template.opener.setChecked(True)


@scene
def scorebook_team_rounds(game):
    rounds = play_with(
        "5+3", "5+3", "4+8", teams="AAB", scoring=Scoring.ROUNDS, participants=Participants.SHARED
    )
    open_book(game, rounds)


@scene
def scorebook_browse(game):
    library = Library(game.settings.library_folder, is_default=True)
    library.share(SHEET.game, evolve(SHEET.template, name="Turnierblock", author="Greta", author_id="greta"))
    page = open_book(game, SHEET)
    wait_until(lambda: page.scorebook.public_offers(SHEET.game))
    page.template.browse()


@scene
def scorebook_finish(game):
    open_book(game, play_with("1", "3", "1", "", scoring=Scoring.PLACEMENT, ties_possible=False)).finish()


@scene
def scorebook_victory(game):
    game.navigator.open(routes.VictoryRoute(SHEET))


@scene
def scorebook_template_naming(game):
    game.navigator.open(routes.VictoryRoute(SHEET))
    game.dialogs.show(TemplateNaming("Ada", print))


@scene
def scorebook_edit(game):
    play = play_with("12", "40+8", "12", game="Rommé", win_by=WinBy.LOWEST)
    game.navigator.open(routes.EditPlayRoute(with_result(play, 2, PlayResult.LOST)))


@scene
def scorebook_history(game):
    open_book(game, tab=Tab.HISTORY)


@scene
def scorebook_statistics(game):
    page = open_book(game, tab=Tab.STATISTICS)
    narrow(page, page.filters.games)
    page.charts.choose(1)


@scene
def scorebook_head_to_head(game):
    page = open_book(game, tab=Tab.STATISTICS)
    narrow(page, page.filters.players)
    page.tables.choose(2)
    page.charts.choose(2)


@scene
def scorebook_compare(game):
    page = open_book(game, tab=Tab.STATISTICS)
    narrow(page, page.filters.players)
    page.tables.choose(3)
    page.charts.choose(1)


@scene
def scorebook_duels(game):
    for number, element in enumerate(["fire", "water", "fire", "earth", "air", "fire"]):
        record_duel(game.profile.folder, duel(str(number), won=number % 4 != 1, opposing_element=element))
    page = open_book(game, tab=Tab.STATISTICS)
    page.tables.choose(4)
    page.duels_by.choose(2)


@scene
def scorebook_manage(game):
    open_book(game, tab=Tab.MANAGE)
