"""Lets the computer think in another process, so that animations keep running."""

import logging

from PySide6.QtCore import QObject, QProcess, QTimer, Signal

from cardsapp.models.child_process import end_child, new_child, own_command
from cardsapp.system.process_messages import pack, unpack
from engine.ai.player import decide
from engine.duel.ai_level import AiLevel
from engine.duel.view import View

_ATTEMPTS = 2
_PATIENCE_MS = 30_000

_log = logging.getLogger(__name__)


def _command() -> list[str]:
    return own_command("think")


class Thinker(QObject):
    """Answers one question at a time. `decided` always comes, unless the question is dropped."""

    decided = Signal(list)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._child: QProcess | None = None
        self._question: tuple[View, AiLevel, int] | None = None
        self._attempts = 0
        # Runs out when the child hangs, and at once when it has died.
        self._give_up = QTimer(self, singleShot=True)
        self._give_up.timeout.connect(self._try_again)

    @property
    def process_id(self) -> int | None:
        return self._child.processId() or None if self._child else None

    def warm_up(self) -> None:
        """Starts the child ahead of the first question."""
        if self._child is not None and self._child.state() != QProcess.ProcessState.NotRunning:
            return
        self._end_child()
        child = self._child = new_child(self)
        child.readyReadStandardOutput.connect(self._read_answer)
        child.finished.connect(self._child_failed)
        child.errorOccurred.connect(self._child_failed)
        program, *arguments = _command()
        child.start(program, arguments)

    def think(self, view: View, level: AiLevel, seed: int) -> None:
        self.cancel()
        self._question, self._attempts = (view, level, seed), 0
        self._ask()

    def cancel(self) -> None:
        """Drops the open question, and with it the child that is busy with it."""
        if self._question is not None:
            self.close()

    def close(self) -> None:
        self._question = None
        self._give_up.stop()
        self._end_child()

    def _ask(self) -> None:
        self._attempts += 1
        self._give_up.start(_PATIENCE_MS)
        self.warm_up()
        if self._child is not None and self._child.isWritable():
            self._child.write(pack(self._question))

    def _read_answer(self) -> None:
        if self._child is None or not self._child.canReadLine():
            return
        line = bytes(self._child.readLine().data())
        try:
            commands = unpack(line)
        except Exception:  # anything may have printed the line
            self._child_failed()
        else:
            self._answer(commands)

    def _answer(self, commands: object) -> None:
        self._question = None
        self._give_up.stop()
        self.decided.emit(commands)

    def _child_failed(self) -> None:
        if self._question is not None:
            self._give_up.start(0)

    def _try_again(self) -> None:
        if self._question is None:
            return
        self._end_child()
        if self._attempts < _ATTEMPTS:
            self._ask()
        else:
            _log.warning("The thinking process gives no answer, so the game thinks itself")
            self._answer(decide(*self._question))

    def _end_child(self) -> None:
        child, self._child = self._child, None
        end_child(child)
