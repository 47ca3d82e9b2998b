"""The board that is played on: it joins a match to the picture and the player's input."""

from functools import partial

from PySide6.QtCore import QEvent, QPoint, QRect, Qt, Signal
from PySide6.QtGui import QMouseEvent

from cardsapp.art.icons import Glyph, as_icon, draw_glyph
from cardsapp.art.thread_yield import note_interface_at_work
from cardsapp.audio.sounds import Sound
from cardsapp.board.card_menu import card_menu
from cardsapp.board.choices import Choices, Filter
from cardsapp.board.controller import BUTTONS, Controller
from cardsapp.board.controls import Controls
from cardsapp.board.hand_order import hand_order_names
from cardsapp.board.hints import Hints
from cardsapp.board.layout import ARENA_FLOOR, ENEMY_HAND_CENTRE
from cardsapp.board.log import LogDialog
from cardsapp.board.overlay import Overlay
from cardsapp.board.pointer import Pointer
from cardsapp.board.prompts import board_prompts
from cardsapp.board.selection import Selection
from cardsapp.board.spots import Area, Spot, spots_of
from cardsapp.board.view import BoardView
from cardsapp.input.actions import Action, Device, Prompt
from cardsapp.input.glyphs import ButtonGlyph
from cardsapp.models.duel_clock import TurnClock
from cardsapp.models.duel_lists import LogModel
from cardsapp.models.duel_session import DuelSession, Move
from cardsapp.models.match import Match
from cardsapp.models.turn_loop import TurnLoop
from cardsapp.shell.shell import Shell
from cardsapp.system.language import translate
from cardsapp.texts.cards import card_name
from cardsapp.ui.dialog import Choice, Dialog
from engine.duel.commands import Command, Draw, End
from engine.duel.rules import card_at

# The first frame after a move repaints the most, so drawing in the background waits for it.
_FIRST_FRAME_SECONDS = 0.04


