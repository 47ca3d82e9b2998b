"""`cards scores`: import plays into a profile's scorebook, or export them."""

import sys
from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from cardsapp.cli.errors import CommandError
from cardsapp.scorebook.exchange.batch import Batch
from cardsapp.scorebook.exchange.csv_export import COMMAS, SEMICOLONS
from cardsapp.scorebook.exchange.exporting import EXPORTERS, export_to_file, exported
from cardsapp.scorebook.exchange.files import Source, batches_of, read_files
from cardsapp.scorebook.exchange.importing import bring_in
from cardsapp.scorebook.exchange.sheets.flags import Flags
from cardsapp.scorebook.exchange.sheets.spreadsheet import Spreadsheet
from cardsapp.scorebook.import_summary import ImportSummary
from cardsapp.scorebook.problems import Problem, ScorebookError
from cardsapp.scorebook.sheet_layout import ColumnRole, DateOrder
from cardsapp.scorebook.store.book import Scorebook
from cardsapp.scorebook.store.copies import Copies
from cardsapp.scorebook.store.imports import undo_last_import
from cardsapp.scorebook.store.opening import FILE_NAME, copy_scorebook
from cardsapp.storage.atomic import write_atomically
from cardsapp.storage.profiles.format import encode_profile
from cardsapp.storage.profiles.profile_store import DEFAULT_NAME, ProfileEntry, ProfileStore
from cardsapp.storage.profiles.save import SAVE_NAME
from engine.progress.names import checked_name
from engine.progress.refusal import RefusedError
from engine.scoring.play import Play
from engine.scoring.results import results_of
from engine.scoring.score import join_entries

_ROLES = ("play", "date", "game", "player", "score", "winner", "team", "location", "notes")
_STYLES = {style.separator: style for style in (COMMAS, SEMICOLONS)}
_PLAYS_SHOWN = 5
_HINTS = {
    Problem.NO_PLAYERS: "Name it with --column player=HEADING.",
    Problem.AMBIGUOUS_DATE: "For a sheet of your own, --date-order dmy or mdy settles it too.",
}


