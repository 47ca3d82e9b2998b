"""Starting Qt and the game."""

import gc
import logging
import signal
import sys
from collections.abc import Callable

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from cardsapp import __version__
from cardsapp.app.game import Game
from cardsapp.storage.folders import Folders
from cardsapp.system.memory import collect_garbage_in_event_loop, return_freed_pictures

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
    """`begin` may lead on from the main menu."""
    logging.basicConfig(format="%(message)s")
    app = application()
    game = Game(folders, language)
    game.show_menu_frame()
    game.preloaded.connect(gc.freeze)
    game.start()
    QTimer.singleShot(0, game.load_devices)
    gc.freeze()  # what is loaded by now stays, and each full collection would pause to look at it
    from cardsapp.app.crash import CrashReporter  # only now, because it imports the engine

    sys.excepthook = CrashReporter(game)
    # Python would see Ctrl+C only when Qt next calls it. All is saved already, so ending at once is safe.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    if begin:
        begin(game)
    try:
        return app.exec()
    finally:
        game.close()
