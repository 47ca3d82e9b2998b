"""Gives each action to the topmost screen or dialog, and sees that it always has the focus."""

from functools import partial

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QAbstractItemView, QApplication, QComboBox, QScrollArea, QWidget
from shiboken6 import isValid

from cardsapp.audio.sounds import Sound
from cardsapp.input.actions import DIRECTIONS, MENU_MEANING, Action, ActionHandler, Device, Prompt
from cardsapp.input.focus import give_focus, neighbour
from cardsapp.input.typing import is_cell_editor
from cardsapp.input.widget_actions import operate, scroll, send_as_key
from cardsapp.shell import routes
from cardsapp.shell.navigator import StackedScreen
from cardsapp.shell.shell import Shell
from cardsapp.system.language import translate
from cardsapp.ui.accessible_parts import report_current_item
from cardsapp.ui.announcements import announce, displayed_texts
from cardsapp.ui.buttons import feedback
from cardsapp.ui.focus_scope import FocusScope
from cardsapp.ui.pad_editing import offer_entries, offer_keyboard

# Layouts settle and lists scroll without telling anyone, so the ring looks again this often.
_RING_MS = 120


class Dispatcher(QObject):
    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self._shell = shell
        self._scope: FocusScope | None = None
        self._attended: StackedScreen | None = None
        self._soon = QTimer(self, singleShot=True)
        self._soon.timeout.connect(self._show_focus)
        self._ticker = QTimer(self, interval=_RING_MS)
        self._ticker.timeout.connect(self._show_focus)
        shell.input.triggered.connect(self.dispatch)
        shell.window.prompt_bar.clicked.connect(self.dispatch)
        for change in (
            shell.navigator.changed,
            shell.dialogs.changed,
            shell.input.device_changed,
            shell.window.activity_changed,
        ):
            change.connect(self._refresh)
        shell.settings.changed.connect(self._show_prompts)
        feedback.committed.connect(self._commit)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._on_focus_changed)

    @property
    def scope(self) -> FocusScope | None:
        return self._shell.dialogs.top or self._shell.navigator.screen

    def dispatch(self, action: Action) -> None:
        action, scope = Action(action), self.scope
        if popup := QApplication.activePopupWidget():
            send_as_key(popup.focusWidget() or popup, action)
        elif action is Action.FULL_SCREEN:
            self._shell.settings.update(full_screen=not self._shell.settings.current.full_screen)
        elif scope is not None:
            meant = action if scope.is_duel else MENU_MEANING.get(action, action)
            focused = scope.keep_focus()
            if not self._offer(meant, focused, scope):
                self._fall_back(meant, focused, scope)
            self._show_focus()

    def _commit(self) -> None:
        self._shell.input.guard.commit()

    def _offer(self, action: Action, focused: QWidget, scope: FocusScope) -> bool:
        """Offers the action to the focused control, then to each of its parents, until one uses it."""
        if is_cell_editor(focused):
            send_as_key(focused, action if action is Action.BACK else Action.SELECT)
            return True
        widget: QWidget | None = focused
        while widget is not None:
            if isinstance(widget, ActionHandler) and widget.handle_action(action):
                return True
            if widget is focused and self._operate(focused, action):
                return True
            widget = None if widget is scope else widget.parentWidget()
        return False

    def _operate(self, widget: QWidget, action: Action) -> bool:
        if action is Action.SELECT and isinstance(widget, QComboBox):
            offer_entries(self._shell.dialogs, widget)
            return True
        by_pad = self._shell.input.device is Device.GAMEPAD
        if action is Action.SELECT and by_pad and offer_keyboard(self._shell.dialogs, widget):
            return True
        return operate(widget, action)

    def _fall_back(self, action: Action, focused: QWidget, scope: FocusScope) -> None:
        shell = self._shell
        if action is Action.BACK:
            shell.audio.play(Sound.BACK)
            scope.back()
        elif action is Action.RULES and self._offers_rules():
            shell.navigator.open(routes.RulesRoute())
        elif action is Action.READ_STATUS:
            announce(*displayed_texts(scope))
        elif action in DIRECTIONS and (target := neighbour(scope, focused, action)):
            shell.audio.play(Sound.FOCUS)
            give_focus(target)
        elif action in DIRECTIONS:
            # Text beyond the last control must be readable too.
            any(
                scroll(each, action) for each in reversed(scope.findChildren(QScrollArea)) if each.isVisible()
            )

    def _offers_rules(self) -> bool:
        navigator = self._shell.navigator
        return navigator.screen is self.scope and not navigator.shows(routes.RulesRoute)

    def _refresh(self) -> None:
        shell, scope = self._shell, self.scope
        if scope is not self._scope:
            if self._scope is not None and isValid(self._scope):
                self._scope.prompts_changed.disconnect(self._show_prompts)
            if scope is not None:
                scope.prompts_changed.connect(self._show_prompts)
            self._scope = scope
            shell.input.guard.note_new_scope(scope is not None and scope.appears_unasked)
            if scope is not None:
                scope.appears_unasked = False  # coming back to it is the player's own doing
                QTimer.singleShot(0, self, self._introduce)
        self._show_focus()
        self._show_prompts()
        active = shell.window.isActiveWindow()
        if active and shell.input.device is not Device.MOUSE:
            self._ticker.start()
        else:
            self._ticker.stop()
        self._attend(scope if active and isinstance(scope, StackedScreen) else None)

    def _introduce(self) -> None:
        if (scope := self.scope) is not None and not scope.is_introduced:
            scope.is_introduced = True
            announce(*scope.introduction())

    def _attend(self, screen: StackedScreen | None) -> None:
        before, self._attended = self._attended, screen
        if before is not screen:
            if before is not None:
                before.set_attended(False)
            if screen is not None and screen is self._attended:
                screen.set_attended(True)

    def _on_focus_changed(self, old: QWidget | None, new: QWidget | None) -> None:
        if self._scope is not None and isValid(self._scope):
            self._scope.note_focus(new)
            self._soon.start(0)
        if isinstance(new, QAbstractItemView) and QAccessible.isActive():
            QTimer.singleShot(0, new, partial(report_current_item, new))

    def _show_focus(self) -> None:
        scope = self.scope
        focused = scope.keep_focus() if scope is not None else None
        by_mouse = self._shell.input.device is Device.MOUSE
        self._shell.window.focus_ring.surround(None if by_mouse or focused is scope else focused)

    def _show_prompts(self) -> None:
        if (scope := self.scope) is not None:
            rules = [Prompt(Action.RULES, translate("Prompt", "Rules"))] * self._offers_rules()
            self._shell.window.prompt_bar.show_prompts(scope.prompts() + rules)
