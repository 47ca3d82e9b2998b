"""An unexpected exception is logged and shown, and the game goes on."""

import sys
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from types import TracebackType

from cardsapp import __version__
from cardsapp.app.game import Game
from cardsapp.models.match import Match
from cardsapp.storage.records import write_record
from cardsapp.system.language import translate

_MAX_LOG_BYTES = 1_000_000


class CrashReporter:
    """Serves as `sys.excepthook`, which PySide calls for an exception in a slot or an event handler."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._seen: set[str] = set()

    def __call__(self, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        if isinstance(error, KeyboardInterrupt):
            self._game.close()
            return
        details = "".join(traceback.format_exception(kind, error, trace))
        if details in self._seen:  # a fault in painting would come again with each frame
            return
        self._seen.add(details)
        if sys.stderr:
            sys.stderr.write(details)
        lines = [
            translate("Crash", "Something went wrong: {error}").format(
                error=f"{kind.__name__}: {error}"[:300]
            )
        ]
        with suppress(OSError):
            lines.append(translate("Crash", "The details are in {path}").format(path=self._log(details)))
            if record := self._save_duel():
                lines.append(
                    translate("Crash", "For a bug report, the duel is in {path}").format(path=record)
                )
        self._game.shell.notify("\n\n".join(lines))

    def _log(self, details: str) -> Path:
        path = self._game.folders.reports / "errors.log"
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists() and path.stat().st_size > _MAX_LOG_BYTES:
            path.replace(path.with_suffix(".old.log"))
        with path.open("a", encoding="utf-8", errors="backslashreplace") as log:
            log.write(
                f"{datetime.now():%Y-%m-%d %H:%M:%S} Cards {__version__} on {sys.platform}\n{details}\n"
            )
        return path

    def _save_duel(self) -> Path | None:
        match = getattr(self._game.navigator.screen, "match", None)
        duel = match if isinstance(match, Match) else self._game.profile.current.duel
        if duel is None:
            return None
        path = self._game.folders.reports / f"duel-{datetime.now():%Y%m%d-%H%M%S}.json"
        write_record(path, duel.record)
        return path
