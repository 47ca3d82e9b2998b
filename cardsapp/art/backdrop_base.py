"""What all backdrops share."""

from abc import abstractmethod

from attrs import frozen
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from cardsapp.art.cache import paint_picture
from cardsapp.art.geometry import box
from cardsapp.art.paint import canvas, fill, linear, mix
from cardsapp.art.palette import NIGHT, PALETTES
from cardsapp.art.picture import Picture
from engine.cards.elements import Element

DUSK = "#120e22"


class Backdrop(Picture):
    width: int
    height: int

    @abstractmethod
    def _draw(self, painter: QPainter) -> None:
        """Draws the backdrop, in device pixels."""

    def render(self) -> QImage:
        with canvas(self.width, self.height, opaque=True) as (image, painter):
            self._draw(painter)
        return image

    def supersedes(self, other: Picture) -> bool:
        """A backdrop supersedes only similar sizes, as a resized window asks for, and no thumbnail."""
        return (
            isinstance(other, Backdrop)
            and other.subject == self.subject
            and self.width < 2 * other.width < 4 * self.width
        )


@frozen
class Gradient(Picture):
    colours: tuple[str, ...]

    def render(self) -> QImage:
        with canvas(2, 256, opaque=True) as (image, painter):
            fill(painter, box(0, 0, 2, 256), linear(0, 0, 0, 256, *self.colours))
        return image


def evening(element: Element) -> Picture:
    """The gradient that stands in for a landscape."""
    palette = PALETTES[element]
    return Gradient((mix(palette.top, NIGHT, 0.7).name(), mix(palette.mid, NIGHT, 0.5).name(), DUSK))


def paint_backdrop(painter: QPainter, picture: Picture, rect: QRectF) -> None:
    """Paints a backdrop without blocking. Repaint when the cache is `ready`."""
    paint_picture(painter, picture, rect, blocking=False)
