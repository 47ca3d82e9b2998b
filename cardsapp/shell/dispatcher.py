"""Gives each action to the topmost screen or dialog, and sees that it always has the focus."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QApplication, QComboBox, QScrollArea, QWidget
from shiboken6 import isValid

from cardsapp.audio.sounds import Sound
from cardsapp.input.actions import DIRECTIONS, MENU_MEANING, Action, ActionHandler, Device, Prompt
from cardsapp.input.focus import give_focus, neighbour
from cardsapp.input.typing import is_cell_editor
from cardsapp.input.widget_actions import operate, scroll, send_as_key
from cardsapp.shell.navigator import Route
from cardsapp.shell.screen import Screen
from cardsapp.system.language import translate
from cardsapp.ui.layer import Layer
from cardsapp.ui.pad_editing import offer_entries, offer_keyboard

if TYPE_CHECKING:
    from cardsapp.app.game import Game

# Layouts settle and lists scroll without telling anyone, so the ring looks again this often.
_RING_MS = 120


class Dispatcher(QObject):
    def __init__(self, game: "Game") -> None:
        super().__init__()
        self._game = game
        self._layer: Layer | None = None
        self._attended: Screen | None = None
        self._soon = QTimer(self, singleShot=True)
        self._soon.timeout.connect(self._show_focus)
        self._ticker = QTimer(self, interval=_RING_MS)
        self._ticker.timeout.connect(self._show_focus)
        game.input.triggered.connect(self.dispatch)
        game.window.prompt_bar.clicked.connect(self.dispatch)
        for change in (
            game.navigator.changed,
            game.dialogs.changed,
            game.input.device_changed,
            game.window.activity_changed,
        ):
            change.connect(self._refresh)
        game.settings.changed.connect(self._show_prompts)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._on_focus_changed)

    @property
    def layer(self) -> Layer | None:
        return self._game.dialogs.top or self._game.navigator.screen

    def dispatch(self, action: Action) -> None:
        action, layer = Action(action), self.layer
        if popup := QApplication.activePopupWidget():
            send_as_key(popup.focusWidget() or popup, action)
        elif action is Action.FULL_SCREEN:
            self._game.settings.update(full_screen=not self._game.settings.current.full_screen)
        elif layer is not None:
            meant = action if layer.is_duel else MENU_MEANING.get(action, action)
            focused = layer.keep_focus()
            if not self._offer(meant, focused, layer):
                self._fall_back(meant, focused, layer)
            self._show_focus()

    def _offer(self, action: Action, focused: QWidget, layer: Layer) -> bool:
        """To the focused control, then to each of its parents."""
        if is_cell_editor(focused):
            send_as_key(focused, action if action is Action.BACK else Action.SELECT)
            return True
        widget: QWidget | None = focused
        while widget is not None:
            if isinstance(widget, ActionHandler) and widget.handle_action(action):
                return True
            if widget is focused and self._operate(focused, action):
                return True
            widget = None if widget is layer else widget.parentWidget()
        return False

    def _operate(self, widget: QWidget, action: Action) -> bool:
        if action is Action.SELECT and isinstance(widget, QComboBox):
            offer_entries(self._game.dialogs, widget)
            return True
        by_pad = self._game.input.device is Device.GAMEPAD
        if action is Action.SELECT and by_pad and offer_keyboard(self._game.dialogs, widget):
            return True
        return operate(widget, action)

    def _fall_back(self, action: Action, focused: QWidget, layer: Layer) -> None:
        game = self._game
        if action is Action.BACK:
            game.audio.play(Sound.BACK)
            layer.back()
        elif action is Action.RULES and self._offers_rules():
            game.navigator.open(Route.RULES)
        elif action in DIRECTIONS and (target := neighbour(layer, focused, action)):
            game.audio.play(Sound.FOCUS)
            give_focus(target)
        elif action in DIRECTIONS:
            # Text beyond the last control must be readable too.
            any(
                scroll(each, action) for each in reversed(layer.findChildren(QScrollArea)) if each.isVisible()
            )

    def _offers_rules(self) -> bool:
        screen = self._game.navigator.screen
        return screen is self.layer and type(screen).__name__ != Route.RULES.value

    def _refresh(self) -> None:
        game, layer = self._game, self.layer
        if layer is not self._layer:
            if self._layer is not None and isValid(self._layer):
                self._layer.prompts_changed.disconnect(self._show_prompts)
            if layer is not None:
                layer.prompts_changed.connect(self._show_prompts)
            self._layer = layer
        self._show_focus()
        self._show_prompts()
        active = game.window.isActiveWindow()
        if active and game.input.device is not Device.MOUSE:
            self._ticker.start()
        else:
            self._ticker.stop()
        self._attend(layer if active and isinstance(layer, Screen) else None)

    def _attend(self, screen: Screen | None) -> None:
        before, self._attended = self._attended, screen
        if before is not screen:
            if before is not None:
                before.set_attended(False)
            if screen is not None and screen is self._attended:
                screen.set_attended(True)

    def _on_focus_changed(self, old: QWidget | None, new: QWidget | None) -> None:
        if self._layer is not None and isValid(self._layer):
            self._layer.note_focus(new)
            self._soon.start(0)

    def _show_focus(self) -> None:
        layer = self.layer
        focused = layer.keep_focus() if layer is not None else None
        by_mouse = self._game.input.device is Device.MOUSE
        self._game.window.focus_ring.surround(None if by_mouse or focused is layer else focused)

    def _show_prompts(self) -> None:
        if (layer := self.layer) is not None:
            rules = [Prompt(Action.RULES, translate("Prompt", "Rules"))] * self._offers_rules()
            self._game.window.prompt_bar.show_prompts(layer.prompts() + rules)
