"""What happens without the player: the opponent's moves, the free draw, hints and the end."""

from collections import deque
from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer, Signal

from cardsapp.board.animator import Animator
from cardsapp.models.duel_session import DuelSession
from cardsapp.models.thinker import Thinker
from engine.duel.ai_level import AiLevel
from engine.duel.commands import Command, Draw, End
from engine.duel.view import View

Opponent = Callable[[View], Command]
"""Gives the next command from the opponent's own view, in place of the computer player."""


class Flow(QObject):
    hinted = Signal(object)
    ended = Signal()

    def __init__(
        self,
        parent: QObject,
        session: DuelSession,
        animator: Animator,
        wants_free_card: Callable[[], bool],
        opponent: Opponent | None,
    ) -> None:
        super().__init__(parent)
        self._session, self._animator = session, animator
        self._wants_free_card, self._opponent = wants_free_card, opponent
        self._thinker = Thinker(self)
        self._plan: deque[Command] = deque()
        self._running = self._has_ended = self.is_thinking = False
        # Through the event loop, so that even at instant speed input is read between two moves.
        self._soon = QTimer(self, singleShot=True)
        self._soon.timeout.connect(self._advance)
        self._thinker.decided.connect(self._receive)
        animator.finished.connect(self._wake)
        session.moved.connect(self._forget_question)
        session.undone.connect(self._forget_question)

    def run(self, running: bool) -> None:
        self._running = running
        if running and self._opponent is None and not self._session.is_over:
            self._thinker.warm_up()
        self._wake()

    def ask_for_hint(self) -> None:
        if not self.is_thinking:
            self._ask(self._session.view, AiLevel.HARD)

    def close(self) -> None:
        self._running = self.is_thinking = False
        self._thinker.close()

    def _wake(self) -> None:
        self._soon.start(0)

    def _forget_question(self) -> None:
        self.is_thinking = False
        self._thinker.cancel()
        self._wake()

    def _ask(self, view: View, level: AiLevel) -> None:
        self.is_thinking = True
        self._thinker.think(view, level, self._session.match.seed)

    def _receive(self, commands: list[Command]) -> None:
        self.is_thinking = False
        if self._session.view.is_own_turn:
            self.hinted.emit(commands[0])
        else:
            self._plan.extend(commands or [End()])
            self._wake()

    def _advance(self) -> None:
        session, performing = self._session, self._animator.is_performing
        if not self._running or self._has_ended:
            return
        if session.is_over:
            if not performing:
                self._has_ended = True
                self.ended.emit()
        elif session.view.is_own_turn:
            if not session.view.own.draws and self._wants_free_card():
                session.play(Draw())
        elif self._opponent:
            if not performing:
                session.play(self._opponent(session.opponent_view()))
        elif not (self._plan or self.is_thinking):
            self._ask(session.opponent_view(), session.match.level)
        elif self._plan and not performing:
            session.play(self._plan.popleft())
