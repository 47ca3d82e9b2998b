"""Enlarges a card and shows the notes on it, or on any other part of the board."""

import math

from PySide6.QtCore import QObject, QRectF, QTimer

from cardsapp.art.cards import ASPECT
from cardsapp.board.card_item import CardItem, CardMark
from cardsapp.board.layout import ARENA_FLOOR, SCENE_WIDTH, Pose, centred, kept_within
from cardsapp.board.notes import Notes, area_notes, card_notes, notes_size, paint_notes
from cardsapp.board.scene import BoardScene
from cardsapp.board.spots import DECK, DISCARD, WAITING, Area, Spot
from cardsapp.board.sprite import Depth, Sprite
from engine.duel.view import Shown

_WIDTH = 256
_SPACE = 22
_HOVER_MILLISECONDS = 380


class Inspector(QObject):
    def __init__(self, scene: BoardScene) -> None:
        super().__init__(scene)
        self._scene = scene
        self.spot: Spot | None = None
        self.notes: Notes = ()
        self.card = CardItem(scene, Shown(None), Depth.PREVIEW)
        self._panel = Sprite(scene, Depth.PREVIEW)
        self._timer = QTimer(self, singleShot=True, interval=_HOVER_MILLISECONDS)
        self._timer.timeout.connect(self.refresh)
        scene.refitted.connect(self.refresh)

    def hover(self, spot: Spot | None) -> None:
        """A pointer that only passes over the board enlarges nothing but hand cards."""
        if spot == self.spot:
            if not self._timer.isActive():
                self.refresh()
            return
        self.show(None)
        self.spot = spot
        if spot and (spot.area is Area.HAND or not self._scene.animator.factor):
            self.refresh()
        elif spot:
            self._timer.start()

    def show(self, spot: Spot | None) -> None:
        if spot != self.spot:
            self.card.hide()
        self.spot = spot
        self.refresh()

    def refresh(self) -> None:
        self._timer.stop()
        spot, scene = self.spot, self._scene
        self.notes, beside = (), QRectF()
        if spot and (item := scene.card(spot)):
            shown = scene.shown(spot.area)[spot.position]
            self.notes, beside = card_notes(shown), scene.rect_of(spot)
            if shown.card:
                beside = beside.united(self._enlarge(spot, item, shown).rect)
        elif spot == WAITING and scene.hud.waiting.isVisible():
            pose = Pose(scene.places[Area.WAITING].left() + _WIDTH / 2 + 12, 370, _WIDTH)
            self.card.restyle(shown=scene.hud.waiting.look.shown, mark=CardMark.NONE)
            scene.place(self.card, pose)
            self.notes, beside = area_notes(Area.WAITING, scene.card_rows.view), pose.rect
        else:
            self.card.hide()
            if spot and not spot.is_card:
                self.notes, beside = area_notes(spot.area, scene.card_rows.view), scene.rect_of(spot)
        if self.notes:
            self._show_notes(beside)
        else:
            self._panel.hide()

    def _enlarge(self, spot: Spot, item: CardItem, shown: Shown) -> Pose:
        scene, home = self._scene, self._scene.home(spot)
        width = _WIDTH * (1 + (scene.zoom - 1) / 2)
        if spot.area is Area.HAND:
            pose = Pose(home.x, home.rect.bottom() + 6 - width * ASPECT / 2, width)
        else:
            # It keeps to its own half of the field, so that the facing row can be compared with it.
            x = home.x + _inwards(home.rect) * ((home.width + width) / 2 + _SPACE)
            y = ARENA_FLOOR.center().y() + math.copysign(
                width * ASPECT / 2 + 8, home.y - ARENA_FLOOR.center().y()
            )
            pose = Pose(x, y, width)
        self.card.restyle(shown=shown, mark=item.look.mark if spot.area is Area.HAND else CardMark.NONE)
        if not self.card.isVisible():
            scene.place(self.card, pose)
            self.card.put(pose.towards(home, 0.5))
            scene.glide(self.card, pose, 0.12)
            scene.sweep(self.card)
        elif self.card.goal != pose:
            scene.place(self.card, pose)
        return pose

    def _show_notes(self, beside: QRectF) -> None:
        room, zoom = self._scene.layout.visible.adjusted(12, 12, -12, -12), self._scene.zoom
        while zoom > 1 and notes_size(self.notes, zoom)[1] > room.height():
            zoom -= 0.1
        width, height = notes_size(self.notes, zoom)
        side = _inwards(self._scene.rect_of(self.spot) if self.spot else beside)
        x = beside.center().x() + side * ((beside.width() + width) / 2 + _SPACE)
        y = beside.top() + height / 2
        if self.spot in (DECK, DISCARD):
            y -= height + _SPACE  # clear of the hand, where the card just drawn lies
        rect = kept_within(centred(x, y, width, height), room)
        self._panel.display(paint_notes, rect, self.notes, zoom)


def _inwards(rect: QRectF) -> float:
    return math.copysign(1, SCENE_WIDTH / 2 - 1 - rect.center().x())
