"""The board's costs with software rendering at 1920×1080: `python -m tests.benchmarks.board [NAME …]`."""

import math
import os
import re
import statistics
import sys
import tempfile
import time
from pathlib import Path

from engine.modes.quick_duel import Difficulty

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ.setdefault("SDL_AUDIODRIVER", "dummy")

from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtWidgets import QWidget

from cardsapp.app.launch import application
from cardsapp.board.spots import Area, Spot
from cardsapp.input.actions import Action
from cardsapp.models.profile_match import ProfileMatch
from cardsapp.selftest.drivers import MouseDriver
from cardsapp.shell import routes
from cardsapp.storage.folders import Folders
from cardsapp.storage.settings import Speed
from engine.ai.player import decide
from engine.career.dueling import start_duel
from engine.duel.ai_level import AiLevel
from engine.modes.quick_duel import quick_encounter
from tests.gallery.scenes import finished_picture
from tests.support.duels import foiled, mid_duel, open_duel, position
from tests.support.game import launch_game, quit_game, settle, wait, wait_until
from tests.support.profiles import veteran

FRAMES = 600
DUELS = 50


def drag(game):
    """Every card has a finish. A frame is a pointer move, a step of the animations and the repaint."""
    own = {"mana": 20, "hand": foiled(10, 1), "board": foiled(7, 2)}
    board, mouse = open_duel(game, position(own, {"board": foiled(7, 3)})), MouseDriver(game)
    for name, source in (
        ("dragging a hand card", Spot(Area.HAND, 4)),
        ("aiming an attack", Spot(Area.ROW, 3)),
    ):
        finished_picture(game)
        mouse.pick_up(source)
        costs = []
        for frame in range(FRAMES):
            point = QPoint(round(960 + 580 * math.sin(frame / 45)), round(600 + 330 * math.sin(frame / 29)))
            before = time.thread_time()
            mouse.move(point)
            wait(12)
            costs.append((time.thread_time() - before) * 1000)
        board.handle_action(Action.BACK)
        mouse.let_go(source)
        worst = statistics.quantiles(costs, n=100)[-1]
        print(f"{name}: median {statistics.median(costs):.1f} ms, 99th percentile {worst:.1f} ms of CPU")


def open_quick_duel(game, level):
    profile = game.profile.current
    game.profile.update(start_duel(profile, quick_encounter(profile, Difficulty(level))))
    game.navigator.open(routes.DuelRoute(ProfileMatch(game.profile)))
    return game.navigator.screen.board


class Heartbeat(QTimer):
    """Notes the longest stretches in which the event loop did not come round."""

    def __init__(self):
        super().__init__(interval=2, timerType=Qt.TimerType.PreciseTimer)
        self.gaps = []
        self.timeout.connect(self.beat)
        self.resume()
        self.start()

    def resume(self):
        self.last = time.thread_time(), time.perf_counter()

    def beat(self):
        cpu, wall = self.last
        self.gaps.append(((time.thread_time() - cpu) * 1000, (time.perf_counter() - wall) * 1000))
        self.resume()


def block(game):
    """A saved duel against `hard` by mouse, from the first picture of the board to the last move."""
    game.profile.update(veteran())
    board, mouse = open_quick_duel(game, AiLevel.HARD), MouseDriver(game)
    session = board.session
    settle()
    heart = Heartbeat()
    while True:
        wait_until(lambda: session.is_over or board.is_waiting, 300)
        if session.is_over:
            break
        command = decide(session.view, AiLevel.EASY, 1)[0]
        heart.resume()
        mouse.play(command)
    wait(2000)
    heart.stop()
    cpu, wall = map(max, zip(*heart.gaps, strict=True))
    commands = len(session.match.record.commands)
    print(
        f"longest block in {commands} commands against hard: {cpu:.0f} ms of CPU, {wall:.0f} ms on the clock"
    )


def share_of_a_core(seconds=5):
    before = time.process_time()
    wait(seconds * 1000)
    return (time.process_time() - before) / seconds * 100


def idle(game):
    game.start_devices()
    board = open_duel(game, mid_duel(), rewards_quick_turns=True)
    finished_picture(game)
    wait(1000)
    print(f"still board, bonus ring running down: {share_of_a_core():.1f} % of a core")
    other = QWidget()
    other.show()
    other.activateWindow()
    wait_until(lambda: not game.window.isActiveWindow() and board.animator.is_still)
    print(f"inactive window: {share_of_a_core():.1f} % of a core")
    other.close()


def megabytes(field):
    return round(int(re.search(rf"{field}:\s+(\d+)", Path("/proc/self/status").read_text())[1]) / 1024)


def memory(game):
    """Saved quick duels with all their animations, run ahead of time. Needs Linux."""
    game.profile.update(veteran())
    for duel in range(1, DUELS + 1):
        board = open_quick_duel(game, AiLevel.EASY)
        while not game.navigator.shows(routes.ResultRoute):
            if board.is_waiting:
                board.controller.give(decide(board.session.view, AiLevel.EASY, duel)[0])
            board.animator.advance(1)
            wait(1)
        game.navigator.back_to_main_menu()
        settle()
        if duel == 1 or duel % 10 == 0:
            print(
                f"after duel {duel}: {megabytes('VmRSS')} MB, at most {megabytes('VmHWM')} MB so far",
                flush=True,
            )


BENCHMARKS = {benchmark.__name__: benchmark for benchmark in (drag, block, idle, memory)}

if __name__ == "__main__":
    app = application()
    for name in sys.argv[1:] or BENCHMARKS:
        with tempfile.TemporaryDirectory() as folder:
            game = launch_game(Folders(Path(folder)), size=(1920, 1080), speed=Speed.NORMAL)
            BENCHMARKS[name](game)
            quit_game(game)
