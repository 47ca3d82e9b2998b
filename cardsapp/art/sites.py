"""The sites of an expedition as round pictures, and the skies behind its options."""

from collections.abc import Hashable

from attrs import frozen
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from cardsapp.art.backdrop_base import Backdrop
from cardsapp.art.backdrops import Landscape
from cardsapp.art.cache import device_width, paint_picture
from cardsapp.art.figure_painter import paint_figure
from cardsapp.art.figures import FEET, MIDDLE, creature_figure, figure_set
from cardsapp.art.geometry import oval, star
from cardsapp.art.paint import canvas, faded, fill, fill_in_strips, linear, placed, saved, stroke
from cardsapp.art.palette import GOLD_FOIL, NIGHT, PALETTES
from cardsapp.art.picture import Picture
from cardsapp.art.scenery import Scene, paint_scene
from cardsapp.art.sky import Disc, Orb
from engine.cards.elements import Element

# Each site has its own colours, so that it is known at a glance.
SITE_ELEMENTS = {
    "market": Element.NEUTRAL,
    "forge": Element.FIRE,
    "altar": Element.AIR,
    "shrine": Element.WATER,
    "camp": Element.EARTH,
    "stranger": Element.AIR,
}

_SIZE = 200
_WINDOW = oval(100, 100, 84)
_RIM = star(100, 100, 97, 89, 12)
_NIGHT_SKY = 2
_SKY_WIDTH = 280
_DUSK = "#141022"


@frozen
class _SitePicture(Picture):
    site: str
    element: Element
    size: int

    @property
    def subject(self) -> Hashable:
        return _SitePicture, self.site, self.element

    def placeholder(self) -> Picture:
        return _EmptyRim()

    def render(self) -> QImage:
        element, sky = self.element, _NIGHT_SKY * (self.site == "stranger")
        with canvas(_SIZE, _SIZE, self.size / _SIZE) as (image, painter):
            _paint_rim(painter)
            with saved(painter):
                painter.setClipPath(_WINDOW)
                paint_scene(painter, element, Scene(_SIZE, _SIZE, 180, Disc(100, 92, 62), self.site, sky))
                fill(painter, oval(100, 190, 110, 30), PALETTES[element].ink)
                with placed(painter, 100, 162, 1.32):
                    painter.translate(-MIDDLE, -FEET)
                    figure = figure_set("sites").get(self.site) or creature_figure(self.site)
                    paint_figure(painter, figure, (element,))
            stroke(painter, _WINDOW, NIGHT, 4)
        return image


@frozen
class _EmptyRim(Picture):
    def render(self) -> QImage:
        with canvas(_SIZE, _SIZE, 0.5) as (image, painter):
            _paint_rim(painter)
            fill(painter, _WINDOW, _DUSK)
        return image


def _paint_rim(painter: QPainter) -> None:
    stroke(painter, _RIM, NIGHT, 6)
    fill(painter, _RIM, linear(0, 0, _SIZE, _SIZE, *GOLD_FOIL))


def paint_site(painter: QPainter, site: str, rect: QRectF, element: Element | None = None) -> None:
    """Paints a site, or with an `element` a creature in its place. Repaint when the cache is `ready`."""
    picture = _SitePicture(site, element or SITE_ELEMENTS[site], device_width(painter, rect.width()))
    paint_picture(painter, picture, rect, blocking=False)


@frozen
class OptionSky(Backdrop):
    """An element's land that sinks into dusk below, where the words are."""

    element: Element
    width: int
    height: int

    @property
    def subject(self) -> Hashable:
        return OptionSky, self.element

    def placeholder(self) -> Picture:
        return Landscape(self.element, self.width, self.height).placeholder()

    def _draw(self, painter: QPainter) -> None:
        scale = self.width / _SKY_WIDTH
        height = self.height / scale
        painter.scale(scale, scale)
        sun = Disc(_SKY_WIDTH / 2, height * 0.3, 96)
        paint_scene(
            painter, self.element, Scene(_SKY_WIDTH, height, height * 0.6, sun, "option", orb=Orb.RAYS)
        )
        dusk = (faded(_DUSK, 0.35), (0.4, faded(_DUSK, 0.4)), (0.66, faded(_DUSK, 0.92)), _DUSK)
        fill_in_strips(painter, QRectF(-1, -1, _SKY_WIDTH + 2, height + 2), linear(0, 0, 0, height, *dusk))
