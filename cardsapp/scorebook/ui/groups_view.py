"""The people who played together lately, in the place of a score table that has no players yet."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from cardsapp.scorebook.texts import shortened
from cardsapp.scorebook.ui.widgets import scrolling_inside
from cardsapp.system.language import translate
from cardsapp.ui.buttons import Chip
from cardsapp.ui.labels import Label, Role
from cardsapp.ui.layout import STRETCH, add, clear, column, row
from engine.scoring.names import Named

_GROUPS, _LETTERS = 6, 44


class GroupsView(QWidget):
    chosen = Signal(list)

    def __init__(self) -> None:
        super().__init__()
        self.chips: list[Chip] = []
        self._lines = column(spacing=8)
        heading = Label(translate("Scorebook", "Recent groups"), Role.HEADING, centred=True)
        content = column(STRETCH, heading, row(STRETCH, (self._lines, 4), STRETCH), STRETCH)
        self.setLayout(column(scrolling_inside(content)))

    def offer(self, groups: list[list[Named]]) -> None:
        clear(self._lines)
        self.chips = []
        for group in groups[:_GROUPS]:
            names = shortened(", ".join(player.name for player in group), _LETTERS)
            self.chips.append(Chip(names, partial(self.chosen.emit, group), size=20))
        add(self._lines, *self.chips)
