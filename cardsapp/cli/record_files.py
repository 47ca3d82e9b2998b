"""What `cards replay`, `advise` and `review` share: one answer for each record file."""

import json
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from pathlib import Path

from cardsapp.storage.decoding import UnreadableError
from cardsapp.storage.records import read_record
from engine.duel.record import Replay, replay
from engine.duel.record_format import RecordError


def add_file_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one line of JSON for each file")
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE")


def answer_each(
    arguments: Namespace, as_data: Callable[[Replay], object], as_text: Callable[[Replay], str]
) -> int:
    """Returns the exit status: 1 if any command was refused, 2 if any file was invalid or past a limit."""
    status = 0
    for path in arguments.files:
        try:
            played = replay(read_record(path))
            answer = json.dumps(as_data(played)) if arguments.json else as_text(played)
        except (UnreadableError, RecordError) as error:
            status = 2
            if arguments.json:
                print(json.dumps({"error": str(error)}))
            else:
                print(f"cards: {path}: {error}", file=sys.stderr)
            continue
        status = max(status, int(played.refused is not None))
        print(f"{path}\n" * (len(arguments.files) > 1 and not arguments.json) + answer)
    return status
