"""The preview of a person's own spreadsheet: each column's role, and the first plays as they will arrive."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from attrs import evolve
from PySide6.QtGui import QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QCheckBox, QHeaderView, QLayout

from cardsapp.art.ornaments import Tone
from cardsapp.models.profile import ProfileModel
from cardsapp.scorebook.import_summary import NoticeKind
from cardsapp.scorebook.models.scorebook import ScorebookModel
from cardsapp.scorebook.models.sheet_import import Preview, SheetImport
from cardsapp.scorebook.problems import Problem, ScorebookError
from cardsapp.scorebook.sheet_layout import ColumnRole, DateOrder
from cardsapp.scorebook.texts import (
    NOTHING,
    date_text,
    exact,
    plays_text,
    problem_text,
    shortened,
    winners_text,
)
from cardsapp.scorebook.ui.base import BookScreen
from cardsapp.scorebook.ui.import_dialogs import ImportDialogs, notice_label
from cardsapp.scorebook.ui.sheet_texts import role_names, shape_text
from cardsapp.scorebook.ui.suggest_box import SuggestBox
from cardsapp.scorebook.ui.widgets import (
    ChoiceBox,
    RowTable,
    breakable,
    captioned,
    scrolling_inside,
)
from cardsapp.shell.shell import Shell
from cardsapp.system.language import translate
from cardsapp.ui.buttons import Button
from cardsapp.ui.labels import Label, Panel, Role, plain_tip
from cardsapp.ui.layout import STRETCH, add, clear, column, holder, row, sized
from engine.scoring.names import tidy
from engine.scoring.play import Counting, Play, Seat, seat_total


class ImportScreen(BookScreen):
    def __init__(self, shell: Shell, profile: ProfileModel, paths: Sequence[Path]) -> None:
        self._paths = paths
        self.roles: list[ChoiceBox] = []
        super().__init__(shell, profile, translate("Import", "Import a spreadsheet"))

    def build(self, scorebook: ScorebookModel) -> QLayout:
        self.model = SheetImport(scorebook.transfer)
        self.model.sheet_shown.connect(self._show_sheet)
        self.model.previewed.connect(self._show_preview)
        self._dialogs = ImportDialogs(self.shell, scorebook.transfer)
        self._shape = Label(role=Role.MUTED, centred=True, elide=True)
        self._columns = column(spacing=6, margins=(2, 2, 8, 2))
        columns = Panel(
            column(self._shape, (scrolling_inside(self._columns), 1)), translate("Import", "Columns")
        )
        body = row((columns, 3), (self._preview_panel(), 5))
        self.game.offer(game.name for game in scorebook.games())
        self._options.setEnabled(False)
        self._refuse(translate("Import", "Reading the file …"), Role.MUTED)
        self.first_focus = self.import_button
        self.model.read(self._paths, self._unreadable)
        return body

    def _preview_panel(self) -> Panel:
        self.sheets = ChoiceBox(translate("Import", "Sheet"))
        self.sheets.activated.connect(self.model.show)
        self.included = QCheckBox(translate("Import", "Import this sheet"))
        self._sheet_row = holder(row((self.sheets, 1), self.included))
        self.game = SuggestBox(translate("Import", "Game"), translate("Import", "Which game is it?"))
        self._game_field = holder(captioned(self.game))
        self.date_order = ChoiceBox(translate("Import", "03/04/2025 means"))
        self.date_order.offer(
            [(NOTHING, ""), (translate("Import", "3 April"), "dmy"), (translate("Import", "4 March"), "mdy")]
        )
        self._date_field = sized(holder(captioned(self.date_order)), 150, with_text=True)
        self.lowest = QCheckBox(translate("Import", "Lowest score wins"))
        for signal in (
            self.included.clicked,
            self.game.entered,
            self.date_order.activated,
            self.lowest.clicked,
        ):
            signal.connect(self._apply)
        self._options = holder(
            column(self._sheet_row, row((self._game_field, 1), self._date_field), spacing=6)
        )
        self.plays = QStandardItemModel(self)
        self._table = RowTable(translate("Import", "First plays"), translate("Import", "No plays to show"))
        self._table.setModel(self.plays)
        self._remarks = column(spacing=2)
        self._remarks_area = scrolling_inside(self._remarks)
        self.import_button = Button(translate("Import", "Import"), self._import, Tone.GOLD)
        self._count = Label(role=Role.STRONG)
        content = column(
            self._options,
            (self._table, 4),
            (self._remarks_area, 1),
            row(self.lowest, STRETCH, self._count, self.import_button, spacing=14),
            spacing=8,
        )
        return Panel(content, translate("Import", "First plays"))

    def _show_sheet(self) -> None:
        layout, names = self.model.layout, self.model.names()
        self._options.setEnabled(True)
        self.sheets.offer((name, index) for index, name in enumerate(names))
        self.sheets.setCurrentIndex(self.model.shown)
        self._sheet_row.setVisible(len(names) > 1)
        self.included.setChecked(layout.included)
        self.game.show_text(layout.game)
        self.date_order.setCurrentIndex(self.date_order.findData(str(layout.date_order or "")))
        self._date_field.setVisible(layout.date_order is not None)
        self.lowest.setChecked(layout.lowest_wins)
        clear(self._columns)
        self.roles = []
        for index, (label, examples) in enumerate(self.model.columns()):
            box = ChoiceBox(label)
            box.offer((name, role.value) for role, name in role_names().items())
            box.activated.connect(partial(self._choose_role, index))
            self.roles.append(box)
            sample = " · ".join(" ".join(shortened(each, 40).split()) for each in examples) or NOTHING
            about = column(
                Label(label, Role.STRONG, elide=True), Label(sample, Role.SMALL, elide=True), spacing=0
            )
            add(self._columns, row((about, 1), sized(box, 180, with_text=True)))
        add(self._columns, STRETCH)
        self._show_roles()

    def _show_roles(self) -> None:
        layout = self.model.layout
        self._shape.setText(shape_text(layout.shape))
        for box, role in zip(self.roles, layout.roles, strict=True):
            box.setCurrentIndex(box.findData(role.value))
        self._game_field.setVisible(ColumnRole.GAME not in layout.roles or bool(layout.game))

    def _choose_role(self, column: int, entry: int) -> None:
        self.model.set_role(column, ColumnRole(self.roles[column].itemData(entry)))
        self._show_roles()

    def _apply(self) -> None:
        if self.roles:
            order = self.date_order.currentData()
            layout = evolve(
                self.model.layout,
                game=tidy(self.game.currentText()),
                date_order=DateOrder(order) if order else None,
                lowest_wins=self.lowest.isChecked(),
                included=self.included.isChecked(),
            )
            self.model.set_layout(layout)

    def _show_preview(self, preview: Preview) -> None:
        self._show_plays(preview.first_plays)
        if preview.problem:
            if preview.problem.problem is Problem.AMBIGUOUS_DATE:
                self._date_field.show()
            self._refuse(problem_text(preview.problem), Role.ERROR)
            if not self.model.layout.included:
                self.import_button.set_refusal(None)
            return
        if any(notice.kind is NoticeKind.NO_GAME for notice in preview.notices):
            self._game_field.show()
        self._count.setText(plays_text(preview.count))
        self._show_remarks(list(map(notice_label, preview.notices)))
        self.import_button.set_refusal(None)

    def _show_plays(self, plays: list[Play]) -> None:
        self.plays.clear()
        self.plays.setHorizontalHeaderLabels(
            [
                translate("Import", "Date"),
                translate("Import", "Game"),
                translate("Import", "Players and scores"),
                translate("Import", "Winner"),
            ]
        )
        for play in plays:
            seats = " · ".join(_seat_text(play, seat) for seat in play.seats) or NOTHING
            winner = winners_text(play) if play.seats and play.counting is Counting.COUNTS else NOTHING
            items = [
                QStandardItem(text)
                for text in (
                    date_text(play.date),
                    shortened(play.game.name, 20),
                    seats,
                    shortened(winner, 20),
                )
            ]
            for item in items:
                item.setToolTip(plain_tip(f"{play.game.name}\n{seats}"))
            self.plays.appendRow(items)
        header = self._table.horizontalHeader()
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(2, QHeaderView.ResizeMode.Stretch)

    def _show_remarks(self, labels: list[Label]) -> None:
        clear(self._remarks)
        add(self._remarks, *labels, STRETCH)
        self._remarks_area.setVisible(bool(labels))

    def _refuse(self, reason: str, role: Role) -> None:
        self._count.clear()
        self._show_remarks([Label(breakable(reason), role, wrap=True)])
        self.import_button.set_refusal(reason)

    def _unreadable(self, error: ScorebookError) -> None:
        self._refuse(problem_text(error), Role.ERROR)

    def _import(self) -> None:
        self._apply()
        self._dialogs.wait_for_import()
        self.model.bring_in(partial(self._dialogs.imported, then=self.back), self._dialogs.failed)


def _seat_text(play: Play, seat: Seat) -> str:
    total = seat_total(play.rules, seat)
    if total is None:
        return " ".join([seat.player.name, *(f"({entry})" for entry in seat.entries[:1] if entry)])
    return f"{seat.player.name} {exact(total)}{'' if play.rules.scoring.has_points else '.'}"
