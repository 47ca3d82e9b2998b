"""Cinzel for titles, Alegreya Sans for text and numbers."""

from enum import Enum, auto
from functools import cache
from importlib import import_module
from pathlib import Path

from PySide6.QtGui import QFont, QFontDatabase

TITLE_FAMILY = "Cinzel"
BODY_FAMILY = "Alegreya Sans"

# Only the weights in use: each further file delays the first paint.
_FILES = {
    "fontpkg_cinzel": ("Cinzel[wght].ttf",),
    "fontpkg_alegreya_sans": ("AlegreyaSans-Medium.ttf", "AlegreyaSans-ExtraBold.ttf"),
}


class Face(Enum):
    TITLE = auto()
    NUMBER = auto()
    BODY = auto()


@cache
def load_fonts() -> None:
    for package, names in _FILES.items():
        for name in names:
            QFontDatabase.addApplicationFont(str(Path(*import_module(package).__path__, "files", name)))


def title_font(pixels: float) -> QFont:
    font = _font(TITLE_FAMILY, pixels)
    font.setVariableAxis(QFont.Tag("wght"), 800)
    return font


def body_font(pixels: float, bold: bool = False) -> QFont:
    font = _font(BODY_FAMILY, pixels)
    font.setWeight(QFont.Weight.ExtraBold if bold else QFont.Weight.Medium)
    font.setFeature(QFont.Tag("lnum"), 1)
    return font


def face_font(face: Face, pixels: float) -> QFont:
    return title_font(pixels) if face is Face.TITLE else body_font(pixels, bold=face is Face.NUMBER)


def _font(family: str, pixels: float) -> QFont:
    load_fonts()
    font = QFont(family)
    font.setPixelSize(max(1, round(pixels)))
    return font
