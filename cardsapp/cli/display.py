"""Checks that a window can be opened, because Qt would abort the process."""

import os
import sys

from cardsapp.cli.errors import CommandError


def require_display() -> None:
    if sys.platform == "linux" and not any(
        map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))
    ):
        raise CommandError(
            "there is no display to open a window on: neither DISPLAY nor WAYLAND_DISPLAY is set"
        )
