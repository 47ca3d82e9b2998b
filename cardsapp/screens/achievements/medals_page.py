"""All the medals, and what the one that is looked at asks for."""

from collections.abc import Collection

from PySide6.QtCore import QEvent, QRectF, QSize, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from cardsapp.art.cache import device_width, paint_picture
from cardsapp.art.geometry import rounded
from cardsapp.art.lettering import draw_text
from cardsapp.art.paint import faded, fill, glow
from cardsapp.art.palette import CREAM, GOLD, MUTED, NIGHT, READY
from cardsapp.models.faces import avatar
from cardsapp.models.medals import AVATARS_OPENED_BY, BACKS_OPENED_BY
from cardsapp.screens.achievements.pictures import BackView, MedalPicture, MedalView
from cardsapp.system.language import number, translate
from cardsapp.texts.achievements import achievement_name, achievement_task
from cardsapp.ui.buttons import BaseButton
from cardsapp.ui.labels import Label, Panel, Role, painting
from cardsapp.ui.layout import STRETCH, add, clear, column, grid, row, sized
from cardsapp.ui.portrait_view import PortraitView, repaint_as_art_arrives
from cardsapp.ui.theme import px, text_px
from engine.career.achievement import Achievement
from engine.career.goals import GOALS, progress
from engine.career.profile import Profile

_COLUMNS = 8


class MedalButton(BaseButton):
    looked_at = Signal(object)

    def __init__(self, achievement: Achievement, reached: int, is_new: bool) -> None:
        super().__init__(achievement_name(achievement))
        self.achievement, self.is_new = achievement, is_new
        self._reached, self._target = reached, GOALS[achievement].target
        self.is_earned = reached == self._target
        self.setAccessibleDescription(f"{achievement_task(achievement)} {self.state}")
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        repaint_as_art_arrives(self)

    @property
    def state(self) -> str:
        if self.is_earned:
            return (
                translate("Achievements", "Newly earned!")
                if self.is_new
                else translate("Achievements", "Earned")
            )
        return translate("Menu", "{count} of {total}").format(
            count=number(self._reached), total=number(self._target)
        )

    def minimumSizeHint(self) -> QSize:
        return QSize(px(84), px(92) + text_px(16))

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Enter, QEvent.Type.FocusIn):
            self.looked_at.emit(self)
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        x, side = self.width() / 2, px(80)
        top = (self.height() - self.minimumSizeHint().height()) / 2
        with painting(self) as p:
            if self.is_new or self.underMouse():
                glow(p, x, top + side * 0.45, side * 0.62, READY if self.is_new else GOLD, 1.2)
            picture = MedalPicture(self.achievement, self.is_earned, device_width(p, side))
            paint_picture(p, picture, QRectF(x - side / 2, top, side, side), blocking=False)
            ink = CREAM if self.is_earned else MUTED
            draw_text(p, self.text(), x, top + side + text_px(9), text_px(15), ink, fit=self.width() - px(4))
            if not self.is_earned and self._target > 1:
                self._paint_bar(p, QRectF(x - side / 2, top + side + text_px(18) + px(3), side, px(5)))

    def _paint_bar(self, p: QPainter, bar: QRectF) -> None:
        fill(p, rounded(bar, px(2.5)), faded(NIGHT, 0.9))
        bar.setWidth(bar.width() * self._reached / self._target)
        fill(p, rounded(bar, px(2.5)), GOLD)


class MedalsPage(QWidget):
    def __init__(self, profile: Profile, new: Collection[Achievement]) -> None:
        super().__init__()
        self.medals = [MedalButton(each, progress(profile, each), each in new) for each in Achievement]
        rows = (
            tuple(self.medals[start : start + _COLUMNS]) for start in range(0, len(self.medals), _COLUMNS)
        )
        count = translate("Achievements", "{count} of {total} earned")
        title = count.format(count=sum(medal.is_earned for medal in self.medals), total=len(self.medals))
        self._details = column(spacing=8)
        self.setLayout(
            row((Panel(grid(*rows, spacing=2), title, 12), 1), sized(Panel(self._details, padding=18), 300))
        )
        for medal in self.medals:
            medal.looked_at.connect(self._look_at)
        self.first = next((medal for medal in self.medals if medal.is_new), self.medals[0])
        self._look_at(self.first)

    def _look_at(self, medal: MedalButton) -> None:
        achievement = medal.achievement
        clear(self._details)
        add(
            self._details,
            STRETCH,
            row(STRETCH, MedalView(achievement, medal.is_earned, 170), STRETCH),
            Label(medal.text(), Role.HEADING, wrap=True, centred=True),
            Label(achievement_task(achievement), wrap=True, centred=True),
            Label(medal.state, Role.GOOD if medal.is_earned else Role.STRONG, centred=True),
            STRETCH,
        )
        for design in (design for design, opener in BACKS_OPENED_BY.items() if opener is achievement):
            self._show_reward(BackView(design, 104), translate("Achievements", "Opens a card back"))
        for face in (face for face, opener in AVATARS_OPENED_BY.items() if opener is achievement):
            self._show_reward(PortraitView(avatar(face), 120), translate("Achievements", "Opens a portrait"))

    def _show_reward(self, picture: QWidget, text: str) -> None:
        add(
            self._details,
            row(STRETCH, picture, STRETCH),
            Label(text, Role.MUTED, wrap=True, centred=True),
            STRETCH,
        )
