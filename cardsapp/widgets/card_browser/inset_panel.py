"""The frame round a grid or a detail view."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from cardsapp.art.geometry import rounded
from cardsapp.art.paint import faded, fill, stroke
from cardsapp.art.palette import GOLD
from cardsapp.ui.labels import painting
from cardsapp.ui.layout import Margins, column
from cardsapp.ui.theme import px, theme

# One flat colour lets the content be opaque, so that Qt need not paint the scenery behind it in each frame.
GROUND = "#181229"


class InsetPanel(QWidget):
    def __init__(self, *content: QWidget, margins: Margins = (10, 6, 6, 6)) -> None:
        super().__init__()
        self.setLayout(column(*content, margins=margins))

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as p:
            outline = rounded(QRectF(self.rect()).adjusted(1, 1, -1, -1), px(9))
            fill(p, outline, GROUND)
            stroke(p, outline, faded(GOLD, 0.55), theme.scale)
