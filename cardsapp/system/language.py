"""The language of the interface."""

import os
import subprocess
import tempfile
from pathlib import Path

import PySide6
from PySide6.QtCore import QT_TRANSLATE_NOOP, QCoreApplication, QLibraryInfo, QLocale, QTranslator

from cardsapp.system.catalogues import SOURCE_LANGUAGE, catalogue_source, languages
from cardsapp.system.renaming import rename

_ENGLISH = str(QT_TRANSLATE_NOOP("Name of this language", "English"))

_installed: list[QTranslator] = []
_language = SOURCE_LANGUAGE


def translate(context: str, text: str, note: str = "", n: int = -1) -> str:
    """lupdate finds calls by this name, if `context` and `text` are literals and `n` is positional."""
    return QCoreApplication.translate(context, text, note, n)


def number(value: float, decimals: int = 0) -> str:
    """A number with the separators that the language has in the player's region."""
    return QLocale().toString(float(value), "f", decimals)


def system_language() -> str:
    tags = (tag.replace("-", "_") for tag in QLocale.system().uiLanguages())
    wanted, known = (code for tag in tags for code in (tag, tag.partition("_")[0])), languages()
    return next((code for code in wanted if code in known), SOURCE_LANGUAGE)


def current_language() -> str:
    return _language


def language_name(language: str) -> str:
    """What the language's own catalogue calls it."""
    translator = QTranslator()
    translator.load(str(_compiled(catalogue_source(language))))
    name = translator.translate("Name of this language", _ENGLISH)
    return name or (_ENGLISH if language == SOURCE_LANGUAGE else language)


def install_language(language: str) -> None:
    global _language
    _language = language
    while _installed:
        QCoreApplication.removeTranslator(_installed.pop())
    QLocale.setDefault(QLocale(QLocale(language).language(), QLocale.system().territory()))
    qt_folder = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
    _install(qt_folder / f"qtbase_{language}.qm")
    # English comes first, for the plural forms that an unfinished catalogue lacks.
    for each in dict.fromkeys((SOURCE_LANGUAGE, language)):
        _install(_compiled(catalogue_source(each)))


def _install(catalogue: Path) -> None:
    translator = QTranslator()
    if translator.load(str(catalogue)):
        QCoreApplication.installTranslator(translator)
        _installed.append(translator)


def _compiled(source: Path) -> Path:
    """Builds ship the compiled catalogue alone. A checkout compiles it whenever the source is newer."""
    catalogue = source.with_suffix(".qm")
    if source.exists() and (not catalogue.exists() or catalogue.stat().st_mtime < source.stat().st_mtime):
        lrelease = Path(PySide6.__file__).with_name("lrelease.exe" if os.name == "nt" else "lrelease")
        with tempfile.TemporaryDirectory(dir=source.parent) as folder:
            fresh = Path(folder, catalogue.name)
            subprocess.run([lrelease, "-silent", source, "-qm", fresh], check=True)
            rename(fresh, catalogue)
    return catalogue
