"""Uses the game as a blind player does: keys go in by xdotool, and all that comes back is AT-SPI's.

It runs under the system's Python, which has pyatspi, and imports nothing of the game.
"""

import re
import subprocess
import sys
import time
from contextlib import contextmanager

import pyatspi
from gi.repository import GLib

_PATIENCE = 60
_STEP_PATIENCE = 2
_DOUBLE_PRESS_SECONDS = 0.35  # the game takes two quicker presses as one


class Listener:
    def __init__(self):
        self.heard = []
        self.focus = None
        self._read_to = 0
        for kind in ("state-changed:focused", "state-changed:showing", "property-change:accessible-name"):
            pyatspi.Registry.registerEventListener(self._hear, f"object:{kind}")

    def _hear(self, event):
        source = event.source
        try:
            if event.type.minor == "focused" and event.detail1:
                self.focus = source
            elif event.type.minor == "showing":
                if not event.detail1 or source.getRole() != pyatspi.ROLE_NOTIFICATION:
                    return
            elif event.type.minor == "focused" or source != self.focus:
                return
            source.clearCache()
            text = source.name
        except GLib.Error:  # gone before it could be read
            return
        self.heard.append(text)
        print(f"  {text}", flush=True)

    def listen(self, seconds=0.01):
        time.sleep(seconds)
        while GLib.MainContext.default().iteration(False):
            pass

    def wait_until(self, condition, what):
        end = time.monotonic() + _PATIENCE
        while not (found := condition()):
            assert time.monotonic() < end, f"never heard {what}"
            self.listen()
        return found

    def hear(self, pattern):
        """Waits for such words since the last key, and gives their match."""
        return self.wait_until(lambda: re.search(pattern, "\n".join(self.heard[self._read_to :])), pattern)

    def press(self, *keys):
        self.listen(0)
        self._read_to = len(self.heard)
        print(f"[{' '.join(keys)}]", flush=True)
        subprocess.run(["xdotool", "key", *keys], check=True)

    def type(self, text):
        print(f"[{text}]", flush=True)
        subprocess.run(["xdotool", "type", text], check=True)

    def focus_name(self):
        self.listen(0)
        self.focus.clearCache()
        try:
            return self.focus.name
        except GLib.Error:  # gone, and its successor has yet to speak
            return ""

    def move(self, key):
        """Presses a key that moves the focus, and gives the name that it reaches."""
        before = self.focus
        self.press(key)
        self.wait_until(lambda: self.focus != before, f"the focus move on {key}")
        return self.focus_name()

    def go_to(self, pattern, key="Tab"):
        for _ in range(80):
            if re.search(pattern, self.focus_name()):
                return
            before, end = self.focus, time.monotonic() + _STEP_PATIENCE
            self.press(key)
            while self.focus == before and time.monotonic() < end:  # in a date, Tab only changes the section
                self.listen()
        raise AssertionError(f"{key} does not reach {pattern}")

    def choose(self, pattern, key="Tab"):
        self.go_to(pattern, key)
        self.listen(_DOUBLE_PRESS_SECONDS)
        self.go_to(pattern, key)  # the focus may only have been passing by, as a screen opened
        self.press("Return")


@contextmanager
def listening():
    """Starts the command that is the script's arguments, and gives its window the focus."""
    with subprocess.Popen(["/usr/libexec/at-spi-bus-launcher", "--launch-immediately", "--a11y=1"]) as bus:
        try:
            subprocess.run(["gdbus", "wait", "--session", "org.a11y.Bus"], check=True, timeout=_PATIENCE)
            listener = Listener()
            with subprocess.Popen(sys.argv[1:]) as game:
                try:
                    find = ["search", "--sync", "--onlyvisible", "--name", "^Cards$"]
                    subprocess.run(["xdotool", *find, "windowfocus", "--sync"], check=True, timeout=_PATIENCE)
                    listener.wait_until(lambda: listener.focus is not None, "the first focus")
                    yield listener
                finally:
                    game.terminate()
        finally:
            bus.terminate()
