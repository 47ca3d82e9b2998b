import subprocess
import sys

# The game as `cards` starts it. It prints its notices and ends, or crashes first.
START = """
import faulthandler, sys
from cardsapp.cli import main
from cardsapp.app.game import Game
from cardsapp.shell.shell import Shell

def start_devices(game):
    if "crash" in sys.argv:
        faulthandler._sigsegv()
    game.close()

Game.start_devices, Shell.notify = start_devices, lambda shell, text: print(text)
sys.exit(main(["--lang", "en", "--data-dir", sys.argv[1]]))
"""

# A class that PySide has not created yet is in `dir`, but not in `vars`.
UNMADE_CLASSES = """
import cardsapp
from PySide6 import QtCore, QtGui, QtWidgets
print([name for module in (QtCore, QtGui, QtWidgets) for name in dir(module) if name not in vars(module)][:3])
"""


def run(script, *arguments):
    command = [sys.executable, "-c", script, *arguments]
    return subprocess.run(command, capture_output=True, text=True, timeout=120)


def test_a_native_crash_leaves_its_stack_in_the_log_and_the_next_start_says_where(tmp_path):
    log = tmp_path / "reports" / "errors.log"
    crashed = run(START, tmp_path, "crash")
    assert crashed.returncode != 0 and crashed.stdout == ""
    assert "in start_devices" in log.read_text(encoding="utf-8")
    after = run(START, tmp_path)
    assert after.returncode == 0 and "Cards crashed" in after.stdout and str(log) in after.stdout


def test_no_qt_class_is_left_for_another_thread_to_create(monkeypatch):
    monkeypatch.setenv("PYSIDE6_OPTION_LAZY", "1")
    assert run(UNMADE_CLASSES).stdout == "[]\n"
    assert run(UNMADE_CLASSES.replace("import cardsapp", "")).stdout != "[]\n"
