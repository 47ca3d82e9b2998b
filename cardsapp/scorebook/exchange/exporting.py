"""The formats of an export, and writing one."""

import codecs
from collections.abc import Callable
from pathlib import Path

from cardsapp.scorebook.exchange.csv_export import CsvStyle, export_csv
from cardsapp.scorebook.exchange.own_json import export_json
from cardsapp.scorebook.exchange.xlsx_export import export_xlsx
from cardsapp.scorebook.problems import Problem, os_problem
from cardsapp.scorebook.store.book import Scorebook
from cardsapp.storage.atomic import write_atomically

EXPORTERS: dict[str, Callable[[Scorebook, CsvStyle], bytes]] = {
    "csv": lambda book, style: export_csv(book, style).encode(),
    "json": lambda book, _: export_json(book).encode(),
    "xlsx": lambda book, _: export_xlsx(book),
}


def exported(book: Scorebook, form: str, style: CsvStyle) -> bytes:
    with book.database.snapshot():
        return EXPORTERS[form](book, style)


def export_to_file(book: Scorebook, form: str, style: CsvStyle, path: Path) -> None:
    content = exported(book, form, style)
    if form == "csv":
        content = codecs.BOM_UTF8 + content  # without it a spreadsheet does not read UTF-8
    write_file(path, content)


def write_file(path: Path, content: bytes) -> None:
    """Writes the file whole or not at all. Raises ScorebookError."""
    try:
        write_atomically(path, content)
    except OSError as error:
        raise os_problem(Problem.CANNOT_WRITE, path, error) from error
