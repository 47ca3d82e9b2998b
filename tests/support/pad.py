"""A player on the sofa: everything here happens through presses of the virtual controller."""

from collections import deque

from cardsapp.input.actions import DIRECTIONS
from cardsapp.input.bindings import PadButton
from cardsapp.input.focus import neighbour
from cardsapp.input.virtual_pad import VirtualPad
from cardsapp.ui.keyboard import ScreenKeyboard
from tests.support.game import find, settle

_MOST_PRESSES = 700


class Pad(VirtualPad):
    def __init__(self, game):
        super().__init__(game.input.gamepads)
        self.game = game

    @property
    def focused(self):
        return self.game.window.focusWidget()

    def press(self, *buttons):
        for button in buttons:
            super().press(button)
            settle()

    def _first_step(self, target, blocked):
        layer = self.game.dispatcher.layer
        seen, queue = {self.focused}, deque([(self.focused, None)])
        while queue:
            widget, first = queue.popleft()
            if widget is target:
                return first
            for direction in DIRECTIONS:
                beside = neighbour(layer, widget, direction)
                if beside is not None and beside not in seen and (widget, direction) not in blocked:
                    seen.add(beside)
                    queue.append((beside, first or direction))
        return None

    def go_to(self, target):
        """Moves the focus to a widget, or to the control of that name."""
        widget = find(self.game, target) if isinstance(target, str) else target
        blocked = set()  # a slider, for one, keeps left and right for itself
        while self.focused is not widget:
            origin, direction = self.focused, self._first_step(widget, blocked)
            assert direction, (
                f"no way leads from {origin.accessibleName()!r} to {widget.accessibleName()!r} {widget}"
            )
            blocked.add((origin, direction))
            for _ in range(_MOST_PRESSES if hasattr(origin, "viewport") else 12):
                self.press(PadButton(direction.value))
                if self.focused is not origin:
                    break

    def choose(self, target):
        self.go_to(target)
        self.press(PadButton.A)

    def spell(self, text):
        """Replaces the text on the open on-screen keyboard or number pad, and confirms it."""
        keyboard = self.game.dialogs.top
        assert isinstance(keyboard, ScreenKeyboard)
        self.press(*[PadButton.X] * len(keyboard.field.text()))
        for character in text:
            if character == " ":
                self.press(PadButton.RIGHT_SHOULDER)
                continue
            faces = {"-", "−"} if character == "-" else {character}
            if not any(key.text() in faces for key in keyboard.keys.values()):
                self.press(PadButton.LEFT_SHOULDER)
            self.choose(next(key for key in keyboard.keys.values() if key.text() in faces))
        self.press(PadButton.Y)
