"""The Windows installer under Wine."""

import shutil
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from checks.display import Display, virtual_display
from checks.trial import TIME_LIMIT, built, contents, expect, make_save, self_test
from installers import wine
from installers.product import BUILD
from installers.system import Word, require_packages, run, step
from installers.windows import INSTALLER

_SCREENSHOT = BUILD / "windows.png"
_UNINSTALL_KEYS = r"HKCU\Software\Microsoft\Windows\CurrentVersion"
_SECONDS_TO_DRAW = 15
_FEWEST_COLOURS = 1000  # an empty window or an error box has a few dozen


def check() -> None:
    """Install, try, reinstall and uninstall the Windows installer under Wine."""
    built(INSTALLER, "windows")
    require_packages("xdotool")
    wine.prepare()
    with virtual_display() as display:
        _Trial(display).run()


class _Trial:
    def __init__(self, display: Display) -> None:
        self._display = display
        home = next(wine.DRIVE.glob("users/*/AppData")).parent
        self._game = home / "AppData/Local/Programs/Cards"
        self._saves = home / "AppData/Roaming/Cards"
        self._shortcut = home / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Cards.lnk"

    def run(self) -> None:
        for leftover in filter(Path.exists, (self._game, self._saves)):
            shutil.rmtree(leftover)
        step("Installing")
        self._wine(INSTALLER, "/S")
        expect(self._shortcut.exists() and self._is_registered(), "Cards is missing from Windows' menus.")
        self_test(self._console, "mouse")
        self_test(self._windowed, "gamepad")
        self._photograph()
        save = make_save(self._console, self._saves)

        step("Installing it over itself")
        stale = self._game / "_internal" / "of-an-older-version.dll"
        stale.touch()
        self._wine(INSTALLER, "/S")
        expect(not stale.exists(), "Installing again kept a file of the version before.")
        expect(contents(self._saves) == save, "Installing again changed the save.")

        step("Uninstalling")
        self._wine(self._game / "uninstall.exe", "/S")
        wine.wait_for_all()  # the uninstaller hands over to a copy of itself
        expect(not self._game.exists(), f"Uninstalling left {self._game} behind.")
        expect(not self._shortcut.exists() and not self._is_registered(), "Cards is still in Windows' menus.")
        expect(contents(self._saves) == save, "Uninstalling changed the save.")
        wine.wait_for_all()

    def _wine(self, *command: Word) -> str:
        return wine.wine(*command, env={"DISPLAY": self._display.name}, timeout=TIME_LIMIT)

    def _console(self, *arguments: str) -> str:
        return self._wine(self._game / "cards-console.exe", *arguments)

    def _windowed(self, *arguments: str) -> str:
        return self._wine(self._game / "cards.exe", *arguments)

    def _is_registered(self) -> bool:
        return r"Uninstall\Cards" in self._wine("reg", "query", _UNINSTALL_KEYS, "/s")

    def _xdotool(self, *command: str) -> None:
        run("xdotool", *command, env={"DISPLAY": self._display.name}, timeout=60)

    def _photograph(self) -> None:
        step(f"Opening the game, for {_SCREENSHOT}")
        with ThreadPoolExecutor() as background:
            game = background.submit(self._windowed, "--lang", "de")
            self._xdotool("search", "--sync", "--onlyvisible", "--name", "^Cards$", "windowfocus", "--sync")
            time.sleep(_SECONDS_TO_DRAW)
            picture = self._display.screenshot()
            self._xdotool("key", "alt+F4")
            game.result()
        picture.save(str(_SCREENSHOT))
        colours = {
            picture.pixel(x, y) for x in range(0, picture.width(), 4) for y in range(0, picture.height(), 4)
        }
        expect(len(colours) >= _FEWEST_COLOURS, f"The window looks empty: see {_SCREENSHOT}")
