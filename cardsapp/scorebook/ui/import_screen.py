"""The preview of a person's own spreadsheet: each column's role, and the first plays as they will arrive."""

from collections.abc import Sequence
from functools import partial

from attrs import evolve
from PySide6.QtGui import QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QCheckBox, QHeaderView, QLayout

from cardsapp.art.icons import Glyph
from cardsapp.art.ornaments import Tone
from cardsapp.models.profile import ProfileModel
from cardsapp.scorebook.import_summary import NoticeKind
from cardsapp.scorebook.models.scorebook import ScorebookModel
from cardsapp.scorebook.models.sheet_import import SheetImport, SheetPreview
from cardsapp.scorebook.problems import Problem, ScorebookError
from cardsapp.scorebook.sheet_layout import ColumnRole, DateOrder, Layout, Shape
from cardsapp.scorebook.sheet_question import Answer, OpenQuestionError, SheetQuestion
from cardsapp.scorebook.texts import (
    NOTHING,
    date_text,
    plays_text,
    problem_text,
    shortened,
)
from cardsapp.scorebook.ui.base import BookScreen
from cardsapp.scorebook.ui.import_dialogs import ImportDialogs, notice_label
from cardsapp.scorebook.ui.sheet_question_view import SheetQuestionView
from cardsapp.scorebook.ui.sheet_texts import role_names, seats_text, shape_text, winner_text
from cardsapp.scorebook.ui.suggest_box import SuggestBox
from cardsapp.scorebook.ui.widgets import (
    ChoiceBox,
    RowTable,
    breakable,
    captioned,
    icon,
    scrolling_inside,
)
from cardsapp.shell.shell import Shell
from cardsapp.system.language import translate
from cardsapp.ui.buttons import Button, Chip
from cardsapp.ui.labels import Label, Panel, Role, plain_tip
from cardsapp.ui.layout import STRETCH, add, clear, column, holder, row, sized
from engine.scoring.names import tidy
from engine.scoring.play import Play


class ImportScreen(BookScreen):
    def __init__(self, shell: Shell, profile: ProfileModel, files: Sequence[object]) -> None:
        self._files = files
        self.roles: list[ChoiceBox] = []
        super().__init__(shell, profile, translate("Import", "Import a spreadsheet"))

    def build(self, scorebook: ScorebookModel) -> QLayout:
        self.model = SheetImport(scorebook.transfer, self._files)
        self.model.sheet_shown.connect(self._show_sheet)
        self.model.previewed.connect(self._show_preview)
        self._dialogs = ImportDialogs(self.shell, scorebook.transfer)
        body = row((self._columns_panel(), 3), (self._preview_panel(), 5))
        self.game.offer(game.name for game in scorebook.games())
        self.game.other_names = scorebook.other_titles()
        self._options.setEnabled(False)
        self._refuse(translate("Import", "Reading the file …"), Role.MUTED)
        self.first_focus = self.import_button
        self.model.start(self._unreadable)
        return body

    def _columns_panel(self) -> Panel:
        self.shape = ChoiceBox(translate("Import", "Shape of the sheet"))
        self.shape.offer((shape_text(shape), shape.value) for shape in Shape)
        self.shape.activated.connect(lambda: self.model.set_shape(Shape(self.shape.currentData())))
        self.start_over = Chip(
            translate("Import", "Forget my choices"),
            self.model.start_over,
            icon=icon(Glyph.UNDO),
            icon_only=True,
        )
        self._columns = column(spacing=6, margins=(2, 2, 8, 2))
        content = column(row((self.shape, 1), self.start_over), (scrolling_inside(self._columns), 1))
        return Panel(content, translate("Import", "Columns"))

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
        self.question = SheetQuestionView()
        self.question.answered.connect(self._answer)
        self.question.hide()
        self._remarks = column(spacing=2)
        self._remarks_area = scrolling_inside(self._remarks)
        self.import_button = Button(translate("Import", "Import"), self._import, Tone.GOLD)
        self._count = Label(role=Role.STRONG)
        content = column(
            self._options,
            (self._table, 4),
            (self.question, 4),
            (self._remarks_area, 1),
            row(self.lowest, STRETCH, self._count, self.import_button, spacing=14),
            spacing=8,
        )
        return Panel(content, translate("Import", "First plays"))

    def _show_sheet(self) -> None:
        choices, names = self.model.choices, self.model.names()
        self._options.setEnabled(True)
        self.sheets.offer((name, index) for index, name in enumerate(names))
        self.sheets.setCurrentIndex(self.model.shown)
        self._sheet_row.setVisible(len(names) > 1)
        self.included.setChecked(choices.included)
        self.game.show_text(choices.game)
        self.date_order.setCurrentIndex(self.date_order.findData(str(choices.date_order or "")))
        self._date_field.setVisible(choices.date_order is not None)
        self.lowest.setChecked(choices.lowest_wins)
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
            add(self._columns, row((about, 1), sized(box, 200, with_text=True)))
        add(self._columns, STRETCH)

    def _show_roles(self, layout: Layout) -> None:
        choices = self.model.choices
        self.shape.setCurrentIndex(self.shape.findData(layout.shape.value))
        for box, role in zip(self.roles, layout.roles, strict=True):
            box.setCurrentIndex(box.findData(role.value))
        self._game_field.setVisible(ColumnRole.GAME not in layout.roles or bool(choices.game))
        has_chosen = choices.roles or choices.shape
        self.start_over.set_refusal(
            None if has_chosen else translate("Import", "You have not chosen anything yet.")
        )

    def _choose_role(self, column: int, entry: int) -> None:
        self.model.set_role(column, ColumnRole(self.roles[column].itemData(entry)))

    def _answer(self, answer: Answer) -> None:
        self.import_button.setFocus()
        self.model.answer(answer)

    def _apply(self) -> None:
        if self.roles:
            order = self.date_order.currentData()
            choices = evolve(
                self.model.choices,
                game=tidy(self.game.currentText()),
                date_order=DateOrder(order) if order else None,
                lowest_wins=self.lowest.isChecked(),
                included=self.included.isChecked(),
            )
            self.model.set_choices(choices)

    def _show_preview(self, preview: SheetPreview) -> None:
        problem = preview.problem
        self._show_roles(preview.layout)
        self._show_plays(preview.first_plays)
        self.question.setVisible(isinstance(problem, OpenQuestionError))
        self._table.setVisible(not isinstance(problem, OpenQuestionError))
        if isinstance(problem, OpenQuestionError):
            self._ask(problem.question)
        elif problem:
            if problem.problem is Problem.AMBIGUOUS_DATE:
                self._date_field.show()
            self._refuse(problem_text(problem), Role.ERROR)
        else:
            self._show_count(preview)
        if not self.model.choices.included:
            self.import_button.set_refusal(None)

    def _ask(self, question: SheetQuestion) -> None:
        self.question.ask(question, [label for label, _ in self.model.columns()])
        self._count.clear()
        self._show_remarks([])
        self.import_button.set_refusal(translate("Import", "Answer the question first."))
        if self.import_button.hasFocus():
            self.question.buttons[0].setFocus()

    def _show_count(self, preview: SheetPreview) -> None:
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
            seats, winner = seats_text(play), winner_text(play)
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
        done = partial(self._dialogs.imported, then=self.back)
        self.model.bring_in(done, self.shell.dialogs.close_all, self._dialogs.failed)
