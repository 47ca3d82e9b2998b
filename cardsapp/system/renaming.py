"""Renaming a file or a folder."""

import time
from pathlib import Path

_PAUSES_SECONDS = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4)


def rename(source: Path, target: Path) -> None:
    """Replaces a file at `target`. It tries for a moment, as a virus scanner on Windows holds new files."""
    for pause in _PAUSES_SECONDS:
        try:
            source.replace(target)
        except PermissionError:
            time.sleep(pause)
        else:
            return
    source.replace(target)
