"""The share of a core that each scene of the gallery uses while nothing happens, with a pad and sound on."""

import os
import sys
import tempfile
import time
from pathlib import Path

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ.setdefault("SDL_AUDIODRIVER", "dummy")

from PySide6.QtWidgets import QWidget

from cardsapp.app.launch import application
from cardsapp.input.bindings import PadButton
from cardsapp.storage.folders import Folders
from cardsapp.storage.settings import Speed
from tests.gallery.scenes import all_scenes, finished_picture, show_scene
from tests.support.game import launch_game, quit_game, wait, wait_until
from tests.support.pad import Pad

SETTLE_MS, MEASURE_MS = 4000, 2000


def core_share():
    cpu, clock = time.process_time(), time.perf_counter()
    wait(MEASURE_MS)
    return (time.process_time() - cpu) / (time.perf_counter() - clock)


def measure(stage):
    with tempfile.TemporaryDirectory() as folder:
        game = launch_game(Folders(Path(folder)), size=(1920, 1080))
        game.start_devices()
        pad = Pad(game)
        show_scene(game, stage)
        game.settings.update(speed=Speed.NORMAL)
        pad.press(PadButton.GUIDE)
        finished_picture(game)
        wait(SETTLE_MS)
        still = core_share()
        other = QWidget()
        other.show()
        other.activateWindow()
        wait_until(lambda: not game.window.isActiveWindow())
        wait(200)
        inactive = core_share()
        other.close()
        pad.unplug()
        quit_game(game)
    return still, inactive


def main():
    app = application()
    app.setQuitOnLastWindowClosed(False)
    results = {}
    for name, stage in all_scenes().items():
        if name.startswith(tuple(sys.argv[1:] or [""])):
            results[name] = still, inactive = measure(stage)
            print(f"{name:32}{still:7.2%} still{inactive:8.2%} inactive", flush=True)
    print("highest: {:.2%} still, {:.2%} inactive".format(*map(max, zip(*results.values(), strict=True))))


if __name__ == "__main__":
    main()
