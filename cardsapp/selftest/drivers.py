"""Gives commands on a board as a person would: through the window, with one device alone."""

from abc import ABC, abstractmethod
from collections.abc import Callable

from PySide6.QtCore import QDeadlineTimer, QEventLoop, QPoint, Qt, QTimer
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from cardsapp.app.game import Game
from cardsapp.board.play_board import PlayBoard
from cardsapp.board.spots import END_TURN, FIELD, Area, Spot, spots_of
from cardsapp.input.actions import Action, Device
from cardsapp.input.bindings import PadButton
from cardsapp.input.virtual_pad import VirtualPad
from cardsapp.system.language import translate
from cardsapp.ui.buttons import BaseButton
from engine.duel.commands import Command, Discard, Draw, End, Fuse, PlayCard, Reveal

_LEFT = Qt.MouseButton.LeftButton
_LEVELS = {
    Area.HAND: 0,
    Area.DECK: 0,
    Area.ROW: 1,
    Area.ENEMY_ROW: 2,
    Area.ATTACK_ALL: 2,
    Area.ENEMY_HERO: 3,
    Area.WAITING: 3,
}
_MOST_STEPS = 200


class StuckError(Exception):
    """The game did not respond as it should."""


def wait_for(condition: Callable[[], object], what: str, seconds: int = 20) -> None:
    """Waits for the condition. Unlike `QTest.qWait` it lets Python's other threads run."""
    deadline = QDeadlineTimer(seconds * 1000)
    while not condition():
        if deadline.hasExpired():
            raise StuckError(f"waited in vain for {what}")
        loop = QEventLoop()
        QTimer.singleShot(4, loop.quit)
        loop.exec()


class Driver(ABC):
    def __init__(self, game: Game) -> None:
        self.game = game

    @property
    def board(self) -> PlayBoard:
        screen = self.game.navigator.screen
        board = screen.findChild(PlayBoard) if screen else None
        if board is None:
            raise StuckError("no board is shown")
        return board

    @abstractmethod
    def play(self, command: Command) -> None:
        """Gives any command but conceding, which is in the pause menu."""

    @abstractmethod
    def choose(self, label: str) -> None:
        """An entry of the open menu, or a button of the open dialog."""

    def _entry(self, label: str) -> BaseButton:
        dialog = self.game.dialogs.top
        for button in dialog.buttons if dialog else ():
            if button.text() == label:
                return button
        raise StuckError(f"no menu offers {label!r}")

    def _wait_to_press(self, action: Action) -> None:
        """A program is quick enough for two presses to count as one."""
        wait_for(lambda: not self.game.input.guard.blocks(action), "the next press to count")

    def _pass_warning(self) -> None:
        if self.game.dialogs.top:
            self.choose(translate("Board", "End turn"))


