import os
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")


def cards(tmp_path, line, unbuffered):
    environment = {**os.environ, "PYTHONUNBUFFERED": unbuffered, "PYTHONDONTWRITEBYTECODE": "1"}
    line = line.replace("cards", f"'{sys.executable}' -m cardsapp --data-dir '{tmp_path}'")
    line = line.replace("OUT", f"'{tmp_path}/out'")
    return subprocess.run(line, shell=True, env=environment, capture_output=True, text=True)


@pytest.mark.parametrize(
    ("line", "unbuffered", "message"),
    [
        ("ulimit -f 4; cards campaign > OUT", "", "cards: cannot write the output: File too large\n"),
        ("ulimit -f 4; cards campaign > OUT", "1", "cards: cannot write the output: File too large\n"),
        ("cards scores export > /dev/full", "1", "cards: cannot write the output: No space left on device\n"),
        ("cards --version >&-", "", "cards: cannot write the output: Bad file descriptor\n"),
        ("cards --help > /dev/full 2> /dev/full", "", ""),
    ],
)
def test_output_that_cannot_be_written_gives_a_message_and_status_2(tmp_path, line, message, unbuffered):
    result = cards(tmp_path, line, unbuffered)
    assert (result.returncode, result.stderr) == (2, message)
