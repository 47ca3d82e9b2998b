"""Work that may take long or hang, such as an import or a network folder, off the interface thread."""

from collections.abc import Callable
from threading import Thread
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QObject, Qt, Signal

_Value = TypeVar("_Value")
_Error = TypeVar("_Error", bound=Exception)


class Background(QObject, Generic[_Error]):
    """The threads are daemons, so that a drive that never answers cannot keep the program from quitting."""

    _finished = Signal()

    def __init__(
        self, expected: type[_Error] | tuple[type[_Error], ...], patience_seconds: float = 0.03
    ) -> None:
        """An `expected` error goes to the work's `failed`. Any other is raised on the interface thread."""
        super().__init__()
        self._expected, self._patience_seconds = expected, patience_seconds
        self._replies: list[tuple[Callable[[Any], object], object]] = []
        self._finished.connect(self._deliver, Qt.ConnectionType.QueuedConnection)
        self._threads: list[Thread] = []
        self._cancelled = False

    def run(
        self,
        work: Callable[[], _Value],
        done: Callable[[_Value], object],
        failed: Callable[[_Error], object],
    ) -> None:
        """Answers on the interface thread: at once if the work is quick, or else later."""

        def attempt() -> None:
            try:
                self._replies.append((done, work()))
            except self._expected as error:
                self._replies.append((failed, error))
            except Exception as error:
                self._replies.append((_raise, error))
            self._finished.emit()

        thread = Thread(target=attempt, daemon=True)
        self._threads = [*filter(Thread.is_alive, self._threads), thread]
        thread.start()
        thread.join(self._patience_seconds)
        self._deliver()

    def finish(self, patience_seconds: float) -> None:
        """Waits for the work under way, and answers it."""
        for thread in self._threads:
            thread.join(patience_seconds)
        self._deliver()

    def cancel(self) -> None:
        """Work under way ends by itself, and is no longer answered."""
        self._cancelled = True

    def _deliver(self) -> None:
        while self._replies and not self._cancelled:
            receiver, value = self._replies.pop(0)
            receiver(value)


def _raise(error: Exception) -> None:
    raise error
