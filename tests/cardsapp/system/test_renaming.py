import time
from pathlib import Path

import pytest

from cardsapp.storage.atomic import write_atomically


@pytest.fixture
def scan(monkeypatch):
    """Has a virus scanner hold each file for so many seconds, of a clock that only sleeping moves."""
    replace, slept = Path.replace, []
    monkeypatch.setattr(time, "sleep", slept.append)

    def hold_for(seconds):
        def scanned(source, target):
            if sum(slept) < seconds:
                raise PermissionError(13, "in use by another process")
            return replace(source, target)

        monkeypatch.setattr(Path, "replace", scanned)

    return hold_for


def test_a_file_that_is_held_for_a_moment_is_still_saved(tmp_path, scan):
    scan(0.5)
    write_atomically(tmp_path / "save", b"new")
    assert [(path.name, path.read_bytes()) for path in tmp_path.iterdir()] == [("save", b"new")]


def test_a_file_that_is_held_for_a_second_fails_and_stays_as_it_was(tmp_path, scan):
    write_atomically(tmp_path / "save", b"old")
    scan(1)
    with pytest.raises(PermissionError):
        write_atomically(tmp_path / "save", b"new")
    assert [(path.name, path.read_bytes()) for path in tmp_path.iterdir()] == [("save", b"old")]
