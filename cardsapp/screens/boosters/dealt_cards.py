"""One opened booster: the pack bursts, its cards are dealt face down, and the player turns them."""

import math
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, QSize, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QResizeEvent, QTransform
from PySide6.QtWidgets import QWidget

from cardsapp.art.boosters import PACK_ASPECT, BoosterPack
from cardsapp.art.cache import device_width, paint_picture, pixmaps
from cardsapp.art.cards import ASPECT, CardAura, CardBack, CardShadow, WholeCard, with_halo, with_margin
from cardsapp.art.finishes import paint_finish
from cardsapp.art.paint import glow, saved
from cardsapp.art.palette import PALETTES, RARITY_COLOURS
from cardsapp.art.picture import Picture
from cardsapp.audio.sounds import Sound
from cardsapp.input.actions import Device
from cardsapp.models.card_list import CardEntry
from cardsapp.shell.shell import Shell
from cardsapp.system.language import translate
from cardsapp.texts.cards import card_summary, rarity_name
from cardsapp.ui.announcements import announce
from cardsapp.ui.buttons import BaseButton, Handler
from cardsapp.ui.labels import painting
from cardsapp.ui.theme import px, text_px
from cardsapp.ui.timely_painting import paint_timely
from cardsapp.widgets.card_browser.detail import enlarge
from cardsapp.widgets.card_browser.marks import paint_caption, paint_focus, paint_tag, pull_tag
from cardsapp.widgets.card_browser.motion import Shine, Tween, between, eased, paint_burst, paint_rays
from engine.cards.rarity import Rarity
from engine.progress.holdings import Booster, Pull

_OPENING_MS, _BURST_AT = 1500, 0.42
_FLIP_MS, _AFTERGLOW_MS, _SUSPENSE_MS, _STAGGER_MS = 340, 700, 260, 170
_CARD_SHARE, _ARC, _SIDE = 0.85, 16, 44
_WIDEST_STEP = 330  # few cards stay together
_GLANCES = (QEvent.Type.Enter, QEvent.Type.Leave, QEvent.Type.FocusIn, QEvent.Type.FocusOut)


class DealtCard(BaseButton):
    """Takes the input for one card. Its parent paints it, because its glow reaches beyond it."""

    draws_own_focus = True
    repeatable = True

    def __init__(self, shell: Shell, pull: Pull, on_click: Handler) -> None:
        super().__init__(translate("Boosters", "Face-down card"), on_click)
        self.pull = pull
        self.is_turned = False
        self.turning, self.shine = Tween(shell, self), Shine(shell, self)
        self._shell = shell
        self._wait = 0.0
        self._trembles = self._has_flipped = False
        self.setMouseTracking(True)
        self.turning.stepped.connect(self._sound_the_flip)
        self.turning.stepped.connect(self._repaint_surroundings)
        self.shine.stepped.connect(self.update)

    @property
    def _elapsed(self) -> float:
        return self.turning.progress * (self._wait + _FLIP_MS + _AFTERGLOW_MS) if self.is_turned else 0

    @property
    def tension(self) -> float:
        return between(0, self._wait, self._elapsed) if self._trembles else 0

    @property
    def flip(self) -> float:
        return between(self._wait, self._wait + _FLIP_MS, self._elapsed)

    @property
    def afterglow(self) -> float:
        return between(self._wait + _FLIP_MS / 2, self._wait + _FLIP_MS + _AFTERGLOW_MS, self._elapsed)

    def turn(self, delay: float, *, climax: bool) -> None:
        """The climax trembles before it turns, and the longer the rarer it is."""
        self.is_turned, self._trembles = True, climax and self.pull.card.rarity > Rarity.COMMON
        self._wait = delay + climax * self.pull.card.rarity * _SUSPENSE_MS
        self.set_text(f"{card_summary(self.pull.card)}, {pull_tag(self.pull).text}")
        announce(self.text())
        self.turning.play(self._wait + _FLIP_MS + _AFTERGLOW_MS)

    def _sound_the_flip(self) -> None:
        if self.flip >= 0.5 and not self._has_flipped:
            self._has_flipped = True
            rarity = self.pull.card.rarity
            self._shell.audio.play(Sound.RARE_REVEAL if rarity >= Rarity.SUPER else Sound.FLIP)
            if rarity >= Rarity.ULTRA:
                self._shell.input.rumble()
            self.shine.sweep()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusIn and self._has_flipped:
            self.shine.sweep()
        if event.type() in _GLANCES:
            self._repaint_surroundings()
        return super().event(event)

    @property
    def surroundings(self) -> QRect:
        """The area that the card's light and its captions can reach."""
        return self.geometry().adjusted(-self.width(), -self.height(), self.width(), self.height())

    def _repaint_surroundings(self) -> None:
        if dealt_cards := self.parentWidget():
            dealt_cards.update(self.surroundings)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        self.shine.follow(event.position(), QRectF(self.rect()))

    def paintEvent(self, event: QPaintEvent) -> None:
        pass


