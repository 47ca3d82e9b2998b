"""Bringing plays in, and a scorebook that is lost."""

from cardsapp.scorebook.exchange.files import read_files
from cardsapp.scorebook.store.opening import FILE_NAME
from cardsapp.scorebook.ui.screen import Tab
from cardsapp.shell import routes
from tests.gallery.scenes import scene
from tests.support.game import wait_until
from tests.support.scorebook import RELEASED, SHEETS, play_with
from tests.support.scorebook_screens import book_of, open_page

CLUB_NIGHTS = """Spieleabend 2025
Datum;Jörg;Ada;Bo;Cleo;Ort;Snacks
07.03.2025;64,5;71;n/a;;Küche;Brezeln
07.03.2025;80;12;;44;Küche;
14.03.2025;;53;53;;Café Meeple;Kuchen
21.03.2025;39;58;61;47;Küche;
28.03.2025;72;;66;70;Garten;Chips
04.04.2025;55;49;;81;Küche;
Summe;310,5;243;180;242;;
"""


@scene
def scorebook_import_sheet(game):
    path = game.profile.folder / "spieleabend.csv"
    path.write_text(CLUB_NIGHTS, encoding="utf-8")
    game.navigator.open(routes.ImportSheetsRoute(tuple(read_files([path, SHEETS / "numbered-columns.csv"]))))
    screen = game.navigator.screen
    wait_until(lambda: screen.import_button.available)
    screen.game.show_text("Hafenbau")
    screen.game.commit()
    wait_until(lambda: screen.plays.index(0, 1).data() == "Hafenbau")


@scene
def scorebook_import_question(game):
    game.navigator.open(
        routes.ImportSheetsRoute(tuple(read_files([SHEETS / "irregular" / "running-totals.csv"])))
    )
    wait_until(lambda: game.navigator.screen.question.buttons)


@scene
def scorebook_imported(game):
    open_page(game, Tab.MANAGE).exchange.import_files([RELEASED / "night.json"])
    wait_until(lambda: len(game.dialogs.top.buttons) == 2)


@scene
def scorebook_damaged(game):
    with book_of(game) as book:
        book.save(play_with("1"))
    (game.profile.folder / FILE_NAME).write_bytes(b"no database" * 100)
    game.navigator.open(routes.ScorebookRoute())
