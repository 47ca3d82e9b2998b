import json
import os
import shutil
import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(
    not (shutil.which("Xvfb") and shutil.which("xdotool")), reason="needs Xvfb and xdotool"
)


def test_xdotool_drags_to_fuse_and_uses_the_middle_and_right_buttons(display, tmp_path, pytestconfig):
    result = subprocess.run(
        [sys.executable, "-m", "tests.support.x_duel", tmp_path],
        env={**os.environ, "DISPLAY": display, "QT_QPA_PLATFORM": "xcb"},
        cwd=pytestconfig.rootpath,
        capture_output=True,
        text=True,
        timeout=300,
    )
    assert result.stdout.splitlines() == ["xcb", "fuse h1 b1", "play h1 down", "discard h1"], result.stderr
    assert result.returncode == 0


@pytest.mark.skipif(not shutil.which("setxkbmap"), reason="needs setxkbmap")
def test_the_keys_marked_q_w_e_z_m_and_1_mean_the_same_on_every_layout(display, tmp_path, pytestconfig):
    """Each layout then presses Ctrl+E and Ctrl+Z. German adds its two dead keys, which are bound here."""
    qwerty = "24 25 26 52 58 10 37+26 37+52"
    presses = {
        "us": qwerty,
        "de": "24 25 26 29 58 10 37+26 37+29 49 21",
        "fr": "38 52 26 25 47 10 37+26 37+25 58",  # the last is the comma, where a US keyboard has M
        "ru": qwerty,
        "gr": qwerty,
    }
    result = subprocess.run(
        [sys.executable, "-m", "tests.support.x_keys", tmp_path, json.dumps(presses)],
        env={**os.environ, "DISPLAY": display, "QT_QPA_PLATFORM": "xcb"},
        cwd=pytestconfig.rootpath,
        capture_output=True,
        text=True,
        timeout=300,
    )
    assert result.returncode == 0, result.stderr
    meant = "draw discard end_turn undo options read_status undo"
    assert json.loads(result.stdout) == dict.fromkeys(presses, meant) | {"de": f"{meant} hint log"}
