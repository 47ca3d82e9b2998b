"""The table of an evening, a season or any period, with the running totals."""

from datetime import date
from functools import partial

from attrs import evolve
from PySide6.QtWidgets import QWidget

from cardsapp.art.icons import Glyph
from cardsapp.input.actions import Action, Prompt
from cardsapp.scorebook import texts
from cardsapp.scorebook.models.handouts import outcome_text, result_handout, standings_handout
from cardsapp.scorebook.models.plot import Plot
from cardsapp.scorebook.models.scorebook import ScorebookModel
from cardsapp.scorebook.models.sortable_table import Column, Kind, TableLine
from cardsapp.scorebook.models.spans import evening_span, season_span, usual_spans
from cardsapp.scorebook.models.standings_report import StandingsReport
from cardsapp.scorebook.ui.base import BookPage, report, reporting
from cardsapp.scorebook.ui.chart import Chart
from cardsapp.scorebook.ui.season_dialog import SeasonDialog
from cardsapp.scorebook.ui.sharing import share
from cardsapp.scorebook.ui.sortable_view import SortableView
from cardsapp.scorebook.ui.span_box import SpanBox
from cardsapp.scorebook.ui.widgets import ChoiceBox, captioned, icon
from cardsapp.shell.shell import Shell
from cardsapp.system.language import translate
from cardsapp.ui.announcements import announce
from cardsapp.ui.buttons import Chip
from cardsapp.ui.labels import Label, Panel, Role
from cardsapp.ui.layout import STRETCH, column, row
from engine.scoring.editing import unused_name
from engine.scoring.season import Season


