"""Duel records as files."""

import json
from pathlib import Path

from cardsapp.storage.atomic import write_atomically
from cardsapp.storage.decoding import parse_json, read_text
from engine.duel.record import Record
from engine.duel.record_format import record_from_data, record_to_data

MAX_BYTES = 2_000_000


def read_record(path: Path) -> Record:
    """Raises `UnreadableError` or `RecordError`."""
    return record_from_data(parse_json(read_text(path, MAX_BYTES)))


def write_record(path: Path, record: Record) -> None:
    write_atomically(path, (json.dumps(record_to_data(record), indent=1) + "\n").encode())
