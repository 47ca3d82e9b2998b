"""One option as a tall button: what it gives, and below that what it costs."""

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from cardsapp.art.backdrop_base import paint_backdrop
from cardsapp.art.cache import device_width
from cardsapp.art.cards import paint_back, paint_shadow
from cardsapp.art.geometry import oval, rounded
from cardsapp.art.icons import Glyph, draw_glyph, draw_trait
from cardsapp.art.paint import faded, fill, placed, saved, stroke
from cardsapp.art.palette import CREAM, DANGER, GOLD, NIGHT
from cardsapp.art.sites import OptionSky, paint_site
from cardsapp.screens.expedition.card_spread import CardSpread, paint_spread, paint_turning, spread
from cardsapp.shell.shell import Shell
from cardsapp.system.language import translate
from cardsapp.texts.cards import card_summary
from cardsapp.texts.run_options import gain_texts, price_text
from cardsapp.ui.buttons import BaseButton, Handler
from cardsapp.ui.labels import Label, Role, painting
from cardsapp.ui.layout import STRETCH, column, sized
from cardsapp.ui.portrait_view import repaint_as_art_arrives
from cardsapp.ui.theme import px, theme
from cardsapp.widgets.card_browser.marks import Tag, paint_tag
from cardsapp.widgets.card_browser.motion import Shine, Tween, between, eased, paint_burst, paint_rays
from engine.cards.elements import Element
from engine.duel.traits import Trait
from engine.modes.expedition import consequences
from engine.modes.expedition.consequences import Cards, Consequence, Option
from engine.modes.expedition.run import Run

_DEAL_MS, _STAGGER_MS = 520, 110
_GLANCES = (QEvent.Type.Enter, QEvent.Type.Leave, QEvent.Type.FocusIn, QEvent.Type.FocusOut)
_SKIES: dict[type[Consequence], Element] = {
    consequences.Upgrade: Element.FIRE,
    consequences.FusePairs: Element.AIR,
    consequences.SetCondition: Element.EARTH,
    consequences.ChangeLife: Element.EARTH,
    consequences.CopyCards: Element.WATER,
    consequences.Graft: Element.AIR,
}


def gained_cards(gain: Consequence) -> Cards:
    if isinstance(gain, consequences.ChangeRarity):
        return gain.results
    return gain.cards if isinstance(gain, consequences.AddCards) else ()


def priced_cards(option: Option) -> Cards:
    price = option.price
    return (
        price.cards
        if isinstance(price, consequences.AddCards | consequences.LoseCards | consequences.ChangeRarity)
        else ()
    )


def _sky(gain: Consequence) -> Element:
    if cards := gained_cards(gain):
        return cards[0].elements[0]
    if isinstance(gain, consequences.GainTrait):
        return list(Element)[list(Trait).index(gain.trait) % len(Element)]
    if isinstance(gain, consequences.Infuse | consequences.Recast):
        return gain.element
    return _SKIES.get(type(gain), Element.NEUTRAL)


def _example(run: Run, gain: consequences.CardPick) -> Cards:
    """Cards of the deck on which the effect shows well: fighters of different elements."""
    fighters = [card for card in run.deck if gain.accepts(card) and card.attack > 1 and not card.legend]
    fighters = fighters or list(filter(gain.accepts, run.deck))
    first = min(fighters, key=lambda card: (_sky(gain) in card.elements, card.rarity))
    second = next((card for card in fighters if card.elements != first.elements), fighters[-1])
    return (first, second)[: gain.group_size]


