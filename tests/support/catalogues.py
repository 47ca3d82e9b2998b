"""Brings the Qt Linguist files up to date with the source: `python3 run.py translate [LANGUAGE]`."""

import json
import os
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

import PySide6

from cardsapp.system.catalogues import catalogue_source, languages
from cardsapp.system.paths import RESOURCES, TRANSLATIONS

SOURCE = TRANSLATIONS.parent / "cardsapp"


def data_messages(folder=RESOURCES):
    """The context and text of all that stands under a key `text` in a TOML file, at any depth."""
    for path in sorted(folder.rglob("*.toml")):
        data = tomllib.loads(path.read_text(encoding="utf-8"))
        for text in _texts(data):
            assert "translation_context" in data, f"{path} has texts, but no translation_context"
            yield data["translation_context"], text


def _texts(value, is_text=False):
    if isinstance(value, dict):
        for key, each in value.items():
            yield from _texts(each, is_text or key == "text")
    elif isinstance(value, list):
        for each in value:
            yield from _texts(each, is_text)
    elif is_text and isinstance(value, str):
        yield value


def update(catalogue, language):
    """English needs only its plural forms."""
    lupdate = Path(PySide6.__file__).with_name("lupdate.exe" if os.name == "nt" else "lupdate")
    options = ["-extensions", "py", "-locations", "none", "-no-obsolete", "-source-language", "en"]
    options += ["-target-language", language] + ["-pluralonly"] * (language == "en")
    with tempfile.TemporaryDirectory() as folder:
        # lupdate reads no TOML, so it is given those texts as calls.
        calls = Path(folder, "data.py")
        arguments = (json.dumps(message, ensure_ascii=False)[1:-1] for message in data_messages())
        calls.write_text("".join(f"translate({each})\n" for each in arguments), encoding="utf-8")
        subprocess.run([lupdate, *options, SOURCE, calls, "-ts", catalogue], check=True)


if __name__ == "__main__":
    for each in sys.argv[1:] or languages():
        update(catalogue_source(each), each)
