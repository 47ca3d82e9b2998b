"""What stands in the place of a list that is still empty."""

from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QLayout

from cardsapp.ui.labels import IconLabel, Label, Panel
from cardsapp.ui.layout import STRETCH, column, row, sized


def empty_notice(icon: QIcon, title: str, text: str) -> QLayout:
    words = row(IconLabel(icon, 64), (Label(text, wrap=True), 1), spacing=14)
    panel = sized(Panel(words, title, 20), 440, with_text=True)
    return column(STRETCH, row(STRETCH, panel, STRETCH), STRETCH)
