"""Scrolling all 550 cards with a cold cache, at 1920×1080: `python -m tests.benchmarks.scrolling`.

Every card is owned, and the rarities take turns. A frame is one step of input and all that the interface
thread does in the next 16 ms: painting, and taking in the cards that were drawn in the background.
"""

import os
import statistics
import tempfile
import time
from pathlib import Path

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from cardsapp.app.launch import application
from cardsapp.art.cache import pixmaps
from cardsapp.input.focus import area
from cardsapp.shell import routes
from cardsapp.storage.folders import Folders
from cardsapp.storage.settings import Speed
from engine.cards.card import all_base_cards
from engine.cards.rarity import Rarity
from engine.progress.collection import Collection
from tests.support.game import launch_game, quit_game, settle, wait
from tests.support.profiles import beginner

FRAME_MS = 16
FRAMES_A_KEY = 6


def wheel(game, grid, frame):
    """A third of a notch a frame, with the pointer over the cards."""
    QTest.wheelEvent(game.window.windowHandle(), area(grid).center(), QPoint(0, -40))


def dragged_bar(game, grid, frame):
    """From top to bottom in three seconds, so that nearly every cell is new in each few frames."""
    bar = grid.verticalScrollBar()
    bar.setValue(bar.maximum() * (frame + 1) // 180)


def held_key(game, grid, frame):
    """Ten rows a second. The detail view follows, and the finish of each card sweeps."""
    if frame % FRAMES_A_KEY == 0:
        QTest.keyClick(game.window.windowHandle(), Qt.Key.Key_Down)


def frame_costs(game, step):
    cards = [card.with_rarity(Rarity(place % len(Rarity))) for place, card in enumerate(all_base_cards())]
    game.profile.update(beginner(collection=Collection(cards)))
    pixmaps().close()
    game.navigator.open(routes.CollectionRoute())
    settle()
    grid = game.navigator.screen.browser.grid
    QTest.mouseMove(game.window.windowHandle(), area(grid).center())
    bar, costs = grid.verticalScrollBar(), []
    while bar.value() < bar.maximum() - grid.gridSize().height() // 2:
        before = time.thread_time()
        step(game, grid, len(costs))
        wait(FRAME_MS)
        costs.append((time.thread_time() - before) * 1000)
    return costs


def main():
    application()
    for step in (wheel, dragged_bar, held_key):
        with tempfile.TemporaryDirectory() as folder:
            game = launch_game(Folders(Path(folder)), size=(1920, 1080), speed=Speed.NORMAL)
            costs = frame_costs(game, step)
            quit_game(game)
        median, worst = statistics.median(costs), statistics.quantiles(costs, n=100, method="inclusive")[-1]
        print(
            f"{step.__name__}: {len(costs)} frames, median {median:.1f} ms, "
            f"99th percentile {worst:.1f} ms, longest {max(costs):.1f} ms of CPU"
        )


if __name__ == "__main__":
    main()
