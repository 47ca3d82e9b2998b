"""An unexpected exception is logged and shown, and the game goes on."""

import logging
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from types import TracebackType

from cardsapp.app.game import Game
from cardsapp.shell import routes
from cardsapp.storage.records import write_record
from cardsapp.system.language import translate

_log = logging.getLogger(__name__)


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
        _log.error("%s", details)
        lines = [
            translate("Crash", "Something went wrong: {error}").format(
                error=f"{kind.__name__}: {error}"[:300]
            )
        ]
        with suppress(OSError):
            if (log := self._game.error_log.path).exists():
                lines.append(translate("Crash", "The details are in {path}").format(path=log))
            if record := self._save_duel():
                lines.append(
                    translate("Crash", "For a bug report, the duel is in {path}").format(path=record)
                )
        self._game.shell.notify("\n\n".join(lines))

    def mention_last_crash(self) -> None:
        text = translate(
            "Crash",
            "Cards crashed when it last ran. The game saves after every move, so you can go on.\n\n"
            "For a bug report, the details are in {path}",
        )
        self._game.shell.notify(text.format(path=self._game.error_log.path))

    def _save_duel(self) -> Path | None:
        route = self._game.navigator.route
        duel = (
            route.match
            if isinstance(route, routes.DuelRoute | routes.ResultRoute)
            else self._game.profile.current.duel
        )
        if duel is None:
            return None
        path = self._game.folders.reports / f"duel-{datetime.now():%Y%m%d-%H%M%S}.json"
        write_record(path, duel.record)
        return path
