"""Painting a card and its marks. Each mark has a shape or a word, so that none relies on its colour."""

from attrs import frozen
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QIcon, QImage, QPainter

from cardsapp.art.badges import draw_coin, draw_dust
from cardsapp.art.cache import device_width, pixmaps
from cardsapp.art.cards import WholeCard, paint_card
from cardsapp.art.fonts import Face
from cardsapp.art.geometry import oval, rounded
from cardsapp.art.icons import Glyph, as_icon, draw_glyph
from cardsapp.art.lettering import draw_text, text_width
from cardsapp.art.ornaments import Tone, draw_plate, plate_ink
from cardsapp.art.paint import canvas, fill, linear, saved, stroke
from cardsapp.art.palette import CREAM, NIGHT, RARITY_COLOURS
from cardsapp.art.picture import Picture
from cardsapp.art.portraits import paint_portrait
from cardsapp.models.card_list import CardEntry
from cardsapp.models.faces import mage_portrait
from cardsapp.system.language import number, translate
from cardsapp.ui.theme import px
from cardsapp.ui.timely_painting import paint_timely
from engine.cards.card import Card
from engine.cards.rarity import Rarity
from engine.progress.campaign import Stage
from engine.progress.holdings import Gain, Pull

FOCUS = "#ffffff"
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter

_HEIGHT, _TEXT, _ICON = 44, 25, 30


@frozen
class Tag:
    """A plate with a text, and after it perhaps the sign for dust or coins."""

    text: str
    tone: Tone = Tone.PLAIN
    dust: bool = False
    coins: bool = False
    enabled: bool = True

    @property
    def width(self) -> float:
        return text_width(self.text, _TEXT, Face.NUMBER) + _ICON * (self.dust or self.coins) + _HEIGHT


def pull_tag(pull: Pull) -> Tag:
    dust = f"+{number(pull.dust)}"
    if pull.gain is Gain.NEW:
        return Tag(translate("Browser", "New"), Tone.GOLD)
    if pull.gain is Gain.UPGRADE:
        return Tag(translate("Boosters", "Upgrade {dust}").format(dust=dust), Tone.GREEN, dust=True)
    return Tag(dust, dust=True)


@frozen(cache_hash=True)
class _TagPicture(Picture):
    tag: Tag
    height: int

    def render(self) -> QImage:
        tag, middle = self.tag, _HEIGHT / 2
        with canvas(tag.width, _HEIGHT, self.height / _HEIGHT) as (image, p):
            draw_plate(p, QRectF(4, 4, tag.width - 8, _HEIGHT - 8), tag.tone, enabled=tag.enabled)
            draw_text(
                p, tag.text, middle, middle, _TEXT, plate_ink(tag.tone, tag.enabled), Face.NUMBER, align=0
            )
            if tag.dust or tag.coins:
                (draw_dust if tag.dust else draw_coin)(p, tag.width - middle - 10, middle, 12)
        return image


def paint_tag(p: QPainter, tag: Tag, x: float, y: float, height: float, widest: float) -> None:
    """Paints a tag centred on x, y."""
    height = min(height, widest * _HEIGHT / tag.width)
    width = height * tag.width / _HEIGHT
    paint_timely(
        p, _TagPicture(tag, device_width(p, height)), QRectF(x - width / 2, y - height / 2, width, height)
    )


def paint_new_tag(p: QPainter, card: Card, body: QRectF, height: float) -> None:
    """Paints the tag between attack and life, or on the lower edge where that place holds keywords."""
    y = body.top() + body.height() * (1 if card.keywords else 0.9)
    paint_tag(
        p, Tag(translate("Browser", "New"), Tone.GOLD), body.center().x(), y, height, body.width() * 0.5
    )


def paint_holder(p: QPainter, holder: Stage, body: QRectF, height: float) -> None:
    """Marks a legend that is yet to be won with its mage in the corner and its stage at the bottom."""
    size = body.width() * 0.4
    corner = QRectF(body.right() - size * 0.86, body.top() - size * 0.14, size, size)
    paint_portrait(p, mage_portrait(holder.mage), corner, blocking=False)
    stage = Tag(f"{holder.chapter.number}-{holder.number}", Tone.RED)
    paint_tag(p, stage, body.center().x(), body.top() + body.height() * 0.92, height, body.width() * 0.55)


