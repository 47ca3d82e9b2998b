from PySide6.QtCore import Qt

from cardsapp.input.actions import Action, Device
from cardsapp.input.bindings import PadButton
from cardsapp.navigation import Route
from cardsapp.screens.settings.controls import ControlsPage
from cardsapp.ui.keyboard import ScreenKeyboard
from tests.gallery.scenes import scene
from tests.support.game import press


@scene
def settings(game):
    game.navigator.open(Route.SETTINGS)


@scene
def settings_controls(game):
    settings(game)
    game.navigator.screen.tabs.choose(1)


@scene
def settings_conflict(game):
    settings_controls(game)
    game.navigator.screen.findChild(ControlsPage).chips[Action.HINT, Device.KEYBOARD].click()
    press(game, Qt.Key.Key_E)


@scene
def settings_folder_by_pad(game):
    settings(game)
    game.input.gamepads.pressed.emit(PadButton.GUIDE)
    game.dialogs.choose_folder("Cards", print)


@scene
def keyboard(game):
    game.input.gamepads.pressed.emit(PadButton.GUIDE)
    game.dialogs.show(ScreenKeyboard("Name", "Größe", print))


@scene
def keyboard_numbers(game):
    game.input.gamepads.pressed.emit(PadButton.GUIDE)
    game.dialogs.show(ScreenKeyboard("Mira", "3+25", print, numeric=True))
