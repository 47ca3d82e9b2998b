"""Tells clicks from drags."""

from PySide6.QtCore import QPointF

from cardsapp.board.card_item import CardItem
from cardsapp.board.controller import Controller
from cardsapp.board.overlay import Overlay
from cardsapp.board.scene import BoardScene
from cardsapp.board.spots import Spot
from cardsapp.input.actions import Action

_DRAG_DISTANCE = 14


class Pointer:
    def __init__(self, scene: BoardScene, controller: Controller, overlay: Overlay) -> None:
        self._scene, self._controller, self._overlay = scene, controller, overlay
        self._can_click = True
        self._press: tuple[QPointF, Spot | None, CardItem | None] | None = None

    def forget(self) -> None:
        """The button that is down no longer counts, so its release does nothing."""
        self._press = None

    def press(self, action: Action | None, at: QPointF) -> None:
        self.move(at)
        spot = self._overlay.spot_at(at)
        if action is Action.SELECT:
            self._press = at, spot, self._scene.card(spot)
            self._can_click = True
        elif action:
            self.forget()
            self._controller.handle(action)

    def press_again(self, at: QPointF) -> None:
        self.press(Action.SELECT, at)
        self._can_click = False

    def move(self, at: QPointF) -> None:
        self._overlay.follow_pointer(at)
        if self._press and not self._controller.selection.dragging:
            origin, spot, item = self._press
            if spot and spot.is_own_card and (at - origin).manhattanLength() > _DRAG_DISTANCE:
                self.forget()
                if item is self._scene.card(spot):
                    self._controller.begin_drag(spot)
        self._controller.point_at(self._overlay.spot_at(at))

    def release(self, at: QPointF) -> None:
        press, spot = self._press, self._overlay.spot_at(at)
        self.forget()
        if self._controller.selection.dragging:
            self._controller.drop(spot)
        elif self._can_click and press and press[1:] == (spot, self._scene.card(spot)):
            self._controller.click(spot)
