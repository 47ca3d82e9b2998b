"""Starts the game and enters a duel many times, with threads switching as often as Python can.

`python -m tests.benchmarks.starts [COUNT] [FILE]`. The file keeps each outcome, so a run resumes.
"""

import os
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

STARTS = 500
RESULTS = Path("build/starts.txt")
PATIENCE_SECONDS = 300

# The game as `cards` starts it. The duel opens while the menu is still being drawn, a little later each
# time. The game quits once 1 to 25 of the board's pictures have arrived, mostly while one is being drawn.
GAME = """
import sys
from functools import partial
from cardsapp.app import launch
from cardsapp.art.cache import pixmaps
from cardsapp.cli import main
from cardsapp.models.match import Match
from cardsapp.shell import routes
from PySide6.QtCore import QTimer
from tests.support.duels import mid_duel

def enter(game):
    game.navigator.open(routes.DuelRoute(Match(mid_duel())))
    game.window.repaint()
    arrived = []

    def leave():
        if game.navigator.shows(routes.DuelRoute):
            print("entered")
            game.quit()

    def count(picture):
        arrived.append(picture)
        if len(arrived) > int(sys.argv[2]) % 25:
            leave()

    pixmaps().ready.connect(count)
    pixmaps().idle.connect(leave)

def begin(game):
    sys.setswitchinterval(1e-5)
    QTimer.singleShot(int(sys.argv[2]) % 20 * 25, partial(enter, game))

launch.run_game = partial(launch.run_game, begin=begin)
sys.exit(main(["--data-dir", sys.argv[1]]))
"""


def start(number):
    """Returns "ok", or what went wrong, on one line."""
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-c", GAME, folder, str(number)]
        try:
            game = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE_SECONDS)
        except subprocess.TimeoutExpired:
            return "hang"
        log = Path(folder, "reports", "errors.log")
        logged = log.read_text(encoding="utf-8") if log.exists() else ""
    if (game.returncode, game.stdout, logged) == (0, "entered\n", ""):
        return "ok"
    return f"status {game.returncode}: {logged or game.stderr!r}"


def main(count=STARTS, results=RESULTS):
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    results = Path(results)
    results.parent.mkdir(exist_ok=True)
    results.touch()
    while len(outcomes := results.read_text(encoding="utf-8").splitlines()) < int(count):
        outcome = start(len(outcomes))
        with results.open("a", encoding="utf-8") as file:
            print(outcome, file=file)
    for outcome, times in Counter(outcomes).most_common():
        print(f"{times} × {outcome}")
    return int(set(outcomes) != {"ok"})


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
