"""The board that is played on: it joins a match to the picture and the player's input."""

from PySide6.QtCore import QEvent, QPoint, QRect, Qt, Signal
from PySide6.QtGui import QMouseEvent

from cardsapp.audio.sounds import Sound
from cardsapp.board.boss_voice import BossVoice
from cardsapp.board.choices import Choices, Filter
from cardsapp.board.controller import Controller
from cardsapp.board.hints import Hints
from cardsapp.board.layout import ARENA_FLOOR, ENEMY_HAND_CENTRE
from cardsapp.board.narrator import Narrator
from cardsapp.board.pointer import Pointer
from cardsapp.board.presenter import Presenter
from cardsapp.board.readable import play_parts
from cardsapp.board.spots import Spot, spots_of
from cardsapp.board.timekeeper import Timekeeper
from cardsapp.board.tools import Tools
from cardsapp.board.view import BoardView
from cardsapp.input.actions import Action, Device, Prompt
from cardsapp.models.duel_session import DuelSession, SeenMove
from cardsapp.models.match import Match
from cardsapp.models.turn_loop import TurnLoop
from cardsapp.shell.shell import Shell
from cardsapp.ui.accessible_parts import PaintedPart
from engine.duel.commands import Command, Draw, End


class PlayBoard(BoardView):
    """The board on which a duel is played. Its screen passes on `set_attended`, `closing` and `prompts`."""

    played = Signal(SeenMove)  # by either player, before its animation
    ended = Signal()  # after the closing animation
    attended = Signal()  # the player has come back to it
    pause_wanted = Signal()
    prompts_changed = Signal()

    def __init__(self, shell: Shell, match: Match) -> None:
        session = DuelSession(match)
        super().__init__(shell, session.view, match.cast)
        session.setParent(self)
        self.session = session
        self._filter: Filter | None = None
        self._attended = self._has_begun = False
        self.controller = Controller(
            self, self._choices(), lambda spot: self.board_scene.rect_of(spot).center().x()
        )
        self.turn_loop = TurnLoop(session, lambda: self.animator.is_performing, self._wants_free_card)
        self.hints = Hints(self.board_scene, session)
        self.timekeeper = Timekeeper(self, session)
        self.presenter = Presenter(self, session, self.controller, self.hints)
        self._tools = Tools(self, session, self.controller, self.hints)
        self._pointer = Pointer(self.board_scene, self.controller, self.presenter.overlay)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._connect()
        # They hear of a move after the board, whose rows they read.
        self._narrator = Narrator(self.board_scene, session, self.controller, self.hints)
        self._opponent = boss = match.cast.heroes[1 - session.seat]
        self.voice = BossVoice(self.board_scene, session, boss.name, boss.lines) if boss.lines else None
        self._follow_device()

    def _connect(self) -> None:
        self.controller.changed.connect(self.parts.refresh)
        self.controller.stepped.connect(self._tick_focus)
        self.controller.commanded.connect(self._carry_out)
        self.controller.all_out_commanded.connect(self._attack_with_all)
        self.controller.refused.connect(self.shell.refuse)
        self.controller.requested.connect(self.handle_action)
        self.session.moved.connect(self._show_move)
        self.session.undone.connect(self._show_undo)
        self.finished.connect(self.turn_loop.wake)
        self.turn_loop.ended.connect(self.ended)
        self.hints.suggested.connect(self._point_at_hint)
        self.presenter.prompts_changed.connect(self.prompts_changed)
        self._tools.asked.connect(self.timekeeper.run_during)
        self._tools.undo_wanted.connect(self._undo)
        self.shell.input.device_changed.connect(self._follow_device)

    @property
    def hint(self) -> Command | None:
        return self.hints.due

    @property
    def is_waiting(self) -> bool:
        """Whether it is the player's turn, and nothing is about to happen by itself."""
        return self.session.view.is_own_turn and not (self._wants_free_card() or self.animator.is_performing)

    def restrict(self, allows: Filter | None) -> None:
        """Lets only the commands that `allows` accepts be given.

        Meanwhile there is no undo, hint or warning.
        """
        self._filter = allows
        self.controller.follow(self._choices())
        self.turn_loop.run(self._attended)

    def suggest(self, command: Command) -> None:
        """Shows a legal command as a hint, until the next move."""
        self.hints.suggest(command)

    def set_attended(self, attended: bool) -> None:
        self._attended = attended
        if attended and not self._has_begun:
            self._has_begun = True
            if self.session.is_fresh:
                self._deal()
        if not attended:
            self._let_go()
        self.animator.pause(not attended)
        self.turn_loop.run(attended)
        self.timekeeper.set_attended(attended)
        if attended:
            self.attended.emit()

    def closing(self) -> None:
        self._attended = False
        self.turn_loop.close()
        self.hints.dismiss()
        self.timekeeper.close()
        if not self.session.is_over:
            self.session.match.save()

    def prompts(self) -> list[Prompt]:
        return self.presenter.prompts

    def toast_place(self) -> QPoint:
        """A toast stands between the rows, clear of all numbers, or during a hint over the enemy's hand."""
        return self.mapFromScene(ENEMY_HAND_CENTRE if self.hint else ARENA_FLOOR.center())

    def rect_of(self, spot: Spot) -> QRect:
        if button := self.presenter.overlay.fusion.buttons.get(spot.area):
            return self.mapFromScene(button).boundingRect()
        return super().rect_of(spot)

    def handle_action(self, action: Action) -> bool:
        action = Action(action)
        if self._narrator.handle(action):
            return True
        if self.session.is_over:
            if action in (Action.BACK, Action.PAUSE):
                self.animator.hurry()
            return action is not Action.RULES
        if action is Action.BACK:
            self._pointer.forget()
        if self.controller.handle(action):
            return True
        if action is Action.PAUSE:
            self.pause_wanted.emit()
            return True
        return self._tools.handle(action)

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

    def readable_parts(self) -> list[PaintedPart]:
        controller = self.controller
        return play_parts(
            self.board_scene, self.rect_of, controller.choices, controller.selection, controller.by_mouse
        )

    def _deal(self) -> None:
        self.director.deal(self._opponent if self.voice else None)
        if self.voice:
            self.voice.greet()

    def _choices(self) -> Choices:
        return Choices(self.session.view, self._filter)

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

    def _point_at_hint(self, command: Command) -> None:
        controller = self.controller
        self.shell.dialogs.withdraw_toast()
        if not (controller.by_mouse or controller.selection.source or isinstance(command, End)):
            controller.point_at(spots_of(command)[0])

    def _carry_out(self, command: Command) -> None:
        self._pointer.forget()
        self.animator.hurry()
        self.timekeeper.clock.run(False)
        self.session.play(command)
        if isinstance(command, Draw | End):
            self.shell.input.guard.commit()

    def _attack_with_all(self) -> None:
        self.animator.hurry()
        self.timekeeper.clock.run(False)
        with self.director.volley():
            for attack in self.controller.choices.all_out.attacks:
                self.session.play(attack)
        self.shell.input.guard.commit()

    def _undo(self) -> None:
        self.animator.skip()
        self.timekeeper.clock.run(False)
        self.session.undo()

    def _show_move(self, move: SeenMove) -> None:
        self.hints.due = None
        if isinstance(move.command, End):
            self.shell.dialogs.withdraw_toast()  # what was refused in one turn may be allowed in the next
        self.perform(move)
        self.controller.follow(self._choices())
        self.timekeeper.keep_time()
        self.hints.note_move(move)
        self.played.emit(move)

    def _show_undo(self) -> None:
        self.hints.dismiss()
        self.shell.audio.play(Sound.BACK)
        self.show_view(self.session.view)
        self.controller.follow(self._choices())
        self.timekeeper.keep_time()

    def _tick_focus(self) -> None:
        self.shell.audio.play(Sound.FOCUS)
