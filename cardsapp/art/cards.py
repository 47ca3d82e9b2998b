"""The pictures of cards, and shortcuts that paint them through the cache.

A `width` is that of the card's body in device pixels, and a `rect` is where the body goes.
"""

from collections.abc import Hashable

from attrs import frozen
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from cardsapp.art.cache import device_width, paint_picture
from cardsapp.art.card_back import BackDesign, draw_back
from cardsapp.art.card_face import paint_face
from cardsapp.art.card_frame import paint_emblems, window
from cardsapp.art.card_layout import BODY, GROUND, HALO, HEIGHT, MARGIN, WIDTH, card_canvas, grown
from cardsapp.art.card_name import draw_name, fitted_name
from cardsapp.art.card_stats import Stats as Stats
from cardsapp.art.card_stats import draw_stats
from cardsapp.art.composition import compose
from cardsapp.art.figure_painter import paint_silhouette
from cardsapp.art.figures import FEET
from cardsapp.art.finishes import paint_finish
from cardsapp.art.geometry import box, oval
from cardsapp.art.illustration import paint_illustration, posed
from cardsapp.art.legend_pictures import legend_picture, paint_whole_legend
from cardsapp.art.ornaments import draw_halo
from cardsapp.art.paint import Blend, canvas, faded, fill, linear, mix, saved, stroke
from cardsapp.art.palette import MUTED, NIGHT, PALETTES
from cardsapp.art.picture import Picture
from engine.cards.card import Card
from engine.cards.elements import Element

ASPECT = HEIGHT / WIDTH

_SLATE = "#2a2440"
_THUMBNAIL_SIZE = 206
_THUMBNAIL = box(0, 0, _THUMBNAIL_SIZE, _THUMBNAIL_SIZE, 18)


def with_margin(rect: QRectF) -> QRectF:
    """Where a card's picture goes."""
    return grown(rect, MARGIN)


def with_halo(rect: QRectF) -> QRectF:
    """Where a card's shadow or aura goes."""
    return grown(rect, HALO)


@frozen(cache_hash=True)
class _CardPicture(Picture):
    card: Card
    width: int
    shown_width: int | None = None
    """The width in logical pixels, where that is not `width`. It decides how large the text is set."""

    has_words = True

    @property
    def subject(self) -> Hashable:
        return type(self), self.card

    def placeholder(self) -> Picture:
        return BlankCard(self.card.elements[0], self.width)

    def render(self) -> QImage:
        with card_canvas(self.width) as (image, painter):
            self._draw(painter)
        return image

    def _draw(self, painter: QPainter) -> None:
        paint_face(painter, self.card, self.shown_width or self.width)


class CardFace(_CardPicture):
    """A card without numbers and keywords: see `StatsOverlay`."""


class WholeCard(_CardPicture):
    def _draw(self, painter: QPainter) -> None:
        super()._draw(painter)
        draw_stats(painter, Stats.of(self.card))


class MissingCard(_CardPicture):
    """A card that the player does not own yet."""

    def placeholder(self) -> Picture:
        return BlankCard(None, self.width)

    def _draw(self, painter: QPainter) -> None:
        card, composition = self.card, compose(self.card)
        if card.legend:
            self._draw_dimmed(painter)
            return
        tint = mix(_SLATE, PALETTES[card.elements[0]].mid, 0.2)
        _draw_blank(painter, tint.name())
        with saved(painter):
            painter.setClipPath(window())
            fill(
                painter,
                oval(composition.scene.sun.x, composition.scene.sun.y, composition.scene.sun.radius),
                faded(MUTED, 0.16),
            )
            fill(painter, box(0, GROUND - 2, WIDTH, 40), NIGHT)
            with posed(painter, composition):
                paint_silhouette(painter, composition.figure, NIGHT)
        draw_name(painter, fitted_name(card, self.width), 264, MUTED)
        with card_canvas(self.width) as (badges, layer):
            paint_emblems(layer, card.elements)
            draw_stats(layer, Stats.of(card))
            layer.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
            fill(layer, box(-MARGIN, -MARGIN, 2 * WIDTH, 2 * HEIGHT), "#80241e38")
        painter.drawImage(with_margin(BODY.boundingRect()), badges)

    def _draw_dimmed(self, painter: QPainter) -> None:
        """A legend is there to be wanted, so it shows its picture and its sentence, without their colours."""
        with card_canvas(self.width) as (whole, layer):
            super()._draw(layer)
            draw_stats(layer, Stats.of(self.card))
        place = with_margin(BODY.boundingRect())
        painter.drawImage(place, whole)
        painter.setCompositionMode(Blend.CompositionMode_SourceAtop)
        painter.setOpacity(0.85)
        painter.drawImage(place, whole.convertToFormat(QImage.Format.Format_Grayscale8))
        painter.fillRect(place, faded(_SLATE, 0.42))


