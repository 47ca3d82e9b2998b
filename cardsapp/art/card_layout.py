"""A card's measures. It is designed on 250 by 350 units; badges reach into a margin round that."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from cardsapp.art.geometry import box
from cardsapp.art.paint import canvas

WIDTH = 250
HEIGHT = 350
MARGIN = 14
HALO = 40
GROUND = 238
BODY = box(0, 0, WIDTH, HEIGHT, 16)


@contextmanager
def card_canvas(width: int, margin: int = MARGIN) -> Iterator[tuple[QImage, QPainter]]:
    """A canvas for a card whose body is `width` pixels wide, with the origin at the body's corner."""
    with canvas(WIDTH + 2 * margin, HEIGHT + 2 * margin, width / WIDTH) as (image, painter):
        painter.translate(margin, margin)
        yield image, painter


def grown(body: QRectF, margin: int) -> QRectF:
    across, down = body.width() * margin / WIDTH, body.height() * margin / HEIGHT
    return body.adjusted(-across, -down, across, down)
