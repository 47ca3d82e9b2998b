"""The `cards` command. Each subcommand is a module here, imported only when it is used."""

import io
import os
import sys
from argparse import REMAINDER, ArgumentParser, Namespace, RawDescriptionHelpFormatter
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import TextIO

from cardsapp import __version__
from cardsapp.cli.errors import CommandError
from cardsapp.storage.folders import Folders
from cardsapp.system.catalogues import languages

_SUBCOMMANDS = {
    "play": "open the game (the default)",
    "open": "play on from a duel record",
    "replay": "replay duel records and print what happened",
    "advise": "let the computer play one turn of each duel record",
    "review": "judge each turn of each duel record",
    "puzzles": "list the puzzles",
    "campaign": "list the campaign's stages",
    "legends": "list the legends",
    "simulate": "let the computer play duels or whole careers",
    "scores": "import or export the scorebook, or print its table",
    "profile": "show a profile, or move it to another computer",
    "selftest": "play a duel in the real window and check the installation",
}
# The game starts this itself, for the computer's turns and other long calculations.
_INTERNAL = ("work",)


def _parser() -> ArgumentParser:
    parser = ArgumentParser(
        prog="cards",
        description="A collectible card game of elements and fusion, with a scorebook for any game.",
        epilog="commands:\n" + "\n".join(f"  {name:10}{summary}" for name, summary in _SUBCOMMANDS.items()),
        formatter_class=RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"cards {__version__}")
    parser.add_argument("--data-dir", type=Path, metavar="FOLDER", help="keep saves and settings here")
    parser.add_argument("--lang", choices=languages(), help="the window's language, for this run")
    parser.add_argument("command", nargs="?", default="play", metavar="COMMAND")
    parser.add_argument("rest", nargs=REMAINDER, metavar="…", help="see cards COMMAND --help")
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    _prepare_streams()
    try:
        try:
            return _run(argv)
        finally:
            if sys.stdout:
                sys.stdout.flush()
    except CommandError as error:
        return _fail(str(error))
    except BrokenPipeError:
        _discard(sys.stdout)  # the reader has what it wanted, as with `| head`
        return 0
    except OSError as error:
        return _fail(f"cannot write {error.filename or 'the output'}: {error.strerror or error}")
    except KeyboardInterrupt:
        return 130


def _run(argv: Sequence[str] | None) -> int:
    top_parser = _parser()
    top = top_parser.parse_args(argv)
    if top.command not in (*_SUBCOMMANDS, *_INTERNAL):
        top_parser.error(f"unknown command {top.command!r}; choose from {', '.join(_SUBCOMMANDS)}")
    module = import_module(f"{__name__}.{top.command}")
    parser = ArgumentParser(
        f"cards {top.command}", description=_SUBCOMMANDS.get(top.command), allow_abbrev=False
    )
    module.add_arguments(parser)
    folders = Folders(top.data_dir.expanduser().absolute()) if top.data_dir else Folders.default()
    return int(module.run(parser.parse_args(top.rest, Namespace(folders=folders, lang=top.lang))))


def _prepare_streams() -> None:
    # Python would drop what is printed to a closed output. This one fails. On Windows a window has none.
    if sys.stdout is None and os.name == "posix":
        sys.stdout = os.fdopen(os.open(os.devnull, os.O_RDONLY), "w")
    # An unbuffered stream takes part of a write without an error. A line buffer is as prompt, and raises one.
    if isinstance(getattr(sys.stdout, "buffer", None), io.FileIO):
        buffer = io.BufferedWriter(io.FileIO(sys.stdout.fileno(), "w", closefd=False))
        sys.stdout = io.TextIOWrapper(buffer, line_buffering=True)
    # Names are Unicode, whatever the console's code page.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


def _fail(message: str) -> int:
    with suppress(OSError):
        print(f"cards: {message}", file=sys.stderr)
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:
            _discard(stream)
    return 2


def _discard(stream: TextIO) -> None:
    """Python would try the unwritten rest again on exit, and then exit with status 120."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
