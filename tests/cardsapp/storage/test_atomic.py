import os
import sys

import pytest

from cardsapp.storage.atomic import replacing, write_atomically

fcntl = pytest.importorskip("fcntl")


@pytest.mark.parametrize("mode", [0o600, 0o664, 0o444])
def test_a_replaced_file_keeps_its_permissions_and_its_links(tmp_path, mode):
    target, link = tmp_path / ("x" * 255), tmp_path / "link"
    target.touch()
    target.chmod(mode)
    link.symlink_to(target)
    write_atomically(link, b"new")
    assert (target.read_bytes(), target.stat().st_mode & 0o777, link.is_symlink()) == (b"new", mode, True)


def test_an_interrupted_write_leaves_the_old_file_and_no_draft(tmp_path):
    write_atomically(tmp_path / "file", b"old")
    with pytest.raises(KeyboardInterrupt), replacing(tmp_path / "file") as file:
        file.write(b"new")
        raise KeyboardInterrupt
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"old"]


def test_macos_is_asked_to_empty_the_drive_s_cache_for_the_file_and_the_rename(tmp_path, monkeypatch):
    synced = []
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(fcntl, "F_FULLFSYNC", 51, raising=False)
    monkeypatch.setattr(fcntl, "fcntl", lambda file, call: synced.append((os.fstat(file).st_ino, call)))
    write_atomically(tmp_path / "file", b"new")
    assert synced == [((tmp_path / "file").stat().st_ino, 51), (tmp_path.stat().st_ino, 51)]
