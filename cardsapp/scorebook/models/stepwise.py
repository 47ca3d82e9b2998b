"""Long work on the interface thread, in steps between which the window stays alive.

A thread would not do: while it computes, each of a frame's many calls into Python would wait for its turn.
"""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from cardsapp.scorebook.problems import ScorebookError

_Item = TypeVar("_Item")
_ITEMS_A_STEP = 50


def in_steps(items: Iterable[_Item], take: Callable[[_Item], object]) -> Iterator[int]:
    """Yields how many it has taken so far. A few items are taken without a pause."""
    for count, item in enumerate(items, start=1):
        take(item)
        if count % _ITEMS_A_STEP == 0:
            yield count


class Stepwise(QObject):
    progressed = Signal(int)
    failed = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._steps: Iterator[int] = iter(())
        self._timer = QTimer(self, singleShot=True, interval=0)
        self._timer.timeout.connect(self._step)

    @property
    def busy(self) -> bool:
        return self._timer.isActive()

    def start(self, steps: Iterator[int]) -> None:
        """In place of any work under way. The first step is taken at once."""
        self.stop()
        self._steps = steps
        self._step()

    def finish(self) -> None:
        """Takes the remaining steps now."""
        while self.busy:
            self._timer.stop()
            self._step()

    def stop(self) -> None:
        self._timer.stop()
        self._steps = iter(())

    def _step(self) -> None:
        try:
            progress = next(self._steps, None)
        except ScorebookError as error:
            self.failed.emit(error)
            return
        if progress is not None:
            self._timer.start()
            self.progressed.emit(progress)
