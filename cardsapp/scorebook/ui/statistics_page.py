"""Statistics for all plays, a game, a player, or a player in one game."""

from functools import partial

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QWidget

from cardsapp.input.actions import Action, Device, Prompt
from cardsapp.scorebook import texts
from cardsapp.scorebook.models.report import Period, Report
from cardsapp.scorebook.models.scorebook import ScorebookModel
from cardsapp.scorebook.ui.base import Page, reporting
from cardsapp.scorebook.ui.chart import Chart, Point
from cardsapp.scorebook.ui.filter_bar import FilterBar
from cardsapp.scorebook.ui.sortable_view import SortableView
from cardsapp.shell.shell import Shell
from cardsapp.system.language import translate
from cardsapp.ui.buttons import Segments
from cardsapp.ui.dialog import Choice
from cardsapp.ui.labels import Label, Panel, Role
from cardsapp.ui.layout import STRETCH, column, grid, holder, row, sized
from engine.scoring.duels import DECK, ELEMENT, MODE

_PLAYERS, _GAMES, _HEAD_TO_HEAD, _DUELS = range(4)
_PLAYS, _WIN_RATE, _AVERAGE = range(3)


class StatisticsPage(Page):
    def __init__(self, shell: Shell, scorebook: ScorebookModel) -> None:
        super().__init__(shell, scorebook)
        self._report: Report | None = None
        self.filters = FilterBar(shell)
        self.tiles = [
            (Label(role=Role.TITLE, centred=True), Label(role=Role.MUTED, centred=True)) for _ in range(4)
        ]
        self.charts = Segments(
            [
                translate("Scorebook", "Plays"),
                translate("Scorebook", "Win rate"),
                translate("Scorebook", "Average"),
            ]
        )
        self.chart = Chart(translate("Scorebook", "Nothing to chart yet."))
        self.tables = Segments(
            [
                translate("Scorebook", "Players"),
                translate("Scorebook", "Games"),
                translate("Scorebook", "Head-to-head"),
                translate("Scorebook", "Duels"),
            ]
        )
        self.duels_by = Segments(
            [
                translate("Scorebook", "Mode"),
                translate("Scorebook", "Deck"),
                translate("Scorebook", "Opposing element"),
            ]
        )
        self.view = SortableView(
            translate("Scorebook", "Figures"), translate("Scorebook", "No plays here yet.")
        )
        self._lay_out()
        self.filters.changed.connect(self._narrow)
        self.charts.chosen.connect(self._show_chart)
        self.tables.chosen.connect(self._show_table)
        self.duels_by.chosen.connect(self._show_table)
        self.view.activated.connect(self._drill_down)

    def _lay_out(self) -> None:
        panels = [Panel(column(*tile, spacing=0), padding=8) for tile in self.tiles]
        tiles = grid(tuple(panels[:2]), tuple(panels[2:]))
        for number in range(2):
            tiles.setColumnStretch(number, 1)
        side = holder(column(tiles, (Panel(column(self.charts, (self.chart, 1))), 1)))
        explained = translate(
            "Scorebook",
            "An H-index of 5, say, means five games, or five players of one game, with five plays each.",
        )
        figures = column(
            row(self.tables, STRETCH),
            row(self.duels_by, STRETCH),
            (self.view, 1),
            Label(explained, Role.SMALL, wrap=True),
            spacing=6,
        )
        body = row(sized(side, 430), (Panel(figures), 1))
        self.setLayout(column(Panel(row(self.filters), padding=10), (body, 1)))

    def refresh(self) -> None:
        self.filters.offer(self.scorebook)
        self._compute()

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
        wanted = self.filters.wanted
        report, self._report = self.scorebook.report(wanted), None
        for (figure, caption), (value, name) in zip(self.tiles, report.highlights(), strict=True):
            figure.setText(value)
            caption.setText(name)
        needs_player = None if wanted.player else translate("Scorebook", "Choose a player first.")
        needs_game = None if wanted.game else translate("Scorebook", "Choose a game first.")
        for segments, index, refusal in (
            (self.charts, _WIN_RATE, needs_player),
            (self.charts, _AVERAGE, needs_game),
            (self.tables, _HEAD_TO_HEAD, needs_player),
        ):
            segments.chips[index].set_refusal(refusal)
            if refusal and segments.current == index:
                segments.choose(0)
        if wanted.player and self.tables.current == _PLAYERS:
            self.tables.choose(_HEAD_TO_HEAD if wanted.game else _GAMES)
        elif wanted.game and not wanted.player and self.tables.current == _GAMES:
            self.tables.choose(_PLAYERS)
        self._report = report
        self._show_chart()
        self._show_table()

    def _show_chart(self) -> None:
        if self._report is None:
            return
        shown = self.charts.current
        points = [
            Point(_period_name(each), (each.tally.plays, each.tally.win_rate, each.tally.average)[shown])
            for each in self._report.periods()
        ]
        self.chart.show_points(
            points, texts.percent if shown == _WIN_RATE else texts.rounded, bars=shown == _PLAYS
        )

    def _show_table(self) -> None:
        if self._report is None:
            return
        report = self._report
        duels = partial(report.duels, (MODE, DECK, ELEMENT)[self.duels_by.current])
        self.duels_by.setVisible(self.tables.current == _DUELS)
        self.view.shows_faces = self.tables.current in (_PLAYERS, _HEAD_TO_HEAD)
        self.view.show_table(
            (report.players, report.games, report.head_to_head, duels)[self.tables.current]()
        )

    def _drill_down(self) -> None:
        box = self.filters.games if self.tables.current == _GAMES else self.filters.players
        if self.view.line and (index := box.findData(self.view.line.key)) > 0:
            box.setCurrentIndex(index)
            self._narrow()


def _period_name(period: Period) -> str:
    if not period.month:
        return str(period.year)
    month = QLocale().standaloneMonthName(period.month, QLocale.FormatType.ShortFormat)
    return f"{month} ’{period.year % 100:02}"
