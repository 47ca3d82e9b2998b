"""Keeps a duel going: the moves of the computer or a script, the free draws and the end."""

from collections import deque
from collections.abc import Callable
from typing import assert_never

from PySide6.QtCore import QObject, QTimer, Signal

from cardsapp.models.duel_session import DuelSession
from cardsapp.models.thinker import Thinker
from engine.duel.ai_level import AiLevel
from engine.duel.commands import Command, Draw, End
from engine.duel.setup import Computer, Person, Script
from engine.duel.view import View


class TurnLoop(QObject):
    """It gives no move while `is_busy`, so that each can be shown. Call `wake` when that ends."""

    other_persons_turn = Signal()
    ended = Signal()

    def __init__(
        self, session: DuelSession, is_busy: Callable[[], bool], wants_free_card: Callable[[], bool]
    ) -> None:
        super().__init__(session)
        self._session, self._is_busy, self._wants_free_card = session, is_busy, wants_free_card
        self._thinker = Thinker(self)
        self._plan: deque[Command] = deque()
        self._running = self._has_stopped = self.is_thinking = False
        # Through the event loop, so that even at instant speed input is read between two moves.
        self._soon = QTimer(self, singleShot=True)
        self._soon.timeout.connect(self._advance)
        self._thinker.decided.connect(self._receive)
        session.moved.connect(self._forget_question)
        session.undone.connect(self._forget_question)

    def run(self, running: bool) -> None:
        self._running = running
        has_computer = any(isinstance(each, Computer) for each in self._session.match.played_by)
        if running and has_computer and not self._session.is_over:
            self._thinker.warm_up()
        self.wake()

    def wake(self) -> None:
        self._soon.start(0)

    def close(self) -> None:
        self._running = self.is_thinking = False
        self._thinker.close()

    def _forget_question(self) -> None:
        self.is_thinking = False
        self._thinker.cancel()
        self.wake()

    def _ask(self, view: View, level: AiLevel) -> None:
        self.is_thinking = True
        self._thinker.think(view, level, self._session.match.seed)

    def _receive(self, commands: list[Command]) -> None:
        self.is_thinking = False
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
