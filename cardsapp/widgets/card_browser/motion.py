"""Short animations that end by themselves, so that a still screen runs no timer."""

from PySide6.QtCore import QEasingCurve, QObject, QPointF, QRectF, QVariantAnimation, Signal
from PySide6.QtGui import QPainter

from cardsapp.art.badges import draw_sparkle
from cardsapp.art.geometry import oval, polar, star
from cardsapp.art.paint import faded, fill, glow, radial, stroke
from cardsapp.shell.shell import Shell

_RESTING_PHASE = 0.15
_SPARKS = 14


class Tween(QVariantAnimation):
    """`progress` runs from 0 to 1 and rests at 1. Without motion it is there at once."""

    stepped = Signal()

    def __init__(self, shell: Shell, parent: QObject) -> None:
        super().__init__(parent)
        self._shell = shell
        self.progress = 1.0
        self.setStartValue(0.0)
        self.setEndValue(1.0)
        self.valueChanged.connect(self._step)

    def play(self, milliseconds: float) -> None:
        self.stop()
        if duration := round(milliseconds * self._shell.motion):
            self.setDuration(duration)
            self.start()
            self._step(0.0)
        else:
            self._step(1.0)

    def finish(self) -> None:
        self.stop()
        self._step(1.0)

    def _step(self, progress: float) -> None:
        self.progress = progress
        self.stepped.emit()


class Shine(Tween):
    """Where the light falls on a finish. It follows the pointer, and sweeps when the focus arrives."""

    def __init__(self, shell: Shell, parent: QObject) -> None:
        self._rest = _RESTING_PHASE
        super().__init__(shell, parent)
        self.setEasingCurve(QEasingCurve.Type.OutCubic)

    @property
    def phase(self) -> float:
        return self._rest + self.progress - 1

    def sweep(self) -> None:
        self.play(1400)

    def follow(self, pointer: QPointF, card: QRectF) -> None:
        within = pointer - card.topLeft()
        self._rest = 0.55 * within.x() / card.width() + 0.3 * within.y() / card.height()
        self.finish()


def between(start: float, end: float, progress: float) -> float:
    """How far the part of an animation from `start` to `end` has come, from 0 to 1."""
    return min(1.0, max(0.0, (progress - start) / (end - start)))


def eased(progress: float) -> float:
    return 1 - (1 - progress) ** 3


def paint_rays(
    p: QPainter, centre: QPointF, radius: float, colour: str, alpha: float, turn: float = 0
) -> None:
    x, y = centre.x(), centre.y()
    light = radial(x, y, radius, faded(colour, alpha), (0.45, faded(colour, alpha * 0.6)), faded(colour, 0))
    fill(p, star(x, y, radius, radius * 0.3, 14, turn), light)


def paint_burst(p: QPainter, centre: QPointF, radius: float, colour: str, progress: float) -> None:
    """A flash, a ring and sparks that fly outwards."""
    if not 0 < progress < 1:
        return
    x, y, reach, left = centre.x(), centre.y(), radius * eased(progress), 1 - progress
    glow(p, x, y, radius * 0.8, colour, left**3)
    stroke(p, oval(x, y, reach * 0.9), faded(colour, left**2), radius * 0.04 * left)
    for spark in range(_SPARKS):
        far = 0.55 + 0.45 * (spark * 0.618 % 1)
        draw_sparkle(p, *polar(x, y, reach * far, spark * 360 / _SPARKS), radius * 0.09 * left, colour)
