from PySide6.QtCore import Qt

from cardsapp.input.actions import Action, Device
from cardsapp.input.bindings import PadButton
from cardsapp.screens.settings.controls import ControlsPage
from cardsapp.shell import routes
from cardsapp.system.paths import RESOURCES
from cardsapp.ui.file_browser import FileBrowser
from cardsapp.ui.keyboard import ScreenKeyboard
from tests.gallery.scenes import scene
from tests.support.game import press, wait


@scene
def settings(game):
    game.navigator.open(routes.SettingsRoute())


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
def file_dialog(game):
    game.dialogs.save_file("Export", "plays.csv", "CSV (*.csv);;*", print)
    game.dialogs.top.findChild(FileBrowser).setDirectory(str(RESOURCES))
    wait(100)  # the folder is read on another thread


@scene
def keyboard(game):
    game.input.gamepads.pressed.emit(PadButton.GUIDE)
    game.dialogs.show(ScreenKeyboard("Name", "Größe", print))


@scene
def keyboard_numbers(game):
    game.input.gamepads.pressed.emit(PadButton.GUIDE)
    game.dialogs.show(ScreenKeyboard("Mira", "3+25", print, numeric=True))


@scene
def rules(game):
    game.navigator.open(routes.RulesRoute())


def _rules_topic(number):
    def stage(game):
        rules(game)
        for _ in range(number):
            game.dispatcher.dispatch(Action.NEXT)

    return stage


for number, topic in {
    4: "pairs",
    6: "fusion",
    7: "effects",
    8: "legends",
    10: "traits",
    14: "builds",
}.items():
    stage = _rules_topic(number)
    stage.__name__ = f"rules_{topic}"
    scene(stage)
