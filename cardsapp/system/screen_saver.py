"""Keeps the screen saver away. The system does not count a gamepad as someone at the computer."""

from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Thread

from wakepy import keep

_UNTOUCHED_SECONDS = 300


class ScreenSaverHold:
    """A thread has the hold, because the desktop may be slow to answer."""

    def __init__(self) -> None:
        self._wishes: SimpleQueue[bool] = SimpleQueue()
        self._thread: Thread | None = None

    def renew(self) -> None:
        """Keeps the screen saver away for the next five minutes."""
        if self._thread is None:
            self._thread = Thread(target=self._serve, daemon=True)
            self._thread.start()
        self._wishes.put(True)

    def release(self) -> None:
        if self._thread is not None:
            self._wishes.put(False)

    def _serve(self) -> None:
        while True:
            if self._wishes.get():
                with keep.presenting(on_fail="pass"), suppress(Empty):
                    while self._wishes.get(timeout=_UNTOUCHED_SECONDS):
                        pass
