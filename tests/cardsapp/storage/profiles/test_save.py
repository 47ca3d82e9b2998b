import os
import subprocess
import sys
from datetime import date

import pytest
from attrs import evolve

from cardsapp.storage.profiles.lock import InUseError
from cardsapp.storage.profiles.save import DAILY_COPIES, Condition, SaveFile
from tests.support.profiles import beginner

PROFILE = beginner()


@pytest.fixture
def save(tmp_path):
    save = SaveFile(tmp_path / "Jörgs Spiele 牌")
    for coins in range(6):
        save.write(evolve(PROFILE, coins=coins))
    yield save
    save.lock.release()


def test_each_damaged_file_falls_back_to_the_next_older_copy(save):
    files = [save.path, *(save.folder / "copies" / f"recent-{age}.json" for age in (1, 2, 3))]
    assert save.read().condition is Condition.INTACT
    for count, coins in enumerate((4, 3, 2, 0), start=1):
        files[count - 1].write_text("{")
        reading = save.read()
        assert (reading.profile.coins, reading.condition) == (coins, Condition.FROM_COPY)
        assert reading.damaged == tuple(files[:count])


def test_copies_are_kept_where_files_cannot_be_linked(save, monkeypatch):
    def refuse(*_):
        raise OSError

    monkeypatch.setattr(os, "link", refuse)
    save.write(PROFILE)
    save.path.unlink()
    assert save.read().profile.coins == 5


def test_old_daily_copies_are_dropped(save):
    today = save.folder / "copies" / f"daily-{date.today()}.json"
    today.unlink()
    for day in range(10, 30):
        today.with_name(f"daily-2001-01-{day}.json").touch()
    save.write(PROFILE)
    assert today.exists() and len(list(today.parent.glob("daily-*"))) == DAILY_COPIES


def test_a_second_writer_is_refused_until_the_first_lets_go(save):
    second = SaveFile(save.folder)
    with pytest.raises(InUseError):
        second.write(PROFILE)
    assert second.read().profile.coins == 5
    save.lock.release()
    second.write(PROFILE)
    second.lock.release()
    assert save.read().profile == PROFILE


@pytest.mark.skipif(not hasattr(os, "fork"), reason="starts its 200 processes by forking")
def test_200_kills_while_saving_leave_the_state_before_or_after(tmp_path):
    # In a process of its own, because one that runs Qt's threads must not fork.
    run = subprocess.run(
        [sys.executable, "-m", "tests.support.killed_saves", tmp_path, "200"], capture_output=True, text=True
    )
    assert run.returncode == 0, run.stderr
    before, after = map(int, run.stdout.split())
    assert before + after == 200
    assert before and after, "the kills should land on both sides of the rename"


def test_the_lock_excludes_version_1_0_which_uses_flock_on_the_same_file(save):
    fcntl = pytest.importorskip("fcntl")
    with (save.folder / "lock").open("ab") as older:
        with pytest.raises(BlockingIOError):
            fcntl.flock(older, fcntl.LOCK_EX | fcntl.LOCK_NB)
        save.lock.release()
        fcntl.flock(older, fcntl.LOCK_EX | fcntl.LOCK_NB)
        with pytest.raises(InUseError):
            save.write(PROFILE)
