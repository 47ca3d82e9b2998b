import subprocess
import sys

START = """
import os, sys
from PySide6.QtWidgets import QAbstractButton
from cardsapp.app.game import Game
from cardsapp.cli import main

def buttons(game):
    return {each.text() for each in game.navigator.screen.findChildren(QAbstractButton) if each.isVisible()}

def start(game, start=Game.start):
    print(sorted(name for name in sys.modules if name.startswith(("engine.duel", "engine.modes"))))
    before = buttons(game)
    start(game)
    print(sorted(buttons(game) - before), game.navigator.depth, flush=True)
    game.preloaded.connect(game.close)

Game.start = start
sys.exit(main(["--lang", "en", "--data-dir", sys.argv[1]]))
"""


def test_the_menu_is_painted_before_the_rules_are_loaded_and_then_gets_its_profile(tmp_path):
    result = subprocess.run(
        [sys.executable, "-c", START, tmp_path], capture_output=True, text=True, timeout=60
    )
    assert (result.returncode, result.stdout) == (0, "[]\n['Profiles'] 1\n"), result.stderr
    assert not (tmp_path / "reports").exists()
