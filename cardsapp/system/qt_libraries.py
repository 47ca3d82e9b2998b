"""What Qt needs from Linux, and the Debian package that has each. `run.py` reads this before any set-up."""

import ctypes
from collections.abc import Mapping

_XCB = "cursor.so.0 icccm.so.4 image.so.0 keysyms.so.1 randr.so.0 render.so.0 render-util.so.0 shape.so.0"
_XCB += " shm.so.0 sync.so.1 util.so.1 xfixes.so.0 xkb.so.1"

FOR_ANY_WINDOW = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libfreetype.so.6": "libfreetype6",
    "libX11.so.6": "libx11-6",
    "libxkbcommon.so.0": "libxkbcommon0",
}
FOR_X11 = {
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    **{f"libxcb-{name}": f"libxcb-{name.replace('.so.', '')}" for name in _XCB.split()},
}


def missing(libraries: Mapping[str, str]) -> dict[str, str]:
    return {name: package for name, package in libraries.items() if not loads(name)}


def loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True
