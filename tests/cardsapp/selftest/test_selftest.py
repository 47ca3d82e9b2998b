import subprocess
import sys

import pytest

BROKEN_FUSION = """
from cardsapp.board.controller import Controller
Controller.drop = lambda self, spot: self.cancel()
"""


def selftest(*arguments, prelude=""):
    program = f"{prelude}\nimport sys\nfrom cardsapp.cli import main\nsys.exit(main({list(arguments)!r}))"
    return subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, timeout=300)


@pytest.mark.parametrize(("device", "language"), [("mouse", "en"), ("keyboard", "de"), ("gamepad", "en")])
def test_one_device_plays_a_whole_duel(device, language, tmp_path):
    result = selftest("--data-dir", str(tmp_path), "--lang", language, "selftest", "--input", device)
    assert result.returncode == 0, result.stdout + result.stderr
    assert f"every move was made with the {device}: ok" in result.stdout
    assert not any(tmp_path.iterdir())


def test_a_fault_is_named_and_fails_it():
    result = selftest("selftest", prelude=BROKEN_FUSION)
    assert result.returncode == 1
    assert "FAILED: meant 'fuse h1 h2', and the game took nothing" in result.stdout
