"""The widget that shows a plot, and tells screen readers its lines and values."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from cardsapp.art.lettering import draw_text
from cardsapp.art.palette import MUTED
from cardsapp.scorebook.models.plot import Plot
from cardsapp.scorebook.ui.inks import ON_NIGHT
from cardsapp.scorebook.ui.plot_painter import PlotPainter
from cardsapp.system.language import translate
from cardsapp.ui.accessible_parts import AccessibleParts, PaintedPart, PartRole
from cardsapp.ui.labels import painting
from cardsapp.ui.theme import px, text_px


class Chart(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.plot = Plot()
        self._parts = AccessibleParts(self, self._describe, PartRole.Chart)

    def show_plot(self, plot: Plot, name: str = "") -> None:
        self.plot = plot
        self.setAccessibleName(name if plot.values else self._hint())
        self._parts.refresh()
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(px(200), px(150))

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as p:
            if self.plot.values:
                PlotPainter(p, self.plot, ON_NIGHT, text_px(14)).paint(QRectF(self.rect()))
            else:
                draw_text(
                    p, self._hint(), self.width() / 2, self.height() / 2, text_px(14), MUTED, fit=self.width()
                )

    def _hint(self) -> str:
        return translate("Scorebook", "Nothing to chart yet.")

    def _describe(self) -> list[PaintedPart]:
        """A list for each line, named with its latest value, and an item for each of its values."""
        lines = []
        for name, values in self.plot.lines.items():
            points = [
                PaintedPart(at, f"{self.plot.labels[at]}: {self.plot.text(value)}", self.rect())
                for at, value in enumerate(values)
                if value is not None
            ]
            title = ", ".join([name or self.accessibleName(), *(point.name for point in points[-1:])])
            lines.append(PaintedPart(name, title, self.rect(), PartRole.List, children=points))
        return lines
