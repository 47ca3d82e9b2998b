"""Keeps a duel going: the moves of the computer or a script, the free draws and the end."""

import logging
from collections import deque
from collections.abc import Callable
from functools import partial
from typing import assert_never

from PySide6.QtCore import QObject, QTimer, Signal

from cardsapp.models.duel_session import DuelSession
from cardsapp.system.workers.process import ProcessWorker
from engine.ai.player import decide
from engine.duel.ai_level import AiLevel
from engine.duel.commands import Command, Draw, End
from engine.duel.setup import Computer, Person, Script
from engine.duel.view import View

_PATIENCE_MS = 30_000

_log = logging.getLogger(__name__)


class TurnLoop(QObject):
    """The loop gives no move while `is_busy`, so that each can be shown. Call `wake` when that ends."""

    other_persons_turn = Signal()
    ended = Signal()

    def __init__(
        self, session: DuelSession, is_busy: Callable[[], bool], wants_free_card: Callable[[], bool]
    ) -> None:
        super().__init__(session)
        self._session, self._is_busy, self._wants_free_card = session, is_busy, wants_free_card
        self._worker = ProcessWorker(self)
        self._question: Callable[[], list[Command]] | None = None
        self._plan: deque[Command] = deque()
        self._running = self._has_stopped = False
        # Through the event loop, so that even at instant speed input is read between two moves.
        self._soon = QTimer(self, singleShot=True)
        self._soon.timeout.connect(self._advance)
        self._patience = QTimer(self, singleShot=True, interval=_PATIENCE_MS)
        self._patience.timeout.connect(self._think_here)
        session.moved.connect(self._forget_question)
        session.undone.connect(self._forget_question)

    @property
    def is_thinking(self) -> bool:
        return self._question is not None

    def run(self, running: bool) -> None:
        self._running = running
        has_computer = any(isinstance(each, Computer) for each in self._session.match.played_by)
        if running and has_computer and not self._session.is_over:
            self._worker.warm_up(decide)
        self.wake()

    def wake(self) -> None:
        self._soon.start(0)

    def close(self) -> None:
        self._running, self._question = False, None
        self._patience.stop()
        self._worker.close()

    def _forget_question(self) -> None:
        if self.is_thinking:
            self._question = None
            self._patience.stop()
            self._worker.cancel()
        self.wake()

    def _ask(self, view: View, level: AiLevel) -> None:
        self._question = partial(decide, view, level, self._session.match.seed)
        self._patience.start()
        self._worker.run(self._question, self._receive, lambda _: self._think_here())

    def _think_here(self) -> None:
        """The process has died or hangs. A short pause of the window is better than a duel that stops."""
        if question := self._question:
            _log.warning("The thinking process gives no answer, so the game thinks itself")
            self._worker.cancel()
            self._receive(question())

    def _receive(self, commands: list[Command]) -> None:
        self._question = None
        self._patience.stop()
        self._plan.extend(commands or [End()])
        self.wake()

    def _advance(self) -> None:
        session = self._session
        if not self._running or self._has_stopped:
            return
        if session.is_over:
            if self._stop():
                self.ended.emit()
        elif not session.view.is_own_turn:
            self._move_other_seat()
        elif self._wants_free_card():
            session.play(Draw())

    def _move_other_seat(self) -> None:
        session = self._session
        seat = 1 - session.seat
        match played_by := session.match.played_by[seat]:
            case Computer(level):
                if not (self._plan or self.is_thinking):
                    self._ask(session.opponent_view(), level)
                elif self._plan and not self._is_busy():
                    session.play(self._plan.popleft())
            case Script(commands):
                if not self._is_busy():
                    left = commands[session.commands_given(seat) :]
                    session.play(left[0] if left else End())
            case Person():
                if self._stop():
                    self.other_persons_turn.emit()
            case _:
                assert_never(played_by)

    def _stop(self) -> bool:
        """Stops for good, once the last move has been shown."""
        self._has_stopped = not self._is_busy()
        return self._has_stopped
