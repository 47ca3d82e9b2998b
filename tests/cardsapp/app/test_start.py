import subprocess
import sys
import time

from cardsapp.app import preloading
from tests.support.game import wait_until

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


def test_quitting_waits_for_the_step_that_is_being_preloaded_and_takes_no_other(game, monkeypatch):
    taken = []

    def steps(profile):
        taken.append("begun")
        time.sleep(0.1)
        taken.append("ended")
        yield
        taken.append("another")

    monkeypatch.setattr(preloading, "steps", steps)
    game.load_devices()
    wait_until(lambda: taken)
    game.close()
    assert taken == ["begun", "ended"]
