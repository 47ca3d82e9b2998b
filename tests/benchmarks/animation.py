"""What the animations cost: `python -m tests.benchmarks.animation [frames [NAME …] | pace]`."""

import os
import statistics
import sys
import tempfile
import time
from pathlib import Path

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ.setdefault("SDL_AUDIODRIVER", "dummy")

from cardsapp.app.launch import application
from cardsapp.art.cache import pixmaps
from cardsapp.board.view import BoardView
from cardsapp.models.duel_session import SeenMove
from cardsapp.storage.folders import Folders
from cardsapp.storage.settings import Speed
from engine.ai.player import decide
from engine.duel.ai_level import AiLevel
from engine.duel.commands import End
from engine.duel.rules import apply
from engine.duel.traits import Trait
from engine.duel.view import censor, view_of
from tests.gallery.scenes import finished_picture
from tests.support.animations import ANIMATIONS, FRAME, frames, show_board
from tests.support.deals import varied_duel
from tests.support.duels import CAST
from tests.support.game import launch_game, quit_game, settle, wait

RUNS, DUELS = 5, 20


def frame_costs(game, names):
    """A frame is a step of the animations and the repaint, at 1920×1080. The first run paints all anew."""
    for name, (record, _) in ANIMATIONS.items():
        if not name.startswith(tuple(names or [""])):
            continue
        board, costs = show_board(game, record), []
        for _ in range(RUNS):
            board.show_view(view_of(record.start, 0))
            board.animator.skip()
            finished_picture(game)
            before = time.thread_time()
            for _ in frames(board, record):
                settle()
                costs.append((time.thread_time() - before) * 1000)
                if pixmaps().busy:
                    wait(10)
                before = time.thread_time()
        board.deleteLater()
        settle()
        median, worst = statistics.median(costs), statistics.quantiles(costs, n=100)[-1]
        print(f"{name}: median {median:.1f} ms, 99th percentile {worst:.1f} ms of CPU", flush=True)


def pace(game, _):
    """The seconds of animation in each turn of duels between two `normal` players, but for the last."""
    turns = {True: [], False: []}
    for seed in range(DUELS):
        duel, seconds = varied_duel(seed, traits=(Trait.BULWARK, Trait.WELLSPRING)), 0
        board = BoardView(game.shell, view_of(duel, 0), CAST)
        while duel.winner is None:
            player = duel.active
            for command in decide(view_of(duel, player), AiLevel.NORMAL, seed):
                happened = tuple(censor(event, 0) for event in apply(duel, command))
                board.perform(SeenMove(player, command, happened, view_of(duel, 0)))
                while board.animator.is_performing:
                    board.animator.advance(FRAME)
                    seconds += FRAME
                if isinstance(command, End) and duel.winner is None:
                    turns[player == 0].append(seconds)
                    seconds = 0
        board.deleteLater()
        settle()
    for own, lengths in turns.items():
        middle, long = statistics.median(lengths), statistics.quantiles(lengths, n=10)[-1]
        whose = "own" if own else "opponent's"
        print(
            f"{len(lengths)} {whose} turns: mean {statistics.mean(lengths):.2f} s, "
            f"median {middle:.2f} s, 90th percentile {long:.2f} s"
        )


BENCHMARKS = {"frames": frame_costs, "pace": pace}

if __name__ == "__main__":
    app = application()
    for benchmark in sys.argv[1:2] or BENCHMARKS:
        with tempfile.TemporaryDirectory() as folder:
            game = launch_game(Folders(Path(folder)), size=(1920, 1080), speed=Speed.NORMAL)
            BENCHMARKS[benchmark](game, sys.argv[2:])
            quit_game(game)
