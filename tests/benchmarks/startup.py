"""From starting the process to a painted main menu, against an empty PySide6 window, measured in turn."""

import os
import statistics
import subprocess
import sys
import tempfile
import time

ROUNDS = 15

EMPTY = """
import os, time
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QWidget
def report():
    print(time.process_time(), flush=True)
    os._exit(0)
class Window(QWidget):
    def paintEvent(self, event):
        QTimer.singleShot(0, report)
app = QApplication([])
window = Window()
window.resize(1920, 1080)
window.show()
app.exec()
"""

# The game as `cards` starts it. It reports the painted menu, and then the menu with the profile in it.
GAME = """
import os, sys, time
from cardsapp.app import quick_imports
from cardsapp.cli import main
def begin(begin=quick_imports.begin):
    begin()
    from PySide6.QtCore import QSize
    from PySide6.QtWidgets import QApplication
    from cardsapp.app.game import Game
    def start(game, start=Game.start):
        assert game.window._painted and game.navigator.screen.isVisible()
        print(time.process_time(), flush=True)
        start(game)
        QApplication.sendPostedEvents()
        print(time.process_time(), flush=True)
        os._exit(0)
    Game.start = start
    Game.__init__.__defaults__ = None, QSize(1920, 1080)
quick_imports.begin = begin
main(["--data-dir", sys.argv[1]])
"""


def start(program, folder):
    """For each report, CPU seconds and seconds on the clock."""
    began = time.perf_counter()
    with subprocess.Popen([sys.executable, "-c", program, folder], stdout=subprocess.PIPE) as process:
        return [(float(line), time.perf_counter() - began) for line in process.stdout]


def main(rounds=ROUNDS):
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed game does not compile itself at each start
    with tempfile.TemporaryDirectory() as folder:
        start(GAME, folder)  # makes the profile and fills the caches
        times = [start(EMPTY, folder) + start(GAME, folder) for _ in range(rounds)]
    for index, name in enumerate(("CPU", "clock")):
        empty, painted, filled = (statistics.median(each[at][index] for each in times) for at in range(3))
        print(
            f"{name}: empty window {empty:.3f} s, painted menu {painted:.3f} s ({painted / empty:.2f}×), "
            f"with the profile {filled:.3f} s ({filled / empty:.2f}×)"
        )


if __name__ == "__main__":
    main()
