"""The board as a widget. It shows and animates a duel, and takes no commands."""

from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import (
    QMouseEvent,
    QPainter,
    QResizeEvent,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QGraphicsView

from cardsapp.art.backdrop_base import paint_backdrop
from cardsapp.art.backdrops import Arena
from cardsapp.art.cache import pixmaps
from cardsapp.art.picture import Picture
from cardsapp.audio.sounds import Sound
from cardsapp.board.animation.director import Director
from cardsapp.board.inspector import Inspector
from cardsapp.board.layout import SCENE_HEIGHT, BoardLayout
from cardsapp.board.readable import table_parts
from cardsapp.board.scene import BoardScene
from cardsapp.board.spots import Area, Spot
from cardsapp.models.duel_session import SeenMove
from cardsapp.models.heroes import Cast
from cardsapp.shell.shell import Shell
from cardsapp.system.language import translate
from cardsapp.ui.accessible_parts import AccessibleParts, PaintedPart, PartRole
from engine.duel.view import View

# The arena is drawn for a whole window, whose foot the prompt bar takes.
_ARENA_FOOT = 1080 - SCENE_HEIGHT


class BoardView(QGraphicsView):
    finished = Signal()  # the last move's animation has played

    draws_own_focus = True

    def __init__(self, shell: Shell, view: View, cast: Cast) -> None:
        super().__init__()
        self.shell = shell
        self.board_scene = BoardScene(self, view, cast)
        self.board_scene.unused = {Area.BONUS, Area.ATTACK_ALL, Area.PILES}
        self.animator = self.board_scene.animator
        self.inspector = Inspector(self.board_scene)
        self.director = Director(self.board_scene, self._play_sound, shell.input.rumble)
        self._scenery = cast.scenery
        self._arena: Picture | None = None
        self._fitted: object = None
        self.setScene(self.board_scene)
        self.parts = AccessibleParts(self, self.readable_parts, PartRole.Pane)
        self.setAccessibleName(translate("Board", "Board"))
        self.setStyleSheet("QGraphicsView { border: none; border-radius: 0; padding: 0; background: black; }")
        self.setFrameShape(self.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setViewportUpdateMode(self.ViewportUpdateMode.SmartViewportUpdate)
        self.setCacheMode(self.CacheModeFlag.CacheBackground)
        self.setInteractive(False)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.viewport().setMouseTracking(True)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.animator.finished.connect(self.finished)
        pixmaps().ready.connect(self._show_arena)
        shell.settings.changed.connect(self._fit)
        self._fit()

    def show_view(self, view: View) -> None:
        """Jumps to any position."""
        self.board_scene.jump_to(view)
        self.parts.refresh()
        self.inspector.refresh()

    def perform(self, move: SeenMove) -> None:
        """Animates a move from the position that is shown, after any that still plays."""
        self.director.perform(move.events, move.view)
        self.parts.refresh()
        self.inspector.refresh()

    def readable_parts(self) -> list[PaintedPart]:
        return table_parts(self.board_scene, self.rect_of)

    def rect_of(self, spot: Spot) -> QRect:
        """Where the spot lies, in this widget's coordinates."""
        return self.mapFromScene(self.board_scene.rect_of(spot)).boundingRect()

    def scene_point(self, event: QMouseEvent) -> QPointF:
        return self.mapToScene(event.position().toPoint())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.inspector.hover(self.board_scene.spot_at(self.scene_point(event)))
        self.board_scene.shine(self.scene_point(event))

    def leaveEvent(self, event: QEvent) -> None:
        self.inspector.show(None)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()
        super().resizeEvent(event)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DevicePixelRatioChange:
            self._fit()
        return super().event(event)

    def drawBackground(self, p: QPainter, exposed: QRectF | QRect) -> None:
        area, density = (
            self.board_scene.layout.visible.adjusted(-2, -2, 2, 2 + _ARENA_FOOT),
            self.board_scene.density,
        )
        self._arena = Arena(self._scenery, round(area.width() * density), round(area.height() * density))
        paint_backdrop(p, self._arena, area)

    def _fit(self) -> None:
        settings = self.shell.settings.current
        self.animator.factor, self.animator.calm = settings.speed.factor, settings.reduced_motion
        if self.board_scene.hand_order is not settings.hand_order:
            self.board_scene.hand_order = settings.hand_order
            self.board_scene.arrange()
        layout = BoardLayout(max(self.width(), 1), max(self.height(), 1), large_text=settings.text_scale > 1)
        ratio = self.devicePixelRatioF()
        if (wanted := (layout, ratio, settings.text_scale)) != self._fitted:
            self._fitted = wanted
            self.setTransform(QTransform.fromScale(layout.unit, layout.unit))
            self.board_scene.fit(*wanted)
            self.resetCachedContent()

    def _show_arena(self, picture: Picture) -> None:
        if picture == self._arena:
            self.resetCachedContent()
            self.viewport().update()

    def _play_sound(self, sound: Sound) -> None:
        self.shell.audio.play(sound)
