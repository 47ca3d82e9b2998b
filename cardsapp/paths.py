"""Where the files that ship with the program are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent


def _shipped(folder: str) -> Path:
    """Wheels and frozen builds hold the folder inside the package, a checkout holds it beside."""
    inside = _PACKAGE / folder
    return inside if inside.is_dir() else _PACKAGE.parent / folder


RESOURCES = _shipped("resources")
TRANSLATIONS = _shipped("translations")
