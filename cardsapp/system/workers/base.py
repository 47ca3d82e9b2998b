"""What the workers for threads and for processes have in common."""

from collections import deque
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, Generic, TypeVar

from attrs import frozen
from PySide6.QtCore import QObject

from cardsapp.system.workers.messages import Reply, Report, Work, report_each, without_progress

_Value = TypeVar("_Value")
_Progress = TypeVar("_Progress")
_Error = TypeVar("_Error", bound=Exception)


def ignore(*values: object) -> None:
    """A receiver for an answer that is of no interest."""


@frozen
class _Task:
    work: Work
    progressed: Callable[[Any], object]
    done: Callable[[Any], object]
    failed: Callable[[Any], object]


class Worker(QObject, Generic[_Error]):
    """Does its tasks one after the other, and answers later, on the interface thread.

    Each task ends with `done` or `failed`, unless it is cancelled or the worker's parent is deleted.
    Only an `expected` error goes to `failed`. Any other is a fault, and is raised on the interface thread.
    """

    def __init__(self, parent: QObject | None, expected: type[_Error] | tuple[type[_Error], ...]) -> None:
        super().__init__(parent)
        self._expected = expected
        self._tasks: deque[_Task] = deque()

    @property
    def is_busy(self) -> bool:
        return bool(self._tasks)

    def run(
        self, work: Callable[[], _Value], done: Callable[[_Value], object], failed: Callable[[_Error], object]
    ) -> None:
        self._add(_Task(partial(without_progress, work), ignore, done, failed))

    def run_steps(
        self,
        steps: Callable[[], Iterable[_Progress]],
        progressed: Callable[[_Progress], object],
        done: Callable[[], object],
        failed: Callable[[_Error], object],
    ) -> None:
        """Runs a generator. Each value that it yields goes to `progressed`."""
        self._add(_Task(partial(report_each, steps), progressed, lambda _: done(), failed))

    def run_reporting(
        self,
        work: Callable[[Report], _Value],
        progressed: Callable[[Any], object],
        done: Callable[[_Value], object],
        failed: Callable[[_Error], object],
    ) -> None:
        """Runs a function that is given a `Report`. Each value that it reports goes to `progressed`."""
        self._add(_Task(work, progressed, done, failed))

    def cancel(self) -> None:
        """Drops all tasks, of which nothing more is heard. The worker can be used again at once."""
        if self._tasks:
            self._tasks.clear()
            self._abandon()

    def _begin(self, work: Work) -> None:
        raise NotImplementedError

    def _abandon(self) -> None:
        raise NotImplementedError

    def _add(self, task: _Task) -> None:
        self._tasks.append(task)
        if len(self._tasks) == 1:
            self._begin(task.work)

    def _receive(self, reply: Reply, value: Any) -> None:
        if reply is Reply.PROGRESS:
            self._tasks[0].progressed(value)
            return
        task = self._tasks.popleft()
        if self._tasks:
            self._begin(self._tasks[0].work)
        if reply is Reply.RESULT:
            task.done(value)
        elif isinstance(value, self._expected):
            task.failed(value)
        else:
            raise value
