"""Draws the application's icon."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from cardsapp.art.card_back import draw_back
from cardsapp.art.card_layout import BODY, HEIGHT, WIDTH
from cardsapp.art.figure_painter import paint_figure
from cardsapp.art.figures import creature_figure
from cardsapp.art.paint import canvas, gold_foil, placed, saved, stroke
from cardsapp.art.palette import NIGHT
from cardsapp.art.scenery import Scene, paint_scene
from cardsapp.art.sky import Disc, Orb
from cardsapp.system.paths import RESOURCES
from engine.cards.elements import Element

_SIZE = 512


def render_icon() -> QImage:
    """Two cards, fanned: a back, and a dragon before the sun."""
    with canvas(_SIZE, _SIZE) as (image, painter):
        for draw, x, turn in ((draw_back, 206, -14), (_draw_face, 304, 9)):
            with placed(painter, x, _SIZE / 2, 1.17, turn):
                painter.translate(-WIDTH / 2, -HEIGHT / 2)
                stroke(painter, BODY, NIGHT, 18)
                draw(painter)
    return image


def _draw_face(painter: QPainter) -> None:
    with saved(painter):
        painter.setClipPath(BODY)
        paint_scene(
            painter, Element.FIRE, Scene(WIDTH, HEIGHT, HEIGHT, Disc(132, 140, 98), "icon", orb=Orb.RAYS)
        )
        with placed(painter, -112, 48, 3.7):
            paint_figure(painter, creature_figure("serpent"), (Element.FIRE,))
    stroke(painter, BODY, gold_foil(QRectF(0, 0, WIDTH, HEIGHT)), 11)


def write() -> None:
    """Draw resources/icon.png."""
    render_icon().save(str(RESOURCES / "icon.png"))
