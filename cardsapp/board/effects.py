"""Short-lived things: numbers, sparks, shards and banners. Each is painted once, then only moved."""

import math
from collections.abc import Callable
from random import Random

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QPainter, QPixmap, QTransform
from PySide6.QtWidgets import QGraphicsPixmapItem

from cardsapp.art.badges import draw_sparkle
from cardsapp.art.fonts import Face
from cardsapp.art.geometry import around, box, oval, points, polygon, star
from cardsapp.art.icons import draw_trait
from cardsapp.art.lettering import draw_text
from cardsapp.art.paint import as_brush, canvas, faded, fill, glow, gold_foil, linear, radial, stroke
from cardsapp.art.palette import CREAM, GOLD, MUTED, NIGHT
from cardsapp.board.animator import POP, SETTLE
from cardsapp.board.layout import ARENA_FLOOR, centred
from cardsapp.board.scene import BoardScene
from cardsapp.board.sprite import Depth, Sprite
from cardsapp.texts.traits import trait_name
from engine.duel.traits import Trait

_Paint = Callable[[QPainter], None]
# The rim of a card, clockwise, in shares of its size. Neighbouring corners make a shard with the middle.
_CRACKS = points("-.56,-.54 .1,-.54 .56,-.54 .56,-.05 .56,.54 -.15,.54 -.56,.54 -.56,.1")


