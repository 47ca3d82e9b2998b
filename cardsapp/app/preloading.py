"""Loads what the main menu did without, while the player looks at it."""

import sys
from importlib import import_module
from pkgutil import walk_packages

from cardsapp import screens

# Python's default of 5 ms would be paid at each of a frame's many calls from Qt.
_SWITCH_SECONDS = 0.0002


def import_screens() -> None:
    """For a background thread. Importing a screen takes longer than building it."""
    usual = sys.getswitchinterval()
    sys.setswitchinterval(_SWITCH_SECONDS)
    try:
        for module in walk_packages(screens.__path__, f"{screens.__name__}."):
            import_module(module.name)
        import_module("cardsapp.scorebook.ui.screen")
    finally:
        sys.setswitchinterval(usual)
