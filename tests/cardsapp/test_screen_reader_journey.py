import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.game import launch_game, quit_game
from tests.support.profiles import beginner
from tests.support.scorebook_screens import stored_plays

_SYSTEM_PYTHON = "/usr/bin/python3"
_JOURNEY = Path(__file__).parents[1] / "support" / "screen_reader" / "journey.py"

pytestmark = pytest.mark.skipif(
    not all(map(shutil.which, ("Xvfb", "xdotool", "dbus-run-session", "/usr/libexec/at-spi-bus-launcher"))),
    reason="needs Xvfb, xdotool and AT-SPI",
)


def test_a_first_evening_is_played_by_keys_and_by_ear(qapp, launch, folders, display, tmp_path):
    game = launch_game(folders, first_start=True)
    game.profile.update(beginner(tutorial_offered=False))
    quit_game(game)
    command = [sys.executable, "-m", "cardsapp", "--data-dir", folders.root, "--lang", "en"]
    desktop = {
        "DISPLAY": display,
        "QT_QPA_PLATFORM": "xcb",
        "QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1",
        "GSETTINGS_BACKEND": "memory",
        "XDG_RUNTIME_DIR": str(tmp_path),
    }
    result = subprocess.run(
        ["dbus-run-session", _SYSTEM_PYTHON, _JOURNEY, *command],
        env=os.environ | desktop,
        capture_output=True,
        text=True,
        timeout=900,
    )
    assert result.returncode == 0, result.stdout[-3000:] + result.stderr[-2000:]
    game = launch()
    profile, plays = game.profile.current, {play.game.name: play for play in stored_plays(game)}
    assert (profile.boosters_bought, len(profile.deck.cards)) == (1, 31)
    assert profile.experience > 0
    assert [(seat.player.name, seat.entries) for seat in plays["Cribbage Night"].seats] == [
        ("Ada", ("12",)),
        ("Ben", ("7",)),
    ]
