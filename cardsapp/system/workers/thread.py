"""Work on another thread: files, the scorebook and drawing."""

import time
from collections import deque
from collections.abc import Callable
from functools import cache
from threading import Thread
from typing import TypeVar

from PySide6.QtCore import QObject, Qt, Signal

from cardsapp.system.workers.base import Worker
from cardsapp.system.workers.messages import Reply, Work, perform

_Error = TypeVar("_Error", bound=Exception)


class _Cancelled(BaseException):
    """Unwinds cancelled work from its next report, past any `except Exception`."""


class _Run:
    """One task on its thread, which is a daemon: a drive that never answers must not prevent quitting."""

    def __init__(self, work: Work, receive: Callable[[Reply, object], None]) -> None:
        self._work = work
        self.receive: Callable[[Reply, object], None] | None = receive
        self._replies: deque[tuple[Reply, object]] = deque()
        self._has_ended = False
        self.thread = Thread(target=self._perform, daemon=True)

    def _perform(self) -> None:
        try:
            perform(self._work, self._send)
        except _Cancelled:
            pass
        finally:
            self._has_ended = True
            _relay().replied.emit()

    def _send(self, reply: Reply, value: object) -> None:
        if reply is Reply.PROGRESS and self.receive is None:
            raise _Cancelled
        self._replies.append((reply, value))
        _relay().replied.emit()

    def deliver(self) -> None:
        has_ended = self._has_ended
        while self._replies and self.receive:
            self.receive(*self._replies.popleft())
        if has_ended and self in _relay().runs:
            self.thread.join()
            _relay().runs.remove(self)


class _Relay(QObject):
    """Outlives all workers, so that no thread signals a deleted object, or is the last to hold a Qt one."""

    replied = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.runs: list[_Run] = []
        self.replied.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def _deliver(self) -> None:
        for run in list(self.runs):
            run.deliver()


_relay = cache(_Relay)


class ThreadWorker(Worker[_Error]):
    """Cancelled work stops at its next step or report. Work without any runs to its end, unheard."""

    def __init__(self, parent: QObject | None, expected: type[_Error] | tuple[type[_Error], ...]) -> None:
        super().__init__(parent, expected)
        runs = self._runs = list[_Run]()
        self.destroyed.connect(lambda: _silence(runs))

    def wait(self, seconds: float) -> None:
        """Blocks until all tasks are answered and cancelled ones have stopped, for at most this long."""
        deadline = time.monotonic() + seconds
        while self._runs:
            run = self._runs[-1]
            run.thread.join(max(0, deadline - time.monotonic()))
            if run.thread.is_alive():
                return
            run.deliver()
            if run in self._runs:
                self._runs.remove(run)

    def _begin(self, work: Work) -> None:
        run = _Run(work, self._receive)
        self._runs[:] = [*(each for each in self._runs if each in _relay().runs), run]
        _relay().runs.append(run)
        run.thread.start()

    def _abandon(self) -> None:
        _silence(self._runs)


def _silence(runs: list[_Run]) -> None:
    for run in runs:
        run.receive = None
