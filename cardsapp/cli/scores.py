"""`cards scores`: import plays into a profile's scorebook, export them, or print its table."""

import sys
from argparse import SUPPRESS, ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from cardsapp.cli import import_files, scores_table
from cardsapp.cli.errors import CommandError
from cardsapp.scorebook.exchange.csv_export import COMMAS, SEMICOLONS
from cardsapp.scorebook.exchange.exporting import EXPORTERS, export_to_file, exported
from cardsapp.scorebook.exchange.importing import bring_in
from cardsapp.scorebook.import_summary import ImportSummary
from cardsapp.scorebook.problems import ScorebookError
from cardsapp.scorebook.store.book import Scorebook
from cardsapp.scorebook.store.copies import Copies
from cardsapp.scorebook.store.imports import last_import, undo_import
from cardsapp.scorebook.store.opening import FILE_NAME, copy_scorebook
from cardsapp.storage.atomic import write_atomically
from cardsapp.storage.profiles.format import encode_profile
from cardsapp.storage.profiles.profile_store import DEFAULT_NAME, ProfileEntry, ProfileStore
from cardsapp.storage.profiles.save import SAVE_NAME
from engine.progress.names import checked_name
from engine.progress.refusal import RefusedError

_STYLES = {style.separator: style for style in (COMMAS, SEMICOLONS)}


def add_arguments(parser: ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", required=True)
    importing = actions.add_parser(
        "import", help="add plays from a spreadsheet, BG Stats, BoardGameGeek or an export"
    )
    import_files.add_arguments(importing)
    importing.add_argument(
        "--with-deleted", action="store_true", help="also bring back plays that were deleted here"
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
    table = actions.add_parser("table", help="print the standings")
    scores_table.add_arguments(table)
    parser.set_defaults(profile=None)
    for each in (parser, importing, exporting, undoing, table):
        each.add_argument("--profile", metavar="NAME", default=SUPPRESS, help="default: the one last used")


def run(arguments: Namespace) -> int:
    try:
        {"import": _import, "export": _export, "undo": _undo, "table": _table}[arguments.action](arguments)
    except ScorebookError as error:
        raise CommandError(" ".join(filter(None, [str(error), _hint(error)]))) from error
    return 0


def _hint(error: ScorebookError) -> str | None:
    if error.is_loss and error.file and (copy := Copies(error.file.parent).newest_good()):
        return (
            f"Open the scorebook in the game to restore the copy of {copy.made:%Y-%m-%d %H:%M},"
            f" which has {copy.plays} plays: {copy.path}"
        )
    return import_files.HINTS.get(error.problem)


def _import(arguments: Namespace) -> None:
    files = import_files.ImportFiles(arguments)
    with (
        (_scratch_folder if arguments.dry_run else _folder)(arguments) as folder,
        closing(Scorebook(folder)) as book,
    ):
        batches = files.batches(book)
        summary = bring_in(book, batches, _show_progress, with_deleted=arguments.with_deleted)
        _show_progress(1)
    if arguments.dry_run:
        files.preview(batches)
    _report(summary)
    if arguments.dry_run:
        print("This was a dry run. Nothing has changed.")


def _show_progress(share: float) -> None:
    if sys.stderr.isatty():
        print(f"{share:4.0%}" if share < 1 else "    ", end="\r", file=sys.stderr, flush=True)


def _report(summary: ImportSummary) -> None:
    print(f"{summary.added} added, {summary.updated} updated, {summary.unchanged} unchanged", flush=True)
    for notice in summary.notices:
        print(f"cards: {notice}", file=sys.stderr)
    if summary.stay_deleted:
        print("cards: --with-deleted brings the deleted plays back", file=sys.stderr)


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
        if (past := last_import(book)) is None:
            raise CommandError("there is no import to undo")
        undone = undo_import(book, past)
    print(
        f"cards: undid the import of {', '.join(past.files)} from {past.moment:%Y-%m-%d %H:%M}",
        file=sys.stderr,
    )
    print(f"{undone.removed} removed, {undone.restored} restored, {undone.kept} kept as edited since")


def _table(arguments: Namespace) -> None:
    with _folder(arguments) as folder, closing(Scorebook(folder, keeps_copies=False)) as book:
        scores_table.print_table(book, arguments)


def _profile(store: ProfileStore, name: str | None) -> ProfileEntry | None:
    return store.last_used() if name is None else store.named(name)


@contextmanager
def _scratch_folder(arguments: Namespace) -> Iterator[Path]:
    """A temporary folder with a copy of the profile's scorebook."""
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
