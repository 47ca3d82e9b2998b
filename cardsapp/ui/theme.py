"""Sizes and the style sheet. Lengths are given for a 1280×720 window, and grow with the real one."""

import re

from PySide6.QtCore import QObject, QSize, Signal
from PySide6.QtGui import QColor, QPalette

from cardsapp.art import palette
from cardsapp.art.fonts import BODY_FAMILY, TITLE_FAMILY
from cardsapp.system.paths import RESOURCES

DESIGN_SIZE = QSize(1280, 720)
BODY_SIZE = 17

_SCALE_STEPS = 16
_FIELD, _SELECTION = "#120e20", "#5b4390"
_WORDS = {
    "night": palette.NIGHT,
    "cream": palette.CREAM,
    "gold": palette.GOLD,
    "muted": palette.MUTED,
    "ready": palette.READY,
    "danger": palette.DANGER,
    "field": _FIELD,
    "selection": _SELECTION,
    "title_family": TITLE_FAMILY,
    "body_family": BODY_FAMILY,
    "pictures": (RESOURCES / "ui").as_posix(),
}


class WindowTheme(QObject):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.scale = 1.0
        self.text_scale = 1.0

    def fit(self, window: QSize, text_scale: float) -> bool:
        """Adopts the scale for a window of this size. True if that is a change."""
        exact = min(window.width() / DESIGN_SIZE.width(), window.height() / DESIGN_SIZE.height())
        scale = max(0.5, int(exact * _SCALE_STEPS) / _SCALE_STEPS)
        if (scale, text_scale) == (self.scale, self.text_scale):
            return False
        self.scale, self.text_scale = scale, text_scale
        self.changed.emit()
        return True

    def style_sheet(self) -> str:
        """The style sheet.

        In the file `12u` is a length, `12t` a length that grows with the text, and `$gold` a constant.
        """
        sheet = (RESOURCES / "ui" / "style.qss").read_text(encoding="utf-8")
        sheet = re.sub(
            r"\b(\d+)([ut])\b", lambda m: f"{(px if m[2] == 'u' else text_px)(int(m[1]))}px", sheet
        )
        return re.sub(r"\$(\w+)", lambda m: _WORDS[m[1]], sheet)


theme = WindowTheme()


def px(length: float) -> int:
    return round(length * theme.scale)


def text_px(length: float) -> int:
    """A length in pixels that grows with the text size."""
    return round(length * theme.scale * theme.text_scale)


def night_palette() -> QPalette:
    """The colours for the parts of Qt's widgets that the style sheet does not reach."""
    colours = QPalette(QColor("#2c2244"), QColor("#1a142b"))
    role = QPalette.ColorRole
    for roles, colour in (
        (
            (role.WindowText, role.Text, role.ButtonText, role.HighlightedText, role.ToolTipText),
            palette.CREAM,
        ),
        ((role.Base, role.ToolTipBase), _FIELD),
        ((role.Highlight,), _SELECTION),
        ((role.PlaceholderText,), palette.MUTED),
        ((role.Link, role.LinkVisited), palette.GOLD),
    ):
        for each in roles:
            colours.setColor(each, QColor(colour))
    return colours
