"""The five packs, their prices and the odds."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from cardsapp.art.boosters import PACK_ASPECT, BoosterPack
from cardsapp.art.cache import device_width
from cardsapp.art.fonts import body_font
from cardsapp.art.geometry import oval, rounded
from cardsapp.art.icons import Glyph, draw_glyph
from cardsapp.art.ornaments import Tone
from cardsapp.art.paint import faded, fill, glow, linear, saved, stroke
from cardsapp.art.palette import CREAM, GOLD, NIGHT, PALETTES
from cardsapp.audio.sounds import Sound
from cardsapp.models.card_filter import ELEMENTS
from cardsapp.models.profile import ProfileModel
from cardsapp.shell.shell import Shell
from cardsapp.storage.campaign import shipped_campaign
from cardsapp.system.language import number, translate
from cardsapp.texts.cards import element_name, rarity_name
from cardsapp.texts.progress import refusal_text
from cardsapp.ui.buttons import BaseButton, Handler, Segments
from cardsapp.ui.labels import IconLabel, Label, Panel, Role, painting
from cardsapp.ui.layout import STRETCH, column, row
from cardsapp.ui.theme import px, text_px, theme
from cardsapp.ui.timely_painting import paint_timely
from cardsapp.widgets.card_browser.changes import attempt
from cardsapp.widgets.card_browser.marks import CENTRE, Tag, paint_meter, paint_tag, rarity_icon, write
from engine.cards.card import base_cards
from engine.cards.elements import Element
from engine.cards.rarity import Rarity
from engine.career.profile import Profile
from engine.progress import boosters
from engine.progress.chapters import open_elements
from engine.progress.refusal import why_not

AMOUNTS = (1, 5, 10, 25)


def _progress(profile: Profile, element: Element) -> str:
    """How many of the element's cards are owned or, once none is missing, how many are upgraded."""
    cards = base_cards(element)
    owned = [profile.collection[card] for card in cards if card in profile.collection]
    if len(owned) < len(cards):
        return translate("Boosters", "{owned} of {total} cards").format(owned=len(owned), total=len(cards))
    upgraded = sum(card.rarity > Rarity.COMMON for card in owned)
    return translate("Boosters", "Complete · {count} upgraded").format(count=upgraded)


class PackButton(BaseButton):
    """Pressing it buys the wanted number of boosters, or as many as the coins pay for."""

    def __init__(self, element: Element, on_click: Handler) -> None:
        super().__init__(element_name(element), on_click)
        self.element = element
        self.count, self.price, self._owned, self._is_open = 1, 0, 0, False
        self.progress = ""
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_offer(self, profile: Profile, wanted: int) -> None:
        element = self.element
        self.count = max(1, min(wanted, boosters.affordable_boosters(profile, element)))
        self.price = self.count * boosters.booster_price(profile, element)
        self._owned, self._is_open = profile.collection.base_count(element), element in open_elements(profile)
        self.progress = _progress(profile, element)
        reason = why_not(boosters.check_purchase, profile, element)
        self.set_refusal(refusal_text(reason) if reason else None)
        if reason is None:
            self.setAccessibleDescription(self.offer())

    def offer(self) -> str:
        text = translate("Boosters", "%n booster(s) for {price} coins", "", self.count)
        return text.format(price=number(self.price))

    def minimumSizeHint(self) -> QSize:
        return QSize(px(150), px(250))

    def paintEvent(self, event: QPaintEvent) -> None:
        rect, middle = QRectF(self.rect()).adjusted(1, 1, -1, -1), self.width() / 2
        line, palette = text_px(24), PALETTES[self.element]
        lit = self._is_open and (self.underMouse() or self.hasFocus())
        tag_height = text_px(18) + px(22)
        foot = rect.bottom() - line - tag_height - px(30)
        height = min(foot - px(28), (rect.width() - px(30)) * PACK_ASPECT)
        pack = QRectF(0, 0, height / PACK_ASPECT, height)
        pack.moveCenter(QPointF(middle, foot / 2 + px(6) - px(6) * lit))
        with painting(self) as p:
            outline = rounded(rect, px(10))
            fill(
                p,
                outline,
                linear(0, 0, 0, rect.bottom(), faded(palette.top, 0.75), (0.7, "#f01a1428"), "#f2141022"),
            )
            if self._is_open:
                glow(p, middle, pack.center().y(), rect.width() * 0.8, palette.accent, 1 if lit else 0.45)
            stroke(p, outline, faded(GOLD, 1 if lit else 0.55), theme.scale)
            self._paint_pack(p, pack)
            text = QRectF(0, foot, self.width(), line)
            write(p, self.progress, text, body_font(text_px(16)), CREAM, CENTRE)
            meter = QRectF(px(34), foot + line + px(2), self.width() - px(68), px(5))
            paint_meter(p, meter, self._owned / len(base_cards(self.element)), palette.accent)
            paint_tag(
                p,
                self._tag(),
                middle,
                rect.bottom() - px(12) - tag_height / 2,
                tag_height,
                rect.width() - px(8),
            )

    def _paint_pack(self, p: QPainter, pack: QRectF) -> None:
        with saved(p):
            p.setOpacity(1 if self._is_open else 0.45)
            paint_timely(p, BoosterPack(self.element, device_width(p, pack.width())), pack, slow=True)
        if not self._is_open:
            x, y, radius = pack.center().x(), pack.center().y(), pack.width() * 0.24
            fill(p, oval(x, y, radius), faded(NIGHT, 0.9))
            stroke(p, oval(x, y, radius), GOLD, px(2))
            draw_glyph(p, Glyph.LOCK, x, y, radius * 0.6)

    def _tag(self) -> Tag:
        if not self._is_open:
            chapter = shipped_campaign().first_chapter(self.element).number
            return Tag(translate("Boosters", "Chapter {chapter}").format(chapter=chapter), enabled=False)
        price = number(self.price) if self.count == 1 else f"{self.count}× · {number(self.price)}"
        return Tag(price, Tone.GOLD, coins=True, enabled=self.available)


