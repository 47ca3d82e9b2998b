"""Run on an X display: presses keys by their position under several layouts, and prints what they meant."""

import json
import subprocess
import sys
from itertools import count
from pathlib import Path

from PySide6.QtCore import QSize

from cardsapp.app.game import Game
from cardsapp.app.launch import application
from cardsapp.selftest.drivers import wait_for
from cardsapp.storage.folders import Folders
from tests.support.x_duel import xdotool

_UP_ARROW = "111"


def main(folder, presses):
    """`presses` has X key codes for each layout."""
    game = Game(Folders(folder), "en", QSize(1280, 720))
    game.input.guard.clock = count(step=10).__next__
    game.settings.update(keys={"hint": "^", "log": "´"})
    game.start()
    wait_for(game.window.windowHandle().isExposed, "the window")
    xdotool("windowfocus", "--sync", game.window.winId())
    wait_for(game.window.isActiveWindow, "the focus")
    actions, meant = [], {}
    game.input.triggered.disconnect()
    game.input.triggered.connect(actions.append)
    xdotool("key", "50")  # Shift. xdotool's keyboard takes a layout only once it has been used.
    for layout, codes in presses.items():
        subprocess.run(["setxkbmap", layout], check=True)
        xdotool("key", *codes.split(), _UP_ARROW)
        wait_for(lambda: "up" in actions, "the keys")
        meant[layout] = " ".join(actions[:-1])
        actions.clear()
    print(json.dumps(meant))
    game.close()


if __name__ == "__main__":
    app = application()
    main(Path(sys.argv[1]), json.loads(sys.argv[2]))
