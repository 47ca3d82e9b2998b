"""The choice of a period: the usual ones, the seasons, the years with plays, or any days."""

from collections.abc import Sequence
from datetime import date

from PySide6.QtCore import Signal

from cardsapp.art.ornaments import Tone
from cardsapp.scorebook.models.spans import Span, span_between
from cardsapp.scorebook.ui.widgets import DateField, NarrowBox, captioned
from cardsapp.shell.shell import Shell
from cardsapp.system.language import translate
from cardsapp.ui.dialog import Choice, Dialog
from cardsapp.ui.layout import STRETCH, column, row


class SpanBox(NarrowBox):
    chosen = Signal()

    def __init__(self, shell: Shell) -> None:
        super().__init__(translate("Scorebook", "Period"))
        self._shell = shell
        self._offered: Sequence[Span] = ()
        self._listed: list[Span] = []
        self.span = Span(translate("Scorebook", "All time"))
        self.activated.connect(self._pick)

    def offer(self, spans: Sequence[Span]) -> None:
        """The chosen span stays, but for a season that is gone."""
        self._offered = spans
        self.show_span(spans[0] if self.span.season and self.span not in spans else self.span)

    def show_span(self, span: Span) -> None:
        self.span, self._listed = span, list(dict.fromkeys([*self._offered, span]))
        self.clear()
        self.addItems([*(each.name for each in self._listed), translate("Scorebook", "From … to …")])
        self.setCurrentIndex(self._listed.index(span))

    def _pick(self, index: int) -> None:
        if index < len(self._listed):
            self._choose(self._listed[index])
            return
        self.show_span(self.span)
        since, until = DateField(translate("Scorebook", "From")), DateField(translate("Scorebook", "To"))
        since.show_day(self.span.since or date.today().replace(day=1))
        until.show_day(self.span.until or date.today())
        choices = [
            Choice(
                translate("Dialog", "OK"), lambda: self._choose(span_between(since.day, until.day)), Tone.GOLD
            ),
            Choice(translate("Dialog", "Cancel")),
        ]
        fields = column(captioned(since), captioned(until))
        self._shell.dialogs.show(
            Dialog(self.accessibleName(), row(STRETCH, fields, STRETCH), choices, width=320)
        )

    def _choose(self, span: Span) -> None:
        self.show_span(span)
        self.chosen.emit()
