"""Setting up a season: its name, its days, its game and what it counts."""

from collections.abc import Callable
from datetime import date

from PySide6.QtWidgets import QLineEdit

from cardsapp.art.ornaments import Tone
from cardsapp.scorebook.models.scorebook import ScorebookModel
from cardsapp.scorebook.ui.widgets import ChoiceBox, DateField, captioned
from cardsapp.system.language import number, translate
from cardsapp.ui.announcements import announce
from cardsapp.ui.buttons import Button, Handler, Segments
from cardsapp.ui.dialog import Dialog
from cardsapp.ui.labels import Label, Role
from cardsapp.ui.layout import STRETCH, column, holder, row
from engine.scoring.names import fold, tidy
from engine.scoring.season import Season, parse_place_points

_LONGEST_NAME, _LONGEST_POINTS = 60, 200
_USUAL_POINTS = (4, 3, 2, 1)


class SeasonDialog(Dialog):
    """`season` is the one to edit, or the proposal for a new one. May raise ScorebookError."""

    def __init__(
        self,
        scorebook: ScorebookModel,
        season: Season,
        save: Callable[[Season], object],
        delete: Handler | None,
    ) -> None:
        self._save = save
        self._taken = {fold(each.name) for each in scorebook.seasons() if not (delete and each == season)}
        self.name = _field(translate("Scorebook", "Name"), season.name, _LONGEST_NAME)
        self.name.selectAll()
        self.game = ChoiceBox(translate("Scorebook", "Game"))
        self.game.offer_names(translate("Scorebook", "All games"), scorebook.recents.games)
        self.game.choose(season.game)
        self.since, self.until = (
            DateField(translate("Scorebook", "From")),
            DateField(translate("Scorebook", "To")),
        )
        self.until.setSpecialValueText(translate("Scorebook", "Open end"))
        self.since.show_day(season.since)
        self.until.show_day(season.until)
        counts = [translate("Scorebook", "The scores"), translate("Scorebook", "Points for places")]
        self.counts = Segments(counts, int(bool(season.place_points)))
        points = ", ".join(map(str, season.place_points or _USUAL_POINTS))
        self.points = _field(
            translate("Scorebook", "Points for first, second, third …"), points, _LONGEST_POINTS
        )
        self._points_line = holder(captioned(self.points))
        self._reading, self._complaint = Label(role=Role.MUTED, wrap=True), Label(role=Role.ERROR, wrap=True)
        buttons = [Button(translate("Scorebook", "Save"), self._accept, Tone.GOLD)]
        if delete:
            buttons.append(Button(translate("Scorebook", "Delete"), lambda: self.finish(delete), Tone.RED))
        buttons.append(Button(translate("Dialog", "Cancel"), self.back))
        content = column(
            captioned(self.name),
            row((captioned(self.game), 1), captioned(self.since), captioned(self.until)),
            column(
                Label(translate("Scorebook", "The table adds up"), Role.SMALL),
                row(self.counts, STRETCH),
                spacing=1,
            ),
            self._points_line,
            self._reading,
            self._complaint,
            STRETCH,
            row(STRETCH, *buttons, STRETCH),
        )
        super().__init__(translate("Scorebook", "Season"), content, width=560, height=370)
        self.buttons, self.first_focus = list(buttons), self.name
        for changed in (self.counts.chosen, self.game.activated, self.points.textChanged):
            changed.connect(self._explain)
        for field in (self.name, self.points):
            field.returnPressed.connect(self._accept)
        self._explain()

    def _explain(self) -> None:
        self._points_line.setVisible(bool(self.counts.current))
        if self.counts.current:
            place = translate("Scorebook", "place {place}: {points}")
            points = parse_place_points(self.points.text())[:8]
            places = " · ".join(
                place.format(place=at, points=number(each)) for at, each in enumerate(points, start=1)
            )
            text = f"{places}\n" + translate(
                "Scorebook", "Those who are level split the points of their places."
            )
        elif self.game.currentData():
            text = translate("Scorebook", "Each player's scores in this game are added up.")
        else:
            text = translate("Scorebook", "Ranked by wins, as scores add up only within one game.")
        self._reading.setText(text.strip())

    def _accept(self) -> None:
        name, since, until = tidy(self.name.text()), self.since.day or date.min, self.until.day
        points = parse_place_points(self.points.text()) if self.counts.current else ()
        problems = {
            translate("Scorebook", "A name cannot be empty."): not name,
            translate("Scorebook", "Another season has this name."): fold(name) in self._taken,
            translate("Scorebook", "The season ends before it begins."): until is not None and until < since,
            translate("Scorebook", "Write whole numbers, such as 4, 3, 2, 1."): self.counts.current
            and not points,
        }
        if problem := next((text for text, applies in problems.items() if applies), None):
            self._complaint.setText(problem)
            announce(problem)
            self.arrange()
            return
        season = Season(name, since, until, self.game.currentData() or "", points)
        self.finish(lambda: self._save(season))


def _field(name: str, text: str, longest: int) -> QLineEdit:
    field = QLineEdit(text)
    field.setAccessibleName(name)
    field.setMaxLength(longest)
    return field
