"""The foil pack of each element."""

from collections.abc import Hashable

from attrs import frozen
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPainterPath

from cardsapp.art.figure_painter import paint_figure
from cardsapp.art.figures import FEET, MIDDLE, creature_figure
from cardsapp.art.fonts import Face
from cardsapp.art.geometry import box, joined, polygon, shape
from cardsapp.art.icons import draw_emblem
from cardsapp.art.lettering import draw_text
from cardsapp.art.ornaments import draw_plate
from cardsapp.art.paint import canvas, faded, fill, gold_foil, linear, placed, saved, stroke
from cardsapp.art.palette import CREAM, NIGHT, PALETTES
from cardsapp.art.picture import Picture
from cardsapp.art.scenery import Scene, paint_scene
from cardsapp.art.sky import Disc, Orb
from cardsapp.texts.cards import element_name
from engine.cards.elements import Element

PACK_ASPECT = 1.6

_WIDTH = 250
_HEIGHT = 400
_SEAM = 32
_POUCH = shape("4,28! 246,28! 241,70 243,200 241,330 246,372! 4,372! 9,330 7,200 9,70")
_MASCOTS = {
    Element.FIRE: "dragon",
    Element.WATER: "serpent",
    Element.AIR: "griffin",
    Element.EARTH: "treant",
    Element.NEUTRAL: "titan",
}


@frozen
class BoosterPack(Picture):
    element: Element
    width: int

    has_words = True

    @property
    def subject(self) -> Hashable:
        return BoosterPack, self.element

    def render(self) -> QImage:
        with canvas(_WIDTH, _HEIGHT, self.width / _WIDTH) as (image, painter):
            with saved(painter):
                painter.setClipPath(_POUCH, Qt.ClipOperation.ReplaceClip)
                _paint_pack_picture(painter, self.element)
            stroke(painter, _POUCH, NIGHT, 2.5)
            _paint_seam(painter)
            with placed(painter, _WIDTH, _HEIGHT, turn=180):
                _paint_seam(painter)
            draw_plate(painter, QRectF(28, 306, 194, 44))
            draw_text(painter, element_name(self.element), 125, 329, 29, CREAM, Face.TITLE, fit=156)
            draw_emblem(painter, self.element, 125, 42, 24)
        return image


def _paint_pack_picture(painter: QPainter, element: Element) -> None:
    paint_scene(painter, element, Scene(_WIDTH, _HEIGHT, 290, Disc(125, 172, 84), element, orb=Orb.RAYS))
    fill(painter, shape("0,400! 0,304! 60,290 190,290 250,304! 250,400!"), PALETTES[element].ink)
    with placed(painter, 125, 292, 1.92):
        painter.translate(-MIDDLE, -FEET)
        paint_figure(painter, creature_figure(_MASCOTS[element]), (element,))
    clear = faded("white", 0)
    bulge = (
        faded(NIGHT, 0.7),
        (0.09, faded("white", 0.3)),
        (0.2, clear),
        (0.8, faded(NIGHT, 0)),
        faded(NIGHT, 0.7),
    )
    fill(painter, _POUCH, linear(4, 0, 246, 0, *bulge))


def _paint_seam(painter: QPainter) -> None:
    seam = _serrated()
    stroke(painter, seam, NIGHT, 2.5)
    fill(painter, seam, gold_foil(QRectF(0, 0, _WIDTH, _SEAM)))
    fill(painter, joined(box(4, y, _WIDTH - 8, 1.3) for y in range(13, _SEAM, 5)), faded("#5a3408", 0.5))


def _serrated() -> QPainterPath:
    teeth = [(3 + index * 244 / 36, 2 + index % 2 * 6) for index in range(37)]
    return polygon([*teeth, (247, _SEAM), (3, _SEAM)])
