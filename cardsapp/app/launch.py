"""Starting Qt and the game."""

import logging
import signal
import sys
from collections.abc import Callable

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from cardsapp import __version__
from cardsapp.app.crash import CrashReporter
from cardsapp.app.game import Game
from cardsapp.models.match import Match, against_computer
from cardsapp.shell import routes
from cardsapp.storage.folders import Folders
from cardsapp.system.language import translate
from cardsapp.system.memory import collect_garbage_in_event_loop, return_freed_pictures
from engine.duel.record import Record, replay

# While a thread computes, each of a frame's many calls into Python waits this long. Python's own is 5 ms.
_THREAD_SWITCH_SECONDS = 0.0002


def application() -> QApplication:
    if isinstance(existing := QApplication.instance(), QApplication):
        return existing
    # The system's own style would draw light controls into the dark.
    app = QApplication(["cards", "-style", "Fusion"])
    sys.setswitchinterval(_THREAD_SWITCH_SECONDS)
    return_freed_pictures()
    collect_garbage_in_event_loop(app)
    app.setApplicationName("Cards")
    app.setApplicationVersion(__version__)
    app.setDesktopFileName("cards")
    return app


def run_game(folders: Folders, language: str | None, begin: Callable[[Game], None] | None = None) -> int:
    """Runs the game until it is closed, and returns its exit status. `begin` may lead on from the menu."""
    logging.basicConfig(format="%(message)s")
    app = application()
    game = Game(folders, language)
    reporter = sys.excepthook = CrashReporter(game)
    has_crashed = game.error_log.watch_for_crashes()
    game.start()
    if has_crashed:
        reporter.mention_last_crash()
    QTimer.singleShot(0, game.start_devices)
    # Python would see Ctrl+C only when Qt next calls it. All is saved already, so ending at once is safe.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    if begin:
        begin(game)
    try:
        return app.exec()
    finally:
        game.close()


def run_game_from(record: Record, folders: Folders, language: str | None) -> int:
    """Plays on from the record as the player whose turn it is, or shows its replay if the duel is over."""
    played = replay(record)

    def begin(game: Game) -> None:
        playable = record.first(len(played.steps))
        if played.duel.winner is None:
            game.navigator.open(routes.DuelRoute(Match(playable, against_computer(played.duel.active))))
        else:
            game.navigator.open(routes.ReplayRoute(playable))
        if played.refused:
            text = translate(
                "Open", "Command {number} of the record cannot be played, so the duel goes on from before it."
            )
            game.shell.notify(text.format(number=played.refused.index + 1))

    return run_game(folders, language, begin)
