"""The files of `cards scores import`, and the flags that say how to read a spreadsheet."""

import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path

from cardsapp.cli.errors import CommandError
from cardsapp.scorebook.exchange.batch import Batch
from cardsapp.scorebook.exchange.files import Source, batches_of, read_files
from cardsapp.scorebook.exchange.sheets.flags import Flags
from cardsapp.scorebook.exchange.sheets.spreadsheet import Spreadsheet
from cardsapp.scorebook.problems import Problem
from cardsapp.scorebook.sheet_layout import ColumnRole, DateOrder
from cardsapp.scorebook.store.book import Scorebook
from engine.scoring.play import Play
from engine.scoring.results import results_of
from engine.scoring.score import join_entries

_ROLES = ("play", "date", "game", "player", "score", "winner", "team", "location", "notes")
_PLAYS_SHOWN = 5
HINTS = {
    Problem.NO_PLAYERS: "Name it with --column player=HEADING.",
    Problem.AMBIGUOUS_DATE: "For a sheet of your own, --date-order dmy or mdy settles it too.",
}


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
    parser.add_argument("--dry-run", action="store_true", help="show what would happen, and change nothing")
    sheets = parser.add_argument_group("for a spreadsheet of your own")
    sheets.add_argument("--game", default="", metavar="NAME", help="the game, where the sheet names none")
    sheets.add_argument(
        "--ignore", action="append", default=[], metavar="HEADING", help="leave this column out"
    )
    sheets.add_argument(
        "--column", action="append", default=[], type=_role, metavar="ROLE=HEADING", help=", ".join(_ROLES)
    )
    sheets.add_argument(
        "--date-order", type=DateOrder, choices=list(DateOrder), help="for dates like 03/04/2025"
    )


class ImportFiles:
    """The files are read at once, so that a bad one is refused before a profile is opened."""

    def __init__(self, arguments: Namespace) -> None:
        self._sources = read_files(arguments.files)
        ignored = [(ColumnRole.IGNORED, heading) for heading in arguments.ignore]
        self._flags = Flags(arguments.game, [*arguments.column, *ignored], arguments.date_order)
        _check_flags(self._flags, [each for each in self._sources if isinstance(each, Spreadsheet)])

    def batches(self, book: Scorebook) -> list[Batch]:
        self._sources = [
            self._flags.applied(each.as_remembered(book)) if isinstance(each, Spreadsheet) else each
            for each in self._sources
        ]
        return batches_of(self._sources, book)

    def preview(self, batches: list[Batch]) -> None:
        for source, batch in zip(self._sources, batches, strict=True):
            _preview(source, batch)


def _role(text: str) -> tuple[ColumnRole, str]:
    role, _, heading = text.partition("=")
    if role.strip().lower() not in _ROLES or not heading:
        raise ArgumentTypeError(f"write ROLE=HEADING, with one of the roles {', '.join(_ROLES)}")
    return ColumnRole(role.strip().lower()), heading


def _check_flags(flags: Flags, spreadsheets: list[Spreadsheet]) -> None:
    tables = [sheet.table for each in spreadsheets for sheet in each.sheets]
    if not tables and flags != Flags(roles=[]):
        print(
            "cards: no file is a spreadsheet of your own, so the flags for those do nothing", file=sys.stderr
        )
    elif unknown := flags.unknown_headings(tables):
        headings = dict.fromkeys(heading for table in tables for heading in table.headings if heading)
        raise CommandError(f"there is no column “{unknown[0]}”; the headings are: {', '.join(headings)}")


def _preview(source: Source, batch: Batch) -> None:
    print(batch.file_name)
    for sheet in source.sheets if isinstance(source, Spreadsheet) else ():
        if sheet.layout.included:
            roles = (f"{sheet.table.label(column)}={role}" for column, role in enumerate(sheet.layout.roles))
            print(f"  {sheet.layout.shape.replace('_', ' ')}: {', '.join(roles)}")
    for entry in batch.entries[:_PLAYS_SHOWN]:
        print(f"  {_play_line(entry.play)}")


def _play_line(play: Play) -> str:
    seats = (
        " ".join(filter(None, [seat.player.name, join_entries(seat.entries), result]))
        for seat, result in zip(play.seats, results_of(play), strict=True)
    )
    return f"{play.date or 'no date'} {play.game.name}: {', '.join(seats)}"
