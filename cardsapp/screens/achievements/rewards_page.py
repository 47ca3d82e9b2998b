"""Choosing among the card backs and portraits that achievements open."""

from collections.abc import Callable
from functools import partial

from attrs import evolve
from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from cardsapp.art.cache import device_width, paint_picture
from cardsapp.art.card_back import BackDesign
from cardsapp.art.cards import ASPECT, CardBack, with_margin
from cardsapp.art.geometry import oval
from cardsapp.art.icons import Glyph, draw_glyph
from cardsapp.art.lettering import draw_text
from cardsapp.art.paint import fill, glow, saved
from cardsapp.art.palette import CREAM, GOLD, MUTED, NIGHT, READY
from cardsapp.art.portraits import paint_portrait
from cardsapp.models.faces import avatar, card_back
from cardsapp.models.medals import AVATARS_OPENED_BY, BACKS_OPENED_BY
from cardsapp.models.profile import ProfileModel
from cardsapp.system.language import translate
from cardsapp.texts.achievements import achievement_name, achievement_task
from cardsapp.ui.buttons import BaseButton, Handler
from cardsapp.ui.labels import Panel, painting
from cardsapp.ui.layout import column, row
from cardsapp.ui.portrait_view import repaint_as_art_arrives
from cardsapp.ui.theme import px, text_px
from engine.career.achievement import Achievement
from engine.career.goals import is_earned

_Paint = Callable[[QPainter, QRectF], None]


def back_name(design: BackDesign) -> str:
    return {
        BackDesign.COMPASS: translate("CardBack", "Compass"),
        BackDesign.EMBER: translate("CardBack", "Embers"),
        BackDesign.TIDE: translate("CardBack", "Tides"),
        BackDesign.GALE: translate("CardBack", "Gale"),
        BackDesign.GROVE: translate("CardBack", "Grove"),
        BackDesign.ECLIPSE: translate("CardBack", "Eclipse"),
        BackDesign.STAINED_GLASS: translate("CardBack", "Stained glass"),
        BackDesign.ROYAL: translate("CardBack", "Royal"),
        BackDesign.DRAGON: translate("CardBack", "Dragon"),
    }[design]


class RewardButton(BaseButton):
    """A reward's button, which names the achievement that opens it while it is locked."""

    def __init__(self, name: str, paint: _Paint, aspect: float, on_click: Handler) -> None:
        super().__init__(name, on_click)
        self._paint, self._aspect = paint, aspect
        self._caption, self.is_chosen = "", False
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        repaint_as_art_arrives(self)

    def show_state(self, chosen: bool, missing: Achievement | None, caption: str = "") -> None:
        self.is_chosen = chosen
        self._caption = translate("Achievements", "In use") if chosen else caption
        if missing:
            text = translate("Achievements", "Opens with “{name}”: {task}")
            self._caption = achievement_name(missing)
            self.set_refusal(text.format(name=self._caption, task=achievement_task(missing)))
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(px(90), px(90 * self._aspect) + text_px(34))

    def paintEvent(self, event: QPaintEvent) -> None:
        room = QRectF(self.rect()).adjusted(px(7), px(7), -px(7), -text_px(26))
        width = min(room.width(), room.height() / self._aspect)
        body = QRectF(0, 0, width, width * self._aspect)
        body.moveCenter(room.center())
        x, y = body.center().x(), body.center().y()
        with painting(self) as p:
            if self.available and self.underMouse():
                glow(p, x, y, width * 0.7, GOLD, 1.2)
            with saved(p):
                p.setOpacity(1 if self.available else 0.4)
                self._paint(p, body)
            if self.is_chosen or not self.available:
                fill(p, oval(x, body.bottom() - px(14), px(17)), NIGHT)
                glyph, colour = (Glyph.CHECK, READY) if self.is_chosen else (Glyph.LOCK, MUTED)
                draw_glyph(p, glyph, x, body.bottom() - px(14), px(10), colour)
            ink = READY if self.is_chosen else CREAM if self.available else MUTED
            draw_text(
                p, self._caption, x, body.bottom() + text_px(17), text_px(16), ink, fit=self.width() - px(4)
            )


def _paint_back(design: BackDesign, p: QPainter, body: QRectF) -> None:
    paint_picture(p, CardBack(device_width(p, body.width()), design), with_margin(body), blocking=False)


def _paint_avatar(number: int, p: QPainter, body: QRectF) -> None:
    paint_portrait(p, avatar(number), body, blocking=False)


class RewardsPage(QWidget):
    def __init__(self, profile: ProfileModel) -> None:
        super().__init__()
        self._profile = profile
        self.backs = {
            design: RewardButton(
                back_name(design), partial(_paint_back, design), ASPECT, partial(self._use_back, design)
            )
            for design in (BackDesign.COMPASS, *BACKS_OPENED_BY)
        }
        name = translate("Achievements", "Special portrait {number}")
        self.avatars = {
            number: RewardButton(
                name.format(number=place),
                partial(_paint_avatar, number),
                1,
                partial(self._use_avatar, number),
            )
            for place, number in enumerate(AVATARS_OPENED_BY, start=1)
        }
        self.first = self.backs.get(card_back(profile.current.card_back), self.backs[BackDesign.COMPASS])
        backs = Panel(row(*self.backs.values(), spacing=4), translate("Achievements", "Card backs"))
        avatars = Panel(row(*self.avatars.values(), spacing=4), translate("Achievements", "Portraits"))
        self.setLayout(column((backs, 6), (avatars, 5)))
        self._refresh()

    def _refresh(self) -> None:
        profile = self._profile.current

        def missing(opener: Achievement | None) -> Achievement | None:
            return opener if opener and not is_earned(profile, opener) else None

        for design, button in self.backs.items():
            chosen = design is card_back(profile.card_back)
            button.show_state(chosen, missing(BACKS_OPENED_BY.get(design)), button.text())
        for number, button in self.avatars.items():
            button.show_state(number == profile.avatar, missing(AVATARS_OPENED_BY[number]))

    def _use_back(self, design: BackDesign) -> None:
        self._profile.update(evolve(self._profile.current, card_back=design.value))
        self._refresh()

    def _use_avatar(self, number: int) -> None:
        self._profile.update(evolve(self._profile.current, avatar=number))
        self._refresh()
