"""Counts the seconds of the player's turns, for the coins that a quick turn earns."""

import time
from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer, Signal

from cardsapp.models.match import Match
from engine.progress.rewards import QUICK_TURN_SECONDS


class TurnClock(QObject):
    """`ticked` comes once a second, and only while a bonus can still be earned."""

    ticked = Signal()

    def __init__(self, match: Match, now: Callable[[], float] = time.monotonic) -> None:
        super().__init__()
        self._match, self._now = match, now
        self._since: float | None = None
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._tick)

    @property
    def is_running(self) -> bool:
        return self._since is not None

    @property
    def bonus_left(self) -> float:
        """The seconds in which ending the turn still earns the bonus."""
        if not (self._match.rewards_quick_turns and self._match.turn_seconds):
            return 0
        return max(0, QUICK_TURN_SECONDS - self._match.turn_seconds[-1])

    def run(self, running: bool) -> None:
        """Books the time so far to the match, then goes on or stops."""
        now = self._now()
        if self._since is not None:
            self._match.turn_seconds[-1] += now - self._since
        self._since = now if running else None
        if running and self.bonus_left:
            self._timer.start(round(1000 * (self.bonus_left % 1 or 1)) + 20)
        else:
            self._timer.stop()

    def _tick(self) -> None:
        self.run(True)
        self.ticked.emit()
