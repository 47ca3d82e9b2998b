"""The sunset behind the main menu: bright round the cards, and dark under the buttons."""

from collections.abc import Hashable

from attrs import frozen
from PySide6.QtGui import QPainter

from cardsapp.art.backdrop_base import Backdrop, evening
from cardsapp.art.geometry import box
from cardsapp.art.paint import faded, fill, linear
from cardsapp.art.picture import Picture
from cardsapp.art.scenery import Scene, paint_scene
from cardsapp.art.sky import Disc, Orb
from engine.cards.elements import Element

_HEIGHT = 400
_DUSK = "#140d24"


@frozen
class TitleScenery(Backdrop):
    width: int
    height: int

    @property
    def subject(self) -> Hashable:
        return TitleScenery

    def placeholder(self) -> Picture:
        return evening(Element.FIRE)

    def _draw(self, painter: QPainter) -> None:
        width = _HEIGHT * self.width / self.height
        painter.scale(self.height / _HEIGHT, self.height / _HEIGHT)
        sun = Disc(width * 0.685, 150, 104)
        paint_scene(painter, Element.FIRE, Scene(width, _HEIGHT, 285, sun, "title", orb=Orb.BANDS))
        whole = box(0, 0, width + 1, _HEIGHT + 1)
        fill(
            painter,
            whole,
            linear(0, 0, width * 0.62, 0, faded(_DUSK, 0.9), (0.55, faded(_DUSK, 0.66)), faded(_DUSK, 0)),
        )
        fill(painter, whole, linear(0, 220, 0, _HEIGHT, faded(_DUSK, 0), (0.6, faded(_DUSK, 0.85)), _DUSK))
