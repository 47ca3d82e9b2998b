"""Turns keys and pad presses into actions, and knows which device was used last."""

import sys
from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QPointF, Qt, QTimer, Signal
from PySide6.QtGui import QAccessible, QContextMenuEvent, QKeyEvent, QKeySequence, QMouseEvent
from PySide6.QtWidgets import QAbstractSpinBox, QApplication, QLineEdit, QWidget

from cardsapp.input.actions import DIRECTIONS, Action, Device
from cardsapp.input.bindings import Bindings, PadButton
from cardsapp.input.gamepad import Gamepads
from cardsapp.input.glyphs import ButtonGlyph, key_glyph, mouse_glyph, pad_glyph
from cardsapp.input.key_names import key_names
from cardsapp.input.press_guard import PressGuard
from cardsapp.input.typing import is_typing
from cardsapp.models.settings import SettingsModel
from cardsapp.system.screen_saver import ScreenSaverHold

_MODIFIER_KEYS = (Qt.Key.Key_Shift, Qt.Key.Key_Control, Qt.Key.Key_Alt, Qt.Key.Key_Meta, Qt.Key.Key_AltGr)
_TAB_KEYS = (Qt.Key.Key_Tab, Qt.Key.Key_Backtab)
_CONTROL = Qt.KeyboardModifier.ControlModifier  # Cmd on a Mac
_SYSTEM_MODIFIERS = _CONTROL | Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.MetaModifier
# A mouse that a bump to the table has moved does not take over from the pad.
_MOUSE_TRAVEL = 12


