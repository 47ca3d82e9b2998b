"""Keeps what surrounds the cards in step with the player's selection."""

from PySide6.QtCore import QObject, Qt, Signal

from cardsapp.board.controller import BUTTONS, Controller
from cardsapp.board.controls import Controls
from cardsapp.board.hints import Hints
from cardsapp.board.overlay import Overlay
from cardsapp.board.prompts import board_prompts
from cardsapp.board.selection import Selection
from cardsapp.board.spots import Area
from cardsapp.board.view import BoardView
from cardsapp.input.actions import Action, Device, Prompt
from cardsapp.input.glyphs import ButtonGlyph
from cardsapp.models.duel_session import DuelSession


class Presenter(QObject):
    """Shows the marks, the buttons, the cursor, the inspector and the prompts."""

    prompts_changed = Signal()

    def __init__(self, board: BoardView, session: DuelSession, controller: Controller, hints: Hints) -> None:
        super().__init__(board)
        self._board, self._session, self._controller, self._hints = board, session, controller, hints
        self.overlay = Overlay(board.board_scene, self._glyph)
        self.controls = Controls(board.board_scene, self._glyph)
        self.prompts: list[Prompt] = []
        for change in (
            controller.changed,
            hints.changed,
            board.board_scene.refitted,
            board.shell.settings.changed,
        ):
            change.connect(self._present)
        board.finished.connect(self._present, Qt.ConnectionType.QueuedConnection)

    def _glyph(self, action: Action) -> ButtonGlyph | None:
        hub = self._board.shell.input
        return None if hub.device is Device.MOUSE else hub.glyph(action)

    def _present(self) -> None:
        board, controller, scene = self._board, self._controller, self._board.board_scene
        selection, choices = controller.selection, controller.choices
        arranged = scene.raised, scene.gap, scene.held
        self.overlay.show(selection, choices, controller.by_mouse, self._hints.due)
        if arranged != (scene.raised, scene.gap, scene.held):
            scene.arrange()
        tools = {
            Area.UNDO: not choices.is_restricted and self._session.can_undo,
            Area.HINT: not choices.is_restricted and choices.view.is_own_turn and not self._hints.is_thinking,
        }
        self.controls.show(choices, selection, tools)
        board.viewport().setCursor(_cursor(selection))
        if selection.enlarged:
            board.inspector.show(selection.focus)
        else:
            board.inspector.hover(selection.focus if controller.by_mouse and not selection.source else None)
        if (prompts := board_prompts(controller)) != self.prompts:
            self.prompts = prompts
            self.prompts_changed.emit()


def _cursor(selection: Selection) -> Qt.CursorShape:
    focus = selection.focus
    if selection.dragging:
        return Qt.CursorShape.ClosedHandCursor
    usable = focus and (focus.is_own_card or focus.area in (*BUTTONS, Area.CONFIRM, Area.CANCEL))
    return Qt.CursorShape.PointingHandCursor if usable else Qt.CursorShape.ArrowCursor
