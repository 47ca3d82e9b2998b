"""A player on the sofa: everything here happens through presses of the virtual controller."""

from cardsapp.input.actions import Action
from cardsapp.input.bindings import PadButton
from cardsapp.input.focus import area, neighbour
from cardsapp.input.virtual_pad import VirtualPad
from cardsapp.ui.keyboard import ScreenKeyboard
from tests.support.game import find, settle

_MOST_PRESSES = 700


def _towards(start, goal):
    """The directions, the likeliest first."""
    x, y = goal.x() - start.x(), goal.y() - start.y()
    gains = {Action.RIGHT: x, Action.LEFT: -x, Action.DOWN: y, Action.UP: -y}
    return sorted(gains, key=gains.get, reverse=True)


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

    def _route(self, target, blocked):
        """Directions and where each should lead, trying first what lies nearest to the target."""
        scope, goal = self.game.dispatcher.scope, area(target).center()
        routes, frontier = {self.focused: []}, [self.focused]
        while frontier and target not in routes:
            widget = min(frontier, key=lambda each: (area(each).center() - goal).manhattanLength())
            frontier.remove(widget)
            for direction in _towards(area(widget).center(), goal):
                if target in routes:
                    break
                beside = neighbour(scope, widget, direction)
                if beside is not None and beside not in routes and (widget, direction) not in blocked:
                    routes[beside] = [*routes[widget], (direction, beside)]
                    frontier.append(beside)
        assert target in routes, (
            f"no way leads from {self.focused.accessibleName()!r} to {target.accessibleName()!r} {target}"
        )
        return routes[target]

    def go_to(self, target):
        """Moves the focus to a widget, or to the control of that name."""
        widget = find(self.game, target) if isinstance(target, str) else target
        blocked = set()  # a slider, for one, keeps left and right for itself
        while self.focused is not widget:
            for direction, expected in self._route(widget, blocked):
                origin = self.focused
                self._push(direction)
                if self.focused is not expected:
                    blocked.add((origin, direction))
                    break

    def _push(self, direction):
        """Until the focus leaves its control: a list takes a press for each row."""
        origin = self.focused
        for _ in range(_MOST_PRESSES if hasattr(origin, "viewport") else 12):
            VirtualPad.press(self, PadButton(direction.value))
            if self.focused is not origin:
                break
        settle()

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

    def leave(self):
        """Presses B until the main menu shows. A screen that first asks is told to leave."""
        game = self.game
        for _ in range(10):
            if game.navigator.depth == 1 and not game.dialogs.top:
                return
            was_asked = game.dialogs.top is not None
            self.press(PadButton.B)
            while game.dialogs.top and not was_asked:
                self.choose("Leave")
