import faulthandler
import logging
from contextlib import closing

import pytest

from cardsapp.system.error_log import ErrorLog

STACK = 'Windows fatal exception: code 0x8001010d\n\nCurrent thread 0x01:\n  File "x.py", line 1 in f\n'


@pytest.fixture
def path(tmp_path, monkeypatch):
    """pytest keeps its own fault handler, and `streams` notes where ours would write."""
    monkeypatch.setattr(faulthandler, "streams", streams := [], raising=False)
    monkeypatch.setattr(faulthandler, "enable", streams.append)
    monkeypatch.setattr(faulthandler, "disable", streams.clear)
    return tmp_path / "errors.log"


def has_crashed(path):
    with closing(ErrorLog(path)) as log:
        return log.watch_for_crashes()


def test_a_crash_is_mentioned_once(path):
    assert not has_crashed(path)
    path.write_text(STACK)
    assert [has_crashed(path), has_crashed(path)] == [True, False]
    assert path.read_text().startswith(STACK)


def test_an_exception_that_windows_went_on_to_handle_is_no_crash(path):
    with closing(ErrorLog(path)) as log:
        log.watch_for_crashes()
        print(STACK, file=faulthandler.streams[0], flush=True)
    assert not has_crashed(path)


def test_a_crash_after_the_log_has_rotated_is_in_the_new_file(path):
    with closing(ErrorLog(path)) as log:
        log.watch_for_crashes()
        for text in ("x" * 1_000_000, "new"):
            logging.getLogger("some.library").warning(text)
        print(STACK, file=faulthandler.streams[0], flush=True)
        assert STACK in path.read_text()
