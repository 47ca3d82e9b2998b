"""How long the scorebook's pages block the window: `python -m tests.benchmarks.scorebook_window [FOLDER]`.

Each scorebook is opened in a game of its own at 1920×1080, for the first time that day, after its modules
have been loaded as the main menu does. A block is one turn of the event loop, in CPU time of the interface
thread and by the clock. A FOLDER keeps the invented scorebooks for the next run.
"""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import closing
from functools import partial
from itertools import pairwise
from pathlib import Path

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from cardsapp.app.launch import run_game
from cardsapp.art.cache import pixmaps
from cardsapp.scorebook.models.reader import BookReader
from cardsapp.scorebook.store.book import Scorebook
from cardsapp.scorebook.store.library import Library
from cardsapp.scorebook.store.opening import FILE_NAME
from cardsapp.scorebook.ui.screen import Tab
from cardsapp.shell import routes
from cardsapp.storage.folders import Folders
from cardsapp.storage.profiles.save import SaveFile
from engine.scoring.names import Named
from engine.scoring.template import Rules, Scoring, Template
from tests.benchmarks.screens import come_to_rest
from tests.support.game import wait, wait_until
from tests.support.profiles import veteran
from tests.support.scorebook import import_content, invented_backup, play_with

ROUNDS = 3
CASES = {
    "200 plays": (200, 0, None),
    "20,000 plays": (20_000, 0, None),
    "1,000 templates": (200, 1000, None),
    "a sheet begun": (
        200,
        0,
        play_with("1+2", "3", "4", "5", scoring=Scoring.SHEET, rows=tuple("abcdefghijklm")),
    ),
}


def invent(folder, plays, templates, draft):
    folder.mkdir(parents=True)
    with closing(Scorebook(folder)) as book:
        import_content(book, invented_backup(plays, games=200, players=60))
        book.keep_draft(draft)
    library = Library(folder / "library")
    library.folder.mkdir()
    for number in range(templates):
        rules = Rules(Scoring.SHEET, rows=tuple(f"Row {number}.{row}" for row in range(8)))
        library.share(Named(f"Game {number // 2}"), Template(rules, f"Sheet {number}", "Greta", "greta"))


def blocks(game, press):
    """The longest in CPU time and by the clock, and the CPU time of all until nothing is left to do."""

    def is_idle():
        counting = any(work.is_busy for work in game.navigator.screen.scorebook.findChildren(BookReader))
        return not (counting or pixmaps().busy or threading.active_count() > threads)

    def note():
        times.append((time.thread_time(), time.perf_counter()))

    threads, times = threading.active_count(), []
    note()
    press()
    QApplication.sendPostedEvents()  # lays out and paints
    note()
    ticker = QTimer(interval=0)
    ticker.timeout.connect(lambda: (note(), time.sleep(0.001)))
    ticker.start()
    wait(300)
    wait_until(is_idle, 120)
    ticker.stop()
    cpu, clock = ([after - before for before, after in pairwise(each)] for each in zip(*times, strict=True))
    return max(cpu), max(clock), sum(cpu)


def measure(game, source):
    game.settings.update(library_folder=str(source / "library"))
    shutil.copy(source / FILE_NAME, game.profile.folder)
    come_to_rest()
    print(*blocks(game, partial(game.navigator.open, routes.ScorebookRoute())))
    for tab in list(Tab)[1:]:
        print(*blocks(game, partial(game.navigator.screen.tabs.choose, tab)), flush=True)
    os._exit(0)


def play(source, folder):
    def begin(game):
        sys.excepthook = lambda *error: (sys.__excepthook__(*error), os._exit(1))
        game.window.resize(1920, 1080)
        QTimer.singleShot(0, lambda: measure(game, source))

    run_game(Folders(folder), "de", begin)


def visit(source):
    with tempfile.TemporaryDirectory() as folder:
        save = SaveFile(Folders(Path(folder)).profiles / "veteran")
        save.write(veteran())
        save.lock.release()
        return subprocess.check_output([sys.executable, "-m", __spec__.name, "--visit", source, folder])


def main(folder):
    for name, sizes in CASES.items():
        source = Path(folder, name)
        if not source.exists():
            invent(source, *sizes)
        rounds = [visit(source).splitlines() for _ in range(ROUNDS)]
        for tab, *lines in zip(Tab, *rounds, strict=True):
            figures = zip(*(map(float, line.split()) for line in lines), strict=True)
            cpu, clock, whole = (1000 * statistics.median(each) for each in figures)
            print(
                f"{name:16}{tab.name.lower():11}{cpu:4.0f} ms, {clock:4.0f} by the clock, {whole:5.0f} in all"
            )


if __name__ == "__main__":
    if sys.argv[1:2] == ["--visit"]:
        play(*map(Path, sys.argv[2:]))
    with tempfile.TemporaryDirectory() as scratch:
        main(sys.argv[1] if sys.argv[1:] else scratch)
