"""A chart over time: bars for counts, or a line for rates and averages."""

from collections.abc import Callable, Sequence
from math import ceil, floor, log10
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from cardsapp.art.geometry import oval, polygon, rounded
from cardsapp.art.lettering import draw_text, text_width
from cardsapp.art.paint import faded, fill, linear, stroke
from cardsapp.art.palette import CREAM, GOLD, MANA, MUTED
from cardsapp.ui.labels import painting
from cardsapp.ui.theme import px, text_px

_TICKS = 4


class Point(NamedTuple):
    label: str
    value: float | None


def ticks(low: float, high: float, smallest_step: float) -> list[float]:
    """Round values that enclose the range."""
    rough = max((high - low) / _TICKS, smallest_step)
    unit = 10.0 ** floor(log10(rough))
    step = next(unit * factor for factor in (1, 2, 5, 10) if unit * factor >= rough)
    first = floor(low / step)
    return [index * step for index in range(first, max(ceil(high / step), first + 1) + 1)]


class Chart(QWidget):
    def __init__(self, hint: str) -> None:
        super().__init__()
        self._hint = hint
        self.points: Sequence[Point] = ()
        self._text: Callable[[float], str] = str
        self._bars = True

    def show_points(self, points: Sequence[Point], text: Callable[[float], str], *, bars: bool) -> None:
        self.points, self._text, self._bars = points, text, bars
        self.setAccessibleDescription(
            ", ".join(f"{label}: {text(v)}" for label, v in points if v is not None)
        )
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(px(200), px(120))

    def paintEvent(self, event: QPaintEvent) -> None:
        values = [point.value for point in self.points if point.value is not None]
        size = text_px(14)
        with painting(self) as p:
            if not values:
                draw_text(p, self._hint, self.width() / 2, self.height() / 2, size, MUTED, fit=self.width())
                return
            scale = ticks(0, max(values), 1) if self._bars else ticks(min(values), max(values), 0.1)
            left = max(text_width(self._text(tick), size) for tick in scale) + px(8)
            plot = QRectF(left, size, self.width() - left - px(6), self.height() - 2.8 * size)
            slot = plot.width() / len(self.points)

            def height(value: float) -> float:
                return plot.bottom() - plot.height() * (value - scale[0]) / (scale[-1] - scale[0])

            for tick in scale:
                line = polygon([(plot.left(), height(tick)), (plot.right(), height(tick))], close=False)
                stroke(p, line, faded(CREAM, 0.13), 1)
                draw_text(p, self._text(tick), left - px(6), height(tick), size, MUTED, align=1)
            self._paint_labels(p, plot, slot, size)
            places = [
                QPointF(plot.left() + (index + 0.5) * slot, height(point.value))
                for index, point in enumerate(self.points)
                if point.value is not None
            ]
            (self._paint_bars if self._bars else self._paint_line)(p, places, plot, slot)

    def _paint_labels(self, p: QPainter, plot: QRectF, slot: float, size: int) -> None:
        widest = max(text_width(point.label, size) for point in self.points)
        for index in range(len(self.points) - 1, -1, -ceil((widest + px(22)) / slot)):
            x = min(plot.left() + (index + 0.5) * slot, self.width() - widest / 2)
            draw_text(p, self.points[index].label, max(x, widest / 2), plot.bottom() + size, size, MUTED)

    def _paint_bars(self, p: QPainter, tops: list[QPointF], plot: QRectF, slot: float) -> None:
        width = min(slot * 0.72, px(44))
        for top in tops:
            bar = QRectF(top.x() - width / 2, top.y(), width, plot.bottom() - top.y())
            fill(p, rounded(bar, px(2)), linear(0, plot.top(), 0, plot.bottom(), "#ffe9a0", GOLD, "#8a5a1c"))

    def _paint_line(self, p: QPainter, places: list[QPointF], plot: QRectF, slot: float) -> None:
        corners = [(place.x(), place.y()) for place in places]
        beneath = polygon([*corners, (corners[-1][0], plot.bottom()), (corners[0][0], plot.bottom())])
        fill(p, beneath, linear(0, plot.top(), 0, plot.bottom(), faded(MANA, 0.35), faded(MANA, 0.02)))
        stroke(p, polygon(corners, close=False), MANA, px(2))
        for x, y in corners:
            fill(p, oval(x, y, min(px(4), slot / 2)), CREAM)
