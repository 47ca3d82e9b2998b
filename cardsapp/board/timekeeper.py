"""Runs the turn clock while the player can think, and shows what is left of the quick turn's bonus."""

import math

from PySide6.QtCore import QObject

from cardsapp.board.signs import paint_bonus
from cardsapp.board.spots import Area
from cardsapp.board.sprite import Depth, Sprite
from cardsapp.board.view import BoardView
from cardsapp.models.duel_clock import TurnClock
from cardsapp.models.duel_session import DuelSession
from cardsapp.ui.dialog import Dialog
from engine.progress.rewards import QUICK_TURN_SECONDS


class Timekeeper(QObject):
    def __init__(self, board: BoardView, session: DuelSession) -> None:
        super().__init__(board)
        self._board, self._session = board, session
        self._attended = False
        self._question: Dialog | None = None
        self._ring = Sprite(board.board_scene, Depth.HEROES)
        self.clock = TurnClock(session.match)
        self.clock.setParent(self)
        self.clock.ticked.connect(self._show_bonus)
        board.board_scene.refitted.connect(self._show_bonus)
        if session.match.rewards_quick_turns:
            board.board_scene.unused.discard(Area.BONUS)
        for change in (board.finished, board.shell.dialogs.changed, board.shell.window.activity_changed):
            change.connect(self.keep_time)

    def set_attended(self, attended: bool) -> None:
        self._attended = attended
        self.keep_time()

    def run_during(self, question: Dialog) -> None:
        """The card menu and the warning are part of the turn. Any other dialog stops the clock."""
        self._question = question
        self.keep_time()

    def close(self) -> None:
        self._attended, self._question = False, None
        self.clock.run(False)

    def keep_time(self) -> None:
        shell = self._board.shell
        deciding = self._question is not None and self._question is shell.dialogs.top
        present = self._attended or (deciding and shell.window.isActiveWindow())
        self.clock.run(present and self._session.view.is_own_turn and not self._board.animator.is_performing)
        self._show_bonus()

    def _show_bonus(self) -> None:
        if self._session.match.rewards_quick_turns and self._session.view.is_own_turn:
            share = math.ceil(self.clock.bonus_left) / QUICK_TURN_SECONDS
            self._ring.display(paint_bonus, self._board.board_scene.places[Area.BONUS], share)
        else:
            self._ring.hide()