class InputHub(QObject):
    triggered = Signal(Action)
    device_changed = Signal()
    pad_unplugged = Signal()

    def __init__(self, settings: SettingsModel) -> None:
        super().__init__()
        self.device = Device.MOUSE
        self.bindings = Bindings.of(settings.current)
        self.gamepads = Gamepads(settings.folders.pad_mappings)
        self.guard = PressGuard()
        self.screen_saver = ScreenSaverHold()
        self._settings = settings
        self._last_release: tuple[int, int] | None = None
        self._window: QWidget | None = None
        self._family = self.gamepads.family
        self._mouse_rest: QPointF | None = None
        self._left_to_widget = self._click_has_committed = False
        self._capture: Callable[[str, Device], None] | None = None
        settings.changed.connect(self._reread_bindings)
        self.gamepads.pressed.connect(self._on_pad)
        self.gamepads.repeated.connect(self._on_pad_repeat)
        self.gamepads.unplugged.connect(self.pad_unplugged)

    def watch(self, window: QWidget) -> None:
        """Filters the window and its focused widget. A filter on the application would slow every event."""
        self._window = window
        window.winId()
        window.installEventFilter(self)
        window.windowHandle().installEventFilter(self)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._follow_focus)

    def capture(self, receiver: Callable[[str, Device], None] | None) -> None:
        """Sends keys and buttons to `receiver` by name, in place of their actions, until called with None."""
        self._capture = receiver

    def action_of(self, event: QKeyEvent) -> Action | None:
        """The key's action.

        With Ctrl, Cmd or Alt a key belongs to the system, and means only what it means everywhere.
        """
        if not event.modifiers() & _SYSTEM_MODIFIERS:
            return self.bindings.for_key(self._key_name(event))
        if _is_control_with(event, "Z"):
            return Action.UNDO
        return Action.FULL_SCREEN if event.matches(QKeySequence.StandardKey.FullScreen) else None

    def glyph(self, action: Action) -> ButtonGlyph | None:
        """The picture of what triggers the action on the device in use."""
        if self.device is Device.MOUSE and (glyph := mouse_glyph(self.bindings.mouse_button(action))):
            return glyph
        return self.control_glyph(self.bindings.control(action, self.device), self.device)

    def control_glyph(self, control: str, device: Device) -> ButtonGlyph | None:
        if not control:
            return None
        return pad_glyph(PadButton(control), self._family) if device is Device.GAMEPAD else key_glyph(control)

    def rumble(self, strength: float = 0.25, milliseconds: int = 90) -> None:
        if self._settings.current.rumble and self.device is Device.GAMEPAD:
            self.gamepads.rumble(strength, milliseconds)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            # A key that was left to a widget comes by again on its way up, and must not count then.
            comes_again = watched is self._window and self._left_to_widget
            used = watched.isWidgetType() and not comes_again and self._on_key(event)
            self._left_to_widget = watched.isWidgetType() and watched is not self._window and not used
            return used
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyRelease and event.nativeScanCode():
            self._last_release = event.nativeScanCode(), event.timestamp()
        if isinstance(event, QMouseEvent) and watched.isWindowType():
            return self._on_mouse(event)
        if isinstance(event, QContextMenuEvent) and watched.isWindowType() and self._window:
            return not _is_for_text(event, self._window)
        return False

    def _reread_bindings(self) -> None:
        self.bindings = Bindings.of(self._settings.current)

    def _follow_focus(self, old: QWidget | None, new: QWidget | None) -> None:
        if old is not None and old is not self._window:
            old.removeEventFilter(self)
        if new is not None and new.window() is self._window:
            new.installEventFilter(self)

    def _use(self, device: Device) -> None:
        if device is not self.device or self._family is not self.gamepads.family:
            self.device, self._family, self._mouse_rest = device, self.gamepads.family, None
            self.device_changed.emit()

    def _on_mouse(self, event: QMouseEvent) -> bool:
        if event.type() == QEvent.Type.MouseMove:
            if self._mouse_rest is None:
                self._mouse_rest = event.position()
            if (event.position() - self._mouse_rest).manhattanLength() > _MOUSE_TRAVEL:
                self._use(Device.MOUSE)
        elif event.type() == QEvent.Type.MouseButtonPress:
            self._use(Device.MOUSE)
            action = self.bindings.for_mouse(event.button())
            # Qt sends a double click's second press twice: as a press, which no widget gets, and by name.
            self._click_has_committed = self.guard.has_committed
            if not self.guard.admit(action):
                return True
            if action is Action.BACK:
                self.triggered.emit(Action.BACK)
                return True
        elif event.type() == QEvent.Type.MouseButtonDblClick:
            return self._click_has_committed
        return False

    def _key_name(self, event: QKeyEvent) -> str:
        names = key_names(event)
        return next(filter(self.bindings.for_key, names), names[-1])

    def _is_held(self, event: QKeyEvent) -> bool:
        """Whether the press is a repeat: on X11 a release and a press at once, which a busy Qt misses."""
        # While a screen reader runs, Qt passes keys through it, and they come back without a timestamp.
        stamp = event.timestamp()
        return event.isAutoRepeat() or (stamp != 0 and self._last_release == (event.nativeScanCode(), stamp))

    def _on_key(self, event: QKeyEvent) -> bool:
        if event.key() in _MODIFIER_KEYS or QApplication.activePopupWidget() or self._window is None:
            return False
        action, held = self.action_of(event), self._is_held(event)
        if not held and _obey_window_shortcut(event, self._window):
            return True
        if self.guard.has_committed if held else not self.guard.admit(action):
            return True
        if self._capture and (key := self._key_name(event)):
            if not event.modifiers() & _SYSTEM_MODIFIERS:
                self._capture(key, Device.KEYBOARD)
            return True
        if event.key() in _TAB_KEYS:
            self._use(Device.KEYBOARD)
        if action is None or is_typing(self._window.focusWidget(), event):
            return False
        if action in DIRECTIONS:
            self._use(Device.KEYBOARD)
        elif held:
            return True
        elif self.device is Device.GAMEPAD or QAccessible.isActive():
            self._use(Device.KEYBOARD)  # a mouse player's shortcut leaves the mouse in charge
        self.triggered.emit(action)
        return True

    def _on_pad(self, button: PadButton) -> None:
        self._use(Device.GAMEPAD)
        self.screen_saver.renew()
        action = self.bindings.for_pad(PadButton(button))
        if not self.guard.admit(action):
            return
        if self._capture:
            self._capture(button, Device.GAMEPAD)
        elif action:
            self.triggered.emit(action)

    def _on_pad_repeat(self, button: PadButton) -> None:
        """A direction button may be bound to something else, such as ending the turn."""
        action = self.bindings.for_pad(PadButton(button))
        if action in DIRECTIONS and not self.guard.has_committed:
            self.triggered.emit(action)


def _is_control_with(event: QKeyEvent, letter: str) -> bool:
    return event.modifiers() == _CONTROL and letter in key_names(event)


def _obey_window_shortcut(event: QKeyEvent, window: QWidget) -> bool:
    """Returns whether the key was one of those that close or minimise a window."""
    if _is_control_with(event, "Q") or _is_control_with(event, "W"):
        QTimer.singleShot(0, window, window.close)  # once the widget that has the key is done with it
    elif sys.platform == "darwin" and _is_control_with(event, "M"):
        window.showMinimized()
    else:
        return False
    return True


def _is_for_text(event: QContextMenuEvent, window: QWidget) -> bool:
    """Whether a text field asks for the menu. Qt's other menus would block in their own event loop."""
    by_mouse = event.reason() == QContextMenuEvent.Reason.Mouse
    widget = window.childAt(event.pos()) if by_mouse else window.focusWidget()
    return isinstance(widget, QLineEdit) and not isinstance(widget.parent(), QAbstractSpinBox)
