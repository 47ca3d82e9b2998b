"""Narrowing plays down by game, player and period."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from cardsapp.scorebook.models.scorebook import ScorebookModel
from cardsapp.scorebook.models.spans import usual_spans
from cardsapp.scorebook.ui.span_box import SpanBox
from cardsapp.scorebook.ui.widgets import ChoiceBox, captioned
from cardsapp.shell.shell import Shell
from cardsapp.system.language import translate
from cardsapp.ui.layout import row
from engine.scoring.play_filter import PlayFilter


class PlayFilterBar(QWidget):
    changed = Signal()

    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self.games = ChoiceBox(translate("Scorebook", "Game"))
        self.players = ChoiceBox(translate("Scorebook", "Player"))
        self.period = SpanBox(shell)
        self.period.chosen.connect(self._follow_season)
        for box in (self.games, self.players):
            box.activated.connect(self.changed)
        self.setLayout(row(*((captioned(box), 1) for box in (self.games, self.players, self.period))))

    @property
    def wanted(self) -> PlayFilter:
        return self.period.span.narrowed(self.games.currentData() or "", self.players.currentData() or "")

    def offer(self, scorebook: ScorebookModel) -> None:
        self.games.offer_names(translate("Scorebook", "All games"), scorebook.recents.games)
        self.players.offer_names(translate("Scorebook", "All players"), scorebook.recents.players)
        self.period.offer(usual_spans(scorebook))

    def _follow_season(self) -> None:
        if season := self.period.span.season:
            self.games.choose(season.game)
        self.changed.emit()
