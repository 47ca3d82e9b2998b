"""Importing and exporting files. A file's kind is told by its content, never by its name."""

from collections.abc import Sequence
from pathlib import Path

from cardsapp.scorebook.exchange import bgg, bgstats, own_json
from cardsapp.scorebook.exchange.batch import Batch
from cardsapp.scorebook.exchange.csv_export import export_csv
from cardsapp.scorebook.exchange.csv_import import read_csv
from cardsapp.scorebook.problems import Problem, ScorebookError, about, os_problem
from cardsapp.storage.atomic import write_atomically
from cardsapp.storage.decoding import decode, read_bytes
from cardsapp.storage.documents import parse_json

MAX_BYTES = 100 * 10**6
EXPORTERS = {"csv": export_csv, "json": own_json.export_json}


def read_files(paths: Sequence[Path]) -> list[Batch]:
    batches = []
    for path in paths:
        with about(path, MAX_BYTES):
            batches.append(_read(decode(read_bytes(path, MAX_BYTES))))
    return batches


def write_export(path: Path, content: bytes) -> None:
    try:
        if path.exists() and not path.is_file():
            path.write_bytes(content)  # a pipe or a device must not be replaced
        else:
            write_atomically(path.resolve(), content)
    except OSError as error:
        raise os_problem(Problem.CANNOT_WRITE, path, error) from error


def _read(text: str) -> Batch:
    start = text.lstrip()[:1]
    if start == "<":
        return bgg.read_plays(text)
    if start not in "{[":
        return read_csv(text)
    document = parse_json(text, raw_line_breaks=True)
    if isinstance(document, dict) and document.get("format") == own_json.FORMAT:
        return own_json.read_export(document)
    if isinstance(document, dict) and bgstats.is_backup(document):
        return bgstats.read_backup(document)
    raise ScorebookError(Problem.OTHER_KIND)