def add_arguments(parser: ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", required=True)
    importing = actions.add_parser(
        "import", help="add plays from a spreadsheet, BG Stats, BoardGameGeek or an export"
    )
    importing.add_argument("files", nargs="+", type=Path, metavar="FILE")
    importing.add_argument(
        "--dry-run", action="store_true", help="show what would happen, and change nothing"
    )
    sheets = importing.add_argument_group("for a spreadsheet of your own")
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
    exporting = actions.add_parser("export", help="write all plays")
    exporting.add_argument("--format", choices=EXPORTERS, help="default: by the output's name, or else csv")
    exporting.add_argument("--output", type=Path, metavar="FILE", help="default: standard output")
    exporting.add_argument(
        "--separator",
        choices=_STYLES,
        default=",",
        metavar="CHARACTER",
        help="of a CSV: , or ; (with a decimal comma)",
    )
    undoing = actions.add_parser("undo", help="take the last import back")
    parser.set_defaults(profile=None)
    for each in (parser, importing, exporting, undoing):
        each.add_argument("--profile", metavar="NAME", default=SUPPRESS, help="default: the one last used")


def run(arguments: Namespace) -> int:
    try:
        {"import": _import, "export": _export, "undo": _undo}[arguments.action](arguments)
    except ScorebookError as error:
        raise CommandError(" ".join(filter(None, [str(error), _hint(error)]))) from error
    return 0


def _role(text: str) -> tuple[ColumnRole, str]:
    role, _, heading = text.partition("=")
    if role.strip().lower() not in _ROLES or not heading:
        raise ArgumentTypeError(f"write ROLE=HEADING, with one of the roles {', '.join(_ROLES)}")
    return ColumnRole(role.strip().lower()), heading


def _hint(error: ScorebookError) -> str | None:
    if error.is_loss and error.file and (copy := Copies(error.file.parent).newest_good()):
        return (
            f"Open the scorebook in the game to restore the copy of {copy.made:%Y-%m-%d %H:%M},"
            f" which has {copy.plays} plays: {copy.path}"
        )
    return _HINTS.get(error.problem)


def _import(arguments: Namespace) -> None:
    sources = read_files(arguments.files)
    ignored = [(ColumnRole.IGNORED, heading) for heading in arguments.ignore]
    flags = Flags(arguments.game, [*arguments.column, *ignored], arguments.date_order)
    _check_flags(flags, [source for source in sources if isinstance(source, Spreadsheet)])
    with (
        (_scratch_folder if arguments.dry_run else _folder)(arguments) as folder,
        closing(Scorebook(folder)) as book,
    ):
        sources = [
            flags.applied(each.as_remembered(book)) if isinstance(each, Spreadsheet) else each
            for each in sources
        ]
        batches = batches_of(sources, book)
        summary = bring_in(book, batches, _show_progress)
        _show_progress(1)
    if arguments.dry_run:
        for source, batch in zip(sources, batches, strict=True):
            _preview(source, batch)
    _report(summary)
    if arguments.dry_run:
        print("This was a dry run. Nothing has changed.")


def _check_flags(flags: Flags, spreadsheets: list[Spreadsheet]) -> None:
    tables = [sheet.table for each in spreadsheets for sheet in each.sheets]
    if not tables and flags != Flags(roles=[]):
        print(
            "cards: no file is a spreadsheet of your own, so the flags for those do nothing", file=sys.stderr
        )
    elif unknown := flags.unknown_headings(tables):
        headings = dict.fromkeys(heading for table in tables for heading in table.headings if heading)
        raise CommandError(f"there is no column “{unknown[0]}”; the headings are: {', '.join(headings)}")


def _show_progress(share: float) -> None:
    if sys.stderr.isatty():
        print(f"{share:4.0%}" if share < 1 else "    ", end="\r", file=sys.stderr, flush=True)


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


def _report(summary: ImportSummary) -> None:
    print(f"{summary.added} added, {summary.updated} updated, {summary.unchanged} unchanged", flush=True)
    for notice in summary.notices:
        print(f"cards: {notice}", file=sys.stderr)


def _export(arguments: Namespace) -> None:
    output: Path | None = arguments.output
    suffix = output.suffix.lower().lstrip(".") if output else ""
    form, style = arguments.format or (suffix if suffix in EXPORTERS else "csv"), _STYLES[arguments.separator]
    to_file = output is not None and str(output) != "-"
    if form == "xlsx" and not to_file and sys.stdout.isatty():
        raise CommandError("a workbook is not text; name a file with --output")
    with _folder(arguments) as folder, closing(Scorebook(folder)) as book:
        if output and to_file:
            export_to_file(book, form, style, output)
        else:
            sys.stdout.buffer.write(exported(book, form, style))
            sys.stdout.buffer.flush()


def _undo(arguments: Namespace) -> None:
    with _folder(arguments) as folder, closing(Scorebook(folder)) as book:
        undone = undo_last_import(book)
        if undone is None:
            raise CommandError("there is no import to undo")
    print(f"{undone.removed} removed, {undone.restored} restored, {undone.kept} kept as edited since")


def _profile(store: ProfileStore, name: str | None) -> ProfileEntry | None:
    return store.last_used() if name is None else store.named(name)


@contextmanager
def _scratch_folder(arguments: Namespace) -> Iterator[Path]:
    """With a copy of the profile's scorebook."""
    with TemporaryDirectory() as scratch:
        if entry := _profile(ProfileStore(arguments.folders), arguments.profile):
            copy_scorebook(entry.folder, Path(scratch, FILE_NAME))
        yield Path(scratch)


@contextmanager
def _folder(arguments: Namespace) -> Iterator[Path]:
    """An import makes the profile that it names, the others only a first. It appears if all goes well."""
    store = ProfileStore(arguments.folders)
    name: str | None = arguments.profile
    if entry := _profile(store, name):
        yield entry.folder
        return
    if arguments.action != "import" and store.names():
        raise CommandError(f"there is no profile “{name}”; the profiles are: {', '.join(store.names())}")
    try:
        profile = store.fresh_profile(checked_name(DEFAULT_NAME if name is None else name, store.names()))
        with store.assembling(store.new_folder()) as folder:
            write_atomically(folder / SAVE_NAME, encode_profile(profile))
            yield folder
    except RefusedError as error:
        raise CommandError(f"“{name}” is empty or too long for the name of a profile") from error
    if name is not None:
        print(f"cards: created the profile “{name}”", file=sys.stderr)