class StandingsPage(BookPage):
    def __init__(self, shell: Shell, scorebook: ScorebookModel) -> None:
        super().__init__(shell, scorebook)
        self.report: StandingsReport | None = None
        self._evenings: list[date] = []
        self._follows_latest = True
        self._reader = scorebook.reader()
        self.games = ChoiceBox(translate("Scorebook", "Game"))
        self.period = SpanBox(shell)
        self.earlier = Chip(
            translate("Scorebook", "Earlier evening"),
            partial(self._step, -1),
            icon=icon(Glyph.LEFT),
            icon_only=True,
        )
        self.later = Chip(
            translate("Scorebook", "Later evening"),
            partial(self._step, 1),
            icon=icon(Glyph.RIGHT),
            icon_only=True,
        )
        self.edit = Chip(
            translate("Scorebook", "Edit season"), self._edit_season, icon=icon(Glyph.PENCIL), icon_only=True
        )
        self.new = Chip(translate("Scorebook", "New season"), self._new_season, icon=icon(Glyph.PLUS))
        self.share = Chip(translate("Scorebook", "Share"), self._share, icon=icon(Glyph.SHARE))
        self.lead = Label(role=Role.HEADING, centred=True, elide=True)
        self.view = SortableView(translate("Scorebook", "Table"), "")
        self.view.shows_faces = True
        self._note = Label(role=Role.SMALL, wrap=True)
        self.chart = Chart()
        self.plays = SortableView(translate("Scorebook", "The evening's plays"), "")
        self._chart_panel = Panel(
            column((self.chart, 1)), translate("Scorebook", "Running totals"), padding=10
        )
        self._plays_panel = Panel(column((self.plays, 1)), padding=10)
        self._lay_out()
        self.games.activated.connect(self._choose_game)
        self.period.chosen.connect(self._choose_span)
        self.plays.activated.connect(self._share_play)

    def _lay_out(self) -> None:
        tools = column(
            STRETCH, row(self.earlier, self.later, self.edit, self.new, self.share, spacing=5), spacing=0
        )
        bar = row((captioned(self.games), 1), (captioned(self.period), 1), tools)
        table = Panel(column(self.lead, (self.view, 1), self._note, spacing=6), padding=10)
        left = column((table, 3), (self._plays_panel, 2))
        self.setLayout(column(Panel(bar, padding=10), (row((left, 1), (self._chart_panel, 1)), 1)))

    def refresh(self) -> None:
        self.games.offer_names(translate("Scorebook", "All games"), self.scorebook.recents.games)
        self._offer_spans()
        if self._follows_latest:
            self._show_latest()
        self._count()

    def leave(self) -> None:
        self._reader.cancel()

    def first_control(self) -> QWidget:
        return self.period

    def prompts(self) -> list[Prompt]:
        return [Prompt(Action.PROCEED, self.share.text())]

    def act(self, action: Action) -> bool:
        if action is Action.PROCEED:
            self.share.click()
        return action is Action.PROCEED

    @property
    def _game(self) -> str:
        return self.games.currentData() or ""

    def _offer_spans(self) -> None:
        self._evenings = self.scorebook.evenings(self._game)
        self.period.offer([*map(evening_span, self._evenings[-1:]), *usual_spans(self.scorebook)])

    def _show_latest(self) -> None:
        """Shows the season that is under way, or else the last evening, until the user chooses."""
        today = date.today()
        running = [each for each in self.scorebook.seasons() if each.since <= today <= (each.until or today)]
        if running:
            self._show_season(running[0])
        elif self._evenings:
            self.period.show_span(evening_span(self._evenings[-1]))

    def _show_season(self, season: Season) -> None:
        self.games.choose(season.game)
        self._offer_spans()
        self.period.show_span(season_span(season))

    def _choose_game(self) -> None:
        self._follows_latest = False
        with reporting(self.shell):
            self._offer_spans()
            if self.period.span.evening and self._evenings and self.period.span.evening not in self._evenings:
                self.period.show_span(evening_span(self._evenings[-1]))
            self._count()

    def _choose_span(self) -> None:
        self._follows_latest = False
        with reporting(self.shell):
            if season := self.period.span.season:
                self._show_season(season)
            self._count()

    def _neighbour(self, direction: int) -> date | None:
        """The next evening with plays, before or after the one shown."""
        shown = self.period.span.evening
        others = (day for day in self._evenings[::direction] if shown and (day - shown).days * direction > 0)
        return next(others, None)

    def _step(self, direction: int) -> None:
        if day := self._neighbour(direction):
            self.period.show_span(evening_span(day))
            self._choose_span()

    def _count(self) -> None:
        span, self.report = self.period.span, None
        for chip, direction in ((self.earlier, -1), (self.later, 1)):
            chip.setVisible(span.evening is not None)
            chip.set_refusal(
                None if self._neighbour(direction) else translate("Scorebook", "There is no such evening.")
            )
        self.edit.setVisible(span.season is not None)
        self._plays_panel.setVisible(span.evening is not None)
        counted = StandingsReport(self.scorebook, self._game, span)
        self._reader.read(counted.count, lambda _: self._show(counted), partial(report, self.shell))
        if self.report is None:
            self._show_nothing_yet()

    def _show_nothing_yet(self) -> None:
        self.view.hint = ""
        self.lead.setText("…")
        self._note.setText("")
        for view in (self.view, self.plays):
            view.show_table(([], []))
        self.chart.show_plot(Plot())

    def _show(self, counted: StandingsReport) -> None:
        self.report, none = counted, translate("Scorebook", "No plays here yet.")
        self.view.hint = (
            translate("Scorebook", "None of these plays counts.") if counted.standings.left_out else none
        )
        self.lead.setText(counted.lead_text())
        announce(self.lead.text())
        self.view.show_table(counted.table())
        self._note.setText(counted.note())
        self.chart.show_plot(counted.plot(), translate("Scorebook", "Running totals"))
        columns = [
            Column(translate("Scorebook", "Game")),
            Column(translate("Scorebook", "Won by"), kind=Kind.NAME),
        ]
        lines = [
            TableLine(at, [texts.game_title(play), texts.shortened(outcome_text(play), 40)])
            for at, play in enumerate(counted.evening_plays)
        ]
        self.plays.show_table((columns, lines))
        self.share.set_refusal(None if counted.standings.totals else none)

    def _share(self) -> None:
        if self.report:
            share(self.shell, standings_handout(self.report))

    def _share_play(self) -> None:
        if self.report and self.plays.line and isinstance(at := self.plays.line.key, int):
            share(self.shell, result_handout(self.report.evening_plays[at]))

    def _new_season(self) -> None:
        span, today = self.period.span, date.today()
        since = span.evening or span.since or today
        with reporting(self.shell):
            stem = translate("Scorebook", "Season {year}").format(year=since.year)
            name = unused_name(stem, [each.name for each in self.scorebook.seasons()])
            game = self._game or (self.report.standings.game if self.report else "")
            proposal = (
                evolve(span.season, name=name, since=today, until=None)
                if span.season
                else Season(name, since, None, game)
            )
            self.shell.dialogs.show(
                SeasonDialog(self.scorebook, proposal, partial(self._save_season, None), None)
            )

    def _edit_season(self) -> None:
        with reporting(self.shell):
            if season := self.period.span.season:
                save, delete = partial(self._save_season, season), partial(self._confirm_deletion, season)
                self.shell.dialogs.show(SeasonDialog(self.scorebook, season, save, delete))

    def _save_season(self, replacing: Season | None, season: Season) -> None:
        self._follows_latest = False
        with reporting(self.shell):
            self.scorebook.save_season(season, replacing)
            self._show_season(season)
            self._count()

    def _confirm_deletion(self, season: Season) -> None:
        def delete() -> None:
            with reporting(self.shell):
                self.scorebook.delete_season(season)

        text = translate("Scorebook", "The season “{name}” is deleted. Its plays stay.").format(
            name=season.name
        )
        verb = translate("Scorebook", "Delete")
        self.shell.dialogs.confirm(translate("Scorebook", "Season"), text, verb, delete, danger=True)