class Effects:
    def __init__(self, scene: BoardScene) -> None:
        self._scene, self._animator = scene, scene.animator
        self._random = Random(0)

    def number(self, at: QPointF, text: str, colour: str, note: str = "") -> None:
        """A burst with an amount of damage or healing, and perhaps its multiplier."""

        def paint(p: QPainter) -> None:
            burst = star(0, 0, 58, 42, 11)
            stroke(p, burst, NIGHT, 7)
            fill(p, burst, linear(0, -50, 0, 50, CREAM, (0.35, colour), colour))
            draw_text(p, text, 0, 0, 62, "white", Face.NUMBER, outline=9, fit=84)
            draw_text(p, note, 40, -44, 36, GOLD, Face.NUMBER, outline=8)

        def step(items: list[QGraphicsPixmapItem], t: float) -> None:
            calm = self._animator.calm
            self._set(items[0], at - QPointF(0, 0 if calm else 26 * t * t), 1 if calm else POP(min(t * 5, 1)))
            items[0].setOpacity(min(1, (1 - t) * 4))

        if not self._animator.is_skipping:
            self._run([self._stamp(140, 140, paint)], 1.15, step)

    def trait(self, at: QPointF, trait: Trait) -> None:
        """The icon and the name of a trait that acts."""

        def paint(p: QPainter) -> None:
            draw_trait(p, trait, 0, -20, 34)
            draw_text(p, trait_name(trait), 0, 38, 32, GOLD, Face.NUMBER, outline=8, fit=280)

        def step(items: list[QGraphicsPixmapItem], t: float) -> None:
            self._set(items[0], at - QPointF(0, 0 if self._animator.calm else 40 * t))
            items[0].setOpacity(min(1, t * 8, (1 - t) * 3))

        if not self._animator.is_skipping:
            self._run([self._stamp(300, 130, paint)], 1.0, step)

    def sparks(self, at: QPointF, colour: str, count: int = 10, reach: float = 130, lift: float = 0) -> None:
        """They fly outwards, or with a negative reach spiral inwards."""
        if not self._lively:
            return
        pixmap = self._stamp(44, 44, lambda p: draw_sparkle(p, 0, 0, 17, colour))
        uniform = self._random.uniform
        flights = [
            (math.tau * (i + uniform(0, 1)) / count, uniform(0.55, 1), uniform(0.6, 1.3))
            for i in range(count)
        ]

        def step(items: list[QGraphicsPixmapItem], t: float) -> None:
            for item, (angle, share, size) in zip(items, flights, strict=True):
                distance = share * (reach * SETTLE(t) if reach > 0 else -reach * (1 - t))
                heading = angle + (0 if reach > 0 else 3 * t)
                offset = QPointF(math.cos(heading) * distance, math.sin(heading) * distance - lift * t)
                self._set(item, at + offset, size * math.sin(math.pi * (0.15 + 0.85 * t)))

        self._run([pixmap] * count, 0.65, step)

    def ring(self, at: QPointF, colour: str, radius: float = 130) -> None:
        def paint(p: QPainter) -> None:
            glow(p, 0, 0, 58, colour, 0.7)
            stroke(p, oval(0, 0, 54), faded(colour, 0.35), 9)
            stroke(p, oval(0, 0, 54), colour, 2.5)

        def step(items: list[QGraphicsPixmapItem], t: float) -> None:
            self._set(items[0], at, radius / 54 * (0.3 + 0.7 * SETTLE(t)))
            items[0].setOpacity(1 - t)

        if self._lively:
            self._run([self._stamp(120, 120, paint)], 0.45, step)

    def light_up(self, rect: QRectF, colour: str, seconds: float = 0.9) -> None:
        def paint(p: QPainter) -> None:
            plate = box(-rect.width() / 2, -rect.height() / 2, rect.width(), rect.height(), 10)
            fill(p, plate, faded(colour, 0.4))
            stroke(p, plate, faded(colour, 0.4), 14)
            stroke(p, plate, "white", 3)

        def step(items: list[QGraphicsPixmapItem], t: float) -> None:
            self._set(items[0], rect.center())
            items[0].setOpacity(math.sin(math.pi * math.sqrt(t)))

        if not self._animator.is_skipping:
            self._run([self._stamp(rect.width() + 16, rect.height() + 16, paint)], seconds, step)

    def shatter(self, rect: QRectF, paint_whole: _Paint) -> None:
        """`paint_whole` paints what breaks, about the origin."""
        if not self._lively:
            return
        at, density = rect.center(), self._scene.density
        whole = self._stamp(rect.width() * 1.12, rect.height() * 1.08, paint_whole)
        texture = QBrush(whole)
        texture.setTransform(
            QTransform.fromScale(1 / density, 1 / density).translate(-whole.width() / 2, -whole.height() / 2)
        )
        rim = [(x * rect.width(), y * rect.height()) for x, y in _CRACKS]
        shards = [polygon([(6, -10), one, other]) for one, other in zip(rim, rim[1:] + rim[:1], strict=True)]
        middles = [shard.boundingRect().center() for shard in shards]
        spins = [self._random.uniform(-70, 70) for _ in shards]

        def cut(index: int) -> QPixmap:
            def paint(p: QPainter) -> None:
                p.translate(-middles[index])
                fill(p, shards[index], texture)

            bounds = shards[index].boundingRect()
            return self._stamp(bounds.width() + 2, bounds.height() + 2, paint)

        def step(items: list[QGraphicsPixmapItem], t: float) -> None:
            for item, middle, spin in zip(items, middles, spins, strict=True):
                self._set(item, at + middle * (1 + 1.1 * SETTLE(t)) + QPointF(0, 110 * t * t), 1 - 0.3 * t)
                item.setRotation(spin * t)
                item.setOpacity(min(1, 2 - 2 * t))

        self._run([cut(index) for index in range(len(shards))], 0.65, step)

    def shake(self, sprite: Sprite, home: QPointF, strength: float) -> None:
        self._animator.move(
            sprite,
            0.4,
            lambda t: sprite.setPos(home + QPointF(strength * math.sin(t * 22) * (1 - t), 0)),
            lambda t: t,
        )

    def curtain(self) -> Callable[[], None]:
        """Darkens the whole board, until the function that it returns is called."""
        dark = self._scene.addRect(self._scene.layout.visible.adjusted(-4, -4, 4, 4), brush=as_brush(NIGHT))
        dark.setZValue(Depth.BANNER)
        return lambda: self._animator.fade(
            dark, 0.35, lambda t: dark.setOpacity(1 - t), done=lambda: self._scene.removeItem(dark)
        )

    def rays(self, seconds: float) -> None:
        """A slow golden sunburst behind a banner. It is soft, so a small picture serves."""

        def paint(p: QPainter) -> None:
            light = radial(0, 0, 150, faded(GOLD, 0.9), (0.35, faded(GOLD, 0.45)), faded(GOLD, 0))
            fill(p, around(polygon("0,0 150,-15 150,15"), 14), light)
            glow(p, 0, 0, 110, GOLD, 0.8)

        def step(items: list[QGraphicsPixmapItem], t: float) -> None:
            self._set(items[0], ARENA_FLOOR.center(), 3 * SETTLE(min(1, 4 * t)))
            items[0].setRotation(40 * t)
            items[0].setOpacity(min(1, 6 * (1 - t)))

        if self._lively:
            self._run([self._stamp(300, 300, paint)], seconds, step)

    def banner(self, text: str, seconds: float, *, golden: bool = True, size: float = 62) -> None:
        band = centred(0, 0, 1100, size * 1.9)

        def paint(p: QPainter) -> None:
            def fading(colour: str, alpha: float) -> QBrush:
                solid = faded(colour, alpha)
                return linear(
                    band.left(), 0, band.right(), 0, faded(colour, 0), solid, solid, solid, faded(colour, 0)
                )

            trim = GOLD if golden else MUTED
            p.fillRect(band, fading(NIGHT, 0.94))
            for y in (band.top(), band.bottom()):
                p.fillRect(centred(0, y, band.width(), 3), fading(trim, 1))
                fill(p, star(0, y, 13, 5), trim)
            ink = gold_foil(centred(0, 0, 700, size)) if golden else MUTED
            draw_text(p, text, 0, 0, size, ink, Face.TITLE, fit=760)

        def step(items: list[QGraphicsPixmapItem], t: float) -> None:
            presence = SETTLE(min(1, min(t, 1 - t) * seconds / 0.25))
            slide = 0 if self._animator.calm else math.copysign(150, t - 0.5) * (1 - presence)
            self._set(items[0], ARENA_FLOOR.center() + QPointF(slide, 0))
            items[0].setOpacity(presence)

        if not self._animator.is_skipping:
            self._run([self._stamp(band.width(), band.height() + 30, paint)], seconds, step, Depth.BANNER)

    @property
    def _lively(self) -> bool:
        return not (self._animator.calm or self._animator.is_skipping)

    def _stamp(self, width: float, height: float, paint: _Paint) -> QPixmap:
        with canvas(width, height, self._scene.density) as (image, p):
            p.translate(width / 2, height / 2)
            paint(p)
        return QPixmap.fromImage(image)

    def _set(self, item: QGraphicsPixmapItem, at: QPointF, scale: float = 1) -> None:
        item.setPos(at)
        item.setScale(scale / self._scene.density)

    def _run(
        self,
        pixmaps: list[QPixmap],
        seconds: float,
        step: Callable[[list[QGraphicsPixmapItem], float], None],
        depth: Depth = Depth.EFFECTS,
    ) -> None:
        items = [QGraphicsPixmapItem(pixmap) for pixmap in pixmaps]
        for item, pixmap in zip(items, pixmaps, strict=True):
            item.setOffset(-pixmap.width() / 2, -pixmap.height() / 2)
            item.setShapeMode(item.ShapeMode.BoundingRectShape)
            if depth is not Depth.BANNER:
                item.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
            item.setZValue(depth)
            self._scene.addItem(item)

        def clear() -> None:
            for item in items:
                self._scene.removeItem(item)

        self._animator.fade(items[0], seconds, lambda t: step(items, t), done=clear)
