"""A card on the board. It knows how it looks and where it lies, and nothing of the duel."""

from enum import Enum, auto

from attrs import evolve, frozen
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QTransform
from PySide6.QtWidgets import QGraphicsScene

from cardsapp.art.cache import paint_picture
from cardsapp.art.cards import (
    CardAura,
    CardBack,
    CardFace,
    CardShadow,
    Stats,
    StatsLayer,
    with_halo,
    with_margin,
)
from cardsapp.art.finishes import paint_finish
from cardsapp.art.fonts import Face
from cardsapp.art.geometry import moved, oval, polygon, rounded
from cardsapp.art.icons import Glyph, draw_glyph
from cardsapp.art.lettering import draw_text
from cardsapp.art.ornaments import draw_plate
from cardsapp.art.paint import faded, fill, saved, stroke
from cardsapp.art.palette import CREAM, DANGER, FUSE, GOLD, NIGHT, READY
from cardsapp.art.picture import Picture
from cardsapp.board.layout import Pose
from cardsapp.board.sprite import CachedItem, Layer
from cardsapp.i18n import translate
from engine.cards.card import Card
from engine.duel.view import Shown

_CHEVRON = polygon("-15,5 0,-7 15,5 0,1")
_SIGHTS = polygon("0,-13 0,-5 0,0 0,13 0,0 -13,0 13,0", close=False)
# A turned card is drawn from a larger picture to stay sharp, unless the screen is dense enough.
_OVERSAMPLED_BELOW = 240


class Mark(Enum):
    """Each has a sign as well as a colour."""

    NONE = auto()
    PLAYABLE = auto()
    READY = auto()
    CHOSEN = auto()
    TARGET = auto()
    PARTNER = auto()
    RESULT = auto()


_AURAS = {
    Mark.PLAYABLE: READY,
    Mark.READY: READY,
    Mark.CHOSEN: GOLD,
    Mark.TARGET: DANGER,
    Mark.PARTNER: FUSE,
    Mark.RESULT: FUSE,
}


@frozen
class CardLook:
    shown: Shown
    mark: Mark = Mark.NONE
    focused: bool = False
    covered: bool = False  # by its right neighbour
    packed: bool = False  # so tightly that its shadow or aura would hide the left neighbour
    phase: float = 0.3  # of the finish


