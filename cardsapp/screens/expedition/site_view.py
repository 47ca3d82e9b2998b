"""A site's or an event's round picture, as large as there is room."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from cardsapp.art.sites import paint_site
from cardsapp.ui.labels import painting
from cardsapp.ui.portrait_view import repaint_as_art_arrives
from cardsapp.ui.theme import px
from engine.cards.elements import Element


class SiteView(QWidget):
    def __init__(self, site: str, element: Element | None = None) -> None:
        super().__init__()
        self._site, self._element = site, element
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        repaint_as_art_arrives(self)

    def minimumSizeHint(self) -> QSize:
        return QSize(px(80), px(80))

    def paintEvent(self, event: QPaintEvent) -> None:
        size = min(self.width(), self.height(), px(210))
        with painting(self) as p:
            paint_site(
                p,
                self._site,
                QRectF((self.width() - size) // 2, (self.height() - size) // 2, size, size),
                self._element,
            )
