"""Short-lived pictures. Each is painted once and then only moved, which keeps a frame cheap."""

from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter, QPixmap, QTransform
from PySide6.QtWidgets import QGraphicsPixmapItem

from cardsapp.art.paint import canvas
from cardsapp.board.card_item import CardItem
from cardsapp.board.layout import Pose
from cardsapp.board.scene import BoardScene
from cardsapp.board.sprite import Depth

_KEPT = 96


class Stamp(NamedTuple):
    pixmap: QPixmap
    density: float  # its pixels to a unit
    smooth: bool = True  # filtering costs too much for what is large


class StampItem(QGraphicsPixmapItem):
    def __init__(self, stamp: Stamp, depth: Depth) -> None:
        super().__init__(stamp.pixmap)
        self._density = stamp.density
        self.setOffset(-stamp.pixmap.width() / 2, -stamp.pixmap.height() / 2)
        self.setShapeMode(self.ShapeMode.BoundingRectShape)
        self.setZValue(depth)
        if stamp.smooth:
            self.setTransformationMode(Qt.TransformationMode.SmoothTransformation)

    def put(
        self, at: QPointF, scale: float = 1, turn: float = 0, opacity: float = 1, stretch: float = 1
    ) -> None:
        """`stretch` lengthens it along its own x axis."""
        size = scale / self._density
        self.setTransform(QTransform.fromTranslate(at.x(), at.y()).rotate(turn).scale(size * stretch, size))
        self.setOpacity(opacity)


class Stamps:
    def __init__(self, scene: BoardScene) -> None:
        self._scene, self._animator = scene, scene.animator
        self._kept = lru_cache(_KEPT)(_painted)

    @property
    def are_shown(self) -> bool:
        return not self._animator.is_skipping

    @property
    def may_move(self) -> bool:
        return self.are_shown and not self._animator.calm

    def of(self, paint: Callable[..., None], width: float, height: float, *details: Hashable) -> Stamp:
        """What `paint(painter, *details)` paints about the origin. It is kept for the next time."""
        return self._kept(paint, width, height, self._scene.density, details)

    def soft(self, paint: Callable[..., None], size: float, *details: Hashable) -> Stamp:
        """A large light. It has no edges, so a third of the pixels serve."""
        return self._kept(paint, size, size, self._scene.density / 1.7, details)._replace(smooth=False)

    def once(self, paint: Callable[[QPainter], None], width: float, height: float) -> Stamp:
        return _painted(paint, width, height, self._scene.density, ())

    def of_card(self, item: CardItem) -> Stamp:
        """The card as it looks now, upright and at the width of its goal."""
        body = Pose(0, 0, item.goal.width).rect
        return self.once(lambda p: item.draw_body(p, body), body.width() * 1.16, body.height() * 1.1)

    def run(
        self,
        stamps: Sequence[Stamp],
        seconds: float,
        step: Callable[[list[StampItem], float], None],
        depth: Depth = Depth.SPARKS,
        *,
        tied: bool = False,
    ) -> None:
        """Shows them while `step` is called with 0 to 1. What is `tied` ends when its script is hurried."""
        items = [StampItem(stamp, depth) for stamp in stamps]
        for item in items:
            self._scene.addItem(item)

        def clear() -> None:
            for item in items:
                self._scene.removeItem(item)

        self._animator.fade(items[0], seconds, lambda t: step(items, t), done=clear, tied=tied)

    def show(
        self,
        stamp: Stamp,
        seconds: float,
        step: Callable[[StampItem, float], None],
        depth: Depth = Depth.SPARKS,
        *,
        tied: bool = False,
    ) -> None:
        self.run([stamp], seconds, lambda items, t: step(items[0], t), depth, tied=tied)


def _painted(
    paint: Callable[..., None], width: float, height: float, density: float, details: tuple[Hashable, ...]
) -> Stamp:
    with canvas(width, height, density) as (image, p):
        p.translate(width / 2, height / 2)
        paint(p, *details)
    return Stamp(QPixmap.fromImage(image, Qt.ImageConversionFlag.NoOpaqueDetection), density)
