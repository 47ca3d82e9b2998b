"""A chart over time: bars for counts, or lines for rates, averages and ratings."""

from collections.abc import Callable, Mapping, Sequence
from math import ceil, floor, log10

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from cardsapp.art.geometry import oval, polygon, rounded
from cardsapp.art.lettering import draw_text, text_width
from cardsapp.art.paint import faded, fill, linear, stroke
from cardsapp.art.palette import CREAM, GOLD, MANA, MUTED
from cardsapp.scorebook.texts import shortened
from cardsapp.ui.labels import painting
from cardsapp.ui.theme import px, text_px

_TICKS = 4
_COLOURS = (MANA, GOLD, "#ff8f7a", "#8fdc8a", "#d3a2ff")
_LEGEND_LETTERS = 12

Values = Sequence[float | None]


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
        self.labels: Sequence[str] = ()
        self.lines: Mapping[str, Values] = {}
        self._text: Callable[[float], str] = str
        self._bars = True

    def show_values(
        self,
        labels: Sequence[str],
        lines: Mapping[str, Values],
        text: Callable[[float], str],
        *,
        bars: bool = False,
    ) -> None:
        """Each line has a value for each label. Lines with a name get a legend."""
        self.labels, self.lines, self._text, self._bars = labels, lines, text, bars
        described = (
            f"{name} {label}: {text(value)}".strip()
            for name, values in lines.items()
            for label, value in zip(labels, values, strict=True)
            if value is not None
        )
        self.setAccessibleDescription(", ".join(described))
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(px(200), px(150))

    def paintEvent(self, event: QPaintEvent) -> None:
        values = [value for line in self.lines.values() for value in line if value is not None]
        size = text_px(14)
        with painting(self) as p:
            if not values:
                draw_text(p, self._hint, self.width() / 2, self.height() / 2, size, MUTED, fit=self.width())
                return
            top = size + self._paint_legend(p, size)
            scale = ticks(0, max(values), 1) if self._bars else ticks(min(values), max(values), 0.1)
            left = max(text_width(self._text(tick), size) for tick in scale) + px(8)
            plot = QRectF(left, top, self.width() - left - px(6), self.height() - top - 1.8 * size)
            slot = plot.width() / len(self.labels)

            def height(value: float) -> float:
                return plot.bottom() - plot.height() * (value - scale[0]) / (scale[-1] - scale[0])

            for tick in scale:
                line = polygon([(plot.left(), height(tick)), (plot.right(), height(tick))], close=False)
                stroke(p, line, faded(CREAM, 0.13), 1)
                draw_text(p, self._text(tick), left - px(6), height(tick), size, MUTED, align=1)
            self._paint_labels(p, plot, slot, size)
            for colour, each in zip(_COLOURS, self.lines.values(), strict=False):
                places = [
                    QPointF(plot.left() + (index + 0.5) * slot, height(value))
                    for index, value in enumerate(each)
                    if value is not None
                ]
                if self._bars:
                    self._paint_bars(p, places, plot, slot)
                elif places:
                    self._paint_line(p, places, plot, slot, colour)

    def _paint_legend(self, p: QPainter, size: int) -> float:
        """Returns the height that it takes."""
        x, height = float(self.width()), 0.0
        for colour, name in zip(_COLOURS, filter(None, self.lines), strict=False):
            text = f"— {shortened(name, _LEGEND_LETTERS)}"
            if x + text_width(text, size) > self.width():
                x, height = 0, height + 1.3 * size
            draw_text(p, text, x, height - 0.6 * size, size, colour, align=0)
            x += text_width(text, size) + size
        return height

    def _paint_labels(self, p: QPainter, plot: QRectF, slot: float, size: int) -> None:
        widest = max(text_width(label, size) for label in self.labels)
        for index in range(len(self.labels) - 1, -1, -ceil((widest * 1.5 + px(6)) / slot)):
            x = min(plot.left() + (index + 0.5) * slot, self.width() - widest / 2)
            draw_text(p, self.labels[index], max(x, widest / 2), plot.bottom() + size, size, MUTED)

    def _paint_bars(self, p: QPainter, tops: list[QPointF], plot: QRectF, slot: float) -> None:
        width = min(slot * 0.72, px(44))
        for top in tops:
            bar = QRectF(top.x() - width / 2, top.y(), width, plot.bottom() - top.y())
            fill(p, rounded(bar, px(2)), linear(0, plot.top(), 0, plot.bottom(), "#ffe9a0", GOLD, "#8a5a1c"))

    def _paint_line(self, p: QPainter, places: list[QPointF], plot: QRectF, slot: float, colour: str) -> None:
        corners = [(place.x(), place.y()) for place in places]
        is_alone = len(self.lines) == 1
        if is_alone:
            beneath = polygon([*corners, (corners[-1][0], plot.bottom()), (corners[0][0], plot.bottom())])
            fill(
                p, beneath, linear(0, plot.top(), 0, plot.bottom(), faded(colour, 0.35), faded(colour, 0.02))
            )
        stroke(p, polygon(corners, close=False), colour, px(2))
        for x, y in corners if slot > px(10) else corners[-1:]:
            fill(p, oval(x, y, px(4)), CREAM if is_alone else colour)
