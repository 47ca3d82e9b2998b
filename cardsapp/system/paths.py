"""Where the files that ship with the program are."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[1]


def _shipped(folder: str) -> Path:
    """Wheels and frozen builds hold the folder inside the package, a checkout holds it beside."""
    inside = PACKAGE / folder
    return inside if inside.is_dir() else PACKAGE.parent / folder


RESOURCES = _shipped("resources")
TRANSLATIONS = _shipped("translations")
