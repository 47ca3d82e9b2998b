"""A child on the sofa, a cat on the keyboard."""

import math
import os
from random import Random

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from cardsapp.input.bindings import PadButton
from cardsapp.input.focus import area, focusable
from cardsapp.input.virtual_pad import VirtualPad
from cardsapp.storage.settings import Speed
from cardsapp.ui.file_browser import FileBrowser
from tests.gallery.scenes import all_scenes, show_scene
from tests.support.game import settle

EVENTS = 20_000
PARTS = 4  # so that they can run side by side
PAINT_EVERY = 100  # painting after each would take minutes
SEED = int(os.environ.get("CARDS_TEST_SEED", "1"))

Key, Mouse = Qt.Key, Qt.MouseButton
KEYS = [Key.Key_Up, Key.Key_Down, Key.Key_Left, Key.Key_Right, Key.Key_Return] * 4
KEYS += [
    Key.Key_Escape,
    Key.Key_Tab,
    Key.Key_Backtab,
    Key.Key_Space,
    Key.Key_Backspace,
    Key.Key_Delete,
    Key.Key_F1,
]
KEYS += [Key.Key_PageDown, Key.Key_End, *(Key(ord(letter)) for letter in "MIEQWFZHLPA17+-<&")]
BUTTONS = [*PadButton, *[PadButton.UP, PadButton.DOWN, PadButton.LEFT, PadButton.RIGHT, PadButton.A] * 3]


class Chaos:
    def __init__(self, game, rng):
        self.game, self.rng = game, rng
        self.window = game.window.windowHandle()
        self.pad = VirtualPad(game.input.gamepads)
        self.held = None

    def point(self):
        """Half of the time on a control, since most of a screen does nothing."""
        rect = self.game.window.rect()
        if self.rng.random() < 0.5:
            rect = area(self.rng.choice(focusable(self.game.dispatcher.scope))) & rect or rect
        return QPoint(
            self.rng.randint(rect.left(), rect.right()), self.rng.randint(rect.top(), rect.bottom())
        )

    def act(self):
        acts = {
            self.move: 8,
            self.click: 14,
            self.grab_or_drop: 8,
            self.key: 30,
            self.button: 34,
            self.stick: 5,
            self.cable: 1,
        }
        self.rng.choices(list(acts), list(acts.values()))[0]()

    def move(self):
        QTest.mouseMove(self.window, self.point())

    def click(self):
        button = self.rng.choice([Mouse.LeftButton] * 4 + [Mouse.RightButton, Mouse.MiddleButton])
        if button is not self.held:
            (QTest.mouseDClick if self.rng.random() < 0.1 else QTest.mouseClick)(
                self.window, button, pos=self.point()
            )

    def grab_or_drop(self):
        (QTest.mouseRelease if self.held else QTest.mousePress)(
            self.window, Mouse.LeftButton, pos=self.point()
        )
        self.held = None if self.held else Mouse.LeftButton

    def key(self):
        QTest.keyClick(self.window, self.rng.choice(KEYS))

    def button(self):
        if self.pad.is_plugged:
            self.pad.press(self.rng.choice(BUTTONS))
        else:
            self.cable()

    def stick(self):
        if self.pad.is_plugged:
            axis = self.rng.randrange(4)
            self.pad.tilt(axis, self.rng.uniform(-1, 1))
            self.pad.tilt(axis, 0)
        else:
            self.cable()

    def cable(self):
        (self.pad.unplug if self.pad.is_plugged else self.pad.plug)()


def has_focus(game):
    if QApplication.activePopupWidget():  # one of Qt's own lists or menus has it
        return True
    focused = game.window.focusWidget()
    return focused is not None and focused.isVisible() and game.dispatcher.scope.isAncestorOf(focused)


def let_loose(game, chaos, events):
    for number in range(events):
        game.window.setUpdatesEnabled(number % PAINT_EVERY == 0)
        chaos.act()
        if number % 4 == 0:  # real input also comes faster than frames
            if not (game.window.isActiveWindow() or QApplication.activePopupWidget()):
                game.window.activateWindow()  # after a pop-up, as a window manager would
            settle()
            assert has_focus(game), f"event {number} lost the focus on {game.dispatcher.scope}"


@pytest.mark.parametrize("part", range(PARTS))
def test_random_input_raises_nothing_keeps_the_focus_and_leaves_a_valid_save(game, launch, monkeypatch, part):
    chaos, scenes = Chaos(game, Random(SEED + part)), list(all_scenes().values())
    try:
        for arrange in scenes[part::PARTS]:
            game.dialogs.close_all()
            game.navigator.back_to_main_menu()
            game.settings.update(keys={}, buttons={}, speed=Speed.INSTANT, text_scale=1.0, auto_draw=True)
            show_scene(game, arrange)
            if game.dialogs.top and game.dialogs.top.findChild(FileBrowser):
                game.dialogs.close_all()
            with monkeypatch.context() as patch:
                # The game must neither end nor be let loose on the real file system.
                patch.setattr(game, "close", lambda: None)
                patch.setattr(game.dialogs, "_browse", lambda browser, *_: browser.deleteLater())
                let_loose(game, chaos, math.ceil(EVENTS / len(scenes)))
            if arrange.__name__ == "scorebook_damaged":
                game.navigator.back_to_main_menu()
                game.profile.create("With a whole scorebook")
    finally:
        chaos.pad.unplug()
        game.navigator.back_to_main_menu()
    profile = game.profile.current
    again = launch(first_start=True)
    assert again.profile.current == profile
    assert again.profile.take_notices() == []
