"""The moment when a legend is won: its card rises, turns over and shines."""

import math

from attrs import frozen
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from cardsapp.art.badges import draw_sparkle
from cardsapp.art.cache import device_width, paint_picture, pixmaps
from cardsapp.art.card_back import BackDesign
from cardsapp.art.cards import ASPECT, CardBack, WholeCard, paint_card, with_margin
from cardsapp.art.geometry import around, oval, polar, polygon
from cardsapp.art.ornaments import Tone
from cardsapp.art.paint import canvas, faded, fill, placed, radial, saved
from cardsapp.art.palette import GOLD, NIGHT, PALETTES
from cardsapp.art.picture import Picture
from cardsapp.audio.sounds import Sound
from cardsapp.input.actions import Action, Prompt
from cardsapp.models.profile import ProfileModel
from cardsapp.shell.shell import Shell
from cardsapp.system.language import translate
from cardsapp.texts.cards import card_name, card_summary, rarity_name
from cardsapp.texts.effects import effect_name, effect_sentence
from cardsapp.ui.buttons import Button
from cardsapp.ui.dialog import Dialog
from cardsapp.ui.labels import Label, Role, painting
from cardsapp.ui.layout import STRETCH, column, row, sized
from cardsapp.ui.theme import px
from cardsapp.widgets.card_browser.motion import Tween, between, eased, paint_burst
from engine.cards.card import Card
from engine.career.collection_goals import LegendGoal, goal_cards, goal_counts
from engine.progress.decks import in_deck

_MILLISECONDS = 3000
# Shares of that time.
_RISEN, _TURNING, _EDGE_ON, _TURNED, _SETTLED = 0.2, 0.28, 0.34, 0.42, 0.55
_CARD_WIDTH = 300
_SPARKS = 18


@frozen
class _Glory(Picture):
    colour: str
    size: int

    def render(self) -> QImage:
        with canvas(200, 200, self.size / 200) as (image, p):
            p.translate(100, 100)
            fill(p, oval(0, 0, 100), radial(0, 0, 100, (0.45, self.colour), faded(self.colour, 0)))
            fill(
                p,
                around(polygon("0,0 100,-7 100,7"), 18),
                radial(0, 0, 100, (0.55, "#fff3c0"), faded(GOLD, 0)),
            )
        return image


class _Pedestal(QWidget):
    def __init__(self, card: Card, tween: Tween) -> None:
        super().__init__()
        self._card, self._tween = card, tween
        self.setAccessibleName(card_summary(card))
        # Repainting the whole screen behind it in each frame would stutter.
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        sized(self, 580, 570)

    def paintEvent(self, event: QPaintEvent) -> None:
        time, colour = self._tween.progress, PALETTES[self._card.elements[0]].accent
        shown = eased(between(_EDGE_ON, 1, time))
        light = 0.3 * between(0, _TURNING, time) + 0.7 * between(_EDGE_ON, _TURNED, time)
        with painting(self) as p, placed(p, self.width() // 2, self.height() // 2):
            p.fillRect(self.rect().translated(-(self.width() // 2), -(self.height() // 2)), NIGHT)
            side = min(self.width(), self.height()) // 2 * 2
            with saved(p):
                p.setOpacity(light)
                paint_picture(
                    p, _Glory(colour, device_width(p, side)), QRectF(-side / 2, -side / 2, side, side)
                )
            self._paint_card(p, time)
            paint_burst(p, QPointF(), px(255), GOLD, between(_EDGE_ON, 0.75, time))
            for spark in range(_SPARKS if shown else 0):
                x, y = polar(0, 0, px(215 + spark % 3 * 24), spark * 360 / _SPARKS + shown * 40)
                if abs(x) > px(_CARD_WIDTH * 0.57):
                    draw_sparkle(p, x, y, px(4 + spark % 4 * 3) * shown, colour if spark % 2 else GOLD)

    def _paint_card(self, p: QPainter, time: float) -> None:
        width = px(_CARD_WIDTH)
        body, pixels = QRectF(-width / 2, -width * ASPECT / 2, width, width * ASPECT), device_width(p, width)
        # Both sides are drawn before anything moves, so that the turn does not stutter.
        back, face = map(pixmaps().get, (CardBack(pixels, BackDesign.LAURELS), WholeCard(self._card, pixels)))
        turn = between(_TURNING, _EDGE_ON, time) + between(_EDGE_ON, _TURNED, time)
        size = 0.5 + 0.4 * eased(between(0, _RISEN, time)) + 0.1 * eased(between(_EDGE_ON, _SETTLED, time))
        if time >= _SETTLED:
            paint_card(p, self._card, body, phase=time)
            return
        with saved(p):
            p.setOpacity(between(0, _RISEN / 2, time))
            p.rotate(2.5 * math.sin(time * 240) * between(_RISEN / 2, _TURNING, time) * (time < _TURNING))
            p.scale(size * max(0.01, abs(math.cos(turn * math.pi / 2))), size)
            side = back if time < _EDGE_ON else face
            p.drawPixmap(with_margin(body), side, QRectF(side.rect()))


class LegendReveal(Dialog):
    """A press while the card is still face down shows it at once, and the next one closes."""

    appears_unasked = True

    def __init__(self, shell: Shell, profile: ProfileModel, legend: Card) -> None:
        self._shell = shell
        held, goal = profile.current, LegendGoal()
        count = translate("Result", "You have {count} of the {total} legends.").format(
            count=goal_counts(held)[goal], total=len(goal_cards(held.campaign, goal))
        )
        place = (
            translate("Result", "It has joined your deck.")
            if in_deck(held, legend)
            else translate("Result", "It is in your collection, for your deck had no room for it.")
        )
        self._words = [
            Label(card_name(legend), Role.TITLE, wrap=True),
            Label(rarity_name(legend.rarity), Role.MUTED),
            *(
                Label(f"{effect_name(each)}: {effect_sentence(each)}", Role.STRONG, wrap=True)
                for each in legend.effects
            ),
            Label(f"{place} {count}", wrap=True),
        ]
        self.button = Button(translate("Result", "Continue"), lambda: self.back(), Tone.GOLD, size=20)
        heading = Label(translate("Result", "A legend is yours!"), Role.HEADING, wrap=True)
        content = row(spacing=26)
        super().__init__("", content, width=1060)
        self.setAccessibleName(heading.text())
        self.tween = Tween(shell, self)
        self._pedestal = _Pedestal(legend, self.tween)
        content.addWidget(self._pedestal)
        content.addLayout(
            column(STRETCH, heading, *self._words, row(self.button, STRETCH), STRETCH, spacing=12), 1
        )
        for label in self._words:
            policy = label.sizePolicy()
            policy.setRetainSizeWhenHidden(True)
            label.setSizePolicy(policy)
        self.first_focus, self._is_turned = self.button, False
        self.tween.stepped.connect(self._advance)
        self.tween.play(_MILLISECONDS)

    def _advance(self) -> None:
        is_turned = self.tween.progress >= _EDGE_ON
        if is_turned and not self._is_turned:
            self._shell.audio.play(Sound.LEGEND)
        self._is_turned = is_turned
        for label in self._words:
            label.setVisible(is_turned)
        self._pedestal.update()

    def introduction(self) -> list[str]:
        return [label.text() for label in self._words]

    def prompts(self) -> list[Prompt]:
        return [Prompt(Action.SELECT, self.button.text())]

    def back(self) -> None:
        if self._is_turned:
            super().back()
        else:
            self.tween.finish()

    def handle_action(self, action: Action) -> bool:
        if action is Action.PROCEED:
            self.back()
        return action is Action.PROCEED

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.back()
