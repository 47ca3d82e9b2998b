import os
import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(
    sys.platform != "linux", reason="only there does Qt need the system's libraries"
)


@pytest.mark.parametrize(
    ("lacking", "message"),
    [
        (
            "libxcb-icccm.so.4",
            "the window needs system libraries that are missing: libxcb-icccm.so.4\n"
            "On Debian or Ubuntu: sudo apt-get install libxcb-icccm4",
        ),
        ("nothing", "the display “no display” cannot be reached; check DISPLAY"),
    ],
)
def test_what_keeps_the_window_from_opening_is_named(tmp_path, lacking, message):
    (tmp_path / lacking).touch()  # it hides the system's, and cannot be loaded
    changes = {"QT_QPA_PLATFORM": "xcb", "DISPLAY": "no display", "LD_LIBRARY_PATH": str(tmp_path)}
    command = [sys.executable, "-m", "cardsapp", "--data-dir", tmp_path]
    result = subprocess.run(command, env=os.environ | changes, capture_output=True, encoding="utf-8")
    assert (result.returncode, result.stderr) == (2, f"cards: {message}\n")
