"""The deck's cards as strips, cheapest first."""

from PySide6.QtCore import QAbstractItemModel, QRectF, QSize
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem

from cardsapp.art.badges import Badge, draw_badge, draw_rarity
from cardsapp.art.cache import device_width, pixmaps
from cardsapp.art.cards import CardFace
from cardsapp.art.fonts import body_font
from cardsapp.art.geometry import rounded
from cardsapp.art.icons import draw_emblem
from cardsapp.art.paint import faded, fill, linear, mix, saved, stroke
from cardsapp.art.palette import CREAM, GOLD, NIGHT, PALETTES, RARITY_COLOURS
from cardsapp.models.card_list import Index, entry_at
from cardsapp.shell.shell import Shell
from cardsapp.system.language import translate
from cardsapp.texts.cards import card_name
from cardsapp.ui.theme import px, text_px, theme
from cardsapp.ui.timely_painting import paint_icon
from cardsapp.widgets.card_browser.marks import FOCUS, RIGHT, write
from cardsapp.widgets.card_browser.motion import Shine
from cardsapp.widgets.card_browser.views import CardView
from engine.cards.card import Card

# Where a card's picture has the creature's head, as shares of its size.
_ART_LEFT, _ART_WIDTH, _ART_MIDDLE = 0.27, 0.6, 0.38
_LEGEND_MIDDLE = 0.25
_STRIP_ART_WIDTH = 84


class DeckList(CardView):
    def __init__(self, shell: Shell, model: QAbstractItemModel, shine: Shine) -> None:
        super().__init__(shell, model, translate("Deck", "Cards in the deck"), shine)
        self.empty_text = translate("Deck", "This deck is empty. Choose cards on the left, or use Fill.")
        self.setItemDelegate(_StripDelegate(self))
        theme.changed.connect(self.doItemsLayout)

    def minimumSizeHint(self) -> QSize:
        return QSize(px(200), px(90))


class _StripDelegate(QStyledItemDelegate):
    def __init__(self, view: DeckList) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(px(100), text_px(16) + px(15))

    def paint(self, p: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        entry = entry_at(index)
        if entry is None:
            return
        card, lit = entry.card, self._view.is_lit(index)
        strip = QRectF(option.rect).adjusted(px(12), px(1.5), -px(4), -px(1.5))
        middle, ground = strip.center().y(), mix(PALETTES[card.elements[0]].mid, NIGHT, 0.5 if lit else 0.7)
        values = QRectF(strip.right() - text_px(46), strip.top(), text_px(46) - px(5), strip.height())
        art = QRectF(values.left() - px(_STRIP_ART_WIDTH), strip.top(), px(_STRIP_ART_WIDTH), strip.height())
        with saved(p):
            p.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
            outline = rounded(strip, px(5))
            fill(p, outline, ground)
            if theme.text_scale == 1:  # larger names would run into it
                _paint_art(p, card, art, ground)
            edge = QColor(GOLD) if card.legend else faded(RARITY_COLOURS[card.rarity], 0.4)
            stroke(p, outline, FOCUS if lit else edge, px(2.5 if lit else 2 if card.legend else 1))
            radius = strip.height() * 0.46
            paint_icon(
                p, draw_badge, (Badge.COST, card.cost), option.rect.left() + radius + px(2), middle, radius
            )
            left = option.rect.left() + 2 * radius + px(7)
            paint_icon(p, draw_emblem, card.elements[:1], left + px(8), middle, px(8))
            name = QRectF(left + px(21), strip.top(), values.left() - left - px(21), strip.height())
            font = body_font(text_px(15), bold=True)
            write(p, card_name(card), name.translated(px(1), px(1)), font, NIGHT)
            write(p, card_name(card), name, font, GOLD if card.legend else CREAM)
            write(p, f"{card.attack}/{card.life}", values.translated(0, -px(2)), font, align=RIGHT)
            draw_rarity(p, card.rarity, values.center().x() + px(4), strip.bottom() - px(3.5), px(3.5))
        self._view.note_painted(card, index)


def _paint_art(p: QPainter, card: Card, rect: QRectF, ground: QColor) -> None:
    face = pixmaps().request(CardFace(card, device_width(p, rect.width() * 1.5)))
    width = face.width() * _ART_WIDTH
    height = width * rect.height() / rect.width()
    middle = face.height() * (_LEGEND_MIDDLE if card.legend else _ART_MIDDLE)
    p.drawPixmap(rect, face, QRectF(face.width() * _ART_LEFT, middle - height / 2, width, height))
    stops = ground, (0.45, faded(ground, 0.45)), (0.8, faded(ground, 0)), ground
    p.fillRect(rect.adjusted(-1, 0, 1, 0), linear(rect.left(), 0, rect.right(), 0, *stops))
