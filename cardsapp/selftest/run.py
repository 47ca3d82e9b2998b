"""Runs the self-test's checks in the real window, on a data folder of its own."""

import sys
import tempfile
import traceback
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path

from PySide6.QtCore import QSize

from cardsapp.app.game import Game
from cardsapp.app.launch import application
from cardsapp.input.actions import Device
from cardsapp.input.virtual_pad import VirtualPad
from cardsapp.selftest.drivers import Driver, GamepadDriver, KeyboardDriver, MouseDriver, StuckError, wait_for
from cardsapp.selftest.duel import play_duel
from cardsapp.selftest.installation import check_installation
from cardsapp.storage.folders import Folders
from cardsapp.system.sdl import SdlUnavailableError

_WINDOW = QSize(1280, 720)


def _driver(game: Game, device: Device, cleanup: ExitStack) -> Driver:
    if device is Device.GAMEPAD:
        pad = VirtualPad(game.input.gamepads)
        cleanup.callback(pad.unplug)
        return GamepadDriver(game, pad)
    return MouseDriver(game) if device is Device.MOUSE else KeyboardDriver(game)


def _check_window(device: Device, language: str | None) -> Iterator[str]:
    with ExitStack() as cleanup:
        folder = cleanup.enter_context(tempfile.TemporaryDirectory(prefix="cards-selftest-"))
        game = Game(Folders(Path(folder)), language, _WINDOW)
        cleanup.callback(game.close)
        game.start()
        wait_for(game.window.isActiveWindow, "the window to get the focus")
        yield "the window opens"
        yield from play_duel(game, _driver(game, device, cleanup))
        if game.input.device is not device:
            raise StuckError(f"the game took the input for that of a {game.input.device.name.lower()}")
        yield f"every move was made with the {device.name.lower()}"


def run_selftest(device: Device, language: str | None) -> bool:
    """Prints a line for each check, and returns whether all have passed."""
    application()
    problems: list[str] = []
    # Qt hands an exception in a slot to this hook, and carries on.
    usual_hook = sys.excepthook
    sys.excepthook = lambda *error: problems.append("".join(traceback.format_exception(*error)))
    try:
        for passed in _check_window(device, language):
            print(f"{passed}: ok", flush=True)
    except (StuckError, SdlUnavailableError) as error:
        problems.append(str(error))
    finally:
        sys.excepthook = usual_hook
    for problem in problems:
        print(f"the duel: FAILED: {problem}")
    findings = check_installation()
    print(*findings, sep="\n")
    return not (problems or any(finding.problem for finding in findings))
