"""Statistics for all plays, a game, a player, or a player in one game."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QWidget

from cardsapp.input.actions import Action, Device, Prompt
from cardsapp.scorebook import texts
from cardsapp.scorebook.models.plot import Plot
from cardsapp.scorebook.models.report import Period, Report
from cardsapp.scorebook.models.report_tables import (
    breakdown_name,
    breakdown_table,
    breakdowns_of,
    games_table,
    opponents_table,
    players_table,
    sheet_table,
    winning_row_text,
)
from cardsapp.scorebook.models.scorebook import ScorebookModel
from cardsapp.scorebook.problems import ScorebookError
from cardsapp.scorebook.ui.base import BookPage, report, reporting
from cardsapp.scorebook.ui.chart import Chart
from cardsapp.scorebook.ui.play_filter_bar import PlayFilterBar
from cardsapp.scorebook.ui.sortable_view import SortableView
from cardsapp.scorebook.ui.widgets import ChoiceBox
from cardsapp.shell.shell import Shell
from cardsapp.system.language import number, translate
from cardsapp.ui.buttons import Segments
from cardsapp.ui.dialog import Choice
from cardsapp.ui.labels import Label, Panel, Role
from cardsapp.ui.layout import STRETCH, column, grid, holder, row, sized
from engine.scoring.duels import DECK, ELEMENT, MODE
from engine.scoring.statistics import Aspect, Breakdown

_PLAYERS, _GAMES, _HEAD_TO_HEAD, _BREAKDOWN, _DUELS, _SHEET = range(6)
_PLAYS, _RATING, _WIN_RATE, _AVERAGE = range(4)
_DUEL_BREAKDOWNS = [Breakdown(Aspect.DUEL, name) for name in (MODE, DECK, ELEMENT)]


class StatisticsPage(BookPage):
    def __init__(self, shell: Shell, scorebook: ScorebookModel) -> None:
        super().__init__(shell, scorebook)
        self._report: Report | None = None
        self._breakdowns: list[Breakdown] = []
        self.work = scorebook.reader()
        self.filters = PlayFilterBar(shell)
        self.tiles = [
            (
                Label(role=Role.NUMBER, centred=True, elide=True),
                Label(role=Role.SMALL, centred=True, elide=True),
            )
            for _ in range(6)
        ]
        self.charts = Segments(
            [
                translate("Scorebook", "Plays"),
                translate("Scorebook", "Rating"),
                translate("Scorebook", "Win rate"),
                translate("Scorebook", "Average"),
            ]
        )
        self.chart = Chart()
        self.tables = Segments(
            [
                translate("Scorebook", "Players"),
                translate("Scorebook", "Games"),
                translate("Scorebook", "Head-to-head"),
                translate("Scorebook", "Compare"),
                translate("Scorebook", "Duels"),
                translate("Scorebook", "Score sheet"),
            ]
        )
        self.breakdown = ChoiceBox(translate("Scorebook", "Compare by"))
        self.duels_by = Segments([breakdown_name(each) for each in _DUEL_BREAKDOWNS])
        self.view = SortableView(translate("Scorebook", "Figures"), "")
        self.view.sort_at_first_by(translate("Scorebook", "Plays"))
        self._footnote = Label(role=Role.SMALL, wrap=True)
        self._lay_out()
        self.filters.changed.connect(self._narrow)
        self.charts.chosen.connect(self._show_chart)
        for chosen in (self.tables.chosen, self.duels_by.chosen, self.breakdown.activated):
            chosen.connect(self._show_table)
        self.view.activated.connect(self._drill_down)

    def _lay_out(self) -> None:
        cells = [column(*tile, spacing=0) for tile in self.tiles]
        tiles = grid(*zip(cells[::2], cells[1::2], strict=True), spacing=6)
        for side in range(2):
            tiles.setColumnStretch(side, 1)
        overview = column(
            Panel(tiles, padding=10), (Panel(column(self.charts, (self.chart, 1)), padding=10), 1)
        )
        figures = column(
            row(self.tables, STRETCH),
            row(sized(self.breakdown, 260, with_text=True), self.duels_by, STRETCH),
            (self.view, 1),
            self._footnote,
            spacing=6,
        )
        for hidden in (self.breakdown, self.duels_by):
            hidden.hide()
        body = row((holder(overview), 3), (Panel(figures, padding=10), 7))
        self.setLayout(column(Panel(row(self.filters), padding=10), (body, 1)))

    def refresh(self) -> None:
        self._report = None  # its ratings may be out of date
        self.filters.offer(self.scorebook)
        self._compute()

    def leave(self) -> None:
        self.work.cancel()

    def first_control(self) -> QWidget:
        return self.filters.games

    def prompts(self) -> list[Prompt]:
        by_mouse = self.shell.input.device is Device.MOUSE  # which clicks a column's title instead
        return [] if by_mouse else [Prompt(Action.OPTIONS, translate("Scorebook", "Sort"))]

    def act(self, action: Action) -> bool:
        if action is Action.OPTIONS:
            columns = enumerate(self.view.table.columns)
            choices = [Choice(each.title, partial(self.view.sort_by, number)) for number, each in columns]
            self.shell.dialogs.menu(translate("Scorebook", "Sort"), choices)
        return action is Action.OPTIONS

    def _narrow(self) -> None:
        with reporting(self.shell):
            self._compute()

    def _compute(self) -> None:
        wanted, earlier, self._report = self.filters.wanted, self._report, None
        needs_player = None if wanted.player else translate("Scorebook", "Choose a player first.")
        needs_game = None if wanted.game else translate("Scorebook", "Choose a game first.")
        for segments, index, refusal in (
            (self.charts, _WIN_RATE, needs_player),
            (self.charts, _AVERAGE, needs_game),
            (self.tables, _HEAD_TO_HEAD, needs_player),
            (self.tables, _SHEET, needs_game),
        ):
            segments.chips[index].set_refusal(refusal)
            if refusal and segments.current == index:
                segments.choose(0)
        if wanted.player and self.tables.current == _PLAYERS:
            self.tables.choose(_HEAD_TO_HEAD if wanted.game else _GAMES)
        elif wanted.game and not wanted.player and self.tables.current == _GAMES:
            self.tables.choose(_PLAYERS)
        figures = Report(self.scorebook, wanted, earlier)
        self.work.read(figures.count, lambda _: self._rate(figures), self._fail, self._show_progress)
        if self._report is None and self.work.is_busy:
            self._show_progress(0)

    def _rate(self, figures: Report) -> None:
        """Where there are many plays, the figures show while the ratings are still being worked out."""
        self.work.read(figures.rate, lambda _: self._show(figures), self._fail, self._show_progress)
        if self.work.is_busy:
            self._show(figures)

    def _fail(self, error: ScorebookError) -> None:
        report(self.shell, error)

    def _show_progress(self, plays: int) -> None:
        """Shows how far the work is, in place of the earlier choice's figures."""
        counting = translate("Scorebook", "Counting: {plays} …")
        rating = translate("Scorebook", "Working out the ratings: {plays} …")
        self._footnote.setText((rating if self._report else counting).format(plays=texts.plays_text(plays)))
        if self._report is None and self.view.hint:
            self.view.hint = ""
            self.view.show_table(([], []))
            self.chart.show_plot(Plot())
            for figure, _ in self.tiles:
                figure.setText("…")

    def _show(self, figures: Report) -> None:
        self._report = figures
        for (figure, caption), (value, name) in zip(self.tiles, figures.highlights(), strict=True):
            figure.setText(value)
            caption.setText(name)
        self._breakdowns = breakdowns_of(figures)
        self.breakdown.offer((breakdown_name(each), repr(each)) for each in self._breakdowns)
        self._show_chart()
        self._show_table()

    def _show_chart(self) -> None:
        if self._report is None:
            return
        name = self.charts.chips[self.charts.current].text()
        if self.charts.current == _RATING:
            days, lines = self._report.rating_history()
            self.chart.show_plot(Plot([texts.day_text(day) for day in days], lines, texts.rating_text), name)
            return
        charts: dict[int, tuple[str, Callable[[float], str]]] = {
            _PLAYS: ("plays", number),
            _WIN_RATE: ("win_rate", texts.percent),
            _AVERAGE: ("average", texts.average_text),
        }
        figure, text = charts[self.charts.current]
        periods = self._report.periods()
        values = [
            None if (value := getattr(period.tally, figure)) is None else float(value) for period in periods
        ]
        labels = list(map(_period_name, periods))
        self.chart.show_plot(Plot(labels, {"": values}, text, bars=self.charts.current == _PLAYS), name)

    def _show_table(self) -> None:
        shown = self.tables.current
        self.breakdown.setVisible(shown == _BREAKDOWN)
        self.duels_by.setVisible(shown == _DUELS)
        if self._report is None:
            return
        tables = (
            players_table,
            games_table,
            opponents_table,
            partial(breakdown_table, breakdown=self._breakdowns[self.breakdown.currentIndex()]),
            partial(breakdown_table, breakdown=_DUEL_BREAKDOWNS[self.duels_by.current]),
            sheet_table,
        )
        self.view.hint = self._why_empty(self._report)
        self.view.shows_faces = shown in (_PLAYERS, _HEAD_TO_HEAD)
        self.view.show_table(tables[shown](self._report))
        self._footnote.setText(self._explanation(self._report))

    def _why_empty(self, figures: Report) -> str:
        lacks = {
            _HEAD_TO_HEAD: translate("Scorebook", "None of these plays has an opponent."),
            _BREAKDOWN: translate("Scorebook", "None of these plays records “{detail}”.").format(
                detail=self.breakdown.currentText()
            ),
            _DUELS: translate("Scorebook", "None of these plays is a duel."),
            _SHEET: translate("Scorebook", "None of these plays was scored on a sheet."),
        }
        none = translate("Scorebook", "No plays here yet.")
        return lacks.get(self.tables.current, none) if figures.figures.total.plays else none

    def _explanation(self, figures: Report) -> str:
        """The footnote that explains the table's columns."""
        table = self.view.table
        titles = {column.title for column in table.columns}
        has_rates = any(column.needs_plays for column in table.columns)
        notes = {
            winning_row_text(figures): self.tables.current == _SHEET,
            translate("Scorebook", "The lowest score wins."): figures.lowest_wins(figures.wanted.game),
            translate("Scorebook", "Streak: wins in a row, now and at best."): translate(
                "Scorebook", "Streak"
            )
            in titles,
            translate(
                "Scorebook",
                "An H-index of 5 means five games, or five players of one game, with five plays each.",
            ): self.tables.current in (_PLAYERS, _GAMES),
            translate("Scorebook", "Faint figures rest on fewer than three plays, and rank last."): has_rates
            and any(line.has_few_plays for line in table.lines),
        }
        return " ".join(note for note, applies in notes.items() if applies).strip()

    def _drill_down(self) -> None:
        box = self.filters.games if self.tables.current == _GAMES else self.filters.players
        has_names = self.tables.current in (_PLAYERS, _GAMES, _HEAD_TO_HEAD)
        if has_names and self.view.line and (index := box.findData(self.view.line.key)) > 0:
            box.setCurrentIndex(index)
            self._narrow()


def _period_name(period: Period) -> str:
    if not period.month:
        return str(period.year)
    month = QLocale().standaloneMonthName(period.month, QLocale.FormatType.ShortFormat)
    return f"{month} ’{period.year % 100:02}"
