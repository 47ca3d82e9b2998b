"""From starting the process to a main menu that takes input, against an empty PySide6 window, in turn."""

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

# The game as `cards` starts it. It reports the first key after the first paint that becomes an action.
GAME = """
import os, sys, time
from cardsapp.cli import main
from cardsapp.app.game import Game
from cardsapp.shell.dispatcher import Dispatcher
from cardsapp.shell.window import Window
from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication
def report(dispatcher, action):
    print(time.process_time(), flush=True)
    os._exit(0)
def paint(window, event, paint=Window.paintEvent):
    paint(window, event)
    key = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Down, Qt.KeyboardModifier.NoModifier)
    QApplication.postEvent(window.windowHandle(), key)
Window.paintEvent, Dispatcher.dispatch = paint, report
Game.__init__.__defaults__ = None, QSize(1920, 1080)
main(["--data-dir", sys.argv[1]])
"""


def start(program, folder):
    """CPU seconds and seconds on the clock."""
    environment = os.environ.copy()
    environment.pop("PYSIDE6_OPTION_LAZY", None)  # the empty window is as quick as PySide can be
    began = time.perf_counter()
    command = [sys.executable, "-c", program, folder]
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment) as process:
        return float(process.stdout.readline()), time.perf_counter() - began


def main(rounds=ROUNDS):
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed game does not compile itself at each start
    with tempfile.TemporaryDirectory() as folder:
        start(GAME, folder)  # makes the profile and fills the caches
        times = [(start(EMPTY, folder), start(GAME, folder)) for _ in range(rounds)]
    for index, name in enumerate(("CPU", "clock")):
        empty, menu = (statistics.median(each[at][index] for each in times) for at in range(2))
        print(f"{name}: empty window {empty:.3f} s, menu {menu:.3f} s ({menu / empty:.1f}×)")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
