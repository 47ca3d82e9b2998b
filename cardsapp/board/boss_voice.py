"""What a boss says during its duel, in a speech bubble beside its portrait."""

from PySide6.QtCore import QObject, QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QFontMetricsF, QPainter

from cardsapp.art.fonts import body_font
from cardsapp.art.geometry import polygon, rounded
from cardsapp.art.paint import fill, linear, stroke
from cardsapp.art.palette import CREAM, NIGHT
from cardsapp.board.animator import Script
from cardsapp.board.hud import hero_rect
from cardsapp.board.scene import BoardScene
from cardsapp.board.sprite import Depth, Sprite
from cardsapp.models.duel_session import DuelSession, SeenMove
from cardsapp.storage.campaign import BossLines
from cardsapp.ui.announcements import announce
from engine.duel import events
from engine.duel.view import View

_WIDTH, _PADDING, _TEXT_SIZE = 410, 16, 26
_CENTRED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
# Reading takes as long at every animation speed.
_READING_MILLISECONDS = 5000


class BossVoice(QObject):
    """What a boss says in a duel.

    Each line has an occasion that comes once, so a resumed duel repeats none.
    """

    def __init__(self, scene: BoardScene, session: DuelSession, name: str, lines: BossLines) -> None:
        super().__init__(scene)
        self._scene, self._session, self._name, self._lines = scene, session, name, lines
        self._before = session.view
        self.bubble = Sprite(scene, Depth.BANNER, overhang=44)
        self._timer = QTimer(self, singleShot=True, interval=_READING_MILLISECONDS)
        self._timer.timeout.connect(self._fall_silent)
        session.moved.connect(self._note_move)
        session.undone.connect(self._note_undo)
        scene.refitted.connect(self._fall_silent)

    def greet(self) -> None:
        self._scene.animator.perform(self._say(self._lines.entrance))

    def _note_move(self, move: SeenMove) -> None:
        before, self._before = self._before, move.view
        if move.view.position.winner is not None:
            self._fall_silent()
        elif line := self._answer(before, move):
            self._scene.animator.perform(self._say(line))

    def _note_undo(self) -> None:
        self._before = self._session.view

    def _answer(self, before: View, move: SeenMove) -> str | None:
        seat, lines = move.view.seat, self._lines
        for player, line in ((1 - seat, lines.when_wounded), (seat, lines.when_ahead)):
            half = self._session.match.record.start.players[player].life / 2
            if move.view.position.players[player].life <= half < before.position.players[player].life:
                return line
        for is_occasion, line in ((_is_enemy_legend, lines.on_legend), (_is_own_fusion, lines.on_fusion)):
            now = sum(is_occasion(event, seat) for event in move.events)
            if now and now == sum(is_occasion(event, seat) for event in self._session.history()):
                return line
        return None

    def _say(self, text: str) -> Script:
        scene = self._scene
        portrait, font = hero_rect(scene.layout, own=False), body_font(_TEXT_SIZE * min(scene.zoom, 1.2))
        room = QRectF(0, 0, _WIDTH - 2 * _PADDING, 1000)
        height = QFontMetricsF(font).boundingRect(room, _CENTRED, text).height() + 2 * _PADDING
        rect = QRectF(portrait.left() - _WIDTH - 32, portrait.top() + 16, _WIDTH, max(height, 76))
        self.bubble.display(_paint_bubble, rect, text, font.pixelSize())
        scene.animator.fade(self.bubble, 0.15, self.bubble.setOpacity)
        self._timer.start()
        announce(f"{self._name}: {text}")
        yield 0

    def _fall_silent(self) -> None:
        self._timer.stop()
        self.bubble.hide()


def _is_enemy_legend(event: events.Event, seat: int) -> bool:
    if event.player == seat or not isinstance(event, events.Played | events.LegendArrived):
        return False
    return bool(event.card and event.card.legend)


def _is_own_fusion(event: events.Event, seat: int) -> bool:
    return event.player == seat and isinstance(event, events.Fused)


def _paint_bubble(p: QPainter, rect: QRectF, text: str, size: float) -> None:
    x, y = rect.right(), rect.top() + 40
    bubble = rounded(rect, 22).united(polygon([(x - 2, y - 14), (x + 38, y + 20), (x - 2, y + 14)]))
    stroke(p, bubble, NIGHT, 7)
    fill(p, bubble, linear(0, rect.top(), 0, rect.bottom(), CREAM, "#e6d2a8"))
    p.setFont(body_font(size))
    p.setPen(QColor(NIGHT))
    p.drawText(rect.adjusted(_PADDING, 0, -_PADDING, 0), _CENTRED, text)
