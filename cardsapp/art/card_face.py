"""Puts a card's face together: picture, frame, name and effects."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from cardsapp.art.badges import draw_rarity
from cardsapp.art.card_effects import fitted_effects, paint_effect_panel
from cardsapp.art.card_frame import paint_emblems, paint_frame, paint_name_plate
from cardsapp.art.card_layout import MARGIN, WIDTH
from cardsapp.art.card_name import fitted_name
from cardsapp.art.figures import FEET, MIDDLE
from cardsapp.art.foils import paint_radiance
from cardsapp.art.illustration import paint_illustration
from cardsapp.art.legend_frame import paint_laurel, paint_legend_frame
from cardsapp.art.legend_pictures import LegendPicture, legend_picture, paint_layers, paint_legend_scene
from cardsapp.art.paint import saved
from engine.cards.card import Card
from engine.cards.rarity import Rarity

_PLAIN_BOTTOM = 284
_PLATE_HEIGHT = 34
_LARGEST_LEGEND = 2.16


def paint_face(painter: QPainter, card: Card, width: int) -> None:
    """Paints all but the numbers. The text is set for a card that is shown `width` pixels wide."""
    effects = fitted_effects(card, width) if card.effects else None
    bottom = effects.top if effects else _PLAIN_BOTTOM
    if picture := legend_picture(card):
        _paint_legend(painter, card, picture, bottom - _PLATE_HEIGHT)
    else:
        with saved(painter):
            # The frame covers the corners, and a rectangle clips much faster than the window's curve.
            painter.setClipRect(QRectF(10, 10, WIDTH - 20, 260))
            painter.translate(0, (bottom - _PLAIN_BOTTOM) * 0.6)
            paint_illustration(painter, card)
        paint_frame(painter, card.elements, card.rarity)
    if effects:
        paint_effect_panel(painter, card, effects)
    paint_name_plate(painter, card, fitted_name(card, width), bottom)
    paint_emblems(painter, card.elements)


def _paint_legend(painter: QPainter, card: Card, picture: LegendPicture, feet: float) -> None:
    with _in_figure_box(painter, QRectF(8, 5, WIDTH - 16, feet + 20), feet):
        paint_legend_scene(painter, picture, card)
    paint_legend_frame(painter, card)
    # The creature stands before the top of its frame.
    with _in_figure_box(painter, QRectF(13, -MARGIN, WIDTH - 26, feet + MARGIN + 20), feet):
        if card.rarity is Rarity.ULTIMATE:
            paint_radiance(painter, picture.outlines())
        paint_layers(painter, picture.creature)
    paint_laurel(painter, card.rarity)
    draw_rarity(painter, card.rarity, WIDTH / 2, 2, 11)


@contextmanager
def _in_figure_box(painter: QPainter, clip: QRectF, feet: float) -> Iterator[None]:
    scale = min(feet / FEET + 0.05, _LARGEST_LEGEND)
    with saved(painter):
        painter.setClipRect(clip)
        painter.translate(WIDTH / 2, feet + 1)
        painter.scale(scale, scale)
        painter.translate(-MIDDLE, -FEET)
        yield
