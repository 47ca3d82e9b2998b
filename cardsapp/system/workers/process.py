"""Work in another process of this very program: the computer's turns, reviews and trial duels."""

import sys
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QProcess, QTimer

from cardsapp.system.paths import PACKAGE
from cardsapp.system.workers.base import Worker, ignore
from cardsapp.system.workers.messages import Reply, Work, pack, unpack


class ProcessLostError(Exception):
    """The process did not start, died, or printed something that is no reply."""


class ProcessWorker(Worker[ProcessLostError]):
    """Work and replies are pickled, so work is a `partial` of a module's function that needs no Qt.

    Cancelling ends the process at once.
    """

    def __init__(self, parent: QObject | None) -> None:
        super().__init__(parent, ProcessLostError)
        self._process: QProcess | None = None
        self._stays = False
        # Qt may report a failed start from within `start`, and answers must come later.
        self._lost = QTimer(self, singleShot=True, interval=0)
        self._lost.timeout.connect(self._report_loss)

    @property
    def process_id(self) -> int | None:
        return self._process.processId() or None if self._process else None

    def warm_up(self, function: Callable[..., object]) -> None:
        """Starts the process, has it import the function, and keeps it between tasks until `close`."""
        self._stays = True
        if self._process is None:
            self.run(partial(callable, function), ignore, ignore)

    def close(self) -> None:
        self._stays = False
        self.cancel()
        self._abandon()

    def _begin(self, work: Work) -> None:
        if self._lost.isActive():
            self._abandon()
        if self._process is None:
            self._process = process = QProcess(self)
            process.setProcessChannelMode(QProcess.ProcessChannelMode.ForwardedErrorChannel)
            # `python -m` looks in the working folder first, and must find this very copy of the game.
            process.setWorkingDirectory(str(PACKAGE.parent))
            process.readyReadStandardOutput.connect(self._read)
            process.finished.connect(self._note_loss)
            process.errorOccurred.connect(self._note_loss)
            program, *arguments = _command()
            process.start(program, arguments)
        if self._process.isWritable():
            self._process.write(pack(work))

    def _abandon(self) -> None:
        process, self._process = self._process, None
        self._lost.stop()
        if process is not None:
            process.blockSignals(True)
            process.kill()
            process.waitForFinished(1000)
            process.deleteLater()

    def _read(self) -> None:
        process = self._process
        while process is not None and process is self._process and self.is_busy and process.canReadLine():
            try:
                reply, value = unpack(bytes(process.readLine().data()))
            except Exception:  # anything may have printed the line
                self._report_loss()
                return
            if reply is not Reply.PROGRESS and len(self._tasks) == 1 and not self._stays:
                self._abandon()
            self._receive(reply, value)

    def _note_loss(self) -> None:
        self._lost.start()

    def _report_loss(self) -> None:
        self._abandon()
        if self.is_busy:
            self._receive(Reply.ERROR, ProcessLostError())


def _command() -> list[str]:
    if getattr(sys, "frozen", False):
        return [sys.executable, "work"]
    return [sys.executable, "-m", "cardsapp", "work"]
