import os
import subprocess

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["LC_ALL"] = "C.UTF-8"  # no region, so that dates and numbers are the same on every machine
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["WAKEPY_FAKE_SUCCESS"] = "yes"  # leaves the desktop's screen saver alone

import pytest
from hypothesis import HealthCheck, settings

from cardsapp.storage.folders import Folders

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def qapp():
    """Set up as the game does it."""
    from cardsapp.app.launch import application
    from cardsapp.art.cache import pixmaps

    app = application()
    pixmaps().budget *= 8  # so that one test's backdrops are still there for the next
    return app


@pytest.fixture
def folders(tmp_path):
    return Folders(tmp_path / "Spielstände von Zoë")


@pytest.fixture
def launch(qtbot, folders, monkeypatch):
    """Starts the game on the test's folder. Starting it again quits the one before."""
    from tests.support.background_art import drop_background_art, hold_background_art
    from tests.support.game import launch_game, quit_game

    # Or every test that lingers in a briefing would have trial duels played.
    monkeypatch.setattr("cardsapp.widgets.briefing.outlook._DELAY_MS", 3_600_000)
    hold_background_art()
    running = []

    def start(**options):
        if running:
            quit_game(running.pop())
        running.append(launch_game(folders, **options))
        return running[0]

    yield start
    for game in running:
        quit_game(game)
    drop_background_art()


@pytest.fixture
def game(launch):
    return launch()


@pytest.fixture
def pad(game):
    from tests.support.pad import Pad

    pad = Pad(game)
    yield pad
    pad.unplug()


@pytest.fixture
def display():
    """The name of a virtual X screen."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        yield f":{server.stdout.readline().strip()}"
        server.terminate()