class OptionTile(BaseButton):
    glanced = Signal()

    def __init__(
        self, shell: Shell, run: Run, option: Option, place: int, note: str, on_click: Handler, deed: str = ""
    ) -> None:
        """An event's `deed` takes the place of the title."""
        title, sentence = gain_texts(option.gain)
        if deed:
            is_named = isinstance(option.gain, consequences.GainTrait | consequences.AddCards)
            title, sentence = deed, f"{title} · {sentence}" if is_named else sentence
        price = price_text(option)
        super().__init__(title, on_click)
        self.option, self._run = option, run
        self._deal, self._shine = Tween(shell, self), Shine(shell, self)
        self._delay = place * _STAGGER_MS / (_DEAL_MS + place * _STAGGER_MS)
        self._picture = QWidget()
        self._picture.setMinimumHeight(px(110))
        lines = [(title, Role.HEADING), (sentence, Role.BODY), (note, Role.SMALL), (price, Role.ERROR)]
        parts: list[QWidget] = [Label(text, role, wrap=True, centred=True) for text, role in lines if text]
        if cards := priced_cards(option):
            parts.append(sized(CardSpread(cards), height=92))
        for part in (self._picture, *parts):
            part.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._words = column(*parts, STRETCH, spacing=3)
        self.setLayout(column((self._picture, 1), self._words, spacing=6, margins=(8, 14, 8, 14)))
        told = [
            sentence,
            *map(card_summary, gained_cards(option.gain)),
            note,
            price,
            *map(card_summary, cards),
        ]
        self.setAccessibleName(" · ".join(filter(None, [title, *told])))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self.setMouseTracking(True)
        repaint_as_art_arrives(self)
        self._deal.stepped.connect(self.update)
        self._shine.stepped.connect(self._picture.update)
        self._deal.play(_DEAL_MS + place * _STAGGER_MS)

    def words_height(self) -> int:
        return self._words.heightForWidth(self.width() - px(16))

    def set_picture_height(self, height: int) -> None:
        self._picture.setMaximumHeight(max(height, self._picture.minimumHeight()))

    def sizeHint(self) -> QSize:
        return QSize(px(280), px(400))

    def event(self, event: QEvent) -> bool:
        if event.type() in _GLANCES:
            self.glanced.emit()
        if event.type() == QEvent.Type.FocusIn:
            self._shine.sweep()
        return super().event(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        if any(card.rarity for card in gained_cards(self.option.gain)):
            self._shine.follow(event.position(), QRectF(self.rect()))

    def paintEvent(self, event: QPaintEvent) -> None:
        face = QRectF(self.rect()).adjusted(2, 2, -2, -2)
        frame, lit = rounded(face, px(14)), self.available and (self.underMouse() or self.hasFocus())
        with painting(self) as p:
            stroke(p, frame, NIGHT, px(4))
            with saved(p):
                p.setClipPath(frame)
                size = device_width(p, face.width()), device_width(p, face.height())
                paint_backdrop(p, OptionSky(_sky(self.option.gain), *size), face)
                top = self._picture.geometry().bottom()
                fill(p, frame, faded(NIGHT, 0 if lit else 0.25))
                fill(p, rounded(QRectF(0, top + px(2), self.width(), self.height()), 0), faded(NIGHT, 0.55))
                self._paint_gain(
                    p, QRectF(self._picture.geometry()), between(self._delay, 1, self._deal.progress)
                )
                fill(p, frame, faded(NIGHT, 0 if self.available else 0.6))
            stroke(p, frame, CREAM if lit else faded(GOLD, 0.6), theme.scale * (2.5 if lit else 1.5))

    def _paint_gain(self, p: QPainter, room: QRectF, dealt: float) -> None:
        gain, centre = self.option.gain, room.center()
        radius = min(room.width(), room.height()) * 0.36 * (0.6 + 0.4 * eased(dealt))
        if cards := gained_cards(gain):
            paint_spread(p, cards, room, dealt, self._shine.phase)
        elif isinstance(gain, consequences.LeaveCards):
            _paint_left_cards(p, room)
        elif isinstance(gain, consequences.CardPick):
            self._paint_example(p, gain, room, dealt)
        else:
            paint_rays(p, centre, min(radius * 1.8, room.height() * 0.55), "#ffe9a0", 0.9, 40 * eased(dealt))
            if isinstance(gain, consequences.GainTrait):
                draw_trait(p, gain.trait, centre.x(), centre.y(), radius * 0.85)
            elif isinstance(gain, consequences.ChangeLife):
                draw_glyph(p, Glyph.HEART, centre.x(), centre.y(), radius * 0.8, DANGER)
            else:
                paint_site(
                    p, "camp", QRectF(centre - QPointF(radius, radius), centre + QPointF(radius, radius))
                )
            paint_burst(p, centre, radius * 1.6, GOLD, dealt)

    def _paint_example(self, p: QPainter, gain: consequences.CardPick, room: QRectF, dealt: float) -> None:
        """The result above or beside what it is made from."""
        picked = _example(self._run, gain)
        room = room.adjusted(0, px(14), 0, 0)
        cards = [*gain.results(picked), *picked] if gain.group_size > 1 else [*picked, *gain.results(picked)]
        bodies = spread(len(cards), room)
        for card, body in zip(cards, bodies, strict=True):
            paint_turning(p, card, body, dealt, self._shine.phase)
        seam = (bodies[-2].center() + bodies[-1].center()) / 2
        is_stacked = bodies[-2].top() != bodies[-1].top()
        with placed(p, seam.x(), seam.y(), theme.scale, 90 * is_stacked):
            fill(p, oval(0, 0, 17), NIGHT)
            stroke(p, oval(0, 0, 17), GOLD, 1.5)
            draw_glyph(p, Glyph.FUSE if gain.group_size > 1 else Glyph.RIGHT, 0, 0, 11)
        example = Tag(translate("Option", "Example"))
        paint_tag(p, example, room.center().x(), bodies[0].top() - px(16), px(26), room.width())


def _paint_left_cards(p: QPainter, room: QRectF) -> None:
    body = spread(1, room.adjusted(room.width() / 5, px(12), -room.width() / 5, -px(12)))[0]
    for turn in (-14, 14, 0):
        with placed(p, body.center().x(), body.bottom(), turn=turn):
            card = body.translated(-body.center().x(), -body.bottom())
            paint_shadow(p, card)
            paint_back(p, card)
    with placed(p, body.center().x(), body.center().y(), body.width() / 100):
        fill(p, oval(0, 0, 30), NIGHT)
        stroke(p, oval(0, 0, 30), GOLD, 2)
        draw_glyph(p, Glyph.MINUS, 0, 0, 19)
