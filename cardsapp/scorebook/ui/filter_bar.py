"""Narrowing plays down by game, player and date."""

from datetime import date, timedelta

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from cardsapp.art.ornaments import Tone
from cardsapp.scorebook.models.scorebook import ScorebookModel
from cardsapp.scorebook.texts import date_text
from cardsapp.scorebook.ui.widgets import ChoiceBox, DateField, captioned
from cardsapp.shell.shell import Shell
from cardsapp.system.language import translate
from cardsapp.ui.dialog import Choice, Dialog
from cardsapp.ui.layout import STRETCH, column, row
from engine.scoring.play_filter import PlayFilter

Span = tuple[date | None, date | None]


class FilterBar(QWidget):
    changed = Signal()

    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self._shell = shell
        self.games = ChoiceBox(translate("Scorebook", "Game"))
        self.players = ChoiceBox(translate("Scorebook", "Player"))
        self.period = ChoiceBox(translate("Scorebook", "Period"))
        today = date.today()
        periods: dict[str, Span] = {
            translate("Scorebook", "All time"): (None, None),
            translate("Scorebook", "Today"): (today, today),
            translate("Scorebook", "Last 30 days"): (today - timedelta(30), today),
            **{str(year): (date(year, 1, 1), date(year, 12, 31)) for year in (today.year, today.year - 1)},
        }
        self._spans = list(periods.values())
        self._span = self._spans[0]
        self.period.addItems([*periods, translate("Scorebook", "From … to …")])
        self._shown_period = 0
        self.period.activated.connect(self._choose_period)
        for box in (self.games, self.players):
            box.activated.connect(self.changed)
        self.setLayout(row(*((captioned(box), 1) for box in (self.games, self.players, self.period))))

    @property
    def wanted(self) -> PlayFilter:
        return PlayFilter(self.games.currentData() or "", self.players.currentData() or "", *self._span)

    def offer(self, scorebook: ScorebookModel) -> None:
        self.games.offer_names(translate("Scorebook", "All games"), scorebook.recents.games)
        self.players.offer_names(translate("Scorebook", "All players"), scorebook.recents.players)

    def _choose_period(self, index: int) -> None:
        if index < len(self._spans):
            self._narrow(index, self._spans[index])
            return
        since, until = DateField(translate("Scorebook", "From")), DateField(translate("Scorebook", "To"))
        since.show_day(self._span[0] or date.today().replace(day=1))
        until.show_day(self._span[1] or date.today())

        def apply() -> None:
            self.period.setItemText(index, f"{date_text(since.day)} – {date_text(until.day)}")
            self._narrow(index, (since.day, until.day))

        self.period.setCurrentIndex(self._shown_period)
        choices = [Choice(translate("Dialog", "OK"), apply, Tone.GOLD), Choice(translate("Dialog", "Cancel"))]
        fields = column(captioned(since), captioned(until))
        self._shell.dialogs.show(
            Dialog(self.period.accessibleName(), row(STRETCH, fields, STRETCH), choices, width=320)
        )

    def _narrow(self, index: int, span: Span) -> None:
        self._span, self._shown_period = span, index
        self.period.setCurrentIndex(index)
        self.changed.emit()