class PlayBoard(BoardView):
    """Its screen passes on `set_attended`, `closing` and `prompts`."""

    played = Signal(Move)  # by either player, before its animation
    ended = Signal()  # after the closing animation
    attended = Signal()  # the player has come back to it
    pause_wanted = Signal()
    prompts_changed = Signal()

    def __init__(self, shell: Shell, match: Match) -> None:
        session = DuelSession(match)
        super().__init__(shell, session.view, match.cast)
        session.setParent(self)
        self.session = session
        self.hint: Command | None = None
        self._filter: Filter | None = None
        self._attended = self._has_begun = False
        self._question: Dialog | None = None
        self._prompts: list[Prompt] = []
        self.controller = Controller(
            self, self._choices(), lambda spot: self.board_scene.rect_of(spot).center().x()
        )
        self.overlay = Overlay(self.board_scene, self._glyph)
        self.clock = TurnClock(match)
        self.clock.setParent(self)
        self.turn_loop = TurnLoop(session, lambda: self.animator.is_performing, self._wants_free_card)
        self.hints = Hints(self.board_scene, session)
        self._controls = Controls(self.board_scene, self._glyph)
        self._pointer = Pointer(self.board_scene, self.controller, self.overlay)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.board_scene.unused = set() if match.rewards_quick_turns else {Area.BONUS}
        self._connect()
        self._follow_device()

    def _connect(self) -> None:
        controller, shell = self.controller, self.shell
        controller.changed.connect(self._present)
        controller.stepped.connect(self._tick_focus)
        controller.commanded.connect(self._carry_out)
        controller.refused.connect(shell.refuse)
        controller.requested.connect(self.handle_action)
        controller.menu_wanted.connect(self._open_card_menu)
        self.session.moved.connect(self._show_move)
        self.session.undone.connect(self._show_undo)
        self.finished.connect(self.turn_loop.wake)
        self.hints.suggested.connect(self.suggest)
        self.hints.changed.connect(self._present)
        self.hints.failed.connect(lambda: shell.refuse(translate("Hint", "No hint could be worked out.")))
        self.turn_loop.ended.connect(self.ended)
        self.clock.ticked.connect(self._show_bonus)
        self.finished.connect(self._present, Qt.ConnectionType.QueuedConnection)
        self.board_scene.refitted.connect(self._present)
        shell.settings.changed.connect(self._present)
        shell.input.device_changed.connect(self._follow_device)
        for change in (self.finished, shell.dialogs.changed, shell.window.activity_changed):
            change.connect(self._keep_time)

    @property
    def is_waiting(self) -> bool:
        """Whether it is the player's turn, and nothing is about to happen by itself."""
        return self.session.view.is_own_turn and not (self._wants_free_card() or self.animator.is_performing)

    def restrict(self, allows: Filter | None) -> None:
        """Only the commands that it allows can be given. Meanwhile there is no undo, hint or warning."""
        self._filter = allows
        self.controller.follow(self._choices())
        self.turn_loop.run(self._attended)

    def suggest(self, command: Command) -> None:
        """Shows a legal command as a hint, until the next move."""
        self.hint = command
        self.shell.dialogs.withdraw_toast()
        if not (self.controller.by_mouse or self.controller.selection.source) and not isinstance(
            command, End
        ):
            self.controller.point_at(spots_of(command)[0])
        self._present()

    def set_attended(self, attended: bool) -> None:
        self._attended = attended
        if attended and not self._has_begun:
            self._has_begun = True
            if self.session.is_fresh:
                self.director.deal()
        if not attended:
            self._let_go()
        self.animator.pause(not attended)
        self.turn_loop.run(attended)
        self._keep_time()
        if attended:
            self.attended.emit()

    def closing(self) -> None:
        self._attended, self._question = False, None
        self.turn_loop.close()
        self.hints.dismiss()
        self.clock.run(False)
        if not self.session.is_over:
            self.session.match.save()

    def prompts(self) -> list[Prompt]:
        return self._prompts

    def toast_place(self) -> QPoint:
        """Between the two rows, where it hides no number. While a hint is there, over the enemy's hand."""
        return self.mapFromScene(ENEMY_HAND_CENTRE if self.hint else ARENA_FLOOR.center())

    def rect_of(self, spot: Spot) -> QRect:
        if button := self.overlay.fusion.buttons.get(spot.area):
            return self.mapFromScene(button).boundingRect()
        return super().rect_of(spot)

    def handle_action(self, action: Action) -> bool:
        action = Action(action)
        if self.session.is_over:
            if action in (Action.BACK, Action.PAUSE):
                self.animator.hurry()
            return action is not Action.RULES
        if action is Action.BACK:
            self._pointer.forget()
        if self.controller.handle(action):
            return True
        response = {
            Action.END_TURN: self._end_turn,
            Action.UNDO: self._undo,
            Action.HINT: self._ask_for_hint,
            Action.LOG: self._open_log,
            Action.PAUSE: self.pause_wanted.emit,
        }.get(action)
        if response:
            response()
        return response is not None

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not self.session.is_over:
            self._pointer.press(self.shell.bindings.for_mouse(event.button()), self.scene_point(event))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The second click does not count, but a drag may begin with it."""
        if self.shell.bindings.for_mouse(event.button()) is Action.SELECT and not self.session.is_over:
            self._pointer.press_again(self.scene_point(event))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.controller.by_mouse and not self.session.is_over:
            before = self.controller.selection
            self._pointer.move(self.scene_point(event))
            if self.controller.selection is before:  # a frame with a new focus has enough to repaint
                self.board_scene.shine(self.scene_point(event))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self.shell.bindings.for_mouse(event.button()) is Action.SELECT and self.controller.by_mouse:
            self._pointer.release(self.scene_point(event))

    def leaveEvent(self, event: QEvent) -> None:
        if self.controller.by_mouse:
            self.controller.point_at(None)

    def _choices(self) -> Choices:
        return Choices(self.session.view, self._filter or (lambda _: True))

    def _glyph(self, action: Action) -> ButtonGlyph | None:
        return None if self.shell.input.device is Device.MOUSE else self.shell.input.glyph(action)

    def _wants_free_card(self) -> bool:
        return self.shell.settings.current.auto_draw and self._choices().has_free_draw

    def _follow_device(self) -> None:
        self._pointer.forget()
        self.controller.use_mouse(self.shell.input.device is Device.MOUSE)

    def _let_go(self) -> None:
        self._pointer.forget()
        if self.controller.selection.dragging:
            self.controller.cancel()
        if self.controller.by_mouse:
            self.controller.point_at(None)

    def _carry_out(self, command: Command) -> None:
        self._pointer.forget()
        self.clock.run(False)
        self.animator.hurry()
        self.session.play(command)
        if isinstance(command, Draw | End):
            self.shell.input.guard.commit()

    def _show_move(self, move: Move) -> None:
        note_interface_at_work(_FIRST_FRAME_SECONDS)
        self.hint = None
        if isinstance(move.command, End):
            self.shell.dialogs.withdraw_toast()  # what was refused in one turn may be allowed in the next
        self.perform(move)
        self.controller.follow(self._choices())
        self._keep_time()
        self.hints.note_move(move)
        self.played.emit(move)

    def _show_undo(self) -> None:
        self.hint = None
        self.hints.dismiss()
        self.shell.audio.play(Sound.BACK)
        self.show_view(self.session.view)
        self.controller.follow(self._choices())
        self._keep_time()

    def _tick_focus(self) -> None:
        self.shell.audio.play(Sound.FOCUS)

    def _present(self) -> None:
        controller, scene = self.controller, self.board_scene
        selection, arranged = controller.selection, (scene.raised, scene.gap, scene.held)
        self.overlay.show(selection, controller.choices, controller.by_mouse, self.hint)
        if arranged != (scene.raised, scene.gap, scene.held):
            scene.arrange()
        free = self._filter is None
        can_hint = self.session.view.is_own_turn and not self.hints.is_thinking
        tools = {Area.UNDO: free and self.session.can_undo, Area.HINT: free and can_hint}
        self._controls.show(controller.choices, selection.focus, tools)
        self._show_bonus()
        self.viewport().setCursor(_cursor(selection))
        self.setAccessibleDescription(scene.describe(selection.focus))
        if selection.enlarged:
            self.inspector.show(selection.focus)
        else:
            self.inspector.hover(selection.focus if controller.by_mouse and not selection.source else None)
        if (prompts := board_prompts(controller)) != self._prompts:
            self._prompts = prompts
            self.prompts_changed.emit()

    def _show_bonus(self) -> None:
        shown = self.session.match.rewards_quick_turns and self.session.view.is_own_turn
        self._controls.show_bonus(self.clock.bonus_left if shown else None)

    def _keep_time(self) -> None:
        """The card menu and the warning are part of the turn. Any other dialog stops the clock."""
        deciding = self._question is not None and self._question is self.shell.dialogs.top
        present = self._attended or (deciding and self.shell.window.isActiveWindow())
        self.clock.run(present and self.session.view.is_own_turn and not self.animator.is_performing)

    def _end_turn(self) -> None:
        self.controller.cancel()
        attackers = sum(shown.ready for shown in self.board_scene.shown(Area.ROW))
        if attackers and self.shell.settings.current.warn_end_turn and self._filter is None:
            self._ask(
                self.shell.dialogs.confirm(
                    translate("Board", "End your turn?"),
                    translate("Board", "%n creature(s) can still attack.", "", attackers),
                    translate("Board", "End turn"),
                    lambda: self.controller.give(End()),
                )
            )
        else:
            self.controller.give(End())

    def _undo(self) -> None:
        self.controller.cancel()
        if self._filter is None and self.session.can_undo:
            self.clock.run(False)
            self.animator.skip()
            self.session.undo()
        else:
            self.shell.refuse(
                translate("Board", "You can only undo moves of this turn that showed no hidden card.")
            )

    def _ask_for_hint(self) -> None:
        self.controller.cancel()
        if objection := self.controller.choices.objection(End()):
            self.shell.refuse(objection)
        elif self._filter is None:
            self.shell.audio.play(Sound.CLICK)
            self.hints.ask()
            self._present()

    def _open_log(self) -> None:
        self.shell.dialogs.show(LogDialog(LogModel(self.session.history(), self.session.seat)))

    def _open_card_menu(self, card: Spot) -> None:
        corner = self.mapTo(self.window(), self.rect_of(card).topRight() + QPoint(10, 0))
        name = card_name(card_at(self.session.view.own, card.slot))
        self._ask(
            self.shell.dialogs.menu(name, card_menu(self.controller, card, self._offer_hand_orders), corner)
        )

    def _offer_hand_orders(self) -> None:
        settings = self.shell.settings
        choices = [
            Choice(
                name,
                partial(settings.update, hand_order=order),
                icon=as_icon(draw_glyph, Glyph.CHECK) if order is settings.current.hand_order else None,
            )
            for order, name in hand_order_names().items()
        ]
        self.shell.dialogs.menu(translate("Board", "Sort hand"), choices)

    def _ask(self, question: Dialog) -> None:
        self._question = question
        self._keep_time()


def _cursor(selection: Selection) -> Qt.CursorShape:
    focus = selection.focus
    if selection.dragging:
        return Qt.CursorShape.ClosedHandCursor
    usable = focus and (focus.is_own_card or focus.area in (*BUTTONS, Area.CONFIRM, Area.CANCEL))
    return Qt.CursorShape.PointingHandCursor if usable else Qt.CursorShape.ArrowCursor
