"""The board's one clock. It ticks only while something moves."""

from collections import deque
from collections.abc import Callable, Hashable, Iterator

from attrs import define
from PySide6.QtCore import QEasingCurve, QElapsedTimer, QObject, Qt, QTimer, Signal

Script = Iterator[float]
"""Acts, and yields the seconds to wait before it goes on."""

Easing = Callable[[float], float]

LINEAR: Easing = QEasingCurve(QEasingCurve.Type.Linear).valueForProgress
SETTLE: Easing = QEasingCurve(QEasingCurve.Type.OutCubic).valueForProgress
POP: Easing = QEasingCurve(QEasingCurve.Type.OutBack).valueForProgress

_FRAME_MILLISECONDS = 16
_LONGEST_FRAME = 0.1


@define
class _Tween:
    seconds: float
    step: Callable[[float], None]
    easing: Easing
    done: Callable[[], None] | None
    tied: bool
    elapsed: float = 0


class Animator(QObject):
    """Scripts run one after another; tweens run side by side. `finished` follows the last script."""

    finished = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.factor = 1.0  # durations are multiplied by it
        self.calm = False  # reduced motion: things fade and wait, but do not travel
        self._paused = self._hurrying = False
        self._scripts: deque[Script] = deque()
        self._wait = 0.0
        self._tweens: dict[Hashable, _Tween] = {}
        self._watch = QElapsedTimer()
        self._timer = QTimer(self, interval=_FRAME_MILLISECONDS, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)

    @property
    def is_performing(self) -> bool:
        return bool(self._scripts)

    @property
    def is_still(self) -> bool:
        return not (self._scripts or self._tweens)

    @property
    def is_skipping(self) -> bool:
        return self._hurrying or not self.factor

    def pause(self, paused: bool) -> None:
        """Scripts wait. Tweens still run out, so that nothing freezes in mid-air."""
        self._paused = paused
        self._keep_time()

    def fade(
        self,
        key: Hashable,
        seconds: float,
        step: Callable[[float], None],
        easing: Easing = LINEAR,
        done: Callable[[], None] | None = None,
        tied: bool = False,
    ) -> None:
        """Calls `step` with 0 to 1. Takes the place of a running tween with the same key.

        A `tied` one belongs to the running script, and ends when that is hurried.
        """
        tween = self._tweens[key] = _Tween(seconds * self.factor, step, easing, done, tied)
        self._move_on(key, tween, 0)
        self._keep_time()

    def move(
        self, key: Hashable, seconds: float, step: Callable[[float], None], easing: Easing = SETTLE
    ) -> None:
        """A tween that reduced motion skips."""
        self.fade(key, 0 if self.calm else seconds, step, easing)

    def stop(self, key: Hashable) -> None:
        self._tweens.pop(key, None)

    def perform(self, script: Script) -> None:
        self._scripts.append(script)
        self._run_scripts(0)
        self._keep_time()

    def hurry(self) -> None:
        """Runs the scripts to their end at once."""
        for key, tween in list(self._tweens.items()):
            if tween.tied:
                self._move_on(key, tween, tween.seconds)
        self._hurrying = True
        try:
            self._run_scripts(0)
        finally:
            self._hurrying = False

    def skip(self) -> None:
        """Ends everything that moves."""
        self.hurry()
        while self._tweens:
            self.advance(60)

    def advance(self, seconds: float) -> None:
        for key, tween in list(self._tweens.items()):
            if self._tweens.get(key) is tween:
                self._move_on(key, tween, seconds)
        if not self._paused:
            self._run_scripts(seconds)
        self._keep_time()

    def _move_on(self, key: Hashable, tween: _Tween, seconds: float) -> None:
        tween.elapsed += seconds
        if tween.elapsed < tween.seconds:
            tween.step(tween.easing(tween.elapsed / tween.seconds))
            return
        del self._tweens[key]
        tween.step(1)
        if tween.done:
            tween.done()

    def _run_scripts(self, seconds: float) -> None:
        if not self._scripts:
            return
        self._wait -= seconds
        while self._scripts and (self._wait <= 0 or self.is_skipping):
            wait = next(self._scripts[0], None)
            if wait is None:
                self._scripts.popleft()
            # What a frame has run over counts towards the next wait.
            self._wait = min(self._wait, 0) + (wait or 0) * self.factor
        if not self._scripts:
            self._wait = 0
            self.finished.emit()

    def _keep_time(self) -> None:
        if not (self._tweens or (self._scripts and not self._paused)):
            self._timer.stop()
        elif not self._timer.isActive():
            self._watch.start()
            self._timer.start()

    def _tick(self) -> None:
        self.advance(min(self._watch.restart() / 1000, _LONGEST_FRAME))
