"""Runs a long calculation in another process, so that the window stays alive."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import ParamSpec

from PySide6.QtCore import QObject, QProcess, Signal

from cardsapp.models.child_process import end_child, new_child, own_command
from cardsapp.system.process_messages import pack, unpack

_Arguments = ParamSpec("_Arguments")


class Job(QObject):
    """One generator at a time. It ends with `finished` or `failed`, unless it is cancelled."""

    yielded = Signal(object)
    finished = Signal()
    failed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._child: QProcess | None = None

    @property
    def is_running(self) -> bool:
        return self._child is not None

    def start(
        self,
        generator: Callable[_Arguments, Iterator[object]],
        /,
        *arguments: _Arguments.args,
        **named: _Arguments.kwargs,
    ) -> None:
        """The generator is a module's function that needs no Qt. What it takes and yields is pickled."""
        self.cancel()
        child = self._child = new_child(self)
        child.readyReadStandardOutput.connect(self._read)
        child.finished.connect(self._end)
        child.errorOccurred.connect(self._fail)
        program, *words = own_command("work")
        child.start(program, words)
        child.write(pack(partial(generator, *arguments, **named)))

    def cancel(self) -> None:
        child, self._child = self._child, None
        end_child(child)

    def _read(self) -> None:
        child = self._child
        while child is not None and child is self._child and child.canReadLine():
            self.yielded.emit(unpack(bytes(child.readLine().data())))

    def _end(self, status: int) -> None:
        self.cancel()
        (self.failed if status else self.finished).emit()

    def _fail(self) -> None:
        self.cancel()
        self.failed.emit()