class DealtCards(QWidget):
    """The cards lie in rising rarity. Any of them can be turned at any time, also while they are dealt."""

    turned = Signal()

    def __init__(self, shell: Shell, booster: Booster) -> None:
        super().__init__()
        self._shell, self.element = shell, booster.element
        pulls = sorted(booster.pulls, key=lambda pull: pull.card.rarity)
        self.cards = [DealtCard(shell, pull, partial(self._press, place)) for place, pull in enumerate(pulls)]
        self._opening = Tween(shell, self)
        self._has_burst = False
        for dealt in self.cards:
            dealt.setParent(self)
        self._opening.stepped.connect(self._on_opening)
        pixmaps().ready.connect(self._on_picture)
        shell.input.device_changed.connect(self.update)
        self._opening.play(_OPENING_MS)

    @property
    def face_down(self) -> list[DealtCard]:
        return [dealt for dealt in self.cards if not dealt.is_turned]

    def turn(self, cards: Sequence[DealtCard]) -> None:
        self._opening.finish()
        for place, dealt in enumerate(cards):
            dealt.turn(place * _STAGGER_MS, climax=dealt is self.cards[-1])
        self.turned.emit()

    def inspect(self, dealt: DealtCard) -> None:
        if dealt.is_turned:
            enlarge(self._shell, CardEntry(dealt.pull.card))

    def _press(self, place: int) -> None:
        dealt = self.cards[place]
        if not dealt.is_turned:
            self.turn([dealt])
        elif dealt.flip < 1:
            dealt.turning.finish()
        else:
            self.inspect(dealt)

    def _on_opening(self) -> None:
        if self._opening.progress >= _BURST_AT and not self._has_burst:
            self._has_burst = True
            self._shell.audio.play(Sound.PACK_OPEN)
        self.update()

    def _on_picture(self, picture: Picture) -> None:
        if any(dealt.is_turned and dealt.pull.card == getattr(picture, "card", None) for dealt in self.cards):
            self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(px(600), px(300))

    @property
    def _step(self) -> float:
        return min((self.width() - 2 * px(_SIDE)) / len(self.cards), px(_WIDEST_STEP))

    def resizeEvent(self, event: QResizeEvent) -> None:
        step, below = self._step, text_px(70)
        width = round(min(step * _CARD_SHARE, (self.height() - below - px(4 * _ARC)) / ASPECT))
        for place, dealt in enumerate(self.cards):
            aside = place - (len(self.cards) - 1) / 2
            top = (self.height() - below - width * ASPECT) / 2 + px(_ARC) * (aside**2 / 2 - 0.5)
            dealt.setGeometry(
                round((self.width() - width) / 2 + aside * step), round(top), width, round(width * ASPECT)
            )

    def paintEvent(self, event: QPaintEvent) -> None:
        progress, centre = self._opening.progress, QRectF(self.rect()).center()
        accent = PALETTES[self.element].accent
        with painting(self) as p:
            for dealt in self.cards:
                self._paint_light(p, dealt)
            for place, dealt in enumerate(self.cards):
                start = _BURST_AT + 0.06 * place
                self._paint_card(p, dealt, eased(between(start, start + 0.33, progress)))
            if progress < _BURST_AT:
                self._paint_pack(p, centre, progress / _BURST_AT, accent)
            paint_burst(
                p, centre, self.height() / 2, PALETTES[self.element].glow, between(_BURST_AT, 0.95, progress)
            )
            for dealt in self.cards:
                if rarity := dealt.pull.card.rarity:
                    body = QRectF(dealt.geometry())
                    reach = body.width() * (0.6 + 0.18 * rarity)
                    paint_burst(p, body.center(), reach, RARITY_COLOURS[rarity], dealt.afterglow)

    def _paint_pack(self, p: QPainter, centre: QPointF, strain: float, accent: str) -> None:
        height = self.height() * 0.72
        pack = QRectF(-height / PACK_ASPECT / 2, -height / 2, height / PACK_ASPECT, height)
        picture = BoosterPack(self.element, device_width(p, pack.width()))
        paint_rays(p, centre, self.height() / 2, accent, strain, strain * 30)
        with saved(p):
            p.translate(centre)
            p.rotate(4 * strain**2 * math.sin(strain * 42))
            p.scale(0.85 + 0.25 * eased(strain), 0.85 + 0.25 * eased(strain))
            paint_timely(p, picture, pack, slow=True)
            glow(p, 0, 0, height * 0.55, "white", strain**4)

    def _paint_light(self, p: QPainter, dealt: DealtCard) -> None:
        """Paints light behind a card that is about to turn, and for good behind a very rare one."""
        rarity, centre = dealt.pull.card.rarity, QRectF(dealt.geometry()).center()
        strength = max(dealt.tension * (1 - dealt.afterglow), 0.8 * dealt.flip * (rarity >= Rarity.ULTRA))
        if strength:
            radius = min(dealt.height() * 0.95, centre.y())
            with saved(p):
                p.translate(centre)
                # Narrowed beside the widget's edge, which would cut it off.
                p.scale(min(radius, centre.x(), self.width() - centre.x()) / radius, 1)
                paint_rays(
                    p, QPointF(), radius, RARITY_COLOURS[rarity], strength, 50 * eased(dealt.turning.progress)
                )

    def _paint_card(self, p: QPainter, dealt: DealtCard, arrived: float) -> None:
        card, home, flip = dealt.pull.card, QRectF(dealt.geometry()), dealt.flip
        width = device_width(p, home.width())
        face = WholeCard(card, width)
        pixmaps().request(face)  # so that it is ready when it is turned
        if not arrived:
            for picture in (CardBack(width), CardShadow(width)):
                if pixmaps().peek(picture) is None:
                    pixmaps().order(picture)
            return
        start = QRectF(self.rect()).center()
        body = home.translated(-home.center())
        shown = flip >= 0.5
        with saved(p):
            p.setTransform(_pose(dealt, start + (home.center() - start) * arrived, arrived), combine=True)
            paint_timely(p, CardShadow(width), with_halo(body))
            # A face-down card glows in its rarity's colour under the pointer or the focus.
            lingering = arrived == 1 and (dealt.underMouse() or dealt.hasFocus() or dealt.is_turned)
            if card.rarity and lingering:
                paint_timely(p, CardAura(RARITY_COLOURS[card.rarity], width), with_halo(body))
            if dealt.hasFocus() and self._shell.input.device is not Device.MOUSE:
                paint_focus(p, body)
            paint_picture(p, face if shown else CardBack(width), with_margin(body), blocking=not shown)
            if shown:
                paint_finish(p, card, body, dealt.shine.phase)
        if shown:
            self._paint_caption(p, dealt, home)

    def _paint_caption(self, p: QPainter, dealt: DealtCard, home: QRectF) -> None:
        rarity, x, room = dealt.pull.card.rarity, home.center().x(), self._step - px(8)
        with saved(p):
            p.setOpacity(between(0, 0.3, dealt.afterglow))
            y = home.bottom() + px(12) + text_px(10)
            paint_caption(p, rarity_name(rarity), RARITY_COLOURS[rarity], x, y, text_px(17), room)
            paint_tag(p, pull_tag(dealt.pull), x, y + text_px(32), text_px(34), room)


def _pose(dealt: DealtCard, centre: QPointF, arrived: float) -> QTransform:
    tension = dealt.tension * (1 - dealt.flip)
    size = 0.5 + 0.5 * arrived + 0.08 * tension + 0.12 * math.sin(math.pi * dealt.flip) * (dealt.flip < 1)
    pose = QTransform.fromTranslate(centre.x(), centre.y())
    pose.rotate(25 * (arrived - 1) + 3 * tension * math.sin(tension * 40))
    return pose.scale(size * max(0.02, abs(math.cos(math.pi * dealt.flip))), size)