@frozen
class _DeckSeal(Picture):
    size: int

    def render(self) -> QImage:
        with canvas(40, 40, self.size / 40) as (image, p):
            fill(p, oval(20, 20, 20), NIGHT)
            fill(p, oval(20, 20, 17), linear(0, 0, 0, 40, "#c8ffe0", "#3fc880"))
            stroke(p, oval(20, 20, 17), CREAM, 1.5)
            draw_glyph(p, Glyph.CHECK, 20, 20, 12, NIGHT)
        return image


def paint_deck_seal(p: QPainter, card: QRectF) -> None:
    size = card.width() * 0.24
    seal = QRectF(card.right() - size * 0.78, card.top() - size * 0.2, size, size)
    paint_timely(p, _DeckSeal(device_width(p, size)), seal)


@frozen
class _Caption(Picture):
    text: str
    colour: str
    height: int

    @property
    def aspect(self) -> float:
        return (text_width(self.text, _TEXT, Face.TITLE) + 12) / _HEIGHT

    def render(self) -> QImage:
        width = self.aspect * _HEIGHT
        with canvas(width, _HEIGHT, self.height / _HEIGHT) as (image, p):
            draw_text(p, self.text, width / 2, _HEIGHT / 2, _TEXT, self.colour, Face.TITLE, outline=7)
        return image


def paint_caption(
    p: QPainter, text: str, colour: str, x: float, y: float, size: float, widest: float
) -> None:
    """Paints text with an outline, for scenery. Outlines are slow to draw, so it is cached."""
    aspect = _Caption(text, colour, 0).aspect
    height = min(size * _HEIGHT / _TEXT, widest / aspect)
    rect = QRectF(x - height * aspect / 2, y - height / 2, height * aspect, height)
    paint_timely(p, _Caption(text, colour, device_width(p, height)), rect, slow=True)


def paint_entry(
    p: QPainter, entry: CardEntry, body: QRectF, phase: float | None, *, blocking: bool = False
) -> bool:
    """Paints an entry, and returns whether its finish shines, which it does once the card is drawn."""
    card = entry.card
    drawn = blocking or pixmaps().peek(WholeCard(card, device_width(p, body.width()))) is not None
    shines = drawn and phase is not None and card.rarity is not Rarity.COMMON
    paint_card(p, card, body, phase=phase if shines else None, blocking=blocking, missing=not entry.owned)
    return shines


def paint_focus(p: QPainter, card: QRectF) -> None:
    """The window's focus ring, but behind the card's badges."""
    reach = card.width() * 0.02 + px(2.5)
    with saved(p):
        p.setRenderHint(QPainter.RenderHint.Antialiasing)
        ring = rounded(card.adjusted(-reach, -reach, reach, reach), card.width() * 0.06 + reach)
        stroke(p, ring, FOCUS, px(3.5))


def _draw_star(p: QPainter, rarity: Rarity, x: float, y: float, radius: float) -> None:
    draw_glyph(p, Glyph.STAR, x, y, radius, RARITY_COLOURS[rarity])


def rarity_icon(rarity: Rarity) -> QIcon:
    return as_icon(_draw_star, rarity)


def write(
    p: QPainter, text: str, rect: QRectF, font: QFont, colour: str = CREAM, align: Qt.AlignmentFlag = LEFT
) -> None:
    """One line of plain text, cut with … if it is too long."""
    p.setFont(font)
    p.setPen(QColor(colour))
    p.drawText(rect, align, p.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(rect.width())))


def paint_meter(p: QPainter, rect: QRectF, share: float, colour: str) -> None:
    p.setPen(Qt.PenStyle.NoPen)
    for part, paint in ((1.0, "#c0050309"), (min(1.0, share), colour)):
        if part:
            p.setBrush(QColor(paint))
            bar = QRectF(rect.x(), rect.y(), max(rect.height(), rect.width() * part), rect.height())
            p.drawRoundedRect(bar, rect.height() / 2, rect.height() / 2)
