"""A deck's cards by cost."""

from collections import Counter

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from cardsapp.art.fonts import body_font
from cardsapp.art.geometry import box, rounded
from cardsapp.art.paint import faded, fill, linear
from cardsapp.art.palette import CREAM, GOLD, MANA, NIGHT, READY
from cardsapp.models.card_filter import HIGHEST_COST
from cardsapp.system.language import translate
from cardsapp.ui.labels import painting, set_tool_tip
from cardsapp.ui.theme import px, text_px
from cardsapp.widgets.card_browser.marks import CENTRE, write
from engine.progress.curve import mana_curve

_LABEL_SIZE = 14


class ManaCurve(QWidget):
    """A bar for each cost, with a golden line at what the recommended curve has there."""

    def __init__(self) -> None:
        super().__init__()
        self.counts: Counter[int] = Counter()
        self._before = self.counts
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setAccessibleName(translate("Deck", "Mana curve"))
        set_tool_tip(self, translate("Deck", "Cards by cost. The golden lines mark a balanced deck of 30."))

    def show_costs(self, costs: list[int], before: list[int] | None = None) -> None:
        """What goes beyond the costs `before` is green."""
        self.counts = Counter(min(cost, HIGHEST_COST) for cost in costs)
        self._before = self.counts if before is None else Counter(min(cost, HIGHEST_COST) for cost in before)
        counts = ", ".join(f"{cost}: {count}" for cost, count in sorted(self.counts.items()))
        self.setAccessibleDescription(counts or translate("Expedition", "No cards yet"))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(px(200), px(46) + 2 * text_px(_LABEL_SIZE + 2))

    def paintEvent(self, event: QPaintEvent) -> None:
        line, step, advised = text_px(_LABEL_SIZE + 2), self.width() / (HIGHEST_COST + 1), mana_curve()
        floor = self.height() - line
        unit = (floor - line) / max(*self.counts.values(), *advised.values())
        font = body_font(text_px(_LABEL_SIZE), bold=True)
        with painting(self) as p:
            for cost in range(HIGHEST_COST + 1):
                left, width, count = cost * step + px(3), step - px(6), self.counts[cost]
                fill(p, rounded(QRectF(left, line, width, floor - line), px(3)), faded(NIGHT, 0.6))
                if count:
                    bar = QRectF(left, floor - count * unit, width, count * unit)
                    fill(p, rounded(bar, px(3)), linear(0, line, 0, floor, MANA, "#2a5fd0"))
                    if (added := count - self._before[cost]) > 0:
                        fill(p, rounded(QRectF(left, bar.top(), width, added * unit), px(3)), READY)
                    write(p, str(count), QRectF(left - step, 0, width + 2 * step, line), font, CREAM, CENTRE)
                if advised[cost]:
                    fill(
                        p, box(left - px(1), floor - advised[cost] * unit - px(1), width + px(2), px(2)), GOLD
                    )
                write(p, str(cost), QRectF(left - step, floor, width + 2 * step, line), font, MANA, CENTRE)
