"""`cards scores`: import plays into a profile's scorebook, or export them."""

import sys
from argparse import SUPPRESS, ArgumentParser, Namespace
from contextlib import closing
from pathlib import Path

from cardsapp.cli.errors import CommandError
from cardsapp.scorebook.exchange.batch import bring_in
from cardsapp.scorebook.exchange.files import EXPORTERS, read_files, write_export
from cardsapp.scorebook.problems import ScorebookError
from cardsapp.scorebook.store.book import Scorebook
from cardsapp.storage.profiles.profile_store import ProfileStore
from engine.progress.refusal import RefusedError


def add_arguments(parser: ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", required=True)
    importing = actions.add_parser("import", help="add plays from BG Stats, BoardGameGeek or an export")
    importing.add_argument("files", nargs="+", type=Path, metavar="FILE")
    exporting = actions.add_parser("export", help="write all plays")
    exporting.add_argument("--format", choices=EXPORTERS, help="default: by the output's name, or else csv")
    exporting.add_argument("--output", type=Path, metavar="FILE", help="default: standard output")
    parser.set_defaults(profile=None)
    for each in (parser, importing, exporting):
        each.add_argument("--profile", metavar="NAME", default=SUPPRESS, help="default: the one last used")


def run(arguments: Namespace) -> int:
    try:
        if arguments.action == "import":
            _import(arguments)
        else:
            _export(arguments)
    except ScorebookError as error:
        raise CommandError(str(error)) from error
    return 0


def _import(arguments: Namespace) -> None:
    batches = read_files(arguments.files)
    with closing(Scorebook(_profile_folder(arguments))) as book:
        summary = bring_in(book, batches, lambda _: None)
    print(f"{summary.added} added, {summary.updated} updated, {summary.unchanged} unchanged")


def _export(arguments: Namespace) -> None:
    output: Path | None = arguments.output
    form = arguments.format or ("json" if output and output.suffix.lower() == ".json" else "csv")
    with closing(Scorebook(_profile_folder(arguments))) as book:
        content = EXPORTERS[form](book).encode()
    if output and str(output) != "-":
        write_export(output, content)
    else:
        sys.stdout.buffer.write(content)
        sys.stdout.buffer.flush()


def _profile_folder(arguments: Namespace) -> Path:
    """An import makes the profile that it names. An export does so only if there is none at all."""
    store = ProfileStore(arguments.folders)
    name: str | None = arguments.profile
    try:
        if name is None:
            return store.last_used_or_new().folder
        if entry := store.named(name):
            return entry.folder
        if arguments.action == "export" and store.names():
            raise CommandError(f"there is no profile “{name}”; the profiles are: {', '.join(store.names())}")
        folder = store.create(name).folder
    except RefusedError as error:
        raise CommandError(f"“{name}” is empty or too long for the name of a profile") from error
    except OSError as error:
        raise CommandError(f"the profile cannot be created: {error}") from error
    print(f"cards: created the profile “{name}”", file=sys.stderr)
    return folder