def rarity_figure(rarity: Rarity, figure: Label) -> QWidget:
    """A figure above the name of its rarity."""
    widget = QWidget()
    star = IconLabel(rarity_icon(rarity), 22)
    name = Label(rarity_name(rarity), Role.SMALL, centred=True)
    widget.setLayout(column(row(STRETCH, star, figure, STRETCH, spacing=4), name, spacing=0))
    return widget


class ShopPage(QWidget):
    def __init__(self, shell: Shell, profile: ProfileModel, on_bought: Handler) -> None:
        super().__init__()
        self._shell, self._on_bought = shell, on_bought
        self._profile = profile
        self.packs = {element: PackButton(element, partial(self._order, element)) for element in ELEMENTS}
        self.amounts = Segments([f"{amount}×" for amount in AMOUNTS])
        self._odds = {rarity: Label(role=Role.NUMBER) for rarity in Rarity}
        self._guarantee = Label(role=Role.SMALL, wrap=True, centred=True)
        odds = row(*((rarity_figure(rarity, label), 1) for rarity, label in self._odds.items()))
        amount = column(STRETCH, self.amounts, STRETCH)
        below = row(
            Panel(amount, translate("Boosters", "How many"), padding=12),
            (
                Panel(
                    column(odds, self._guarantee, spacing=4),
                    translate("Boosters", "Odds for each card"),
                    padding=12,
                ),
                1,
            ),
        )
        self.setLayout(column((row(*((pack, 1) for pack in self.packs.values())), 1), below))
        self.amounts.chosen.connect(self.refresh)
        profile.changed.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        profile = self._profile.current
        for pack in self.packs.values():
            pack.show_offer(profile, AMOUNTS[self.amounts.current])
        for rarity, share in boosters.real_odds(profile).items():
            self._odds[rarity].setText(
                translate("Boosters", "{percent}%").format(percent=number(100 * share, 1))
            )
        text = translate("Boosters", "Every booster has a {rarity} or better. These odds include that.")
        self._guarantee.setText(text.format(rarity=rarity_name(boosters.guaranteed_rarity(profile))))

    def buy(self, element: Element, count: int = 1) -> None:
        if attempt(
            self._shell,
            self._profile,
            partial(boosters.buy_boosters, element=element, count=count),
            Sound.COIN,
        ):
            self._on_bought()

    def _order(self, element: Element) -> None:
        pack = self.packs[element]
        if pack.count == 1:
            self.buy(element)
        else:
            buy = partial(self.buy, element, pack.count)
            self._shell.dialogs.confirm(pack.text(), pack.offer(), translate("Boosters", "Buy"), buy)