class CardItem(CachedItem):
    def __init__(self, scene: QGraphicsScene, shown: Shown, layer: Layer = Layer.FLYING) -> None:
        super().__init__(scene, layer)
        self.look = CardLook(shown)
        self.pose = self.goal = Pose(0, 0, 1)
        self.home: Pose | None = None  # where the pointer finds it
        self.in_motion = False  # an animation has it, and the row leaves it alone
        self._density = 1.0
        self._width = 1.0

    @property
    def has_finish(self) -> bool:
        card = self.look.shown.card
        return card is not None and bool(card.rarity) and not self.look.shown.face_down

    @property
    def face(self) -> Picture:
        card = self.look.shown.card
        return CardBack(self._pixels()) if card is None else CardFace(card, self._pixels(self.goal.turn != 0))

    @property
    def pictures(self) -> tuple[Picture, ...]:
        """Those that are rendered in the background."""
        return (self.face, CardBack(self._pixels())) if self.look.shown.face_down else (self.face,)

    def restyle(self, **changes: object) -> None:
        look = evolve(self.look, **changes)  # type: ignore[arg-type]
        if look != self.look:
            self.look = look
            self.update()

    def head_for(self, goal: Pose, density: float) -> None:
        """Its pictures are made for the size that it will have there, at `density` pixels to a unit."""
        if (goal.width, density, goal.turn != 0) != (self._width, self._density, self.goal.turn != 0):
            self._width, self._density = goal.width, density
            self.setRect(with_halo(Pose(0, 0, goal.width).rect).adjusted(0, -8, 0, 0))
            self.update()
        self.goal = goal

    def put(self, pose: Pose) -> None:
        self.pose = pose
        self.setPos(pose.x, pose.y)
        self.setRotation(pose.turn)
        self.setScale(pose.width / self._width)

    def narrow(self, share: float) -> None:
        """How much of its width shows while it flips."""
        self.setTransform(QTransform.fromScale(max(share, 0.02), 1))

    def draw(self, p: QPainter) -> None:
        rect = Pose(0, 0, self._width).rect
        if not self.look.packed:
            aura = _AURAS.get(self.look.mark)
            paint_picture(
                p, CardAura(aura, self._pixels()) if aura else CardShadow(self._pixels()), with_halo(rect)
            )
        if self.look.focused:
            frame = rounded(rect.adjusted(-7, -7, 7, 7), rect.width() * 0.1)
            stroke(p, frame, NIGHT, 10)
            stroke(p, frame, CREAM, 5)
        self.draw_body(p, rect)
        self._draw_sign(p, rect)

    def draw_body(self, p: QPainter, rect: QRectF) -> None:
        shown = self.look.shown
        paint_picture(p, self.face, with_margin(rect), blocking=False)
        if shown.card and shown.face_down:
            self._draw_back_with_peephole(p, rect)
        elif shown.card:
            paint_finish(p, shown.card, rect, self.look.phase)
        if shown.face_down:
            _draw_face_down_plate(p, rect, 0.61 if shown.card else 0.82)
        if shown.card:
            layer = StatsLayer(self._stats(shown.card), self._pixels(self.goal.turn != 0))
            paint_picture(p, layer, with_margin(rect))

    def _draw_back_with_peephole(self, p: QPainter, rect: QRectF) -> None:
        """The owner still sees the creature, its name and its values."""
        hole = oval(0, rect.top() + rect.height() * 0.33, rect.width() * 0.32)
        fill(p, hole, faded(NIGHT, 0.35))
        with saved(p):
            p.setClipPath(rounded(rect.adjusted(-9, -9, 9, -rect.height() * 0.32), 0).subtracted(hole))
            paint_picture(p, CardBack(self._pixels()), with_margin(rect), blocking=False)
        stroke(p, hole, GOLD, 2.5)

    def _pixels(self, turned: bool = False) -> int:
        pixels = max(1, round(self._width * self._density))
        return pixels * 2 if turned and pixels < _OVERSAMPLED_BELOW else pixels

    def _stats(self, card: Card) -> Stats:
        shown = self.look.shown
        keywords = () if self.look.covered else shown.keywords
        return Stats(
            shown.cost, shown.attack, shown.life, keywords, shown.damaged, card.elements, self.look.covered
        )

    def _draw_sign(self, p: QPainter, rect: QRectF) -> None:
        mark, shown = self.look.mark, self.look.shown
        x, y = rect.left() + 16 if self.look.covered else 0, rect.top() - 15
        if mark in (Mark.READY, Mark.PLAYABLE):
            chevron = moved(_CHEVRON, x, y, 1 if mark is Mark.READY else 0.8)
            stroke(p, chevron, NIGHT, 5)
            fill(p, chevron, READY)
        elif mark is Mark.TARGET:
            draw_sights(p, x, y + 3)
        elif mark is Mark.PARTNER:
            _draw_token(p, Glyph.FUSE, x, y + 3, FUSE)
        if shown.new and not shown.ready and not self.look.covered:
            _draw_token(p, Glyph.HOURGLASS, rect.right() - 14, rect.top() + 14, CREAM)


def draw_sights(p: QPainter, x: float, y: float, scale: float = 1) -> None:
    fill(p, oval(x, y, 14 * scale), NIGHT)
    stroke(p, oval(x, y, 8 * scale), DANGER, 2.5 * scale)
    stroke(p, moved(_SIGHTS, x, y, 0.9 * scale), DANGER, 2 * scale)


def _draw_token(p: QPainter, glyph: Glyph, x: float, y: float, colour: str) -> None:
    fill(p, oval(x, y, 14), faded(NIGHT, 0.92))
    stroke(p, oval(x, y, 14), faded(colour, 0.7), 1.5)
    draw_glyph(p, glyph, x, y, 9, colour)


def _draw_face_down_plate(p: QPainter, rect: QRectF, height: float) -> None:
    middle = rect.top() + rect.height() * height
    plate = QRectF(rect.left() + 3, middle - 15, rect.width() - 6, 30)
    draw_plate(p, plate)
    draw_text(p, translate("Board", "Face down"), 0, middle, 20, CREAM, Face.NUMBER, fit=plate.width() - 20)
