"""Checks that a window can be opened, because Qt would abort the process and blame the wrong library."""

import ctypes
import os
import sys
from importlib.util import find_spec
from pathlib import Path

from cardsapp.cli.errors import CommandError
from cardsapp.system import qt_libraries


def require_display() -> None:
    if sys.platform != "linux":
        return
    wayland, chosen = os.environ.get("WAYLAND_DISPLAY"), os.environ.get("QT_QPA_PLATFORM")
    if not (chosen or wayland or os.environ.get("DISPLAY")):
        raise CommandError(
            "there is no display to open a window on: neither DISPLAY nor WAYLAND_DISPLAY is set"
        )
    uses_x11 = chosen == "xcb" if chosen else not wayland
    _require_libraries(uses_x11)
    if uses_x11 and not _reaches_x11():
        raise CommandError(f"the display “{os.environ.get('DISPLAY', '')}” cannot be reached; check DISPLAY")


def _require_libraries(uses_x11: bool) -> None:
    plugin = "libqxcb.so" if uses_x11 else "libqoffscreen.so"
    pyside = find_spec("PySide6")
    assert pyside and pyside.origin
    if qt_libraries.loads(str(Path(pyside.origin).parent / "Qt" / "plugins" / "platforms" / plugin)):
        return
    needed = qt_libraries.FOR_ANY_WINDOW | (qt_libraries.FOR_X11 if uses_x11 else {})
    if missing := qt_libraries.missing(needed):
        raise CommandError(
            f"the window needs system libraries that are missing: {', '.join(missing)}\n"
            f"On Debian or Ubuntu: sudo apt-get install {' '.join(missing.values())}"
        )


def _reaches_x11() -> bool:
    """The connection stays open, because a server restarts when its last client leaves."""
    xcb = ctypes.CDLL("libxcb.so.1")
    xcb.xcb_connect.restype = ctypes.c_void_p
    return not xcb.xcb_connection_has_error(ctypes.c_void_p(xcb.xcb_connect(None, None)))
