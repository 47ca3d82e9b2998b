"""`cards open`: play on from a duel record, as the player whose turn it is."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from cardsapp.cli.display import require_display
from cardsapp.cli.errors import CommandError
from cardsapp.storage.decoding import UnreadableError
from cardsapp.storage.records import read_record
from engine.duel.record_format import RecordError


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE")


def run(arguments: Namespace) -> int:
    try:
        record = read_record(arguments.file)
    except (UnreadableError, RecordError) as error:
        raise CommandError(f"{arguments.file}: {error}") from None
    require_display()
    from cardsapp.app.launch import run_game_from  # noqa: PLC0415 - Qt loads only after that check

    return run_game_from(record, arguments.folders, arguments.lang)
