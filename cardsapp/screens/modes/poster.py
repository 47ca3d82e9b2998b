"""A tall button for one mode: a creature in its landscape, above a few words."""

from collections.abc import Hashable

from attrs import frozen
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from cardsapp.art.backdrop_base import Backdrop, paint_backdrop
from cardsapp.art.backdrops import Landscape
from cardsapp.art.cache import device_width
from cardsapp.art.figure_painter import paint_figure
from cardsapp.art.figures import FEET, MIDDLE, creature_figure
from cardsapp.art.geometry import oval, rounded
from cardsapp.art.paint import faded, fill, fill_in_strips, linear, placed, saved, stroke
from cardsapp.art.palette import CREAM, GOLD, NIGHT, PALETTES
from cardsapp.art.picture import Picture
from cardsapp.art.scenery import Scene, paint_scene
from cardsapp.art.sky import Disc
from cardsapp.screens.modes.entries import ModeEntry
from cardsapp.ui.buttons import BaseButton, Handler
from cardsapp.ui.labels import Label, Role, painting
from cardsapp.ui.layout import STRETCH, column
from cardsapp.ui.portrait_view import repaint_as_art_arrives
from cardsapp.ui.theme import px, theme
from engine.cards.elements import Element

_WIDTH = 240
_HEIGHT = 430
_GROUND = 340
_DUSK = "#141022"


@frozen
class _PosterPicture(Backdrop):
    creature: str
    element: Element
    width: int
    height: int

    @property
    def subject(self) -> Hashable:
        return _PosterPicture, self.creature, self.element

    def placeholder(self) -> Picture:
        return Landscape(self.element, self.width, self.height).placeholder()

    def _draw(self, painter: QPainter) -> None:
        scale = min(self.width / _WIDTH, self.height / _HEIGHT)
        width, height = self.width / scale, self.height / scale
        painter.scale(scale, scale)
        sun = Disc(width / 2, _GROUND - 140, 96)
        paint_scene(painter, self.element, Scene(width, _GROUND + 40, _GROUND - 26, sun, self.creature))
        ink = PALETTES[self.element].ink
        fill(painter, oval(width / 2, _GROUND + 36, width, 44), ink)
        ground = linear(0, _GROUND, 0, _GROUND + 80, faded(ink, 0), (0.3, ink), _DUSK)
        fill_in_strips(painter, QRectF(-1, _GROUND, width + 2, height), ground)
        with placed(painter, width / 2, _GROUND, 2.1):
            painter.translate(-MIDDLE, -FEET)
            paint_figure(painter, creature_figure(self.creature), (self.element,))


class Poster(BaseButton):
    def __init__(self, entry: ModeEntry, on_click: Handler) -> None:
        super().__init__(entry.title, on_click)
        self._entry = entry
        self.setAccessibleDescription(f"{entry.description} {entry.status}")
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        title = Label(entry.title, Role.HEADING, wrap=True, centred=True)
        description = Label(entry.description, wrap=True, centred=True)
        status = Label(entry.status, Role.GOOD if entry.inviting else Role.MUTED, wrap=True, centred=True)
        for label in (title, description, status):
            label.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setLayout(
            column(title, description, STRETCH, status, spacing=6, margins=(14, _GROUND + 34, 14, 20))
        )
        repaint_as_art_arrives(self)

    def paintEvent(self, event: QPaintEvent) -> None:
        face = QRectF(self.rect()).adjusted(2, 2, -2, -2)
        frame, lit = rounded(face, px(14)), self.underMouse() or self.hasFocus()
        with painting(self) as p:
            stroke(p, frame, NIGHT, px(4))
            with saved(p):
                p.setClipPath(frame)
                fill(p, frame, _DUSK)
                top = QRectF(face.left(), face.top(), face.width(), px(_HEIGHT))
                size = device_width(p, top.width()), device_width(p, top.height())
                paint_backdrop(p, _PosterPicture(self._entry.creature, self._entry.scenery, *size), top)
                fill(p, frame, faded(NIGHT, 0 if lit else 0.18))
            stroke(p, frame, CREAM if lit else faded(GOLD, 0.6), theme.scale * (2.5 if lit else 1.5))
