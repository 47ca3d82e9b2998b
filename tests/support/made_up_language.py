"""A language of long, accented texts, made from English. It finds untranslated and clipped texts."""

import re
import shutil
from contextlib import contextmanager
from unittest.mock import patch
from xml.etree import ElementTree

from PySide6.QtWidgets import QAbstractButton, QLabel

from cardsapp.system import catalogues
from cardsapp.system.paths import TRANSLATIONS
from tests.support.game import controls

CODE = "eo"

_ACCENTS = str.maketrans("aeiouyAEIOUY", "åéîöüýÅÉÎÖÜÝ")
_KEPT = re.compile(r"(\{[^}]*\}|%L?\w|<[^>]*>|&\w+;|\*\.\w+)")
_PATTERNS = ("Date", "Rows of the on-screen keyboard")  # contexts whose texts are no prose


def made_up(text):
    """Accents on all vowels, and every second one doubled, which makes a text about a fifth longer."""
    parts = _KEPT.split(text)
    parts[::2] = (re.sub(r"(?i)([aeiou])([^aeiou]*[aeiou]?)", r"\1\1\2", part) for part in parts[::2])
    parts[::2] = (part.translate(_ACCENTS) for part in parts[::2])
    return "".join(parts)


@contextmanager
def with_made_up_catalogue(folder):
    """Adds the language as a translator would: one more file among the catalogues."""
    shutil.copytree(TRANSLATIONS, folder, dirs_exist_ok=True)
    catalogue = ElementTree.parse(TRANSLATIONS / "cards_de.ts")
    catalogue.getroot().set("language", CODE)
    for context in catalogue.iter("context"):
        for message in context.iter("message"):
            source, translation = message.findtext("source"), message.find("translation")
            translation.attrib.clear()
            for form in list(translation) or [translation]:
                form.text = source if context.findtext("name") in _PATTERNS else made_up(source)
    catalogue.write(folder / f"cards_{CODE}.ts", encoding="utf-8")
    with patch.object(catalogues, "TRANSLATIONS", folder):
        yield


def untranslated_words(game):
    """Words with plain vowels in what the screen shows or names. Names of people and games are among them."""
    words = set()
    for widget in controls(game):
        text = widget.text() if isinstance(widget, QLabel | QAbstractButton) else ""
        shown = _KEPT.sub(" ", f"{text} {widget.accessibleName()} {widget.toolTip()}")
        words.update(word for word in re.findall(r"[^\W\d_]{2,}", shown) if re.search("(?i)[aeiou]", word))
    return words