class MouseDriver(Driver):
    def play(self, command: Command) -> None:
        source, target = spots_of(command)
        if isinstance(command, PlayCard) and command.face_down:
            self.click(source, Qt.MouseButton.MiddleButton)
        elif isinstance(command, Reveal):
            self.click(source, Qt.MouseButton.RightButton)
            self.choose(translate("Board", "Reveal"))
        elif target:
            self.drag(source, target)
        else:
            self.click(source)
        if isinstance(command, Fuse) and self.board.controller.selection.partner:
            self.click(Spot(Area.CONFIRM))
        elif source == END_TURN:
            self._pass_warning()

    def choose(self, label: str) -> None:
        button = self._entry(label)
        self._send(QTest.mouseClick, _LEFT, button.mapTo(self.game.window, button.rect().center()))

    def point(self, spot: Spot) -> QPoint:
        """The spot's point in the window. For a card that others cover, it is in the part that shows."""
        board = self.board
        rect = board.rect_of(spot)
        point = rect.center()
        if spot.is_card and board.board_scene.spot_at(board.mapToScene(point)) != spot:
            across = (QPoint(x, point.y()) for x in range(rect.left(), rect.right()))
            hits = [each for each in across if board.board_scene.spot_at(board.mapToScene(each)) == spot]
            point = hits[len(hits) // 2] if hits else point
        return board.mapTo(self.game.window, point)

    def move(self, to: Spot | QPoint) -> None:
        QTest.mouseMove(self.game.window.windowHandle(), self.point(to) if isinstance(to, Spot) else to)
        QApplication.processEvents()

    def click(self, spot: Spot, button: Qt.MouseButton = _LEFT) -> None:
        self.move(spot)
        self._send(QTest.mouseClick, button, self.point(spot))

    def pick_up(self, spot: Spot) -> None:
        self.move(spot)
        self._send(QTest.mousePress, _LEFT, self.point(spot))
        self.move(FIELD)

    def let_go(self, spot: Spot) -> None:
        self.move(spot)
        self._send(QTest.mouseRelease, _LEFT, self.point(spot))

    def drag(self, source: Spot, target: Spot) -> None:
        self.pick_up(source)
        self.let_go(target)

    def _send(self, send: Callable[..., None], button: Qt.MouseButton, at: QPoint) -> None:
        self._wait_to_press(Action.SELECT)
        send(self.game.window.windowHandle(), button, pos=at)
        QApplication.processEvents()


class FocusDriver(Driver):
    """Plays by moving the focus, for the devices without a pointer."""

    @abstractmethod
    def press(self, action: Action) -> None: ...

    def play(self, command: Command) -> None:
        source, target = spots_of(command)
        if isinstance(command, Draw):
            self.press(Action.DRAW)
            return
        if isinstance(command, End):
            self.press(Action.END_TURN)
            self._pass_warning()
            return
        self.go_to(source)
        if isinstance(command, Discard):
            self.press(Action.DISCARD)
        elif isinstance(command, PlayCard) and command.face_down:
            self._from_menu(translate("Board", "Play face down"))
        elif target is None:
            self._from_menu(translate("Board", "Reveal"))
        else:
            if isinstance(command, Fuse):
                self._from_menu(translate("Board", "Fuse"))
            else:
                self.press(Action.SELECT)
            self.go_to(target)
            self.press(Action.SELECT)

    def choose(self, label: str) -> None:
        entry = self._entry(label)
        for direction in (Action.DOWN, Action.UP, Action.RIGHT, Action.LEFT):
            before = None
            while (focused := self.game.window.focusWidget()) not in (entry, before):
                before = focused
                self.press(direction)
        if self.game.window.focusWidget() is not entry:
            raise StuckError(f"the focus does not reach {label!r}")
        self.press(Action.SELECT)

    def go_to(self, spot: Spot) -> None:
        controller = self.board.controller
        for _ in range(_MOST_STEPS):
            focus = controller.selection.focus
            if focus == spot and not controller.by_mouse:
                return
            if focus is None or focus.area not in _LEVELS or controller.by_mouse:
                self.press(Action.LEFT)
            elif climb := _LEVELS[spot.area] - _LEVELS[focus.area]:
                self.press(Action.UP if climb > 0 else Action.DOWN)
            else:
                is_left = self.board.rect_of(focus).x() < self.board.rect_of(spot).x()
                self.press(Action.RIGHT if is_left else Action.LEFT)
        raise StuckError(f"the focus does not reach {spot}")

    def _from_menu(self, label: str) -> None:
        self.press(Action.OPTIONS)
        self.choose(label)


class KeyboardDriver(FocusDriver):
    def press(self, action: Action) -> None:
        self._wait_to_press(action)
        keys = QKeySequence(self.game.shell.bindings.control(action, Device.KEYBOARD))
        QTest.keySequence(self.game.window.windowHandle(), keys)
        QApplication.processEvents()


class GamepadDriver(FocusDriver):
    def __init__(self, game: Game, pad: VirtualPad) -> None:
        super().__init__(game)
        self._pad = pad

    def press(self, action: Action) -> None:
        self._wait_to_press(action)
        self._pad.press(PadButton(self.game.shell.bindings.control(action, Device.GAMEPAD)))
        QApplication.processEvents()
