"""Duel records as files."""

import json
from pathlib import Path

from cardsapp.storage.atomic import write_atomically
from cardsapp.storage.documents import read_json
from engine.duel.record import Record
from engine.duel.record_format import record_from_data, record_to_data

MAX_BYTES = 2_000_000


def read_record(path: Path) -> Record:
    """Raises `UnreadableError` or `RecordError`."""
    return record_from_data(read_json(path, MAX_BYTES))


def write_record(path: Path, record: Record) -> None:
    write_atomically(path, (json.dumps(record_to_data(record), indent=1) + "\n").encode())
