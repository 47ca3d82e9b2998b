import os
import shutil
import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(
    not (shutil.which("Xvfb") and shutil.which("xdotool")), reason="needs Xvfb and xdotool"
)


@pytest.fixture
def display():
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        yield f":{server.stdout.readline().strip()}"
        server.terminate()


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
