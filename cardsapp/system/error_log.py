"""The file that every logger's warnings and errors reach, and the stack of a native crash."""

import faulthandler
import logging
import sys
from contextlib import suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path
from typing import TextIO

from cardsapp import __version__
from cardsapp.system.renaming import rename

_MOST_BYTES = 1_000_000
# How `faulthandler` begins. On Windows it also reports exceptions that the system goes on to handle.
_CRASH_HEADINGS = ("Fatal Python error: ", "Windows fatal exception: ")
_ENTRY_START = "--- "

_log = logging.getLogger(__name__)


class ErrorLog(RotatingFileHandler):
    """Receives from all loggers until it is closed. Its folder is made with the first entry."""

    def __init__(self, path: Path) -> None:
        super().__init__(path, "a", _MOST_BYTES, 1, "utf-8", delay=True, errors="backslashreplace")
        self.path = path
        self._crash_stream: TextIO | None = None
        heading = f"{_ENTRY_START}%(asctime)s Cards {__version__} on {sys.platform}, %(name)s"
        self.setFormatter(logging.Formatter(f"{heading}\n%(message)s"))
        logging.captureWarnings(True)
        logging.root.addHandler(self)

    def watch_for_crashes(self) -> bool:
        """Has a native crash leave its stack here. Returns whether the last run ended in one."""
        has_crashed = self._ends_with_crash()
        if has_crashed:
            _log.warning("The run before this one crashed. Its stack stands above.")
        self._open_crash_stream()
        return has_crashed

    def emit(self, record: logging.LogRecord) -> None:
        with suppress(OSError):  # writing then fails too, which logging reports on the error stream
            self.path.parent.mkdir(parents=True, exist_ok=True)
        super().emit(record)

    def rotate(self, source: str, dest: str) -> None:
        was_watching = self._close_crash_stream()
        with suppress(OSError):  # on Windows, another window of the game holds the file
            rename(Path(source), Path(dest))
        if was_watching:
            self._open_crash_stream()

    def close(self) -> None:
        if self._close_crash_stream() and self._ends_with_crash():
            _log.warning("The game went on after the report above, and was closed as usual.")
        logging.root.removeHandler(self)
        super().close()

    def _ends_with_crash(self) -> bool:
        with suppress(OSError):
            for line in reversed(self.path.read_text("utf-8", "replace").splitlines()):
                if line.startswith((_ENTRY_START, *_CRASH_HEADINGS)):
                    return line.startswith(_CRASH_HEADINGS)
        return False

    def _open_crash_stream(self) -> None:
        with suppress(OSError):
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self._crash_stream = self.path.open("a", encoding="utf-8")
            faulthandler.enable(self._crash_stream)

    def _close_crash_stream(self) -> bool:
        stream, self._crash_stream = self._crash_stream, None
        if stream is not None:
            faulthandler.disable()
            stream.close()
        return stream is not None
