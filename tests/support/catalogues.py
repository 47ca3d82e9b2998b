"""Brings the Qt Linguist files up to date with the source: `python3 run.py translate`."""

import os
import subprocess
from pathlib import Path

import PySide6

from cardsapp.system.paths import TRANSLATIONS

SOURCE = TRANSLATIONS.parent / "cardsapp"


def update(catalogue, language):
    """English needs only its plural forms."""
    lupdate = Path(PySide6.__file__).with_name("lupdate.exe" if os.name == "nt" else "lupdate")
    options = ["-extensions", "py", "-locations", "none", "-no-obsolete", "-source-language", "en"]
    options += ["-target-language", language] + ["-pluralonly"] * (language == "en")
    subprocess.run([lupdate, *options, SOURCE, "-ts", catalogue], check=True)


if __name__ == "__main__":
    for each in ("de", "en"):
        update(TRANSLATIONS / f"cards_{each}.ts", each)
