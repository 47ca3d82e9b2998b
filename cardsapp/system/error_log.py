"""The file that every logger's warnings and errors reach."""

import logging
import sys
from contextlib import suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path

from cardsapp import __version__

_MOST_BYTES = 1_000_000


class ErrorLog(RotatingFileHandler):
    """Receives from all loggers until it is closed. Its folder is made with the first entry."""

    def __init__(self, path: Path) -> None:
        super().__init__(path, "a", _MOST_BYTES, 1, "utf-8", delay=True, errors="backslashreplace")
        self.path = path
        heading = f"%(asctime)s Cards {__version__} on {sys.platform}, %(name)s"
        self.setFormatter(logging.Formatter(f"{heading}\n%(message)s"))
        logging.captureWarnings(True)
        logging.root.addHandler(self)

    def emit(self, record: logging.LogRecord) -> None:
        with suppress(OSError):  # writing then fails too, which logging reports on the error stream
            self.path.parent.mkdir(parents=True, exist_ok=True)
        super().emit(record)

    def close(self) -> None:
        logging.root.removeHandler(self)
        super().close()