@frozen(cache_hash=True)
class Thumbnail(Picture):
    """A card's illustration alone, as a square."""

    card: Card
    size: int

    def placeholder(self) -> Picture:
        return _BlankThumbnail()

    def render(self) -> QImage:
        with canvas(_THUMBNAIL_SIZE, _THUMBNAIL_SIZE, self.size / _THUMBNAIL_SIZE) as (image, painter):
            painter.setClipPath(_THUMBNAIL)
            if legend_picture(self.card):
                painter.scale(_THUMBNAIL_SIZE / FEET, _THUMBNAIL_SIZE / FEET)
                paint_whole_legend(painter, self.card)
            else:
                painter.translate(-26, -38)
                paint_illustration(painter, self.card)
        return image


@frozen
class _BlankThumbnail(Picture):
    def render(self) -> QImage:
        with canvas(_THUMBNAIL_SIZE, _THUMBNAIL_SIZE, 0.25) as (image, painter):
            fill(painter, _THUMBNAIL, _SLATE)
        return image


@frozen
class BlankCard(Picture):
    """An empty frame that holds a card's place while the card is being drawn."""

    element: Element | None
    width: int

    @property
    def subject(self) -> Hashable:
        return BlankCard, self.element

    def render(self) -> QImage:
        tint = mix(_SLATE, PALETTES[self.element].mid, 0.55).name() if self.element else _SLATE
        with card_canvas(self.width) as (image, painter):
            _draw_blank(painter, tint)
        return image


def _draw_blank(painter: QPainter, tint: str) -> None:
    fill(painter, BODY, mix(tint, NIGHT, 0.62))
    fill(painter, window(), linear(0, 0, 0, GROUND, mix(tint, NIGHT, 0.4), tint))
    stroke(painter, BODY, mix(tint, MUTED, 0.18), 2.4)


@frozen(cache_hash=True)
class StatsOverlay(Picture):
    stats: Stats
    width: int

    @property
    def subject(self) -> Hashable:
        return StatsOverlay, self.stats

    def render(self) -> QImage:
        with card_canvas(self.width) as (image, painter):
            draw_stats(painter, self.stats)
        return image


@frozen
class CardBack(Picture):
    width: int
    design: BackDesign = BackDesign.COMPASS

    @property
    def subject(self) -> Hashable:
        return CardBack, self.design

    def render(self) -> QImage:
        with card_canvas(self.width) as (image, painter):
            draw_back(painter, self.design)
        return image


@frozen
class CardShadow(Picture):
    width: int

    @property
    def subject(self) -> Hashable:
        return CardShadow

    def render(self) -> QImage:
        with card_canvas(self.width, HALO) as (image, painter):
            below = BODY.translated(0, 8)
            draw_halo(painter, below, "black", 22)
            fill(painter, below, faded("black", 0.5))
        return image


@frozen
class CardAura(Picture):
    colour: str
    width: int

    @property
    def subject(self) -> Hashable:
        return CardAura, self.colour

    def render(self) -> QImage:
        with card_canvas(self.width, HALO) as (image, painter):
            draw_halo(painter, BODY, self.colour, 26, steps=12)
            stroke(painter, BODY, self.colour, 10)
        return image


def paint_card(
    painter: QPainter,
    card: Card,
    rect: QRectF,
    *,
    phase: float | None = None,
    stats: Stats | None = None,
    blocking: bool = True,
    missing: bool = False,
) -> None:
    """Paints a card.

    With a `phase` the finish shines. Unless `blocking`, repaint when the cache is `ready`.
    """
    width, target = device_width(painter, rect.width()), with_margin(rect)
    if missing:
        paint_picture(painter, MissingCard(card, width), target, blocking=blocking)
        return
    picture = WholeCard(card, width) if stats is None else CardFace(card, width)
    paint_picture(painter, picture, target, blocking=blocking)
    if phase is not None:
        paint_finish(painter, card, rect, phase, blocking=blocking)
    if stats is not None:
        paint_picture(painter, StatsOverlay(stats, width), target)


def paint_back(painter: QPainter, rect: QRectF, design: BackDesign = BackDesign.COMPASS) -> None:
    paint_picture(painter, CardBack(device_width(painter, rect.width()), design), with_margin(rect))


def paint_shadow(painter: QPainter, rect: QRectF) -> None:
    paint_picture(painter, CardShadow(device_width(painter, rect.width())), with_halo(rect))


def paint_aura(painter: QPainter, rect: QRectF, colour: str) -> None:
    paint_picture(painter, CardAura(colour, device_width(painter, rect.width())), with_halo(rect))
