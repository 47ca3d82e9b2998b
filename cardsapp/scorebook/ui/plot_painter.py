"""Paints a plot: bars for counts, or lines for rates, averages, ratings and running totals."""

from math import ceil, floor, log10

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from cardsapp.art.geometry import oval, polygon, rounded
from cardsapp.art.lettering import draw_text, text_width
from cardsapp.art.paint import faded, fill, linear, stroke
from cardsapp.art.palette import GOLD
from cardsapp.scorebook.models.plot import Plot
from cardsapp.scorebook.texts import shortened
from cardsapp.scorebook.ui.inks import Inks

_LEGEND_LETTERS = 12


def ticks(low: float, high: float, smallest_step: float, most_steps: float = 4) -> list[float]:
    """Round values that enclose the range."""
    rough = max((high - low) / most_steps, smallest_step)
    unit = 10.0 ** floor(log10(rough))
    step = next(unit * factor for factor in (1, 2, 5, 10) if unit * factor >= rough)
    first = floor(low / step)
    return [index * step for index in range(first, max(ceil(high / step), first + 1) + 1)]


class PlotPainter:
    """`size` is that of the text, and all other lengths follow it. The plot must have values."""

    def __init__(self, painter: QPainter, plot: Plot, inks: Inks, size: float) -> None:
        self._p, self._plot, self._inks, self._size = painter, plot, inks, size

    def paint(self, rect: QRectF) -> None:
        p, plot, size, values = self._p, self._plot, self._size, self._plot.values
        low, smallest_step = (0.0, 1.0) if plot.bars else (min(values), plot.smallest_step)
        scale = ticks(low, max(values), smallest_step, max(4, rect.height() / size / 4))
        left = max(text_width(plot.text(tick), size) for tick in scale) + 0.6 * size
        area = rect.adjusted(left, size + self._paint_legend(rect), -0.4 * size, -1.8 * size)
        slot = area.width() / len(plot.labels)

        def height(value: float) -> float:
            return area.bottom() - area.height() * (value - scale[0]) / (scale[-1] - scale[0])

        for tick in scale:
            line = polygon([(area.left(), height(tick)), (area.right(), height(tick))], close=False)
            stroke(p, line, faded(self._inks.text, 0.4 if tick == 0 > scale[0] else 0.13), size / 14)
            draw_text(
                p, plot.text(tick), area.left() - 0.4 * size, height(tick), size, self._inks.muted, align=1
            )
        self._paint_labels(rect, area, slot)
        # The first line is the leader's, and lies on top.
        for colour, each in reversed(list(zip(self._inks.lines, plot.lines.values(), strict=False))):
            places = [
                QPointF(area.left() + (index + 0.5) * slot, height(value))
                for index, value in enumerate(each)
                if value is not None
            ]
            if plot.bars:
                self._paint_bars(places, area, slot)
            elif places:
                self._paint_line(places, area, slot, colour)

    def _paint_legend(self, rect: QRectF) -> float:
        """Returns the height that it takes."""
        x, height, size = rect.right(), 0.0, self._size
        for colour, name in zip(self._inks.lines, filter(None, self._plot.lines), strict=False):
            text = f"— {shortened(name, _LEGEND_LETTERS)}"
            if x + text_width(text, size) > rect.right():
                x, height = rect.left(), height + 1.3 * size
            draw_text(self._p, text, x, rect.top() + height - 0.6 * size, size, colour, align=0)
            x += text_width(text, size) + size
        return height

    def _paint_labels(self, rect: QRectF, area: QRectF, slot: float) -> None:
        labels, size = self._plot.labels, self._size
        widest = max(text_width(label, size) for label in labels)
        for index in range(len(labels) - 1, -1, -ceil((widest * 1.5 + 0.4 * size) / slot)):
            x = max(
                rect.left() + widest / 2, min(area.left() + (index + 0.5) * slot, rect.right() - widest / 2)
            )
            draw_text(self._p, labels[index], x, area.bottom() + size, size, self._inks.muted)

    def _paint_bars(self, tops: list[QPointF], area: QRectF, slot: float) -> None:
        width = min(slot * 0.72, 3 * self._size)
        gold = linear(0, area.top(), 0, area.bottom(), "#ffe9a0", GOLD, "#8a5a1c")
        for top in tops:
            bar = QRectF(top.x() - width / 2, top.y(), width, area.bottom() - top.y())
            fill(self._p, rounded(bar, self._size / 7), gold)

    def _paint_line(self, places: list[QPointF], area: QRectF, slot: float, colour: str) -> None:
        p, corners = self._p, [(place.x(), place.y()) for place in places]
        is_alone = len(self._plot.lines) == 1
        if is_alone:
            beneath = polygon([*corners, (corners[-1][0], area.bottom()), (corners[0][0], area.bottom())])
            fill(
                p, beneath, linear(0, area.top(), 0, area.bottom(), faded(colour, 0.35), faded(colour, 0.02))
            )
        stroke(p, polygon(corners, close=False), colour, self._size / 7)
        for x, y in corners if slot > 1.4 * self._size else corners[-1:]:
            fill(p, oval(x, y, self._size / 4), self._inks.text if is_alone else colour)
