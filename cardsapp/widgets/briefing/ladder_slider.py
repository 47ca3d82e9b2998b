"""A mage's ladder as a slider: one sign a step, lit up to the chosen challenge, with the stars above."""

from collections.abc import Sequence

from attrs import frozen
from PySide6.QtCore import QEvent, QRectF, QSize, Qt
from PySide6.QtGui import QHelpEvent, QIcon, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QSlider, QToolTip

from cardsapp.art.geometry import oval, rounded, star
from cardsapp.art.icons import Glyph, as_icon, draw_glyph, draw_skill, draw_star, draw_trait
from cardsapp.art.paint import faded, fill, linear, stroke
from cardsapp.art.palette import CREAM, GOLD, NIGHT, READY
from cardsapp.texts.challenges import challenge_text, step_texts
from cardsapp.ui.labels import painting
from cardsapp.ui.theme import px, theme
from engine.duel.perks import DuelSkill
from engine.duel.traits import Trait
from engine.modes.opponent import Challenge
from engine.progress.ladder import Advance, LadderStep

_GLYPHS = {
    None: Glyph.PROFILE,
    Advance.PICKS: Glyph.DECK,
    Advance.RARER_THIRD: Glyph.GEM,
    Advance.RARER_SIXTH: Glyph.GEM,
    Advance.NEUTRAL_SIDE: Glyph.FUSE,
    Advance.AI: Glyph.EYE,
    Advance.FIRST_TURN: Glyph.BOLT,
    Advance.LEGEND: Glyph.CROWN,
}
_MARGIN = 7
_TRACK = 24


def step_icon(step: LadderStep | None) -> QIcon:
    if isinstance(step, Trait):
        return as_icon(draw_trait, step)
    return as_icon(draw_skill, step) if isinstance(step, DuelSkill) else as_icon(draw_glyph, _GLYPHS[step])


@frozen
class LadderMarks:
    """`stars` are the challenges that earn them, of which the first `earned` are the player's."""

    stars: tuple[int, ...] = ()
    earned: int = 0
    highest_won: int | None = None
    proposal: int | None = None


class LadderSlider(QSlider):
    def __init__(self) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.setPageStep(5)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self._challenges: Sequence[Challenge] = ()
        self._icons: list[QIcon] = []
        self.marks = LadderMarks()

    def show_ladder(self, challenges: Sequence[Challenge], chosen: int, marks: LadderMarks) -> None:
        """Emits no signal, which is left to the player's own moves."""
        if challenges != self._challenges:
            self._challenges, self._icons = challenges, [step_icon(each.step) for each in challenges]
        self.marks = marks
        self.blockSignals(True)
        self.setRange(0, len(challenges) - 1)
        self.setValue(chosen)
        self.blockSignals(False)
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(px(300), px(self._middle + _TRACK / 2 + 11))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            self.setValue(self._challenge_at(event.position().x()))

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() is QEvent.Type.ToolTip:
            challenge = self._challenge_at(event.pos().x())
            name, sentence = step_texts(self._challenges[challenge])
            QToolTip.showText(event.globalPos(), f"{challenge_text(challenge)}: {name}\n{sentence}", self)
            return True
        return super().event(event)

    @property
    def _middle(self) -> float:
        return 36 if self.marks.stars else 17

    @property
    def _pitch(self) -> float:
        return (self.width() / theme.scale - 2 * _MARGIN) / (self.maximum() + 1)

    def _x(self, challenge: float) -> float:
        return _MARGIN + (challenge + 0.5) * self._pitch

    def _challenge_at(self, x: float) -> int:
        return min(max(int((x / theme.scale - _MARGIN) / self._pitch), 0), self.maximum())

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._challenges:
            return
        with painting(self) as p:
            p.scale(theme.scale, theme.scale)
            top, chosen, marks = self._middle - _TRACK / 2, self.value(), self.marks
            track = QRectF(_MARGIN - 3, top, self.width() / theme.scale - 2 * _MARGIN + 6, _TRACK)
            fill(p, rounded(track, _TRACK / 2), NIGHT)
            climbed = QRectF(track.left(), top, self._x(chosen) - track.left() + _TRACK / 2, _TRACK)
            fill(p, rounded(climbed, _TRACK / 2), linear(0, top, 0, top + _TRACK, "#5d4890", "#352757"))
            stroke(p, rounded(track, _TRACK / 2), faded(GOLD, 0.5), 1)
            for challenge in range(len(self._icons)):
                p.setOpacity(1 if challenge < chosen else 0.4)
                self._draw_sign(p, challenge, min(self._pitch, 21) / 2)
            p.setOpacity(1)
            self._draw_marks(p, marks, track)
            handle = oval(self._x(chosen), self._middle, 14.5)
            fill(p, handle, NIGHT)
            stroke(p, handle, CREAM, 2.4)
            self._draw_sign(p, chosen, 12.5)

    def _draw_sign(self, p: QPainter, challenge: int, radius: float) -> None:
        picture = self._icons[challenge].pixmap(px(2 * radius))
        area = QRectF(self._x(challenge) - radius, self._middle - radius, 2 * radius, 2 * radius)
        p.drawPixmap(area, picture, QRectF(picture.rect()))

    def _draw_marks(self, p: QPainter, marks: LadderMarks, track: QRectF) -> None:
        for count, challenge in enumerate(marks.stars, start=1):
            for place in range(count):
                x = self._x(challenge) + (place - (count - 1) / 2) * 12
                draw_star(p, count <= marks.earned, x, 11, 7.5)
                if count > marks.earned:
                    rim = faded(GOLD, 1 if challenge <= self.value() else 0.5)
                    stroke(p, star(x, 11, 7, 3.4, 5), rim, 1.1)
        if marks.highest_won is not None:
            right = self._x(min(marks.highest_won, self.maximum()) + 0.5)
            fill(p, rounded(QRectF(_MARGIN, track.bottom() + 4, right - _MARGIN, 3), 1.5), GOLD)
        if marks.proposal is not None:
            dot = oval(self._x(marks.proposal), track.bottom() + 6.5, 3.6)
            stroke(p, dot, NIGHT, 3)
            fill(p, dot, READY)
