"""What is being packaged, and where the results go."""

import tomllib
from pathlib import Path

from cardsapp import __version__

ROOT = Path(__file__).resolve().parents[2]
PACKAGING = ROOT / "packaging"
BUILD = (ROOT / "build").resolve()
DIST = ROOT / "dist"

VERSION = __version__
SUMMARY: str = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["description"]
# Menus and app stores want a reversed domain name. The project has none, and `local` is nobody's.
APPLICATION_ID = "local.cards.Cards"
