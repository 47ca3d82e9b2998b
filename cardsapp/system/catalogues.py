"""The languages that the game has a catalogue for. No Qt."""

from pathlib import Path

from cardsapp.system.paths import TRANSLATIONS

SOURCE_LANGUAGE = "en"

_PREFIX = "cards_"


def languages() -> list[str]:
    """Codes such as `de` or `pt_BR`, English first. A checkout has .ts files, and a build .qm files."""
    found = {path.stem.removeprefix(_PREFIX) for path in TRANSLATIONS.glob(f"{_PREFIX}*.[tq][sm]")}
    return [SOURCE_LANGUAGE, *sorted(found - {SOURCE_LANGUAGE})]


def catalogue_source(language: str) -> Path:
    return TRANSLATIONS / f"{_PREFIX}{language}.ts"
