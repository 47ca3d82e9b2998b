"""The language of the interface."""

import os
import subprocess
import tempfile
from pathlib import Path

import PySide6
from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from cardsapp.system.paths import TRANSLATIONS
from cardsapp.system.renaming import rename

LANGUAGES = {"en": "English", "de": "Deutsch"}

_installed: list[QTranslator] = []


def translate(context: str, text: str, note: str = "", n: int = -1) -> str:
    """lupdate finds calls by this name, if `context` and `text` are literals and `n` is positional."""
    return QCoreApplication.translate(context, text, note, n)


def number(value: float, decimals: int = 0) -> str:
    """A number with the separators of the current language."""
    return QLocale().toString(float(value), "f", decimals)


def system_language() -> str:
    wanted = (name.split("-")[0] for name in QLocale.system().uiLanguages())
    return next((language for language in wanted if language in LANGUAGES), "en")


def current_language() -> str:
    return "de" if QLocale().language() is QLocale.Language.German else "en"


def install_language(language: str) -> None:
    while _installed:
        QCoreApplication.removeTranslator(_installed.pop())
    QLocale.setDefault(QLocale(language))
    qt_folder = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
    _install(qt_folder / f"qtbase_{language}.qm")
    _install(_compiled(TRANSLATIONS / f"cards_{language}.ts"))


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
