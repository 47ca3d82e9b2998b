"""Keeps one gesture from acting twice."""

import math
import time
from collections.abc import Callable

from cardsapp.input.actions import Action

DOUBLE_PRESS_SECONDS = 0.3
READING_SECONDS = 1.0

_DISMISSING = (Action.SELECT, Action.BACK, Action.END_TURN)
_CONFIRMING = (Action.SELECT, Action.END_TURN, Action.DRAW)


class PressGuard:
    """A press commits when it spends something, or leads to another screen or dialog.

    The rest of its gesture is then dropped: the second half of a double press, and a held key's repeats.
    """

    def __init__(self) -> None:
        self.clock: Callable[[], float] = time.monotonic
        self._last: Action | None = None
        self._committed_at: float | None = None
        self._interrupted_at = -math.inf

    @property
    def has_committed(self) -> bool:
        return self._committed_at is not None

    def commit(self) -> None:
        self._committed_at = self.clock()

    def note_new_scope(self, appears_unasked: bool) -> None:
        """What appears unasked gets presses that were meant for what was there before."""
        self.commit()
        self._interrupted_at = self.clock() if appears_unasked else -math.inf

    def blocks(self, action: Action | None) -> bool:
        if action in _DISMISSING and self.clock() - self._interrupted_at < READING_SECONDS:
            return True
        return (
            action in _CONFIRMING
            and action is self._last
            and self._committed_at is not None
            and self.clock() - self._committed_at < DOUBLE_PRESS_SECONDS
        )

    def admit(self, action: Action | None) -> bool:
        """Whether a new press counts. If it does, it begins a gesture."""
        if self.blocks(action):
            return False
        self._last, self._committed_at = action, None
        return True
