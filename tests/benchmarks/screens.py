"""How long each screen of the card game blocks when it first opens: `python -m tests.benchmarks.screens`.

Each is opened in a game of its own, at 1920×1080, from the main menu of a profile in chapter 6, once that has
come to rest. The first block runs from the press to the first frame, with the save that the press causes.
The second is the longest of the next 0.4 s, in which pictures arrive. Names as arguments choose screens.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from functools import partial
from itertools import pairwise
from pathlib import Path

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ.setdefault("SDL_AUDIODRIVER", "dummy")

from PySide6.QtCore import QSize, QTimer
from PySide6.QtWidgets import QApplication

from cardsapp.app import launch
from cardsapp.art.cache import pixmaps
from cardsapp.shell import routes
from cardsapp.storage.folders import Folders
from cardsapp.storage.profiles.save import SaveFile
from engine.cards.elements import Element
from tests.support.duels import mid_duel
from tests.support.game import wait, wait_until
from tests.support.profiles import veteran

ROUNDS = 3
PLAIN = """Campaign QuickDuel Modes Expedition Puzzles TwoPlayers Duels Achievements Deck Collection Boosters
Workshop Skills FusionBook Profiles Settings Rules About"""


def plain(name):
    return lambda game: lambda: game.navigator.open(getattr(routes, f"{name}Route")())


def booster(game):
    game.navigator.open(routes.BoostersRoute())
    return game.navigator.screen.shop.packs[Element.FIRE].click


def result(game):
    from cardsapp.models.profile_match import ProfileMatch
    from engine.career.dueling import start_duel
    from engine.modes.campaign.encounter import StageEncounter
    from tests.support.campaign import STAGES

    game.profile.update(start_duel(game.profile.current, StageEncounter(STAGES[0])))
    match = ProfileMatch(game.profile)

    def finish():
        match.finish()
        game.navigator.open(routes.ResultRoute(match))

    return finish


def replay(game):
    route = routes.ReplayRoute(mid_duel())
    return lambda: game.navigator.open(route)


def duel(game):
    from cardsapp.models.match import Match

    route = routes.DuelRoute(Match(mid_duel()))
    return lambda: game.navigator.open(route)


# Each prepares the game, and returns the press.
OPENINGS = {name: plain(name) for name in PLAIN.split()} | {
    "Booster": booster,
    "Result": result,
    "Replay": replay,
    "Duel": duel,
}


def come_to_rest():
    wait(100)
    wait_until(lambda: not pixmaps().busy)
    wait(100)


def measure(game, name):
    come_to_rest()
    press = OPENINGS[name](game)
    come_to_rest()
    times = [time.thread_time()]
    press()
    QApplication.sendPostedEvents()  # lays out and paints
    times.append(time.thread_time())
    ticker = QTimer(interval=1)
    ticker.timeout.connect(lambda: times.append(time.thread_time()))
    ticker.start()
    wait(400)
    blocks = [1000 * (after - before) for before, after in pairwise(times)]
    return blocks[0], max(blocks[1:])


def report(game, name):
    print(*measure(game, name), flush=True)
    os._exit(0)


def play(name, folder):
    launch.Game = partial(launch.Game, size=QSize(1920, 1080))

    def begin(game):
        sys.excepthook = lambda *error: (sys.__excepthook__(*error), os._exit(1))
        QTimer.singleShot(0, lambda: report(game, name))

    launch.run_game(Folders(folder), "de", begin)


def blocks_of(name):
    with tempfile.TemporaryDirectory() as folder:
        save = SaveFile(Folders(Path(folder)).profiles / "veteran")
        save.write(veteran())
        save.lock.release()
        command = [sys.executable, "-m", __spec__.name, "--play", name, folder]
        return [float(each) for each in subprocess.check_output(command).split()]


def main(arguments):
    if arguments[:1] == ["--play"]:
        play(arguments[1], Path(arguments[2]))
    for name in arguments or OPENINGS:
        first, later = map(statistics.median, zip(*(blocks_of(name) for _ in range(ROUNDS)), strict=True))
        print(f"{name:12}{first:5.0f} ms to the first frame, then at most {later:3.0f} ms", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
